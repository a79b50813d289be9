"""From the covers that a photo shows to the key."""

from dataclasses import replace

import numpy as np

from ...engine.board import Board
from ...engine.deck import Deck
from ...vision.reading import BoardReading
from ...vision.thresholds import Classifying
from ..solving.solve import Deduction, solve

_SET_ASIDE = 0.51
"""Just enough for `unseen` to be the likeliest state. The rest still counts against a key that it belies."""


def deduce_from(
    reading: BoardReading, start: str | None, team: str | None, deck: Deck
) -> tuple[BoardReading, Deduction]:
    """The deduction, and the reading that it rests on: one doubtful cover may have been set aside."""
    deduction = _solve(reading, start, team, deck)
    suspects = {suspect.tile for suspect in deduction.suspects}
    if doubtful := [tile for tile in suspects if reading.chances[tile].max() < Classifying.DOUBTFUL_BELOW]:
        reading = _without(reading, min(doubtful, key=lambda tile: reading.chances[tile].max()))
        deduction = _solve(reading, start, team, deck)
    return reading, deduction


def _solve(reading: BoardReading, start: str | None, team: str | None, deck: Deck) -> Deduction:
    if not reading.edition.teams:
        start = team = None
    covers = Board.from_states(reading.states, reading.edition)
    return solve(covers, start, team, deck=deck, reading=reading.chances)


def _without(reading: BoardReading, tile: int) -> BoardReading:
    chances = reading.chances.copy()
    unseen = np.array(reading.edition.states) == "unseen"
    chances[tile] = (1 - _SET_ASIDE) * chances[tile] + _SET_ASIDE * unseen
    return replace(reading, chances=chances)
