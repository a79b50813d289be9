"""The shipped word lists, one file a language. models/words/README.md gives their format."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...errors import ModelUnavailableError, NotDownloadedError
from ...seam.arrays import Floats
from ...seam.assets import locate, read_tables
from ...seam.models import WORD_LISTS, Asset
from .alphabet import MARKS, Script

FORMAT_VERSION = 1
LONGEST_WORD = 18
_SURELY_THE_LANGUAGE = 0.8
"""If the script's first language knows this share of the words, no other list is opened."""
_HEAD_START = 1.5
"""For each word. It keeps a blurred board in the first language unless another fits plainly better."""
COMMONEST_ZIPF = 4.5
"""Cards hold nouns, so the commonest words count for no more than these."""
_BREAKS = re.compile("[ -]")


@dataclass(frozen=True)
class WordList:
    language: str
    codes: dict[int, int]
    """For `encode`."""
    words: NDArray[np.bytes_]
    """Sorted."""
    zipfs: Floats
    """How common each word is: the log10 of its uses in a billion words."""

    @property
    def is_tonal(self) -> bool:
        """A Vietnamese syllable is a word with nearly any tone mark or none, so being listed says little."""
        return self.language == "vi"

    def commonness(self, texts: Sequence[str]) -> Floats:
        """For each text the Zipf frequency of its rarest word, which is 0 if that is not listed."""
        if not texts:
            return np.zeros(0)
        parts = [_BREAKS.split(text.replace("ß", "SS")) for text in texts]
        asked = encode([word for words in parts for word in words], self.codes)
        at = np.searchsorted(self.words, asked) % len(self.words)
        zipfs = self.zipfs[at] * (self.words[at] == asked)
        return np.minimum.reduceat(zipfs, np.cumsum([0, *map(len, parts)])[:-1])

    def knows(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        return self.commonness(texts) > 0

    def could_begin(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        """Whether each text's last word is the start of a listed one."""
        starts = encode([_BREAKS.split(text.replace("ß", "SS"))[-1] for text in texts], self.codes)
        return np.strings.startswith(
            self.words[np.searchsorted(self.words, starts) % len(self.words)], starts
        )


def codes_for(letters: str) -> dict[int, int]:
    return {ord(letter): code for code, letter in enumerate(letters, start=1)}


def encode(words: Sequence[str], codes: dict[int, int]) -> NDArray[np.bytes_]:
    """One byte a letter. One byte more than the longest word is kept, so that no longer text matches it."""
    return np.array([word.translate(codes).encode("latin-1") for word in words], f"S{LONGEST_WORD + 1}")


def word_list_for(texts: Sequence[str], script: Script) -> WordList:
    """The language of this script in which these words are most at home."""
    first = _load_or_empty(script.languages[0], script)
    if not texts or first.knows(texts).mean() >= _SURELY_THE_LANGUAGE:
        return first
    # A misread short word is in some language by luck, so long words count for more.
    worth = np.array([min(len(text), 8) - 2 for text in texts])
    lists = [_load_or_empty(language, script) for language in script.languages]
    scores = np.array(
        [(np.minimum(words.commonness(texts), COMMONEST_ZIPF) * worth).sum() for words in lists]
    )
    scores[0] += _HEAD_START * len(texts)
    return lists[int(scores.argmax())]


def _load_or_empty(language: str, script: Script) -> WordList:
    """A phone may be offline without this list. It can still read the words that are clear."""
    try:
        return load(language)
    except NotDownloadedError:
        return WordList(language, codes_for(alphabet_of(script)), encode([""], {}), np.zeros(1))


@cache
def load(language: str) -> WordList:
    tables = read_tables(list_files()[language])
    if tables["version"] != FORMAT_VERSION:
        raise ModelUnavailableError(f"The word list '{language}' is another version. Reinstall Keyspotter.")
    words = np.ascontiguousarray(tables["letters"].T).view(f"S{LONGEST_WORD + 1}").ravel()
    return WordList(language, codes_for(str(tables["alphabet"])), words, tables["zipfs"] / np.float32(4))


def alphabet_of(script: Script) -> str:
    return MARKS + script.letters


@cache
def list_files() -> dict[str, Asset]:
    hashes = json.loads(locate(WORD_LISTS).read_bytes())["sha256"]
    return {language: Asset(f"words/{language}.npz", sha256) for language, sha256 in hashes.items()}
