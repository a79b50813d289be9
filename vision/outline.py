"""The four corners with which a player places the grid by hand."""

from collections.abc import Sequence

import numpy as np

from ..errors import KeyspotterError
from ..seam.arrays import Floats
from .geometry import UNIT_QUAD, area, is_convex
from .thresholds import ByHand


def checked_outline(corners: Sequence[Sequence[float]]) -> Floats:
    """The corners, clockwise. They are fractions of the photo's size, and may go round either way."""
    try:
        outline = np.array(corners, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        outline = np.empty(0)
    if outline.shape != UNIT_QUAD.shape or not (np.abs(outline - 0.5) <= ByHand.FURTHEST_OUT).all():
        raise KeyspotterError("`corners` needs four [x, y] pairs, as fractions of the photo's size.")
    clockwise = outline if area(outline) > 0 else outline[::-1]
    if not is_convex(clockwise) or area(clockwise) < ByHand.LEAST_AREA:
        raise KeyspotterError("These corners cross or enclose nothing. Put one on each corner of the grid.")
    return clockwise
