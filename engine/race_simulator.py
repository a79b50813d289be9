"""Play the race card by card, many games side by side.

This is the check on the recursion, so it imports nothing from it and takes plain numbers.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_BATCH = 25_000  # Small enough to stay in the processor's cache.
_STEPS = 1 << 15  # A chance is drawn to 1 part in this many, far finer than any sampling error here.
_LONGEST_TURN = 32


@dataclass(frozen=True)
class Player:
    chances: Sequence[float]
    """For each successive word. The last stands for any further ones."""
    numbers: int | NDArray[np.uint8]
    """The number that it calls, or a table of them by its agents, theirs and bystanders."""


def play_games(
    first: Player,
    second: Player,
    cards: tuple[int, int, int],
    games: int,
    rng: np.random.Generator,
    assassin: bool = True,
    miss_ends_turn: bool = True,
    bonus_guess: bool = False,
) -> int:
    """How many games the first player wins from its agents, the other's and the bystanders in `cards`."""
    players = (first, second)
    called = np.stack(np.broadcast_arrays(*(np.atleast_3d(player.numbers) for player in players)))
    chances = np.array(
        [[p.chances[min(i, len(p.chances) - 1)] for i in range(_LONGEST_TURN)] for p in players]
    )
    game = _Game(
        np.minimum(called, _LONGEST_TURN - 2).astype(np.uint8),
        np.rint(chances * _STEPS).astype(np.uint16),
        assassin,
        miss_ends_turn,
        bonus_guess,
    )
    return sum(game.play(cards, min(_BATCH, games - done), rng) for done in range(0, games, _BATCH))


class _Game:
    """Each game is one byte in each array, from the side of the team that is guessing."""

    def __init__(
        self, called: NDArray[np.uint8], odds: NDArray[np.uint16], assassin: bool, ends: bool, bonus: bool
    ) -> None:
        self.called, self.odds = called, odds
        self.assassin, self.miss_ends_turn, self.bonus = np.uint8(assassin), ends, np.uint8(bonus)
        # Looking up a table costs more than all the rest of a guess, so plain players skip it.
        self.numbers_vary = bool((called != called[:, :1, :1, :1]).any())
        self.odds_vary = bool((odds != odds[:, :1]).any())

    def play(self, cards: tuple[int, int, int], games: int, rng: np.random.Generator) -> int:
        own, other, idle, side, made = (np.full(games, count, np.uint8) for count in (*cards, 0, 0))
        number = self._number(side, own, other, idle)
        playing = np.ones(games, bool)
        wins = 0
        while playing.any():
            skill, luck = (
                rng.bit_generator.random_raw((games + 1) // 2).view(np.uint16).reshape(2, -1)[:, :games]
            )
            right = (skill >> 1) < self._odds(side, np.minimum(made, number - 1) if self.bonus else made)
            wrong = ~right
            harmless = other + idle
            card = (np.multiply(luck, harmless + self.assassin, dtype=np.uint32) >> 16).astype(np.uint8)
            gift, fatal = wrong & (card < other), wrong & (card >= harmless)
            own -= right.view(np.uint8)
            other -= gift.view(np.uint8)
            idle -= (wrong ^ gift ^ fatal).view(np.uint8)

            won = own == 0
            over = playing & (won | fatal | (other == 0))
            wins += np.count_nonzero(over & (won ^ side.view(bool)))
            playing ^= over

            made += 1
            ended = made >= number + self.bonus
            passes = (ended | wrong if self.miss_ends_turn else ended).view(np.uint8)
            swap = (own ^ other) * passes
            own ^= swap
            other ^= swap
            side ^= passes
            made *= 1 - passes
            number += (self._number(side, own, other, idle) - number) * passes
        return int(wins)

    def _number(
        self,
        side: NDArray[np.uint8],
        own: NDArray[np.uint8],
        other: NDArray[np.uint8],
        idle: NDArray[np.uint8],
    ) -> NDArray[np.uint8]:
        if self.numbers_vary:
            # Finished games play on unseen and their counts wrap round, hence the clip.
            _, owns, others, idles = self.called.shape
            by_agents = ((side * owns + own) * others + other).astype(np.uint16)
            return self.called.take(by_agents * idles + idle, mode="clip")
        first, second = self.called[:, 0, 0, 0]
        return first ^ (side * (first ^ second))

    def _odds(self, side: NDArray[np.uint8], word: NDArray[np.uint8]) -> NDArray[np.uint16]:
        if self.odds_vary:
            return self.odds.take(side * _LONGEST_TURN + word, mode="clip")
        first, second = self.odds[:, 0]
        return first ^ (side * (first ^ second))
