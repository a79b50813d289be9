"""The recursion behind the race, over every position and many teams at once.

Every guess uncovers one card, so all positions with n hidden cards follow from those with n - 1. The
recursion therefore runs as one array step for each n.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .race import MOST_AGENTS, MOST_GUESSES, OPENING, Rules, Strategy

Guesses = tuple[float, ...]
"""The chance of each guess that a turn still has."""
_Turns = tuple[Guesses, ...]
"""The turns that a team chooses among: one for each number that it may call."""
_Player = tuple[_Turns, _Turns]
"""A team's turns together with its opponent's. Equal players are solved once."""
_Values = NDArray[np.float64]

SPAN = MOST_AGENTS + 1
MOST_CARDS = OPENING.mine + OPENING.theirs + OPENING.bystanders
_FEWEST_CARDS = 2  # One agent for each team.


def guesses_of(words: Guesses, rules: Rules) -> Guesses:
    longest = MOST_AGENTS if rules.miss_ends_turn else MOST_GUESSES
    return (words + words[-1:] * rules.bonus_guess)[:longest]


def solve_table(
    matches: Sequence[tuple[Strategy, Strategy]], rules: Rules, cards: int = MOST_CARDS
) -> _Values:
    """[hidden cards but the assassin, match, number called, mine, theirs]: the first team's chance."""
    firsts = [(_turns(first, rules), _turns(second, rules)) for first, second in matches]
    players = list(dict.fromkeys(player for own, other in firsts for player in ((own, other), (other, own))))
    recursion = _Recursion(players, rules)
    table = np.zeros((cards + 1, *recursion.openings.shape, SPAN, SPAN))
    for hidden in range(_FEWEST_CARDS, cards + 1):
        recursion.mark_finished_games()
        recursion.add_a_guess(*_miss_shares(rules.assassin)[hidden])
        table[hidden] = recursion.opening_values()
        recursion.pass_the_turn(table[hidden])
    return table[:, [recursion.player_at[first] for first in firsts]]


class _Recursion:
    """The chance to win from each position with one count of hidden cards, for each row.

    A row is a player with some guesses left. The first rows, one a player, have none left.
    """

    def __init__(self, players: list[_Player], rules: Rules) -> None:
        self.player_at = {player: index for index, player in enumerate(players)}
        self._opponents = np.array([self.player_at[other, own] for own, other in players])
        self._waiting, self._guessing = slice(len(players)), slice(len(players), None)

        rows = _number_rows(players)
        guessing = list(rows)[self._guessing]
        self._chances = np.array([left[0] for _, left in guessing])[:, None]
        self._after_hit = np.array([rows[player, left[1:]] for player, left in guessing])
        own_waiting_row = np.array([player for player, _ in guessing])
        self._after_miss = own_waiting_row if rules.miss_ends_turn else self._after_hit
        self._reached_by_miss = self._waiting if rules.miss_ends_turn else slice(None)
        self.openings = _opening_rows(players, rows)

        # Positions lie flat, at mine * SPAN + theirs. `_grid` is the same memory by [row, mine, theirs].
        self._values = np.zeros((len(rows), SPAN * SPAN))
        self._grid = self._values.reshape(-1, SPAN, SPAN)

    def mark_finished_games(self) -> None:
        """Needed at each step, since what `add_a_guess` spills over an edge lands on these."""
        self._grid[:, 0] = 1
        self._grid[:, :, 0] = 0

    def add_a_guess(self, gift: _Values, idle: _Values) -> None:
        """Step to one more hidden card. A hit looks SPAN places back, and a gift to them one place."""
        before = self._values[self._reached_by_miss]
        missed = before * idle
        missed[:, 1:] += before[:, :-1] * gift[1:]
        hits = self._values.take(self._after_hit, axis=0) * self._chances
        guessing = self._values[self._guessing]
        np.multiply(missed.take(self._after_miss, axis=0), 1 - self._chances, out=guessing)
        guessing.reshape(-1)[SPAN:] += hits.reshape(-1)[:-SPAN]

    def opening_values(self) -> _Values:
        """[player, number called, mine, theirs]"""
        return self._grid.take(self.openings, axis=0)

    def pass_the_turn(self, openings: _Values) -> None:
        """A player with no guess left wins whenever the opponent's best call does not."""
        self._grid[self._waiting] = 1 - openings.max(axis=1).take(self._opponents, axis=0).mT


def _turns(strategy: Strategy, rules: Rules) -> _Turns:
    return tuple(guesses_of(strategy.words(number), rules) for number in strategy.numbers)


def _number_rows(players: list[_Player]) -> dict[tuple[int, Guesses], int]:
    rows: dict[tuple[int, Guesses], int] = {(player, ()): player for player in range(len(players))}
    for player, (turns, _) in enumerate(players):
        for turn in turns:
            for made in range(len(turn)):
                rows.setdefault((player, turn[made:]), len(rows))
    return rows


def _opening_rows(players: list[_Player], rows: dict[tuple[int, Guesses], int]) -> NDArray[np.intp]:
    """[player, number called]. A player with fewer choices than the others repeats them."""
    widest = max(len(turns) for turns, _ in players)
    padded = [(turns * widest)[:widest] for turns, _ in players]
    return np.array([[rows[player, turn] for turn in turns] for player, turns in enumerate(padded)])


@cache
def _miss_shares(assassin: bool) -> _Values:
    """[cards, 2, position]: how often a miss hits one of their agents, and how often a bystander."""
    cards, mine, theirs = np.ogrid[: MOST_CARDS + 1, :SPAN, :SPAN]
    idle = np.maximum(cards - mine - theirs, 0)
    wrong = np.maximum(theirs + idle + assassin, 1)
    return np.stack([theirs / wrong, idle / wrong], axis=1).reshape(MOST_CARDS + 1, 2, -1)
