"""Changes that make more examples of one scene: first as it is cut, then each time it is drawn."""

from collections.abc import Callable

import cv2
import numpy as np
import torch
from torch import Tensor

from ..vision.crops import Window
from ..vision.geometry import UNIT_QUAD, homography, project, rotation
from .feed import Batch
from .paint import Array, Random


def compress(rng: Random, pixels: Array) -> Array:
    """The picture after a trip through JPEG."""
    packed = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 96))])[1]
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB))


def recolour(rng: Random, pixels: Array) -> Array:
    """Another camera's idea of the same colours."""
    grey = np.full((3, 3), 1 / 3)
    mix = grey + rng.uniform(0.65, 1.25) * (np.eye(3) - grey) + rng.normal(0, 0.025, (3, 3))
    curve = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.17))
    return cv2.LUT(cv2.transform(pixels, mix), curve.astype(np.uint8))


def misplace(rng: Random, quad: Array, amount: float) -> Array:
    """The quad as a detector might find it."""
    linear = rotation(rng.normal(0, amount)) * np.exp(rng.normal(0, 0.8 * amount))
    moved = UNIT_QUAD @ (linear + rng.normal(0, 0.6 * amount, (2, 2))) + rng.normal(0, 1.3 * amount, 2)
    return project(homography(UNIT_QUAD, quad), moved + rng.normal(0, 0.3 * amount, (4, 2)))


def corner_offsets(found: Array, true: Array) -> Array:
    """Where the true corners are from those found, in half sides of the card."""
    return project(homography(found, UNIT_QUAD), true) - UNIT_QUAD


def degrade(rng: Random, crop: Array, window: Window) -> Array:
    """Now and then, the crop as a far smaller card would give it."""
    if rng.random() < 0.8:
        return crop
    small = (np.array(window.size) * rng.uniform(0.3, 0.8, 2)).astype(int).tolist()
    return cv2.resize(cv2.resize(crop, small, interpolation=cv2.INTER_AREA), window.size)


def relight(pictures: Tensor, black: float, white: float) -> Tensor:
    """Each picture with a slight cast and noise of its own. Its values run from `black` to `white`."""
    count, device = len(pictures), pictures.device
    cast = 0.025 * torch.randn(count, 1, 1, 3, device=device) + 0.06 * torch.randn(
        count, 1, 1, 1, device=device
    )
    grain = 0.04 * (white - black) * torch.rand(count, 1, 1, 1, device=device) ** 4
    return (pictures - black) * cast.exp() + black + grain * torch.randn(pictures.shape, device=device)


def four_ways(batch: Batch, across: Callable[..., Batch], down: Callable[..., Batch]) -> Batch:
    """A quarter of the batch as it is, and a quarter each flipped across, down, and both."""
    quarters = [list(parts) for parts in zip(*(part.chunk(4) for part in batch), strict=True)]
    flipped = [quarters[0], across(*quarters[1]), down(*quarters[2]), down(*across(*quarters[3]))]
    return [torch.cat(parts) for parts in zip(*flipped, strict=True)]


def corners_flipped_across(offsets: Tensor) -> Tensor:
    x, y = offsets.flip(1).roll(2, 1).unbind(2)
    return torch.stack([-x, y], 2)


def corners_flipped_down(offsets: Tensor) -> Tensor:
    x, y = offsets.flip(1).unbind(2)
    return torch.stack([x, -y], 2)
