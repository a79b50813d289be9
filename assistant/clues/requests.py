"""Questions about clues as a page sends them, to the server or to the phone's worker."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt

from ..decks.store import named_deck
from ..solving.duet import Picks
from .clue_results import Clues, TriedClue
from .clues import spymasters_game, suggest_clues, try_clue
from .guess import Guess, guess
from .history import EarlierClue
from .key_table import Game
from .languages import BoardLanguage, board_language
from .ruling import Ruling, ruling

EXAMPLE_WORDS = [
    "WAVE", "PIANO", "SHIP", "DOCTOR", "APPLE", "CASTLE", "MOON", "TRAIN", "LION", "SNOW", "BANK", "FLUTE",
    "ROBOT", "BREAD", "WHALE", "KING", "NURSE", "GOLD", "TIGER", "STAR", "ICE CREAM", "SPIDER", "CHAIR",
    "PILOT", "GLOVE",
]  # fmt: skip

Word = Annotated[str, Field(max_length=200)]
Grid = Annotated[str, Field(max_length=1000)]
Name = Annotated[str, Field(max_length=100)]
Words = Annotated[
    Annotated[list[Word | None], Field(max_length=100)] | Annotated[str, Field(max_length=5000)],
    Field(description="A list, or text with commas, semicolons or lines.", examples=[EXAMPLE_WORDS]),
]
LanguageCode = Annotated[
    Name | None,
    Field(description="An ISO 639-1 code. By default it is told from the words.", examples=[None]),
]
_Number = StrictInt | Literal["unlimited", "∞"] | None
_History = Annotated[
    list[EarlierClue] | None,
    Field(
        max_length=200,
        description="The game's earlier clues, oldest first.",
        examples=[[{"team": "blue", "clue": "music", "number": 2}]],
    ),
]


class _EditionRequest(BaseModel):
    edition: Name = Field(default="classic", description="classic or duet.")
    turns: StrictInt | None = Field(
        default=None, description="Duet's turns left, with this one; 9.", examples=[None]
    )
    partner_picks: Picks = Field(default=None, description="In Duet, the tiles that your partner has picked.")
    language: LanguageCode = None

    def _given(self) -> dict[str, Any]:
        """The fields are named as the use case's arguments, and null leaves one at its default."""
        return {name: value for name, value in self if value is not None}


class GuessRequest(_EditionRequest):
    clue: Word = Field(examples=["ocean"])
    words: Words
    number: _Number = Field(default=None, description="The clue's number. 0 means: not these.", examples=[2])
    board: Grid | None = Field(
        default=None,
        description="Adds `tiles`. It needs `team` and 25 words, null where unknown.",
        examples=[None],
    )
    team: Name | None = Field(default=None, description="Whose clue it is: red or blue.", examples=["red"])
    start: Name | None = Field(default=None, description="red or blue, if known.", examples=["red"])
    deck: Name | None = Field(default=None, description="A deck's name, or none.", examples=["base"])
    history: _History = None
    picked: StrictInt = Field(default=0, description="The right picks made for this clue so far.")
    key: Grid | None = Field(
        default=None, description="In Duet, your own face. Adds `tiles`.", examples=[None]
    )
    my_picks: Picks = Field(default=None, description="In Duet, the tiles that you have picked.")

    def answer(self) -> Guess:
        arguments = self._given()
        arguments["deck"] = named_deck(self.deck)
        return guess(**arguments)


class _TableRequest(_EditionRequest):
    words: Words
    key: Grid = Field(examples=["RBRBN/NBNRB/NBRAR/NBRRB/NRBNR"])
    team: Name | None = Field(default=None, description="red or blue. Duet needs none.", examples=["red"])
    board: Grid | None = Field(
        default=None, description="The covered tiles. Their words may be null.", examples=[None]
    )
    targets: list[Word] | None = Field(
        default=None, max_length=25, description="My words to clue.", examples=[None]
    )
    accuracy: float | None = Field(
        default=None,
        description="Of each later guess. By default it follows the number.",
        examples=[None],
    )
    history: _History = None
    two_word_names: bool = Field(
        default=False, description="The house rule that allows a clue such as NEW YORK."
    )

    def game(self) -> Game:
        table = (self.words, self.key, self.team, self.board, self.accuracy, self.history or ())
        return spymasters_game(*table, self.edition, self.turns, self.partner_picks or (), self.language)


class CluesRequest(_TableRequest):
    exclude: list[Word] | None = Field(
        default=None, max_length=200, description="Clues not to give.", examples=[[]]
    )
    style: Name = Field(default="normal", description="careful, normal or bold.")
    language_model: bool = Field(
        default=True, description="False leaves the server's language model unasked."
    )

    def answer(self) -> Clues:
        return suggest_clues(**self._given())


class RulingRequest(BaseModel):
    clue: Word = Field(examples=["ocean"])
    words: list[Word] = Field(max_length=25, description="The uncovered ones.", examples=[EXAMPLE_WORDS])
    language: LanguageCode = None

    def answer(self) -> Ruling:
        return ruling(self.clue, self.words, self.language)


class LanguageRequest(BaseModel):
    words: list[Word | None] = Field(max_length=25, examples=[EXAMPLE_WORDS])

    def answer(self) -> BoardLanguage:
        return BoardLanguage(language=board_language(self.words))


class TryRequest(_TableRequest):
    clue: Word = Field(examples=["ocean"])
    number: _Number = Field(default=None, description="By default, the best.", examples=[2])

    def answer(self) -> TriedClue:
        return try_clue(**self._given())
