"""The grid that the reader looks for, in cells: a card's centre is at a whole (column, row)."""

import numpy as np

from ..engine.edition import CLASSIC
from .geometry import UNIT_QUAD

SIDE = CLASSIC.rows
"""The grid is square, so a photo from any seat shows the same one."""
TILES = CLASSIC.tiles
MIDDLE = (SIDE - 1) / 2
CELLS = np.array([(column, row) for row in range(SIDE) for column in range(SIDE)], float)
CORNER_CELLS = MIDDLE + MIDDLE * UNIT_QUAD
OUTER_LINES = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])
"""The first and last row and column of a (SIDE, SIDE) array."""
