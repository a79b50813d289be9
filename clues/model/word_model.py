"""The word model: MiniLM and the shipped tables, loaded once."""

import threading
from collections.abc import Sequence
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Literal, NamedTuple

import numpy as np

from ...seam.download import TOTAL_BYTES, Progress, is_on_disk
from ..language.lexicon import SHIPPED, Lexicon, read_tables
from ..language.spelling import plain
from ..vectors import Floats, unit, unpack_text
from .blend import Blend
from .encoder import Encoder
from .evidence import Side, measure
from .network import Network
from .profiles import profile

_EVERYDAY_WORDS = 2000
_BLOCK = 1000


class WordModel:
    def __init__(self, encoder: Encoder, folder: Traversable = SHIPPED) -> None:
        self._encoder = encoder
        self._folder = folder
        self.lexicon = Lexicon(read_tables(folder, "lexicon.npz"))
        self._network = Network(read_tables(folder, "network.npz"))
        vocabulary = read_tables(folder, "vocabulary.npz")
        self.clue_words = unpack_text(vocabulary["words"])
        self._clue_minilm = vocabulary["minilm"]
        everyday = profile(
            self.lexicon, self.clue_words[:_EVERYDAY_WORDS], unit(self._clue_minilm[:_EVERYDAY_WORDS])
        )
        self._everyday = self._network(everyday.dense)
        self._clue_rows = {word: row for row, word in enumerate(self.clue_words)}

    @cached_property
    def blend(self) -> Blend:
        """Read late, because training measures with the rest of the model before there is a blend."""
        return Blend(read_tables(self._folder, "blend.npz"))

    @cached_property
    def vocabulary(self) -> list[Side]:
        """Every word that may be given as a clue, in blocks that keep a search's memory small."""
        return [
            self._side(self.clue_words[at : at + _BLOCK]) for at in range(0, len(self.clue_words), _BLOCK)
        ]

    def side(self, words: Sequence[str]) -> Side:
        """Any typed words, ready to be measured."""
        return self._side([self.lexicon.respell(plain(word)) for word in words])

    def scores(self, clue: str, words: Sequence[str], number: int | None = None) -> Floats:
        """How strongly a clue draws a person to each word."""
        return self.blend.heard(measure(self.side([clue]), self.side(words))[0], number)

    def _side(self, words: list[str]) -> Side:
        # The stored vector is used wherever there is one, so that a clue scores the same when it is
        # typed in as when the search found it.
        rows = [self._clue_rows.get(word) for word in words]
        fresh = iter(
            self._encoder.encode([word for word, row in zip(words, rows, strict=True) if row is None])
        )
        minilm = unit(np.array([next(fresh) if row is None else self._clue_minilm[row] for row in rows]))
        profiles = profile(self.lexicon, words, minilm)
        return Side.of(profiles, self._network(profiles.dense), self._everyday)


State = Literal["absent", "downloading", "loading", "on_disk", "ready", "failed"]


class Status(NamedTuple):
    state: State
    fetched_bytes: int = 0
    problem: str | None = None


class ModelLoader:
    """Loads the model once, however many threads ask, and tells others how far it has got."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._model: WordModel | None = None
        self._status: Status | None = None

    def status(self) -> Status:
        return self._status or (Status("on_disk", TOTAL_BYTES) if is_on_disk() else Status("absent"))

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
                    encoder = Encoder(report)
                    self._status = Status("loading", TOTAL_BYTES)
                    self._model = WordModel(encoder)
                except Exception as error:  # Whatever the fault, the status must not stay at "loading".
                    self._status = Status("failed", 0, str(error))
                    raise
            self._status = Status("ready", TOTAL_BYTES)
            return self._model

    @staticmethod
    def _starting() -> Status:
        return Status("loading", TOTAL_BYTES) if is_on_disk() else Status("downloading")


LOADER = ModelLoader()
