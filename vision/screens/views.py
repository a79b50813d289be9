"""What the screen networks are shown and what they answer, the same for training and for reading.

A cell is a card with half of the gap round it, so the cells of a board tile the screen exactly.
"""

from functools import reduce

import numpy as np

from ...seam.arrays import Floats, Pixels
from ..crops import Window
from ..geometry import UNIT_QUAD, half_axes
from ..reading import KEY_ROLES, STATES

CELL_WINDOW = Window((96, 64), (86, 56))
GLANCE_WINDOW = Window((64, 48), (46, 32))
GLANCES = 6
_PATCH = 4

ROLES = KEY_ROLES
HIDDEN, UNSEEN, NO_CARD = 0, STATES.index("unseen"), len(STATES)
COLOURS = "RBNAG"
"""The letters of the `ROLES`."""
SIGNS: tuple[str, ...] = ("token", "struck", "emblem", "art", "ink", "caption", "mark")
"""What may be drawn on a card. Ink is a word."""

STRIDE = 8
_TYPICAL_HALF_SIDE = 22.0


def summarise(crops: Pixels) -> Pixels:
    """The reader's input: the mean, darkest and lightest colour of each 4 x 4 patch, (count, 16, 24, 3, 3).

    The extremes keep the colour of thin type and hairline borders, at a fraction of the crops' size.
    """

    def pooled(combine: np.ufunc, values: np.ndarray) -> np.ndarray:
        rows = reduce(combine, (values[:, first::_PATCH] for first in range(_PATCH)))
        return reduce(combine, (rows[:, :, first::_PATCH] for first in range(_PATCH)))

    mean = (pooled(np.add, crops.astype(np.uint16)) // _PATCH**2).astype(np.uint8)
    return np.stack([mean, pooled(np.minimum, crops), pooled(np.maximum, crops)], axis=3)


def encode_cells(quads: Floats) -> Floats:
    """Four numbers for an upright cell's shape: the logarithms of its two sides, and the slant of each."""
    axes = half_axes(quads)
    sides = axes[:, [0, 1], [0, 1]]
    return np.column_stack([np.log(sides / _TYPICAL_HALF_SIDE), axes[:, [1, 0], [0, 1]] / sides])


def decode_cells(centres: Floats, shapes: Floats) -> Floats:
    width, height = (_TYPICAL_HALF_SIDE * np.exp(shapes[:, :2])).T
    sides = np.column_stack([width, width * shapes[:, 2], height * shapes[:, 3], height])
    return centres[:, None] + UNIT_QUAD @ sides.reshape(-1, 2, 2)
