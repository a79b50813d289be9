"""The word model behind guesses and clues: its state, and a clue as it takes one."""

import threading
from collections.abc import Iterable
from contextlib import suppress

from pydantic import BaseModel, Field

from ...clues.errors import BadWordsError
from ...clues.language.spelling import with_dots
from ...clues.model.loader import LOADER, TOTAL_BYTES, Stage
from ...errors import ModelUnavailableError
from ...seam.chat import Endpoint
from .word_list import MOST_LETTERS, tidy_word


class ModelStatus(BaseModel):
    """How near the word model is to answering."""

    state: Stage = Field(description="`absent` needs a download; `on_disk` and `loading` need a few seconds.")
    fetched_bytes: int
    total_bytes: int
    message: str = Field(description="The state for people, with the cure if it is `failed`.")
    language_model: bool = Field(description="Whether the optional language model is set up.")


def model_status() -> ModelStatus:
    status = LOADER.status()
    size = f"{TOTAL_BYTES / 1e6:.0f} MB"
    messages = {
        "absent": f"Clues and guesses need a word model. It is downloaded once ({size}).",
        "downloading": f"Downloading the word model: {status.fetched_bytes / 1e6:.0f} of {size}.",
        "on_disk": "The word model is on this computer.",
        "loading": "Loading the word model.",
        "ready": "The word model is ready.",
    }
    return ModelStatus(
        state=status.state,
        fetched_bytes=status.fetched_bytes,
        total_bytes=TOTAL_BYTES,
        message=status.problem or messages[status.state],
        language_model=Endpoint.configured() is not None,
    )


def prepare_model() -> ModelStatus:
    """Starts fetching and loading the model in the background, unless that is under way or done."""

    def load() -> None:
        with suppress(ModelUnavailableError):  # The status carries it.
            LOADER.load()

    if LOADER.claim():
        threading.Thread(target=load, name="keyspotter-model", daemon=True).start()
    return model_status()


def check_clue(clue: str, words: Iterable[str | None] = ()) -> str:
    """The clue in upper case, as the language of the `words` has it. It need not be legal."""
    tidied = tidy_word(with_dots(clue, "".join(filter(None, words))))
    if not tidied:
        raise BadWordsError("The clue is blank. Type the word that was said.")
    if len(tidied) > MOST_LETTERS:
        raise BadWordsError(f"The clue is over {MOST_LETTERS} letters. Type just the word that was said.")
    return tidied
