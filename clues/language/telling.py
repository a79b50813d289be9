"""Tells a board's language from fingerprints of each one's words, without opening any dictionary."""

import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Flags
from ...seam.assets import read_tables
from ...seam.models import FINGERPRINTS
from .catalogue import ENGLISH, NAMES
from .spelling import lower, plain

_MOSTLY_ENGLISH = 0.6
_MOSTLY_KNOWN = 0.72
"""Of the words that are not English. A Slovak board has about half of its words in common with Czech."""
_FEW = 2
"""So many unknown words never matter."""


def language_of(words: Sequence[str]) -> str | None:
    """The code of the language that knows most of the words. None if it is not one that can be played."""
    known = {code: _known(code, words) for code in NAMES}
    code = max(NAMES, key=lambda code: (known[code].sum(), code == ENGLISH))
    own, unknown = known[code].sum(), (~known[code] & ~known[ENGLISH]).sum()
    least = _MOSTLY_ENGLISH if code == ENGLISH else _MOSTLY_KNOWN
    return code if unknown <= _FEW or own >= least * (own + unknown) else None


def fingerprints(spellings: Sequence[str]) -> NDArray[np.uint32]:
    return np.array([zlib.crc32(word.encode(errors="replace")) for word in spellings], np.uint32)


def _known(code: str, words: Sequence[str]) -> Flags:
    """Each language's table has its words both with their accents and without."""
    spell = plain if code == ENGLISH else lower
    table, asked = _tables()[code], fingerprints([spell(word).replace(" ", "") for word in words])
    return table[np.searchsorted(table, asked) % len(table)] == asked


@cache
def _tables() -> dict[str, NDArray]:
    # Sorted numbers compress well as the steps between them.
    return {code: steps.cumsum(dtype=np.uint32) for code, steps in read_tables(FINGERPRINTS).items()}
