"""The exact chance to win the clue-number race.

Every guess uncovers one card, so all positions with n hidden cards follow from those with n - 1. The
recursion therefore runs as one array step for each n, over every position and many teams at once.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from .board import TILES
from .race import MOST_AGENTS, MOST_BYSTANDERS, OPENING, STANDARD, USUAL, Position, Rules, Strategy

Guesses = tuple[float, ...]
"""The chance of each guess that a turn still has."""

_SPAN = MOST_AGENTS + 1


class Race:
    """Two strategies solved from every position. `mine` is the team whose chance is given."""

    def __init__(self, mine: Strategy, theirs: Strategy, rules: Rules = STANDARD) -> None:
        self.rules = rules
        self._my_chance_on_their_turn = (1 - _solve([(theirs, mine)], rules)[:, 0].max(axis=1)).tolist()

    def clue(self, position: Position, chances: Sequence[float]) -> float:
        """The chance to win with a clue whose words have these chances, and the strategies from then on."""
        guesses = _guesses(tuple(chances), self.rules)
        rules, waiting = self.rules, self._my_chance_on_their_turn
        win = 0.0
        reached = {(position.mine, position.theirs, position.bystanders): 1.0}
        for chance in guesses:
            before, reached = reached, {}
            for (mine, theirs, idle), share in before.items():
                miss = share * (1 - chance) / (theirs + idle + rules.assassin)
                for after, weight, goes_on in (
                    ((mine - 1, theirs, idle), share * chance, True),
                    ((mine, theirs - 1, idle), miss * theirs, not rules.miss_ends_turn),
                    ((mine, theirs, idle - 1), miss * idle, not rules.miss_ends_turn),
                ):
                    if not weight or not after[1]:
                        continue
                    if not after[0]:
                        win += weight
                    elif goes_on:
                        reached[after] = reached.get(after, 0) + weight
                    else:
                        win += weight * waiting[sum(after)][after[1]][after[0]]
        return min(1.0, win + sum(share * waiting[sum(at)][at[1]][at[0]] for at, share in reached.items()))


solved_race = lru_cache(maxsize=32)(Race)


def clue_win_chance(
    chances: Sequence[float], position: Position = OPENING, mine: Strategy = USUAL, theirs: Strategy = USUAL
) -> float:
    """The chance to win after a clue with one chance for each word. Cheap enough to rank many clues.

    By default both teams then guess 80% right and play their best number.

    >>> round(clue_win_chance([0.9, 0.8], Position(mine=2, theirs=1, bystanders=0)), 3)
    0.72
    """
    return solved_race(mine, theirs).clue(position, chances)


def win_chances(
    matches: Sequence[tuple[Strategy, Strategy]], position: Position = OPENING, rules: Rules = STANDARD
) -> list[float]:
    """For each pair of strategies, the chance that the first, which is about to clue, wins."""
    cards = position.mine + position.theirs + position.bystanders
    return (
        _solve(matches, rules, cards)[cards, :, :, position.mine, position.theirs]
        .max(axis=1)
        .clip(0, 1)
        .tolist()
    )


def best_numbers(mine: Strategy, theirs: Strategy, rules: Rules = STANDARD) -> NDArray[np.uint8]:
    """[mine, theirs, bystanders]: the number that my strategy calls in every position."""
    choice = _solve([(mine, theirs)], rules)[:, 0].argmax(axis=1)
    own, other, idle = np.ogrid[:_SPAN, :_SPAN, : MOST_BYSTANDERS + 1]
    return np.array(mine.numbers, np.uint8)[choice[np.minimum(own + other + idle, TILES - 1), own, other]]


def _guesses(words: Guesses, rules: Rules) -> Guesses:
    longest = MOST_AGENTS if rules.miss_ends_turn else TILES
    return (words + words[-1:] * rules.bonus_guess)[:longest]


@cache
def _miss_shares(assassin: bool) -> NDArray[np.float64]:
    """[cards, 2, position]: how often a miss hits one of their agents, and how often a bystander."""
    cards, mine, theirs = np.ogrid[:TILES, :_SPAN, :_SPAN]
    idle = np.maximum(cards - mine - theirs, 0)
    wrong = np.maximum(theirs + idle + assassin, 1)
    return np.stack([theirs / wrong, idle / wrong], axis=1).reshape(TILES, 2, -1)


def _solve(
    matches: Sequence[tuple[Strategy, Strategy]], rules: Rules, cards: int = TILES - 1
) -> NDArray[np.float64]:
    """[hidden cards but the assassin, match, number called, mine, theirs]: the first team's chance."""

    def turns(strategy: Strategy) -> tuple[Guesses, ...]:
        return tuple(_guesses(strategy.words(number), rules) for number in strategy.numbers)

    # A player is a team's choice of turns together with its opponent's. Equal players are solved once.
    pairs = [(turns(first), turns(second)) for first, second in matches]
    players = {player: None for pair in pairs for player in (pair, pair[::-1])}
    player_at = {player: index for index, player in enumerate(players)}
    opponents = np.array([player_at[player[::-1]] for player in players])

    # A row is a player with some guesses left. The first rows, one a player, have none left.
    rows: dict[tuple[int, Guesses], int] = {(player, ()): player for player in range(len(players))}
    for player, (choices, _) in enumerate(players):
        for turn in choices:
            for made in range(len(turn)):
                rows.setdefault((player, turn[made:]), len(rows))
    guessing = list(rows)[len(players) :]
    chance = np.array([left[0] for _, left in guessing])[:, None]
    after_hit = np.array([rows[player, left[1:]] for player, left in guessing])
    after_miss = np.array([player for player, _ in guessing]) if rules.miss_ends_turn else after_hit
    widest = max(len(choices) for choices, _ in players)
    openings = np.array(
        [
            [rows[player, turn] for turn in (choices * widest)[:widest]]
            for player, (choices, _) in enumerate(players)
        ]
    )

    # Positions lie flat, at mine * _SPAN + theirs: a hit looks _SPAN back and a gift to them 1 back.
    # What spills over an edge lands on finished games, which are set again at each step.
    values = np.zeros((len(rows), _SPAN * _SPAN))
    flat, grid = values.reshape(-1), values.reshape(-1, _SPAN, _SPAN)
    live = slice(len(players) * _SPAN * _SPAN + _SPAN, None)
    movable = slice(None, len(players) if rules.miss_ends_turn else None)
    table = np.zeros((cards + 1, len(players), widest, _SPAN, _SPAN))
    for hidden, (gift, idle) in enumerate(_miss_shares(rules.assassin)[2 : cards + 1], 2):
        grid[:, 0] = 1
        grid[:, :, 0] = 0
        missed = values[movable] * idle
        missed[:, 1:] += values[movable, :-1] * gift[1:]
        hits = values.take(after_hit, axis=0) * chance
        np.multiply(missed.take(after_miss, axis=0), 1 - chance, out=values[len(players) :])
        flat[live] += hits.reshape(-1)[:-_SPAN]
        table[hidden] = grid.take(openings, axis=0)
        grid[: len(players)] = 1 - table[hidden].max(axis=1).take(opponents, axis=0).transpose(0, 2, 1)
    return table[:, [player_at[pair] for pair in pairs]]
