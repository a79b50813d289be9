"""The kinds of array that cross the seam."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating]
Indices = NDArray[np.intp]
