"""A vector for each word from the company that it keeps, in people's associations and in the lists.

Every other vector here starts from a word's spelling. These do not, so they make other mistakes.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ...seam.products import dots
from ..language.lexicon import Lexicon
from ..vectors import unit, unpack_text
from .profiles import Profiles


class Neighbourhoods:
    def __init__(self, tables: Mapping[str, NDArray], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rows = {word: row for row, word in enumerate(unpack_text(tables["words"]))}
        self._vectors = tables["vectors"]
        self._estimator = tables["from_dense"].astype(np.float32)

    def __call__(self, profiles: Profiles) -> Floats:
        """Unit vectors. A word outside the table is estimated from its other vectors."""
        rows = np.array([self._row(word) for word in profiles.words])
        vectors = self._vectors[rows].astype(np.float32)
        if (is_missing := rows < 0).any():
            vectors[is_missing] = dots(profiles.dense[is_missing], self._estimator)
        return unit(vectors)

    def _row(self, word: str) -> int:
        if word in self._rows:
            return self._rows[word]
        return next((self._rows[base] for base in self._lexicon.bases(word)[:1] if base in self._rows), -1)
