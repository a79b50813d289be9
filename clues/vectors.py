"""Small array helpers shared by the word model's parts."""

import numpy as np
from numpy.typing import NDArray

from ..seam.arrays import Floats

Ints = NDArray[np.integer]


def unit(rows: NDArray) -> Floats:
    """Rows scaled to length 1, as float32. A row of zeros stays zero."""
    rows = rows.astype(np.float32)
    rows /= np.maximum(np.sqrt(np.einsum("...i,...i->...", rows, rows)), 1e-9)[..., None]
    return rows


def pack_text(lines: list[str]) -> NDArray[np.uint8]:
    """Strings as bytes, so that an .npz file holds them without pickling or padding."""
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def unpack_text(packed: NDArray) -> list[str]:
    return packed.tobytes().decode().split("\n")
