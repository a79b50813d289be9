"""The exact chance to win the clue-number race."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .race import MOST_BYSTANDERS, OPENING, STANDARD, Position, Rules, Strategy
from .race_table import MOST_CARDS, SPAN, guesses_of, solve_table

_Cards = tuple[int, int, int]
"""My agents, theirs and the bystanders."""


class Race:
    """Two strategies solved from every position. `mine` is the team whose chance is given."""

    def __init__(self, mine: Strategy, theirs: Strategy, rules: Rules = STANDARD) -> None:
        self.rules = rules
        self._my_chance_on_their_turn = (1 - solve_table([(theirs, mine)], rules)[:, 0].max(axis=1)).tolist()

    def clue(self, position: Position, chances: Sequence[float]) -> float:
        """The chance to win with a clue whose words have these chances, and the strategies from then on."""
        win = 0.0
        guessing = {(position.mine, position.theirs, position.bystanders): 1.0}
        for chance in guesses_of(tuple(chances), self.rules):
            before, guessing = guessing, defaultdict[_Cards, float](float)
            for cards, share in before.items():
                for after, outcome, goes_on in self._outcomes(cards, chance):
                    if goes_on:
                        guessing[after] += share * outcome
                    else:
                        win += share * outcome * self._after_turn(after)
        return min(1.0, win + sum(share * self._after_turn(cards) for cards, share in guessing.items()))

    def _outcomes(self, cards: _Cards, chance: float) -> Iterator[tuple[_Cards, float, bool]]:
        """For each way that a guess does not lose: the cards left, its chance, and whether I guess on."""
        mine, theirs, idle = cards
        each_miss = (1 - chance) / (theirs + idle + self.rules.assassin)
        yield (mine - 1, theirs, idle), chance, mine > 1
        if theirs > 1:
            yield (mine, theirs - 1, idle), each_miss * theirs, not self.rules.miss_ends_turn
        if idle:
            yield (mine, theirs, idle - 1), each_miss * idle, not self.rules.miss_ends_turn

    def _after_turn(self, cards: _Cards) -> float:
        mine, theirs, _ = cards
        return self._my_chance_on_their_turn[sum(cards)][theirs][mine] if mine else 1.0


solved_race = lru_cache(maxsize=32)(Race)


def win_chances(
    matches: Sequence[tuple[Strategy, Strategy]], position: Position = OPENING, rules: Rules = STANDARD
) -> list[float]:
    """For each pair of strategies, the chance that the first, which is about to clue, wins.

    >>> team = Strategy((0.85,), 3)
    >>> round(win_chances([(team, team)])[0], 3)
    0.521
    """
    cards = position.mine + position.theirs + position.bystanders
    by_number = solve_table(matches, rules, cards)[cards, :, :, position.mine, position.theirs]
    return by_number.max(axis=1).clip(0, 1).tolist()


def best_numbers(mine: Strategy, theirs: Strategy, rules: Rules = STANDARD) -> NDArray[np.uint8]:
    """[mine, theirs, bystanders]: the number that my strategy calls in every position."""
    choice = solve_table([(mine, theirs)], rules)[:, 0].argmax(axis=1)
    own, other, idle = np.ogrid[:SPAN, :SPAN, : MOST_BYSTANDERS + 1]
    return np.array(mine.numbers, np.uint8)[choice[np.minimum(own + other + idle, MOST_CARDS), own, other]]
