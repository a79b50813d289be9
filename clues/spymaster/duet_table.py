"""The spymaster's table in Duet, where a clue is worth the chance to finish in time."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...engine.duet_race import chance_to_finish
from ...seam.arrays import Floats
from .style import Style
from .table import Owner, Table

_NEVER = 20
"""Taken off the score of a word that the partner may not pick."""
_HASTE_SHARE = 0.25
"""Of a style's haste. The clock is in the chance already."""
_MOST_IN_A_TURN = 4
"""With more than this to find in each turn left, only a long shot can win."""


@dataclass(frozen=True, kw_only=True)
class DuetTable(Table):
    agents: int
    """Those left to find, on both faces."""
    turns: int
    """With this one."""
    missed: tuple[int, ...] = ()
    """The words on which the partner has a token. They still bar clues."""

    @cached_property
    def lean(self) -> Floats:
        return super().lean - np.isin(range(len(self.words)), self.missed).astype(np.float32) * _NEVER

    @cached_property
    def leftovers(self) -> dict[int, float]:
        return {word: ready for word, ready in super().leftovers.items() if word not in self.missed}

    @property
    def is_desperate(self) -> bool:
        return self.agents > _MOST_IN_A_TURN * self.turns

    def suited(self, style: Style) -> Style:
        return replace(style, haste=_HASTE_SHARE * style.haste)

    def chance_after(self, found: int, slip: Owner | None = None) -> float:
        if slip == "assassin":
            return 0.0
        return chance_to_finish(self.strategy, self.agents - found, self.turns - 1)
