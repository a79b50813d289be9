"""The clue-number race: its positions, strategies and rules. docs/odds.md describes the model."""

from dataclasses import dataclass

from ..errors import KeyspotterError
from .edition import CLASSIC

_FIRST, _SECOND = CLASSIC.teams
_COUNTS = CLASSIC.counts[_FIRST]

MOST_AGENTS = _COUNTS[_FIRST]
MOST_BYSTANDERS = _COUNTS["bystander"]
MOST_GUESSES = CLASSIC.tiles
MAX_NUMBER = 1000


@dataclass(frozen=True)
class Position:
    """The hidden cards, as seen by the team that is about to clue. The assassin is hidden too."""

    mine: int = MOST_AGENTS
    theirs: int = _COUNTS[_SECOND]
    bystanders: int = MOST_BYSTANDERS

    def __post_init__(self) -> None:
        for name, left in (("mine", self.mine), ("theirs", self.theirs)):
            if not 1 <= left <= MOST_AGENTS:
                over = " With none left the game is over." if left == 0 else ""
                raise KeyspotterError(f"Give 1 to {MOST_AGENTS} agents for {name}, not {left}.{over}")
        if self.mine == self.theirs == MOST_AGENTS:
            raise KeyspotterError(
                f"Only the starting team has {MOST_AGENTS} agents. "
                f"Give {_COUNTS[_SECOND]} or fewer for the other."
            )
        if not 0 <= self.bystanders <= MOST_BYSTANDERS:
            raise KeyspotterError(f"Give 0 to {MOST_BYSTANDERS} bystanders, not {self.bystanders}.")


@dataclass(frozen=True)
class Rules:
    assassin: bool = True
    """Off: the assassin card is left out."""
    miss_ends_turn: bool = True
    """Off: a wrong guess only uses up one of the turn's guesses."""
    bonus_guess: bool = False
    """On: every turn has one guess more than its number, at the last word's chance."""


@dataclass(frozen=True)
class Strategy:
    """How a team plays every turn."""

    chances: tuple[float, ...]
    """The chance of each successive word. The last one stands for any further words."""
    number: int | None = None
    """None plays the best number at every turn: any, for one chance, else up to the words listed."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.chances) <= MOST_GUESSES:
            raise KeyspotterError(f"Give one accuracy, or one for each word up to {MOST_GUESSES}.")
        for chance in self.chances:
            if not 0 <= chance <= 1:
                raise KeyspotterError(f"An accuracy runs from 0 to 1, not {chance:g}. Write 0.8 or 80%.")
        if self.number is not None and not 1 <= self.number <= MAX_NUMBER:
            raise KeyspotterError(f"Give a clue number from 1 to {MAX_NUMBER}, not {self.number}.")

    def words(self, number: int) -> tuple[float, ...]:
        """The chance of each word of a clue for `number`."""
        return (self.chances + self.chances[-1:] * number)[:number]

    @property
    def numbers(self) -> range:
        """The numbers that the team chooses among."""
        if self.number is not None:
            return range(self.number, self.number + 1)
        return range(1, (len(self.chances) if len(self.chances) > 1 else MOST_AGENTS) + 1)


OPENING = Position()
STANDARD = Rules()
USUAL = Strategy((0.8,))
"""A team that guesses 80% right and plays its best number."""
BY_NUMBER = Strategy((0.97, 0.85, 0.79, 0.73, 0.67, 0.6, 0.55))
"""A team whose clue for one word almost never fails, and whose every further word is less sure."""
