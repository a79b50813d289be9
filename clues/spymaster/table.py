"""The spymaster's view of the table, and the exact chance to win after a clue."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

import numpy as np

from ...engine.clue_worth import chance_after_turn
from ...engine.race import BY_NUMBER, Strategy
from ...seam.arrays import Floats
from ..guesser.memory import Memory
from ..guesser.picking import streaks

Owner = Literal["mine", "theirs", "bystander", "assassin"]

_ONE_TURN = 2
"""Words that a team usually finds with one clue."""
_EVEN, _FAR_BEHIND = 9 / 8, 5 / 3
"""My words over theirs."""
_AHEAD = (0.4, 0.8)
"""Between these chances to win after a clue for one, caution grows."""
_MOST_CAUTION = 3.5
_LONGEST = 5
"""No clue is for more, unless the game demands it."""
_REMEMBERED = 0.5
"""How much of what the earlier clues imply is taken to sway the guessers. People forget."""
_NEVER_TRIED, _ALWAYS_TRIED = 0.35, 0.85
"""Between these chances that an earlier clue meant a word, guessers grow ready to spend the bonus on it."""


@dataclass(frozen=True)
class Temper:
    """How a kind of game has its clues rated."""

    sharpness: float
    """The scores are calibrated on poor clues too, and understate how surely people follow a sound one."""
    literal_share: float
    """Of the rating, for a guesser who goes by closeness alone."""
    wariness: float
    """How much of the doubt about the wrong words is heeded."""
    least_share: float
    """A target with less chance than this, once those before it are found, is a long shot."""
    least_lead: float
    """So is one that scores less than this above the strongest wrong word."""


@dataclass(frozen=True)
class Table:
    """The uncovered words. After this turn, both teams play as `strategy` does."""

    words: tuple[str, ...]
    roles: tuple[Owner, ...]
    strategy: Strategy = BY_NUMBER
    memory: Memory | None = None
    earlier: tuple[str, ...] = ()
    """The clues of both teams so far."""
    spare_guess: ClassVar[str] = "The bonus guess"
    pressure_from: ClassVar[str] = "The score demands it"
    temper: ClassVar[Temper] = Temper(
        sharpness=2, literal_share=0.35, wariness=1, least_share=0.3, least_lead=0.9
    )

    @cached_property
    def mine(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role == "mine"]

    @cached_property
    def wrong(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role != "mine"]

    @cached_property
    def assassins(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role == "assassin"]

    @cached_property
    def barred(self) -> Floats:
        """To take off the scores of the words that may not be picked."""
        return np.zeros(len(self.words), np.float32)

    @cached_property
    def lean(self) -> Floats:
        """What the game so far adds to any clue's score for each word."""
        remembered = _REMEMBERED * self.memory.lean if self.memory else 0
        return (remembered - self.barred).astype(np.float32)

    @cached_property
    def leftovers(self) -> dict[int, float]:
        """The words, mine or not, that the guessers may try as their bonus guess, and how readily."""
        hinted = self.memory.hinted if self.memory else np.zeros(0)
        readiness = np.interp(hinted, (_NEVER_TRIED, _ALWAYS_TRIED), (0, 1))
        return {word: float(readiness[word]) for word in np.argsort(-hinted).tolist() if readiness[word]}

    @property
    def pressure(self) -> float:
        """From 0, where sound clues will do, to 1, where any word is worth a gamble."""
        theirs = self.roles.count("theirs")
        if theirs <= _ONE_TURN:
            return 1.0
        return float(np.interp(len(self.mine) / theirs, (_EVEN, _FAR_BEHIND), (0, 1)))

    @property
    def caution(self) -> float:
        """Added to the assassin's second opinion. A team that is well ahead can hardly lose otherwise."""
        return float(np.interp(self.chance_after(1), _AHEAD, (1, _MOST_CAUTION)))

    @property
    def assassin_cost(self) -> float:
        """How much worse than any other loss the assassin counts."""
        return 0.0

    @property
    def longest(self) -> int:
        """The highest number worth weighing."""
        return len(self.mine) if self.pressure == 1 else min(len(self.mine), _LONGEST)

    def prospects(self, scores: Floats, longest: int) -> tuple[Floats, Floats]:
        """[clue, number - 1] twice: the chance to win, over every way in which the guesses can fall, and the
        words that the clue is expected to find."""
        right, slips = streaks(scores, self.mine, longest)
        after_all = self._bonus_gains(scores, longest) + [self.chance_after(n + 1) for n in range(longest)]
        wins = np.cumsum((slips * self.after_slips(longest)).sum(axis=2), axis=1) + right[:, 1:] * after_all
        return wins, right[:, 1:].cumsum(axis=1)

    def after_slips(self, longest: int) -> Floats:
        """[words found, word]: what the game is worth once that word has ended the turn."""
        chances = np.array([[self.chance_after(n, role) for role in self.roles] for n in range(longest)])
        return chances - self.assassin_cost * np.isin(self.roles, "assassin")

    def endings(self, scores: Floats, number: int) -> Floats:
        """For one clue, the chance that the turn ends on each word. It is 0 for my own."""
        return streaks(scores[None], self.mine, number)[1][0].sum(axis=0)

    def chance_after(self, found: int, slip: Owner | None = None) -> float:
        """The chance to win once the turn has ended, with `found` of my words and perhaps one wrong one."""
        if slip == "assassin":
            return 0.0
        theirs = self.roles.count("theirs") - (slip == "theirs")
        bystanders = self.roles.count("bystander") - (slip == "bystander")
        return chance_after_turn(self.strategy, len(self.mine) - found, theirs, bystanders)

    def _bonus_gains(self, scores: Floats, longest: int) -> Floats:
        """[clue, number - 1]: what the bonus guess adds, once the clue's own words have been found."""
        gains, unused = np.zeros((len(scores), longest)), np.ones((len(scores), longest))
        numbers = np.arange(1, longest + 1)
        for word, readiness in self.leftovers.items():
            role, mine = self.roles[word], len(self.mine)
            after = [
                self.chance_after(min(n + 1, mine)) if role == "mine" else self.chance_after(n, role)
                for n in numbers.tolist()
            ]
            change = (numbers < mine) * (np.array(after) - [self.chance_after(n) for n in numbers.tolist()])
            ahead = (scores[:, self.mine] > scores[:, [word]]).sum(axis=1, keepdims=True)
            is_taken = unused * readiness * ((ahead >= numbers) | (role != "mine"))
            gains += is_taken * change
            unused -= is_taken
        return gains
