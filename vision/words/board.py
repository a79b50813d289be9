"""Get a board's word cards ready to be read."""

import numpy as np

from ...seam.arrays import Floats, Pixels
from ..crops import Cropper
from ..tiles import classify

_LEGIBLE_WIDTH = 110  # Pixels. On a narrower card the bold letters' strokes run together.


def exact_corners(pixels: Pixels, corners: Floats) -> Floats:
    """Words need more exact corners than colours do, so the cards are straightened once more."""
    photo = Cropper(pixels)
    return classify(photo, corners * photo.size).quads / photo.size


def are_legible(pixels: Pixels, corners: Floats) -> bool:
    """Whether every card is wide enough in these pixels."""
    height, width = pixels.shape[:2]
    widths = np.linalg.norm((corners[:, 1] - corners[:, 0]) * (width, height), axis=1)
    return bool(widths.min(initial=np.inf) >= _LEGIBLE_WIDTH)
