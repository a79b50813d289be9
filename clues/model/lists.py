"""The model-labelled lists of likely clues for common cards, and how a clue stands to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ..language.lexicon import Lexicon
from ..vectors import Ints, unpack_text
from .sparse import SparseRows

_HALF_AT = 20
"""The place in a list at which a clue is half as strong as the first."""
_OTHER_FORM = 0.8
"""What is left of a clue's strength for its plural or singular."""


@dataclass(frozen=True)
class Listing:
    """Some words and the lists. Each matrix has a row for each word and a column for each entry."""

    itself: SparseRows
    """The entries that are the word, or that it is a form of."""
    clues: SparseRows
    """The word's own list, by strength."""
    has_list: Floats
    is_name: Floats
    """1 for a word that the dictionary lacks."""


class Lists:
    """The entries begin with the clue vocabulary, in its order."""

    def __init__(self, tables: Mapping[str, NDArray], lexicon: Lexicon) -> None:
        self._tables, self._lexicon = tables, lexicon
        self._entries = {key_of(entry): at for at, entry in enumerate(unpack_text(tables["entries"]))}
        self._nouns = {key_of(noun): at for at, noun in enumerate(unpack_text(tables["nouns"]))}
        self._starts = np.r_[0, np.cumsum(tables["counts"], dtype=np.int64)]

    def __contains__(self, word: str) -> bool:
        return key_of(word) in self._entries

    def listing(self, words: Sequence[str]) -> Listing:
        itself = [
            (at, self._entries[key], weight)
            for at, word in enumerate(words)
            for key, weight in zip(self._keys(word), (1, _OTHER_FORM), strict=False)
            if key in self._entries
        ]
        owners, entries, weights = np.array(itself).reshape(-1, 3).T
        nouns = [self._noun(word) for word in words]
        return Listing(
            SparseRows.of(len(words), owners.astype(np.int32), entries, weights),
            self._clues(nouns),
            np.array([noun is not None for noun in nouns], np.float32),
            np.array([not self._lexicon.entries(word) for word in words], np.float32),
        )

    def strongest(self, word: str, among: int) -> Ints:
        """The numbers of a word's listed clues that are among the first entries, strongest first."""
        clues = self._tables["clues"][self._cells(self._noun(word))]
        return clues[clues < among]

    def _keys(self, word: str) -> list[str]:
        return [key_of(form) for form in (word, *self._lexicon.bases(word)[:1])]

    def _noun(self, word: str) -> int | None:
        return next((self._nouns[key] for key in self._keys(word) if key in self._nouns), None)

    def _cells(self, noun: int | None) -> Ints:
        return np.arange(0) if noun is None else np.arange(*self._starts[noun : noun + 2])

    def _clues(self, nouns: list[int | None]) -> SparseRows:
        spans = [self._cells(noun) for noun in nouns]
        owners, cells = np.repeat(np.arange(len(nouns)), [len(span) for span in spans]), np.concatenate(spans)
        return SparseRows.of(
            len(nouns), owners, self._tables["clues"][cells], strength_at(self._tables["places"][cells])
        )


def key_of(word: str) -> str:
    """A name is the same with its space or without."""
    return word.replace(" ", "")


def strength_at(places: Ints) -> Floats:
    return (_HALF_AT / (_HALF_AT + places.astype(np.float32))).astype(np.float32)
