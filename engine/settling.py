"""Settle a key card's doubtful cells by its lights, the counts and the deck. Clear cells stay as read."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..seam.arrays import Floats, Indices
from ..seam.assignment import assign
from .board import Board
from .deck import Deck
from .edition import Team

_RULED_OUT = 0.004
"""A role with less chance than this in a cell is never put there."""
_SUREST_LIGHTS = 0.98
"""Glare can whiten the lights, so they never outweigh more than one doubtful cell."""
_DECK_FIT = np.log(1e6)
"""The reading must give a deck's key one chance in a million. By luck it would get one in 10^12."""
_DECK_LEAD = np.log(1e3)
"""Over the deck's next key. A blurred card fits many about as well."""
_SURE = 0.9
_MOST_DOUBTFUL = 6
"""With more cells to check than this, a new photo is quicker."""


@dataclass(frozen=True)
class SettledKey:
    layout: Board
    card: int | None
    """Its number in the deck."""
    start: Team | None
    """None if the counts are not a key's."""
    doubtful: list[int]


def settle(cells: Floats, lights: Mapping[Team, float], deck: Deck) -> SettledKey | None:
    """The key, or None if it is too unclear to offer.

    `cells` has each cell's chance of each role, and `lights` the chance that the border names each team.
    """
    reading = _Reading(cells, lights, deck)
    roles = reading.deck_key()
    doubtful = []
    if roles is None:
        roles = reading.counted_key()
        doubtful = np.flatnonzero(reading.chances_of(roles) < _SURE).tolist()
    if len(doubtful) > _MOST_DOUBTFUL:
        return None
    layout = Board.from_roles(roles, deck.edition)
    known = deck.find(layout)
    return SettledKey(layout, known.card if known else None, reading.start_of(roles), doubtful)


@dataclass(frozen=True)
class _Reading:
    cells: Floats
    lights: Mapping[Team, float]
    deck: Deck

    def deck_key(self) -> Indices | None:
        """The deck's layout that fits well, and far better than any other."""
        if not self.deck.cards:
            return None
        best, second, *_ = sorted(self.deck.roles, key=self.cost)
        return best if self.cost(best) < min(_DECK_FIT, self.cost(second) - _DECK_LEAD) else None

    def counted_key(self) -> Indices:
        """The likeliest roles with a key's counts. If clear cells forbid that, the cells as read."""
        best = min(map(self._likeliest_with, self.deck.edition.totals()), key=self.cost)
        return best if np.isfinite(self.cost(best)) else self.cells.argmax(axis=1)

    def cost(self, roles: Indices) -> float:
        """The negative log chance of a key."""
        chances = self.chances_of(roles)
        if chances.min() < _RULED_OUT:
            return np.inf
        start = self.start_of(roles)
        lights = np.clip(self.lights[start], 1 - _SUREST_LIGHTS, _SUREST_LIGHTS) if start else 1
        return float(-np.log(chances).sum() - np.log(lights))

    def chances_of(self, roles: Indices) -> Floats:
        return self.cells[np.arange(len(roles)), roles]

    def start_of(self, roles: Indices) -> Team | None:
        edition = self.deck.edition
        counts = np.bincount(roles, minlength=len(edition.roles)).tolist()
        return next((team for team in edition.teams if counts in edition.totals(team)), None)

    def _likeliest_with(self, counts: list[int]) -> Indices:
        slots = np.repeat(np.arange(len(counts)), counts)
        return slots[assign(-np.log(np.maximum(self.cells[:, slots], 1e-9)))[1]]
