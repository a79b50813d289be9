"""Questions about whole games as a page sends them, to the server or to the phone's worker.

Each parses its game first, so that no request can name a file.
"""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field, StrictBool, StrictInt

from ...engine.edition import Side
from ...engine.play.game_file import FORMAT, VERSION, Tile, parse_game
from ..clues.requests import EXAMPLE_WORDS, Grid, LanguageCode, Name, Word, Words
from ..decks.store import named_deck
from .catch_up import catch_up
from .hints import Hint, hint
from .moves import Move, play
from .new_game import MOST_LIST_CHARACTERS, new_game
from .position import Position
from .review import review
from .review_results import Review, ReviewStep
from .seat import SeatMove, seat_move

_MOST_FILE_CHARACTERS = 50_000
_BEGUN = {
    "format": FORMAT,
    "version": VERSION,
    "words": EXAMPLE_WORDS,
    "key": "RBRBN/NBNRB/NBRAR/NBRRB/NRBNR",
}
_LOST = {"side": "red", "clue": "ocean", "number": 2, "picks": [{"tile": 13, "role": "assassin"}]}

_Game = (
    Annotated[dict[str, Any], Field(max_length=100)] | Annotated[str, Field(max_length=_MOST_FILE_CHARACTERS)]
)
_Sides = Annotated[list[Name] | None, Field(max_length=2)]


class NewGameRequest(BaseModel):
    edition: Name = Field(default="classic", description="classic or duet.")
    words: Words | None = Field(
        default=None, description="Those of a real table. Else 25 are dealt.", examples=[None]
    )
    word_list: str | None = Field(
        default=None,
        max_length=MOST_LIST_CHARACTERS,
        description="To deal from, in place of ours.",
        examples=[None],
    )
    key: Grid | None = Field(default=None, description="Else one is dealt.", examples=[None])
    other_key: Grid | None = Field(default=None, description="In Duet, the partner's face.", examples=[None])
    clues_for: _Sides = Field(
        default=None, description="Where Keyspotter gives the clues.", examples=[["red", "blue"]]
    )
    guesses_for: _Sides = Field(
        default=None, description="Whose clues Keyspotter guesses at.", examples=[["blue"]]
    )
    strength: Name = Field(default="expert", description="beginner, regular or expert.")
    start: Name | None = Field(default=None, description="In Duet: me or partner.", examples=[None])
    turns: StrictInt | None = Field(default=None, description="In Duet: 9, or up to 11.", examples=[None])
    seed: StrictInt | None = Field(
        default=None, description="The same seed deals the same game.", examples=[None]
    )
    language: LanguageCode = None

    def answer(self) -> Position:
        return new_game(**self.model_dump(exclude_none=True))


class MoveRequest(BaseModel):
    game: _Game = Field(description="A game, or the text of its file.", examples=[_BEGUN])
    move: Move | None = Field(
        default=None, description="Without one, the game as it stands.", examples=[None]
    )

    def answer(self) -> Position:
        return play(parse_game(self.game), self.move)


class CatchUpRequest(BaseModel):
    game: _Game = Field(examples=[_BEGUN | {"edition": "duet", "key": "GNNGA/NGNNG/NAGNN/GNNGN/NGAGN"}])
    board: Grid = Field(
        description="The covers that a scan found.", examples=["G..../...../...../...../....."]
    )
    tokens: list[Tile] = Field(default=[], max_length=25)
    words: list[Word | None] = Field(default=[], max_length=25)

    def answer(self) -> Position:
        return catch_up(parse_game(self.game), self.board, self.tokens, self.words)


class HintRequest(BaseModel):
    language_model: ClassVar[bool] = True
    """It may wait for one."""

    game: _Game = Field(examples=[_BEGUN])

    def answer(self) -> Hint:
        return hint(parse_game(self.game))


class SeatRequest(BaseModel):
    game: _Game = Field(examples=[_BEGUN])
    side: Side = Field(description="Whose clue is open or due.", examples=["red"])

    def answer(self) -> SeatMove:
        return seat_move(parse_game(self.game), self.side)


class ReviewRequest(BaseModel):
    game: _Game = Field(
        description="A game, or the text of its file.", examples=[_BEGUN | {"turns": [_LOST]}]
    )
    key: Grid | None = Field(
        default=None, description="If the game has none. Any way round.", examples=[None]
    )
    deck: Name | None = Field(default=None, description="A deck's name, or none.", examples=["base"])
    clues: StrictBool = Field(default=True, description="False leaves out all that needs the word model.")
    step: ReviewStep | None = Field(
        default=None, description="The last reply's `next`. Only that turn is weighed.", examples=[None]
    )

    def answer(self) -> Review:
        game, deck = parse_game(self.game), named_deck(self.deck)
        return review(game, key=self.key, deck=deck, clues=self.clues, step=self.step)
