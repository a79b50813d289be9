"""Learns a vector for each word, such that words with the same associates lie close together."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import norm, svds

from ...clues.vectors import pack_text, unit
from ...seam.arrays import Floats
from .tables import quantise

_WIDTH = 256
_HALF_TRUSTED = 0.3
"""The total strength of a word's links at which they count as much as the estimate from its other vectors.
A word with less is left out of the table."""
_WELL_KNOWN = 3.0
"""The total strength from which a word counts fully in fitting that estimate."""
_RIDGE = 3.0


def neighbourhood_tables(words: list[str], norms: sparse.csr_array, dense: Floats) -> dict[str, NDArray]:
    """`norms` is the word x word matrix of strengths, and `dense` has each word's other vectors."""
    links = sparse.csr_array(norms + norms.T)
    totals = np.asarray(links.sum(axis=0))
    learnt = _factors(_surprises(links, totals))
    weighted = dense * np.minimum(totals, _WELL_KNOWN)[:, None]
    from_dense = np.linalg.solve(weighted.T @ dense + _RIDGE * np.eye(dense.shape[1]), weighted.T @ learnt)
    trust = (totals / (totals + _HALF_TRUSTED))[:, None]
    vectors = trust * learnt + (1 - trust) * unit(dense @ from_dense)
    kept = np.flatnonzero(totals >= _HALF_TRUSTED)
    return {
        "words": pack_text([words[row] for row in kept]),
        "vectors": quantise(vectors[kept], 0.036),
        "from_dense": from_dense.T.astype(np.float16),
    }


def _surprises(links: sparse.csr_array, totals: Floats) -> sparse.csr_array:
    """Each link's positive pointwise mutual information, in rows of unit length."""
    cells = links.tocoo()
    by_chance = totals[cells.row] * totals[cells.col] / totals.sum()
    surprises = sparse.csr_array((np.maximum(np.log(cells.data / by_chance), 0), (cells.row, cells.col)))
    return sparse.csr_array(sparse.diags_array(1 / np.maximum(norm(surprises, axis=1), 1e-6)) @ surprises)


def _factors(surprises: sparse.csr_array) -> Floats:
    """A word's associates and their associates count equally, in the matrix's main directions."""
    _, sizes, directions = svds(surprises, _WIDTH + 1, rng=0)
    assert directions is not None
    one_step = surprises @ directions.T
    both = unit(one_step) + unit(surprises @ one_step)
    # The largest direction is the one that all words share.
    return unit(np.delete(both, sizes.argmax(), axis=1))
