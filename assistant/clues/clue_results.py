"""What the spymaster's questions answer."""

from typing import Literal

from pydantic import BaseModel, Field

from ...clues.spymaster.adviser import Proposal
from ...clues.spymaster.search import Rated
from ...clues.spymaster.table import Owner, Table
from ..common.problems import Notice

Source = Literal["local", "language_model", "player"]


class DrawnWord(BaseModel):
    word: str
    role: Owner
    chance: float = Field(description="That it is among the guessers' first `number` picks.")


class Clue(BaseModel):
    word: str
    number: int
    targets: list[str] = Field(description="Likeliest first.")
    chances: list[float] = Field(description="For each target, that it is among the first `number` picks.")
    win_chance: float | None = Field(description="The chance to win the game after giving this clue.")
    danger: DrawnWord | None = Field(description="The wrong word that costs the most chance to win.")
    assassin_risk: float | None = Field(description="The chance that the turn ends on the assassin.")
    leftover: str | None = Field(description="My word, hinted earlier, that the bonus guess should find.")
    gamble: bool = Field(description="A target has only a faint link, or a chance under 40%.")
    explanation: str
    source: Source
    unchecked: bool = Field(description="It is in a language that cannot be played, and has no figures.")


class Clues(BaseModel):
    clues: list[Clue] = Field(description="The best clues now, best first. With `targets`, clues for those.")
    groups: list[Clue] = Field(description="All my words, in groups. With `targets`, that group's best clue.")
    language: str | None = Field(description="The board's. Null if it cannot be played.")
    warnings: list[Notice]


class TriedClue(BaseModel):
    """What a player's own clue would do."""

    clue: Clue
    legal: bool
    objection: str | None = Field(description="Why the rules forbid it.")
    caution: str | None = Field(description="What the table should rule on, in a legal clue.")
    ranking: list[DrawnWord] = Field(description="Every uncovered word, likeliest first.")
    language: str | None = Field(description="The board's. Null if it cannot be played.")
    warnings: list[Notice]


def rated_clue(rated: Rated, table: Table, source: Source = "local") -> Clue:
    return Clue(
        word=rated.word,
        number=len(rated.targets),
        targets=[table.words[at] for at in rated.targets],
        chances=[rated.chances[at] for at in rated.targets],
        win_chance=rated.win_chance,
        danger=drawn_word(rated, table, rated.danger),
        assassin_risk=rated.endings[table.assassins].sum(),
        leftover=None if rated.leftover is None else table.words[rated.leftover],
        gamble=rated.is_gamble,
        explanation=rated.explanation,
        source=source,
        unchecked=False,
    )


def unchecked_clue(proposal: Proposal, table: Table, source: Source = "language_model") -> Clue:
    return Clue(
        word=proposal.word,
        number=len(proposal.targets),
        targets=[table.words[at] for at in proposal.targets],
        chances=[],
        win_chance=None,
        danger=None,
        assassin_risk=None,
        leftover=None,
        gamble=False,
        explanation=f"Unchecked: look at the other words, and the assassin, yourself.{proposal.theme}",
        source=source,
        unchecked=True,
    )


def drawn_word(rated: Rated, table: Table, at: int) -> DrawnWord:
    return DrawnWord(word=table.words[at], role=table.roles[at], chance=rated.chances[at])
