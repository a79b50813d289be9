"""The shipped tables, from the sources."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from wordfreq import zipf_frequency

from ...clues.language.spelling import lower, plain
from ...clues.language.telling import fingerprints
from ...clues.model.meanings import gists_of
from ...clues.model.word_model import WordModel
from ...clues.vectors import pack_text, unit, unpack_text
from ...seam.arrays import Floats
from ...seam.assets import read_tables
from ...seam.models import LISTS
from .forms import inflections, other_spellings, usual_endings, zipfs
from .kinship import Kinship
from .sources import Anchors, Entry

_COMMON_ZIPF = 2.7
_MORE_ENGLISH = 0.7
"""A word that is spelt as its English sense, and is this many Zipf steps commoner in English, is English."""
_SYNONYMS = 2
"""Clues with the same first sense. More would be the same clue again."""
_SHORTEST_CLUE, _LONGEST_NOUN = 3, 14
_BLOCK = 1000


class Gists(dict[str, Floats]):
    """A unit vector for each English word. The languages have most of them in common."""

    def __init__(self, model: WordModel) -> None:
        self._model = model

    def add(self, words: Iterable[str]) -> None:
        new = sorted(set(words) - self.keys())
        for at in range(0, len(new), _BLOCK):
            block = new[at : at + _BLOCK]
            self.update(zip(block, gists_of(self._model.side(block)), strict=True))


def meaning_tables(anchors: Anchors, gists: Gists) -> dict[str, NDArray]:
    named = {
        f"{word}.{name}": words for word, meanings in anchors.items() for name, words in meanings.items()
    }
    gists.add(word for words in named.values() for word in words)
    vectors = unit(np.array([np.mean([gists[word] for word in words], axis=0) for words in named.values()]))
    return {"names": pack_text(list(named)), "vectors": np.rint(vectors * 127).astype(np.int8)}


def dictionary_tables(
    code: str, entries: Mapping[str, Entry], model: WordModel, gists: Gists
) -> dict[str, NDArray]:
    nouns = {word for word, entry in entries.items() if entry.is_noun}
    inflected = inflections(code, entries, nouns)
    commonness = zipfs(code, entries, inflected)
    words = sorted(entries, key=lambda word: (-commonness[word], word))
    rows = {word: row for row, word in enumerate(words)}
    spelt = inflected + [(lower(word), word) for word in words]
    pairs = {*spelt, *other_spellings(code, spelt)}
    forms = sorted(pairs, key=lambda pair: (plain(pair[0]), rows[pair[1]], pair[0]))
    gists.add(english for entry in entries.values() for english in entry.english)
    kinship = Kinship(code, entries, inflected, gists, model.english)
    roots = kinship.roots()
    clues = _clues(code, {word: entries[word] for word in words if commonness[word] >= _COMMON_ZIPF}, model)
    return {
        "words": pack_text(words),
        "senses": pack_text([str(entries[word]) for word in words]),
        "roots": pack_text([" ".join(sorted(filter(str.isalpha, roots[word]))) for word in words]),
        "parts": pack_text([" ".join(sorted(kinship.parts(word))) for word in words]),
        "forms": pack_text([form for form, _ in forms]),
        "form_rows": np.array([rows[word] for _, word in forms], np.uint16),
        "endings": pack_text(usual_endings(inflected)),
        "clues": np.array([rows[word] for word in clues], np.uint16),
        "nouns": np.array([rows[word] for word in sorted(nouns) if len(word) <= _LONGEST_NOUN], np.uint16),
    }


def english_fingerprints(model: WordModel) -> NDArray[np.uint32]:
    """Many foreign words are frequent enough in English text to be in the lexicon, but few have an entry.
    The lists of likely clues vouch for names."""
    lexicon = model.lexicon
    known = [word for word in lexicon.words if lexicon.entries(word)]
    return _steps([*known, *unpack_text(read_tables(LISTS)["entries"])])


def own_fingerprints(headwords: Iterable[str]) -> NDArray[np.uint32]:
    return _steps([spell(word) for word in headwords for spell in (lower, plain)])


def _steps(spellings: list[str]) -> NDArray[np.uint32]:
    marks = np.unique(fingerprints([word.replace(" ", "") for word in spellings]))
    return np.diff(marks, prepend=0).astype(np.uint32)


def _clues(code: str, entries: Mapping[str, Entry], model: WordModel) -> list[str]:
    """The English vocabulary has no slurs, and a clue's first sense must be in it."""
    clues, synonyms = [], Counter[str]()
    for word, entry in entries.items():
        first = entry.english[0]
        is_english = (
            word in entry.english and zipf_frequency(word, "en") > zipf_frequency(word, code) + _MORE_ENGLISH
        )
        is_fit = word.isalpha() and len(word) >= _SHORTEST_CLUE and not (entry.is_unfit or is_english)
        if is_fit and model.is_stored(first) and synonyms[first] < _SYNONYMS:
            synonyms[first] += 1
            clues.append(word)
    return clues
