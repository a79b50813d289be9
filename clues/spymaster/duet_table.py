"""The spymaster's table in Duet, where a clue is worth the chance to finish in time."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np

from ...engine.duet_race import chance_to_finish, sound_finds
from ...seam.arrays import Floats
from ..guesser.picking import BARRED
from .table import Owner, Table, Temper

_FAR_BEHIND = 0.15
"""Agents a turn, beyond what sound clues would find."""
_MOST_WHILE_IN_REACH = 0.45
"""The pressure on a pair that can still finish with clues for two. It keeps hopeless words out."""
_ASSASSIN_COST = 1.3
_MOST_TIMES_THE_STAKE, _IN_THE_LAST_TURN = 8, 2.5


@dataclass(frozen=True, kw_only=True)
class DuetTable(Table):
    agents: int
    """Those left to find, on both faces."""
    turns: int
    """With this one."""
    missed: tuple[int, ...] = ()
    """The words on which the partner has a token. They still bar clues."""
    spare_guess = "A further guess"
    pressure_from = "The turns left demand it"
    # Here a bystander only ends the turn, and few clues are far from all three assassins.
    temper = Temper(sharpness=1.4, literal_share=0.5, wariness=0.35, least_share=0.37, least_lead=0)

    @cached_property
    def barred(self) -> Floats:
        return np.isin(range(len(self.words)), self.missed).astype(np.float32) * BARRED

    @cached_property
    def leftovers(self) -> dict[int, float]:
        return {word: ready for word, ready in super().leftovers.items() if word not in self.missed}

    @property
    def pressure(self) -> float:
        if self.agents >= 2 * self.turns + (self.turns > 1):
            return 1.0
        shortfall = (self.agents - sound_finds(self.turns)) / self.turns
        return min(max(shortfall / _FAR_BEHIND, 0), _MOST_WHILE_IN_REACH)

    @property
    def longest(self) -> int:
        return min(super().longest, ceil(self.agents / self.turns) + 2)

    @property
    def caution(self) -> float:
        return 0.0

    @property
    def assassin_cost(self) -> float:
        """A pair that is behind has little to lose, and by the chance to finish alone would court the
        assassins. One that has all but lost must still try, and most of all with its last clue."""
        stake = chance_to_finish(self.strategy, self.agents, self.turns)
        if self.turns == 1:
            return _IN_THE_LAST_TURN * stake * (self.agents > len(self.mine))
        return min(_ASSASSIN_COST, _MOST_TIMES_THE_STAKE * stake)

    def chance_after(self, found: int, slip: Owner | None = None) -> float:
        if slip == "assassin":
            return 0.0
        return chance_to_finish(self.strategy, self.agents - found, self.turns - 1)
