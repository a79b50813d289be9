"""Straightened cards, cut the same way for training and for reading."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..seam.arrays import Floats, Pixels
from .geometry import UNIT_QUAD, homography

OUTSIDE = (128, 128, 128)


@dataclass(frozen=True)
class Window:
    """A crop's size, and the size of the card in its middle."""

    size: tuple[int, int]
    card: tuple[float, float]

    @cached_property
    def quad(self) -> Floats:
        return (UNIT_QUAD * self.card + self.size) / 2


TILE_WINDOW = Window((64, 48), (50, 34))
KEY_WINDOW = Window((72, 72), (40, 40))


class Cropper:
    """Cuts crops from a picture, from a halved copy where the full one would alias."""

    def __init__(self, pixels: Pixels) -> None:
        self.size = (pixels.shape[1], pixels.shape[0])
        self._levels = [pixels]

    def cut(self, quad: Floats, window: Window) -> Pixels:
        shrink = math.sqrt(cv2.contourArea(quad.astype(np.float32)) / (window.card[0] * window.card[1]))
        level = min(int(math.log2(max(shrink, 1) * 1.25)), 5)
        # OpenCV puts a pixel's centre at whole numbers; our corners are on pixels' edges.
        matrix = homography(window.quad - 0.5, quad / 2**level - 0.5)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        crop = cv2.warpPerspective(self._level(level), matrix, window.size, flags=flags, borderValue=OUTSIDE)
        return np.asarray(crop, np.uint8)

    def cut_all(self, quads: Floats, window: Window) -> Pixels:
        return np.stack([self.cut(quad, window) for quad in quads])

    def _level(self, level: int) -> Pixels:
        while len(self._levels) <= level:
            last = self._levels[-1]
            if min(last.shape[:2]) < 2:
                return last
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]
            half = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._levels.append(np.asarray(half, np.uint8))
        return self._levels[level]


def white_of(crops: Pixels) -> Floats:
    """The colour of the light, from the bright parts of a board's brightest cards: its word cards."""
    inner = crops[:, 10:38:2, 10:54:3].reshape(len(crops), -1, 3)
    # The stable sort of bytes is a radix sort, which is several times quicker here.
    bright = np.sort(inner, axis=1, kind="stable")[:, int(inner.shape[1] * 0.85)].astype(np.float32)
    bright = bright[~(bright == OUTSIDE).all(axis=1)]
    if not len(bright):
        return np.full(3, 200, np.float32)
    brightest = bright[np.argsort(-bright.sum(axis=1))[: max(1, len(bright) // 4)]]
    white = np.median(brightest, axis=0)
    # A channel that the light hardly holds is mostly noise, so it is not raised all the way.
    return np.maximum(white, max(0.25 * float(white.max()), 12))


def tile_input(crops: Pixels, white: Floats) -> Floats:
    """The tile classifier's input, channels last."""
    table = (np.minimum(np.arange(256)[:, None] / white, 1.6) - 0.6).astype(np.float32)
    return np.asarray(cv2.LUT(crops.reshape(len(crops), -1, 3), table[None]), np.float32).reshape(crops.shape)


def key_input(crops: Pixels) -> Floats:
    """The key reader's input, channels last: each crop scaled by the brightness of its cells."""
    level = crops[:, 16:56:2, 16:56:2].mean(axis=(1, 2, 3), dtype=np.float32, keepdims=True) + 4
    return np.minimum(crops / (2 * level), np.float32(2)) - np.float32(0.5)


def level_colours(pixels: Pixels) -> Pixels:
    """The detector's input: each channel stretched, which takes out most of a dim or coloured light."""
    sample = np.sort(pixels[::8, ::8].reshape(-1, 3), axis=0, kind="stable")
    top = sample[int(len(sample) * 0.97)].astype(np.float32)
    top = np.maximum(top, max(0.4 * float(top.max()), 30))
    table = np.minimum(np.arange(256, dtype=np.float32)[:, None] * (225 / top), 255).astype(np.uint8)
    return np.asarray(cv2.LUT(pixels, table[None]), np.uint8)
