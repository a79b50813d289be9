"""Guesses and clues from the words on the table."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictInt

from ...assistant.decks.store import named_deck
from ...assistant.words.clues import Clues, TriedClue, suggest_clues, try_clue
from ...assistant.words.guess import Guess, guess
from ...assistant.words.word_model import ModelStatus, model_status, prepare_model
from ..pool import Result, in_pool

router = APIRouter(tags=["clues"])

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


class GuessRequest(BaseModel):
    clue: _Word = Field(examples=["ocean"])
    words: _Words
    number: StrictInt | None = Field(None, description="The number that came with the clue.", examples=[2])
    board: _Grid | None = Field(
        None, description="Adds `tiles`. It needs `team` and 25 words, null where unknown.", examples=[None]
    )
    team: _Name | None = Field(None, description="Whose clue it is: red or blue.", examples=["red"])
    start: _Name | None = Field(None, description="red or blue, if known.", examples=["red"])
    deck: _Name | None = Field(None, description="A deck's name, or none.", examples=["base"])


class _TableRequest(BaseModel):
    words: _Words
    key: _Grid = Field(examples=["RBRBN/NBNRB/NBRAR/NBRRB/NRBNR"])
    team: _Name = Field(examples=["red"])
    board: _Grid | None = Field(
        None, description="The covered tiles. Their words may be null.", examples=[None]
    )
    targets: list[_Word] | None = Field(None, max_length=25, description="My words to clue.", examples=[None])
    accuracy: float | None = Field(None, description="Of both teams on later turns; 0.8.", examples=[0.8])


class CluesRequest(_TableRequest):
    exclude: list[_Word] | None = Field(None, max_length=200, description="Clues not to give.", examples=[[]])
    language_model: bool = Field(True, description="False leaves the server's language model unasked.")


class TryRequest(_TableRequest):
    clue: _Word = Field(examples=["ocean"])
    number: StrictInt | None = Field(None, description="By default, the best.", examples=[2])


@router.post("/api/guess", operation_id="guess")
async def guess_words(request: GuessRequest) -> Guess:
    """Rank 2 to 25 words for a clue. With a board, also combine that with the layout odds."""
    return await _run(
        lambda: guess(
            request.clue,
            request.words,
            request.number,
            board=request.board,
            start=request.start,
            team=request.team,
            deck=named_deck(request.deck),
        )
    )


@router.post("/api/clues", operation_id="clues")
async def give_clues(request: CluesRequest) -> Clues:
    """The best clues now, and all the team's words in groups. With `targets`, clues for those words."""
    return await _run(
        lambda: suggest_clues(
            request.words,
            request.key,
            request.team,
            board=request.board,
            targets=request.targets or (),
            exclude=request.exclude or (),
            accuracy=request.accuracy,
            language_model=request.language_model,
        ),
        may_ask=request.language_model,
    )


@router.post("/api/clues/try", operation_id="try_clue")
async def try_own_clue(request: TryRequest) -> TriedClue:
    """What a clue of the player's own would draw, and whether it is legal."""
    return await _run(
        lambda: try_clue(
            request.clue,
            request.words,
            request.key,
            request.team,
            number=request.number,
            board=request.board,
            targets=request.targets or (),
            accuracy=request.accuracy,
        )
    )


@router.get("/api/clues/model", operation_id="word_model")
def word_model() -> ModelStatus:
    """Whether the word model is downloaded and loaded. Starts nothing."""
    return model_status()


@router.post("/api/clues/model", operation_id="prepare_word_model")
def prepare_word_model() -> ModelStatus:
    """Start downloading and loading the word model, and answer at once."""
    return prepare_model()


async def _run(work: Callable[[], Result], may_ask: bool = False) -> Result:
    # Waiting for a download or a language model must not hold one of the few threads that scans use.
    status = await run_in_threadpool(model_status)
    waits = status.state != "ready" or (may_ask and status.language_model)
    return await (run_in_threadpool(work) if waits else in_pool(work))
