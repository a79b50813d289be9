"""The spymaster's view of the table, and the exact chance to win after a clue."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from ...engine.race import USUAL, Position, Strategy
from ...engine.race_solver import solved_race
from ...seam.arrays import Floats
from ..guesser.picking import streaks

Owner = Literal["mine", "theirs", "bystander", "assassin"]


@dataclass(frozen=True)
class Table:
    """The uncovered words. After this turn, both teams play as `strategy` does."""

    words: tuple[str, ...]
    roles: tuple[Owner, ...]
    strategy: Strategy = USUAL

    @cached_property
    def mine(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role == "mine"]

    @cached_property
    def wrong(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role != "mine"]

    @property
    def assassin(self) -> int:
        return self.roles.index("assassin")

    def win_chances(self, scores: Floats, longest: int) -> Floats:
        """[clue, number - 1]: the chance to win, over every way in which the guesses can fall."""
        right, slips = streaks(scores, self.mine, longest)
        after_slip = [[self.chance_after(n, role) for role in self.roles] for n in range(longest)]
        after_all = [self.chance_after(n + 1) for n in range(longest)]
        return np.cumsum((slips * after_slip).sum(axis=2), axis=1) + right[:, 1:] * after_all

    def endings(self, scores: Floats, number: int) -> Floats:
        """For one clue, the chance that the turn ends on each word. It is 0 for my own."""
        return streaks(scores[None], self.mine, number)[1][0].sum(axis=0)

    def chance_after(self, found: int, slip: Owner | None = None) -> float:
        """The chance to win once the turn has ended, with `found` of my words and perhaps one wrong one."""
        mine = len(self.mine) - found
        theirs = self.roles.count("theirs") - (slip == "theirs")
        if slip == "assassin" or not theirs or not mine:
            return float(not mine)
        bystanders = self.roles.count("bystander") - (slip == "bystander")
        return 1 - _chance_to_move(self.strategy, Position(theirs, mine, bystanders))


@lru_cache(maxsize=4096)
def _chance_to_move(strategy: Strategy, position: Position) -> float:
    race = solved_race(strategy, strategy)
    return max(race.clue(position, strategy.words(number)) for number in strategy.numbers)
