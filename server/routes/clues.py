"""Guesses and clues from the words on the table."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from ...assistant.words.clue_results import Clues, TriedClue
from ...assistant.words.guess import Guess
from ...assistant.words.requests import CluesRequest, GuessRequest, TryRequest
from ...assistant.words.word_model import ModelStatus, model_status, prepare_model
from ..pool import Result, in_pool

router = APIRouter(tags=["clues"])


@router.post("/api/guess", operation_id="guess")
async def guess_words(request: GuessRequest) -> Guess:
    """Rank 2 to 25 words for a clue. With a board, also combine that with the layout odds."""
    return await _run(request.answer)


@router.post("/api/clues", operation_id="clues")
async def give_clues(request: CluesRequest) -> Clues:
    """The best clues now, and all the team's words in groups. With `targets`, clues for those words."""
    return await _run(request.answer, may_ask=request.language_model)


@router.post("/api/clues/try", operation_id="try_clue")
async def try_own_clue(request: TryRequest) -> TriedClue:
    """What a clue of the player's own would draw, and whether it is legal."""
    return await _run(request.answer)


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
