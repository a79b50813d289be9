"""Settle a key card's doubtful cells by its lights, the counts and the deck. Clear cells stay as read."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from ...engine.board import TEAMS, TILES, Board, Team, key_counts, place
from ...engine.deck import Deck
from ...seam.arrays import Floats
from ...vision.reading import KEY_COLOURS, KeyCardReading
from ..solving.solve import Notice
from .result import KeyCard

_RULED_OUT = 0.004
"""A colour with less chance than this in a cell is never put there."""
_DECK_FIT = np.log(1e6)
"""The reading must give a deck's key one chance in a million. By luck it would get one in 10^12."""
_DECK_LEAD = np.log(1e3)
_SURE = 0.9
_MOST_DOUBTFUL = 6
_EVERY = np.arange(TILES)


def settle(reading: KeyCardReading, deck: Deck) -> KeyCard | None:
    """The key on the card, or None if it is too unclear to offer."""
    costs = -np.log(np.maximum(reading.cells, 1e-9))
    lights = np.clip(reading.red_lights, 0.02, 0.98)
    start_costs = {"red": -np.log(lights), "blue": -np.log1p(-lights)}

    def cost(colours: NDArray[np.intp]) -> float:
        if reading.cells[_EVERY, colours].min() < _RULED_OUT:
            return np.inf
        return float(costs[_EVERY, colours].sum() + start_costs[_start(colours) or "red"])

    counted = min((_best_with_counts(costs, team) for team in TEAMS), key=cost)
    known = sorted(deck.colours, key=cost)
    colours, card = counted if np.isfinite(cost(counted)) else costs.argmin(axis=1), None
    doubtful = np.flatnonzero(reading.cells[_EVERY, colours] < _SURE).tolist()
    if known and cost(known[0]) < min(_DECK_FIT, cost(known[1]) - _DECK_LEAD):
        colours, doubtful = known[0], []
    layout = Board("".join(KEY_COLOURS[colour] for colour in colours))
    if found := deck.find(layout):
        card = found.card
    if len(doubtful) > _MOST_DOUBTFUL:
        return None
    corners = reading.corners.astype(float).round(4).tolist()
    return KeyCard(layout=str(layout), card=card, start=_start(colours), doubtful=doubtful, corners=corners)


def key_card_warnings(key_card: KeyCard) -> list[Notice]:
    notices = []
    if key_card.doubtful:
        cells = ", ".join(map(place, key_card.doubtful))
        notices.append(Notice(code="key_cell_doubtful", message=f"Check {cells} on the key card."))
    if key_card.start is None:
        message = "The key card does not read as 9, 8, 7 and 1. Check its cells, or take it again closer."
        notices.append(Notice(code="key_card_counts", message=message))
    return notices


def _best_with_counts(costs: Floats, start: Team) -> NDArray[np.intp]:
    slots = np.repeat(np.arange(len(KEY_COLOURS)), list(key_counts(start).values()))
    return slots[linear_sum_assignment(costs[:, slots])[1]]


def _start(colours: NDArray[np.intp]) -> Team | None:
    counts = np.bincount(colours, minlength=len(KEY_COLOURS)).tolist()
    return next((team for team in TEAMS if counts == list(key_counts(team).values())), None)
