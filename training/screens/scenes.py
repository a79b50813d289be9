"""Pictures of screens with their true answers."""

from dataclasses import dataclass

import numpy as np

from ...vision.geometry import UNIT_QUAD, project
from ..paint import Array, Random
from .capture import photo_of_monitor, screenshot
from .pages import Page


@dataclass(frozen=True)
class ScreenScene:
    pixels: Array
    page: Page
    matrix: Array
    """From the page to the picture."""
    visible: Array
    """The share of each card that shows."""
    whole_words: Array

    def quads(self, centres: Array, size: Array) -> Array:
        return project(self.matrix, centres[:, None] + UNIT_QUAD * size / 2)


def capture(
    rng: Random, page: Page, photographed: bool, cut: bool = False, longest: int = 800
) -> ScreenScene:
    """The page as a screenshot or a photo. With `cut`, the picture's edge runs through the board."""
    low, high = np.zeros(2, int), np.array(page.pixels.shape[1::-1])
    if cut:
        axis, depth = rng.integers(2), rng.uniform(0.1, 1) if rng.random() < 0.75 else rng.uniform(1, 2.2)
        if rng.random() < 0.65:
            high[axis] = (page.centres[-1] + (0.5 - depth) * page.pitch)[axis]
        else:
            low[axis] = (page.centres[0] - (0.5 - depth) * page.pitch)[axis]
    shown = np.ascontiguousarray(page.pixels[low[1] : high[1], low[0] : high[0]])
    pixels, matrix = photo_of_monitor(rng, shown, longest) if photographed else screenshot(rng, shown)
    inside = np.minimum(page.centres + page.card / 2, high) - np.maximum(page.centres - page.card / 2, low)
    visible = inside.clip(0).prod(axis=1) / page.card.prod() * (1 - page.obscured)
    whole = (page.words[:, :2] >= low).all(axis=1) & (page.words[:, 2:] <= high).all(axis=1)
    shift = np.array([[1, 0, -low[0]], [0, 1, -low[1]], [0, 0, 1]])
    return ScreenScene(pixels, page, matrix @ shift, visible, whole & (page.obscured < 0.3))
