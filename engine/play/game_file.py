"""A game as it is stored and passed about. docs/games.md describes the format."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from ...errors import KeyspotterError
from ..edition import CLASSIC, EditionName, Role, Side
from ..race import MOST_AGENTS

FORMAT, VERSION = "keyspotter-game", 1
MOST_TURNS = 80
"""More than two for each card."""

Strength = Literal["beginner", "regular", "expert"]
Tile = Annotated[StrictInt, Field(ge=0, lt=CLASSIC.tiles)]
ClueNumber = Annotated[StrictInt, Field(ge=0, le=MOST_AGENTS)] | Literal["unlimited"] | None
_Word = Annotated[str, Field(max_length=200)]
_Reason = Annotated[str, Field(max_length=1000)]
_CURE = "Open another copy, or save the game again."


class GameFileError(KeyspotterError):
    code = "bad_game"


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)


class Pick(_Frozen):
    tile: Tile
    role: Role = Field(description="What it turned out to be.")
    why: _Reason = Field(default="", description="Keyspotter's reason, if it made the pick.")
    at: float | None = Field(
        default=None, ge=0, allow_inf_nan=False, description="Seconds from the game's beginning, if known."
    )
    unsure: bool = Field(default=False, description="Its turn is a guess: it may be the other side's pick.")


class Turn(_Frozen):
    side: Side | None = Field(
        default=None, description="Whose clue and key it is. Null for covers of no known turn."
    )
    clue: _Word | None = None
    number: ClueNumber = None
    picks: tuple[Pick, ...] = Field(default=(), max_length=CLASSIC.tiles)
    stopped: bool = Field(default=False, description="The guessers chose to stop.")
    unordered: bool = Field(
        default=False, description="Its picks appeared unseen, so their order is unknown."
    )
    meant: tuple[Tile, ...] = Field(default=(), max_length=CLASSIC.tiles, description="By the spymaster.")
    why: _Reason = Field(default="", description="Keyspotter's reason for its clue.")

    @property
    def said(self) -> str:
        return f"{self.clue} {'' if self.number is None else self.number}".strip() if self.clue else "no clue"


class Names(_Frozen):
    """The people in the seats, by the side whose clue it is. Several have commas between them."""

    clues_for: dict[Side, _Word] = {}
    guesses_for: dict[Side, _Word] = {}


class GameFile(_Frozen):
    """It holds the key, so show it to no guesser."""

    format: Literal["keyspotter-game"] = FORMAT
    version: Literal[1] = VERSION
    edition: EditionName = "classic"
    words: tuple[_Word | None, ...] = Field(
        default=(None,) * CLASSIC.tiles, min_length=CLASSIC.tiles, max_length=CLASSIC.tiles
    )
    language: str | None = Field(
        default=None, pattern="^[a-z]{2}$", description="An ISO 639-1 code. Null tells it from the words."
    )
    key: _Word | None = Field(default=None, description="In Duet, my face.")
    other_key: _Word | None = Field(default=None, description="In Duet, my partner's face, if known.")
    dealt: bool = Field(default=False, description="The key is random, so no deck applies.")
    start: Side | None = None
    turn_limit: StrictInt | None = Field(default=None, ge=0, le=MOST_TURNS, description="Duet's.")
    clues_for: tuple[Side, ...] = Field(
        default=(), max_length=2, description="Where Keyspotter gives the clues."
    )
    guesses_for: tuple[Side, ...] = Field(
        default=(), max_length=2, description="Whose clues Keyspotter guesses at."
    )
    strength: Strength = "expert"
    names: Names = Names()
    winner: Side | None = Field(default=None, description="As the players said.")
    no_agents: tuple[Side, ...] = Field(
        default=(), max_length=2, description="In Duet, the sides that said that their agents are all found."
    )
    turns: tuple[Turn, ...] = Field(default=(), max_length=MOST_TURNS)

    @property
    def has_computer(self) -> bool:
        return bool(self.clues_for or self.guesses_for)

    def name(self, tile: int) -> str:
        """A tile's word, or else its place."""
        return self.words[tile] or CLASSIC.place(tile)

    def with_turn(self, turn: Turn) -> Self:
        if len(self.turns) == MOST_TURNS:
            raise GameFileError(f"A game has at most {MOST_TURNS} turns. Take some back, or start another.")
        return self.changed(turns=(*self.turns, turn))

    def with_last(self, turn: Turn) -> Self:
        return self.changed(turns=(*self.turns[:-1], turn))

    def before(self, turn: int, picks: int = 0) -> Self:
        """The game when that turn had begun, and had this many picks."""
        begun = self.turns[turn].changed(picks=self.turns[turn].picks[:picks], stopped=False)
        return self.changed(turns=(*self.turns[:turn], begun), winner=None, no_agents=())


def parse_game(source: str | Mapping[str, Any]) -> GameFile:
    """From a file's text or its JSON. The rules are not checked."""
    try:
        document = json.loads(source.lstrip("\ufeff")) if isinstance(source, str) else source
    except (ValueError, RecursionError):
        raise GameFileError(f"This is not a whole game file: it is not valid JSON. {_CURE}") from None
    if not isinstance(document, Mapping) or document.get("format") != FORMAT:
        raise GameFileError("This is not a Keyspotter game file. Choose one that Save the game wrote.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise GameFileError(f"The game file is damaged: it has no version. {_CURE}")
    if version > VERSION:
        raise GameFileError(
            f"This game was saved by a later Keyspotter, in a format after {VERSION}. Update Keyspotter."
        )
    try:
        return GameFile.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise GameFileError(f"The game file is damaged at {where}: {fault['msg']}. {_CURE}") from None
