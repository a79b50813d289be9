"""The word model: MiniLM and the shipped tables."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ...seam.assets import read_tables
from ...seam.models import ASSOCIATIONS, BLEND, LEXICON, VOCABULARY, Asset
from ..language.lexicon import Lexicon
from ..language.spelling import plain
from ..vectors import unit, unpack_text
from .blend import Blend
from .encoder import Encoder
from .evidence import Side, measure
from .network import Network
from .profiles import profile

_EVERYDAY_WORDS = 2000
_BLOCK = 1000


class WordModel:
    def __init__(
        self, encoder: Encoder, read: Callable[[Asset], Mapping[str, NDArray]] = read_tables
    ) -> None:
        """`read` gives each file's tables. Training passes those that it has just made."""
        self._encoder = encoder
        self._read = read
        self.lexicon = Lexicon(read(LEXICON))
        self._network = Network(read(ASSOCIATIONS.file))
        vocabulary = read(VOCABULARY)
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
        return Blend(self._read(BLEND.file))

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
