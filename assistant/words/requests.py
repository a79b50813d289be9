"""Questions about clues as a page sends them, to the server or to the phone's worker."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from ..decks.store import named_deck
from .clue_results import Clues, TriedClue
from .clues import suggest_clues, try_clue
from .guess import Guess, guess
from .history import EarlierClue

_EXAMPLE = [
    "WAVE", "PIANO", "SHIP", "DOCTOR", "APPLE", "CASTLE", "MOON", "TRAIN", "LION", "SNOW", "BANK", "FLUTE",
    "ROBOT", "BREAD", "WHALE", "KING", "NURSE", "GOLD", "TIGER", "STAR", "ICE CREAM", "SPIDER", "CHAIR",
    "PILOT", "GLOVE",
]  # fmt: skip

_Word = Annotated[str, Field(max_length=200)]
_Grid = Annotated[str, Field(max_length=1000)]
_Name = Annotated[str, Field(max_length=100)]
_Words = Annotated[
    Annotated[list[_Word | None], Field(max_length=100)] | Annotated[str, Field(max_length=5000)],
    Field(description="A list, or text with commas, semicolons or lines.", examples=[_EXAMPLE]),
]
_History = Annotated[
    list[EarlierClue] | None,
    Field(
        max_length=200,
        description="The game's earlier clues, oldest first.",
        examples=[[{"team": "blue", "clue": "music", "number": 2}]],
    ),
]


class GuessRequest(BaseModel):
    clue: _Word = Field(examples=["ocean"])
    words: _Words
    number: StrictInt | None = Field(None, description="The clue's number. 0 means: not these.", examples=[2])
    board: _Grid | None = Field(
        None, description="Adds `tiles`. It needs `team` and 25 words, null where unknown.", examples=[None]
    )
    team: _Name | None = Field(None, description="Whose clue it is: red or blue.", examples=["red"])
    start: _Name | None = Field(None, description="red or blue, if known.", examples=["red"])
    deck: _Name | None = Field(None, description="A deck's name, or none.", examples=["base"])
    history: _History = None
    picked: StrictInt = Field(0, description="The right picks made for this clue so far.")

    def answer(self) -> Guess:
        return guess(
            self.clue,
            self.words,
            self.number,
            board=self.board,
            start=self.start,
            team=self.team,
            deck=named_deck(self.deck),
            history=self.history or (),
            picked=self.picked,
        )


class _TableRequest(BaseModel):
    words: _Words
    key: _Grid = Field(examples=["RBRBN/NBNRB/NBRAR/NBRRB/NRBNR"])
    team: _Name = Field(examples=["red"])
    board: _Grid | None = Field(
        None, description="The covered tiles. Their words may be null.", examples=[None]
    )
    targets: list[_Word] | None = Field(None, max_length=25, description="My words to clue.", examples=[None])
    accuracy: float | None = Field(None, description="Of both teams on later turns; 0.8.", examples=[0.8])
    history: _History = None
    two_word_names: bool = Field(False, description="The house rule that allows a clue such as NEW YORK.")


class CluesRequest(_TableRequest):
    exclude: list[_Word] | None = Field(None, max_length=200, description="Clues not to give.", examples=[[]])
    style: _Name = Field("normal", description="careful, normal or bold.")
    language_model: bool = Field(True, description="False leaves the server's language model unasked.")

    def answer(self) -> Clues:
        return suggest_clues(
            self.words,
            self.key,
            self.team,
            board=self.board,
            targets=self.targets or (),
            exclude=self.exclude or (),
            accuracy=self.accuracy,
            history=self.history or (),
            two_word_names=self.two_word_names,
            style=self.style,
            language_model=self.language_model,
        )


class TryRequest(_TableRequest):
    clue: _Word = Field(examples=["ocean"])
    number: StrictInt | None = Field(None, description="By default, the best.", examples=[2])

    def answer(self) -> TriedClue:
        return try_clue(
            self.clue,
            self.words,
            self.key,
            self.team,
            number=self.number,
            board=self.board,
            targets=self.targets or (),
            accuracy=self.accuracy,
            history=self.history or (),
            two_word_names=self.two_word_names,
        )
