"""Word lists from wordfreq, held as sorted hashes so that all the languages take a few megabytes."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

_LANGUAGES = (
    "en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "sk", "sl", "sh",
    "hu", "ro", "tr", "ca", "lt", "lv", "is", "id", "vi",
)  # fmt: skip
# wordfreq sorts words into bands, each a hundredth of a power of ten rarer than the last.
_RAREST_BAND, _UNLISTED_BAND = 680, 760


@dataclass(frozen=True)
class WordList:
    hashes: NDArray[np.int64]
    bands: NDArray[np.int16]

    def commonness(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """For each text, the log of how much commoner its rarest word is than an unlisted one."""
        if not texts:
            return np.zeros(0)
        parts = [_folded(text).replace("-", " ").split() or [""] for text in texts]
        asked = np.array([hash(word) for words in parts for word in words], np.int64)
        at = np.searchsorted(self.hashes, asked) % len(self.hashes)
        logs = (_UNLISTED_BAND - self.bands[at]) * np.log(10) / 100 * (self.hashes[at] == asked)
        return np.minimum.reduceat(logs, np.cumsum([0, *map(len, parts)])[:-1])

    def knows(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        return self.commonness(texts) > 0


def word_list_for(texts: Sequence[str]) -> WordList:
    """The language that knows most of these words."""
    if not texts or _load("en").knows(texts).mean() >= 0.8:
        return _load("en")
    return max(map(_load, _LANGUAGES), key=lambda listed: int(listed.knows(texts).sum()))


@cache
def _load(language: str) -> WordList:
    import wordfreq

    # Not by wordfreq's own look-ups, which keep every list that they touch in memory.
    size = "large" if language == "en" else "small"
    bands = wordfreq.read_cBpack(wordfreq.available_languages(size)[language])[:_RAREST_BAND]
    hashes, first = np.unique([hash(_folded(word)) for band in bands for word in band], return_index=True)
    return WordList(hashes, np.repeat(np.arange(len(bands), dtype=np.int16), list(map(len, bands)))[first])


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.upper())
