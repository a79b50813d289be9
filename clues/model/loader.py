"""Fetches and loads the word model once, and says how far that has got."""

import threading
from functools import lru_cache
from typing import Literal, NamedTuple

from ...seam.assets import Progress, fetch, is_at_hand
from ...seam.models import MINILM, MINILM_TOKENS
from ..language.catalogue import ENGLISH
from ..language.dictionary import Dictionary, dictionary_tables
from .encoder import Encoder
from .interpreter import Interpreter
from .word_model import WordModel

DOWNLOADS = (MINILM_TOKENS, MINILM.file)
TOTAL_BYTES = sum(asset.size for asset in DOWNLOADS)
_LANGUAGES_KEPT = 2
"""Besides English. Each has a vocabulary of its own in memory."""

Stage = Literal["absent", "downloading", "loading", "on_disk", "ready", "failed"]


class Status(NamedTuple):
    state: Stage
    fetched_bytes: int = 0
    problem: str | None = None


class ModelLoader:
    """Loads the model once, however many threads ask, and tells others how far it has got."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._model: WordModel | None = None
        self._status: Status | None = None

    def status(self) -> Status:
        return self._status or (Status("on_disk", TOTAL_BYTES) if is_at_hand(DOWNLOADS) else Status("absent"))

    def claim(self) -> bool:
        """Marks a load as under way. False if one already is, or has succeeded."""
        if self.status().state in ("downloading", "loading", "ready"):
            return False
        self._status = self._starting()
        return True

    def load(self, progress: Progress | None = None) -> WordModel:
        """A failure is not remembered: the next call tries again."""

        def report(fetched: int) -> None:
            self._status = Status("downloading", fetched)
            if progress:
                progress(fetched)

        with self._lock:
            if self._model is None:
                try:
                    self._status = self._starting()
                    fetch(DOWNLOADS, report)
                    self._status = Status("loading", TOTAL_BYTES)
                    self._model = WordModel(Encoder())
                except Exception as error:  # Whatever the fault, the status must not stay at "loading".
                    self._status = Status("failed", 0, str(error))
                    raise
            self._status = Status("ready", TOTAL_BYTES)
            return self._model

    def interpreter(self, code: str, progress: Progress | None = None) -> Interpreter:
        """The model for one of the catalogue's languages."""
        model = self.load(progress)
        with self._lock:
            return _english(model) if code == ENGLISH else _translated(model, code)

    @staticmethod
    def _starting() -> Status:
        return Status("loading", TOTAL_BYTES) if is_at_hand(DOWNLOADS) else Status("downloading")


@lru_cache(maxsize=1)
def _english(model: WordModel) -> Interpreter:
    return Interpreter(model, model.english)


@lru_cache(maxsize=_LANGUAGES_KEPT)
def _translated(model: WordModel, code: str) -> Interpreter:
    english = model.english
    return Interpreter(model, Dictionary(code, dictionary_tables(code), english.knows, english.relatives))


LOADER = ModelLoader()
