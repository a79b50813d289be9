"""Examples and losses for the card detector."""

import cv2
import numpy as np
from torch import Tensor
from torch.nn import functional

from ..seam.models import DETECTOR
from ..vision.geometry import area, half_axes, rotation
from ..vision.light import level_colours
from ..vision.shapes import STRIDE, encode_shapes
from .loop import Batch, Task, recolour
from .networks import Detector
from .paint import Array, Random, any_colour, log_uniform, pick
from .render import unpack
from .scenes import Scene

_SIDE = 256
_CELLS = _SIDE // STRIDE
_CENTRES = (np.stack(np.meshgrid(np.arange(_CELLS), np.arange(_CELLS)), -1) + 0.5) * STRIDE


def detector_task() -> Task:
    return Task(DETECTOR, Detector(), _batch, _loss, {1: "height", 2: "width"})


def _batch(rng: Random, scenes: list[Scene]) -> Batch:
    examples = [_example(rng, pick(rng, scenes)) for _ in range(12)]
    return [np.stack(parts) for parts in zip(*examples, strict=True)]


def _example(rng: Random, scene: Scene) -> Batch:
    scale = log_uniform(rng, 0.62, 1.45) if scene.tiles else log_uniform(rng, 0.42, 1.2)
    if not scene.tiles and rng.random() < 0.3:
        # From close up, a key card's cells are as large as cards and must not pass for them.
        scale = log_uniform(rng, 1.2, 2.6)
    elif scene.tiles and rng.random() < 0.05:
        # From far off, a board is as small as a key card.
        scale = log_uniform(rng, 0.25, 0.5)
    turn = rng.integers(4) * np.pi / 2 + (rng.uniform(0, 1.6) if rng.random() < 0.2 else 0)
    linear = scale * rotation(turn) @ np.diag([1, rng.uniform(0.65, 1) if rng.random() < 0.2 else 1])
    shift = _SIDE / 2 - linear @ (256 + rng.uniform(-1, 1, 2) * max(285 - _SIDE / 2 / scale, 30))
    matrix = np.column_stack([linear, shift + linear @ (0.5, 0.5) - 0.5])
    pixels = level_colours(recolour(rng, unpack(scene)))
    border = pick(rng, ((0, 0, 0), (128, 128, 128), any_colour(rng)))
    pixels = cv2.GaussianBlur(pixels, (0, 0), 0.35 / scale) if scale < 0.5 else pixels
    pixels = cv2.warpAffine(pixels, matrix, (_SIDE, _SIDE), borderValue=border)
    things = [(quad, seen, 0) for quad, seen in scene.cards] + [
        (quad, seen, 1) for quad, seen, *_ in scene.keys
    ]
    quads = np.array([quad for quad, *_ in things]).reshape(-1, 4, 2) @ linear.T + shift
    return pixels, *_targets(quads, [(seen, kind) for _, seen, kind in things])


def _targets(quads: Array, things: list[tuple[float, int]]) -> Batch:
    """The heat of centres, where heat is not judged, the shapes, and each shape's weight."""
    heat, unsure = np.zeros((2, 2, _CELLS, _CELLS), np.float32)
    shapes, weights = np.zeros((_CELLS, _CELLS, 9), np.float32), np.zeros((2, _CELLS, _CELLS), np.float32)
    centres, sizes = quads.mean(axis=1), np.sqrt(np.abs(area(quads)))
    near = np.flatnonzero((np.abs(centres - _SIDE / 2).max(axis=1) < _SIDE / 2 + 20) & (sizes > 3))
    if not len(near):
        return heat, unsure, shapes, weights
    inverses, codes = np.linalg.inv(half_axes(quads[near])), encode_shapes(quads[near])
    for index, inverse, code in zip(near, inverses, codes, strict=True):
        (seen, kind), centre = things[index], centres[index]
        offsets = centre - _CENTRES
        inside = offsets @ inverse.T
        spread = inside[..., 0] ** 2 + inside[..., 1] ** 2
        if seen < 0.5 or not 11 < sizes[index] < 170 or np.abs(centre - _SIDE / 2).max() >= _SIDE / 2:
            unsure[kind][spread < 0.5] = seen > 0.25
            continue
        bump = np.exp(-spread / 0.2)
        column, row = (centre // STRIDE).astype(int)
        bump[row, column] = 1
        np.maximum(heat[kind], bump, out=heat[kind])
        core = bump > 0.35
        shapes[core, :2], shapes[core, 2:] = offsets[core] / STRIDE, code
        weights[0][core] = bump[core] / bump[core].sum() * (1 + kind)
        weights[1][core] = 1 - kind
    return heat, unsure * (heat < 0.1), shapes, weights


def _loss(output: Tensor, heat: Tensor, unsure: Tensor, shapes: Tensor, weights: Tensor) -> dict[str, Tensor]:
    logits, count = output[:, :2], weights[:, 0].sum().clamp(min=20)
    # Soft targets, so that a large card's centre need not be put in exactly one cell.
    error = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    error = error * (logits.sigmoid() - heat).square() * (1 - unsure)
    off = (output[:, 2:].permute(0, 2, 3, 1) - shapes).abs() * weights[:, 0, ..., None] / count
    return {
        "heat": 3 * (error[:, 0].sum() + 1.5 * error[:, 1].sum()) / count,
        "centre": 0.6 * off[..., :2].sum(),
        "stretch": 2.5 * off[..., 2:5].sum(),
        "turn": 0.6 * off[..., 5:7].sum(),
        "long": 0.4 * (off[..., 7:].sum(dim=3) * weights[:, 1]).sum(),
    }
