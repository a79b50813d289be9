"""Cut a card's printed word out as a clean strip."""

import cv2
import numpy as np

from ...seam.arrays import Floats, Pixels
from ..crops import Cropper, Window
from ..geometry import homography, project, rectangle
from .recogniser import HEIGHT

# As fractions of an upright card. The faint copy starts at its own top left, to come out upright.
BOLD = np.array([[0.11, 0.565], [0.89, 0.565], [0.89, 0.865], [0.11, 0.865]])
FAINT = np.array([[0.76, 0.53], [0.09, 0.53], [0.09, 0.27], [0.76, 0.27]])

_WINDOW = Window((208, HEIGHT), (208, HEIGHT))


def cut_strip(photo: Cropper, card: Floats, part: Floats, width: int, trim: bool = True) -> Pixels:
    """One `part` of a card as dark ink on even white, `width` wide: padded, or squeezed if it is longer."""
    strip = photo.cut(project(homography(rectangle(1, 1), card), part), _WINDOW)
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    # Dividing by the paper takes out a shadow's edge or a patch of glare.
    paper = cv2.blur(cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8)), (5, 5))
    ink = 1 - grey / np.maximum(paper, 1).astype(np.float32)
    ink = np.clip(ink / max(float(np.partition(ink[12:36].ravel(), -75)[-75]), 0.04), 0, 1)
    inked = np.flatnonzero(ink[14:34].max(axis=0) > 0.4)
    if trim and len(inked):
        ink = ink[:, max(inked[0] - 8, 0) : inked[-1] + 9]
    fitted = min(width, ink.shape[1])
    out = np.full((HEIGHT, width), 255, np.uint8)
    left = (width - fitted) // 2
    out[:, left : left + fitted] = 255 - 255 * cv2.resize(ink, (fitted, HEIGHT), interpolation=cv2.INTER_AREA)
    return out
