"""The English word model: MiniLM and the shipped tables."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...seam.assets import read_tables
from ...seam.models import (
    ASSOCIATIONS,
    BLEND,
    LEXICON,
    LISTS,
    MEANINGS,
    NEIGHBOURHOODS,
    QUICK_BLEND,
    VOCABULARY,
    Asset,
)
from ..language.english import English
from ..language.lexicon import Lexicon
from ..language.spelling import plain
from ..vectors import Ints, unit, unpack_text
from .blend import Blend
from .encoder import Encoder
from .evidence import Cards, Side
from .lists import Lists
from .meanings import Meanings
from .neighbourhoods import Neighbourhoods
from .network import Network
from .profiles import literal_vectors, profile

_EVERYDAY_WORDS = 2000
_SAMPLED = 10
_LISTED_COMPARED = 96
"""Of each card's list, about as many as are in the vocabulary."""


class WordModel:
    def __init__(
        self, encoder: Encoder, read: Callable[[Asset], Mapping[str, NDArray]] = read_tables
    ) -> None:
        """`read` gives each file's tables. Training passes those that it has just made."""
        self._encoder = encoder
        self._read = read
        self.lexicon = Lexicon(read(LEXICON))
        self._network = Network(read(ASSOCIATIONS.file))
        self._lists = Lists(read(LISTS), self.lexicon)
        self._neighbourhoods = Neighbourhoods(read(NEIGHBOURHOODS), self.lexicon)
        vocabulary = read(VOCABULARY)
        self.clue_words = unpack_text(vocabulary["words"])
        self._clue_minilm = vocabulary["minilm"]
        everyday = profile(
            self.lexicon, self.clue_words[:_EVERYDAY_WORDS], unit(self._clue_minilm[:_EVERYDAY_WORDS])
        )
        self._everyday = self._network(everyday.dense)
        self._clue_rows = {word: row for row, word in enumerate(self.clue_words)}
        self.english = English(self.lexicon, self._lists, self.clue_words)

    @cached_property
    def blend(self) -> Blend:
        """Read late, because training measures with the rest of the model before there is a blend."""
        return Blend(self._read(BLEND.file))

    @cached_property
    def quick_blend(self) -> Blend:
        """The same from the quick measurements alone."""
        return Blend(self._read(QUICK_BLEND.file))

    @cached_property
    def meanings(self) -> Meanings:
        return Meanings(self._read(MEANINGS))

    @cached_property
    def sample(self) -> Side:
        """Enough of the clue words, for quick measurements, to show what is usual for a card."""
        return self._side(self.clue_words[::_SAMPLED]).for_quick_measures()

    def is_stored(self, word: str) -> bool:
        """Whether a plain word can be measured without running MiniLM."""
        return word in self._clue_rows

    def side(self, words: Sequence[str]) -> Side:
        """Any English words, ready to be measured."""
        return self._side([self.english.respelt(plain(word)) for word in words])

    def cards(self, words: Sequence[str]) -> Cards:
        """A board's words, ready to have clues measured against them."""
        side = self.side(words)
        listed = np.zeros((len(words), _LISTED_COMPARED, side.profiles.literal.shape[1]), np.float32)
        for vectors, word in zip(listed, side.profiles.words, strict=True):
            rows = self._lists.strongest(word, len(self.clue_words))[:_LISTED_COMPARED]
            rows = rows[self._static_rows[rows] >= 0]
            static = self.lexicon.statics(self._static_rows[rows])
            vectors[: len(rows)] = literal_vectors(unit(self._clue_minilm[rows]), static)
        return Cards(side, listed)

    @cached_property
    def _static_rows(self) -> Ints:
        """For each word of the vocabulary, its row in the lexicon's static vectors, or -1."""
        return np.array([-1 if " " in word else self.lexicon.index.get(word, -1) for word in self.clue_words])

    def _side(self, words: list[str]) -> Side:
        # The stored vector is used wherever there is one, so that a clue scores the same when it is
        # typed in as when the search found it.
        rows = [self._clue_rows.get(word) for word in words]
        fresh = iter(
            self._encoder.encode([word for word, row in zip(words, rows, strict=True) if row is None])
        )
        minilm = unit(np.array([next(fresh) if row is None else self._clue_minilm[row] for row in rows]))
        profiles = profile(self.lexicon, words, minilm)
        associations, listing = self._network(profiles.dense), self._lists.listing(words)
        return Side.of(profiles, associations, self._everyday, listing, self._neighbourhoods(profiles))
