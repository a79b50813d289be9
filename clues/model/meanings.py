"""Keeps English puns out of other languages: FEDER is a spring, and has nothing to do with summer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Flags, Floats
from ...seam.products import dots
from ..language.language import Sense
from ..vectors import Ints, unit, unpack_text
from .evidence import Side

MOST_MEANINGS = 6
_OWN_MEANING = 2.0
"""How much more a sense's meaning counts in its gist than its English word does."""
_UNRELATED = 0.2
"""A word that is no closer than this to a meaning has some other link to the English word, or none."""
_LOST, _WHOLE = -0.08, 0.02
"""Between these leads of a sense's own meanings over the others, a link grows to its full strength."""


@dataclass(frozen=True)
class Narrowed:
    """Senses, some of which have only a part of their English word's meanings."""

    gists: Floats
    """A unit vector for each sense."""
    partial: Ints
    """The places of those senses."""
    meanings: Ints
    """[partial sense, MOST_MEANINGS]: the rows of all its English word's meanings, with repeats."""
    is_own: Flags


class Meanings:
    def __init__(self, tables: Mapping[str, NDArray]) -> None:
        self._vectors = unit(tables["vectors"])
        self._rows: dict[str, dict[str, int]] = {}
        for row, name in enumerate(unpack_text(tables["names"])):
            word, meaning = name.split(".")
            self._rows.setdefault(word, {})[meaning] = row

    def narrow(self, senses: Sequence[Sense], side: Side) -> Narrowed:
        partial = [at for at, sense in enumerate(senses) if sense.meanings]
        meanings = np.zeros((len(partial), MOST_MEANINGS), int)
        is_own = np.zeros(meanings.shape, bool)
        gists = gists_of(side)
        for place, at in enumerate(partial):
            rows = self._rows[senses[at].english]
            own = [rows[meaning] for meaning in senses[at].meanings]
            meanings[place] = np.resize(list(rows.values()), MOST_MEANINGS)
            is_own[place] = np.isin(meanings[place], own)
            gists[at] += _OWN_MEANING * self._vectors[own].mean(axis=0)
        return Narrowed(unit(gists), np.array(partial, int), meanings, is_own)

    def kept(self, senses: Narrowed, others: Narrowed) -> Floats:
        """[sense, other]: the share of their English words' link that is due to the sense's own meanings."""
        kept = np.ones((len(senses.gists), len(others.gists)), np.float32)
        if len(senses.partial):
            rows, places = np.unique(senses.meanings, return_inverse=True)
            fits = dots(self._vectors[rows], others.gists)[places.reshape(senses.meanings.shape)]
            is_own = senses.is_own[..., None]
            own, rival = np.where(is_own, fits, -1).max(axis=1), np.where(is_own, -1, fits).max(axis=1)
            lead = own - np.maximum(rival, _UNRELATED)
            kept[senses.partial] = ((lead - _LOST) / (_WHOLE - _LOST)).clip(0, 1)
        return kept


def gists_of(side: Side) -> Floats:
    return unit(np.hstack([side.profiles.minilm, side.neighbourhood]))
