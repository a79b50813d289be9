"""The pixels of the photo that the worker has decoded for this call. Only the browser ever sees its file."""

import numpy as np

from ..decoder.photo import LONG_SIDE, Photo, check_size, shrink_factor
from . import host


def decode(data: bytes, long_side: int = LONG_SIDE) -> Photo:
    width, height = host.services.photoSize()
    check_size((width, height))
    factor = shrink_factor((width, height), long_side)
    pixels = np.empty((-(-height // factor), -(-width // factor), 3), np.uint8)
    host.services.photoPixels(factor, pixels)
    return Photo(pixels, (width, height))
