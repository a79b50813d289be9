"""The word model behind guesses and clues: its state, and what it cannot vouch for."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, Field

from ...clues.errors import BadWordsError
from ...clues.language.lexicon import Lexicon
from ...clues.language.spelling import plain
from ...clues.model.loader import LOADER, TOTAL_BYTES, Stage
from ...errors import ModelUnavailableError
from ...seam.chat import Endpoint
from ..common.problems import Notice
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


def check_clue(clue: str) -> str:
    """The clue in upper case. It need not be legal."""
    tidied = tidy_word(clue)
    if not tidied:
        raise BadWordsError("The clue is blank. Type the word that was said.")
    if len(tidied) > MOST_LETTERS:
        raise BadWordsError(f"The clue is over {MOST_LETTERS} letters. Type just the word that was said.")
    return tidied


def language_notices(words: Sequence[str], lexicon: Lexicon, clue: str | None = None) -> list[Notice]:
    """Says when the board is not in English, and which words were respelt or are unknown."""

    def is_known(word: str) -> bool:
        return all(part in lexicon.index or lexicon.bases(part) for part in word.split())

    # Many foreign words are frequent enough in English text to be listed, but few are in the dictionary.
    english = [word for word in words if all(map(lexicon.entries, plain(word).split()))]
    if len(english) < 0.6 * len(words) and len(words) - len(english) > 2:
        message = (
            "These words do not look English. Clues and guesses work in English only: do not rely on them."
        )
        return [Notice(code="not_english", message=message)]
    strange = {word: lexicon.respell(plain(word)) for word in [*words, *filter(None, [clue])]}
    strange = {word: read for word, read in strange.items() if not is_known(plain(word))}
    notices = [
        Notice(code="respelt", message=f"{word} was read as {read.upper()}.")
        for word, read in strange.items()
        if is_known(read)
    ]
    if unknown := [word for word, read in strange.items() if not is_known(read)]:
        message = f"Not in the English dictionary: {', '.join(unknown)}. Expect rough chances."
        notices.append(Notice(code="unknown_words", message=message))
    return notices
