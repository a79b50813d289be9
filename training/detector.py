"""Examples and losses for the card detector."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..seam.models import DETECTOR
from ..vision.geometry import area, half_axes, rectangle, rotation
from ..vision.light import level_colours
from ..vision.shapes import STRIDE, encode_shapes
from .augment import compress, four_ways, recolour, relight
from .canvas import overlap
from .feed import Batch, Examples
from .loop import Outputs, Task
from .networks import Detector
from .paint import Array, Random, any_colour, log_uniform, pick
from .scenes import SIZE, key_scene, random_game
from .stock import Stock
from .truth import Scene

_SIDE = 256
_CELLS = _SIDE // STRIDE
_CENTRES = (np.stack(np.meshgrid(np.arange(_CELLS), np.arange(_CELLS)), -1) + 0.5) * STRIDE
_VIEWS = 6
_CARD, _KEY = 0, 1
_SMALLEST, _LARGEST = 11, 170
_LEAST_OF_A_KEY = 0.18  # About one row of cells, which still gives part of the key away.


class _Thing(NamedTuple):
    kind: int
    quad: Array
    mark: Array
    """Where its heat is: its centre, or for a key card that the frame cuts, the middle of what shows."""
    wanted: bool
    """If not, the detector may find it or leave it."""
    weight: float = 1


def detector_task() -> Task:
    blank = torch.zeros(1, _SIDE, _SIDE, 3, dtype=torch.uint8)
    return Task(DETECTOR, Detector(), _examples, _vary, _loss, 64, blank, {1: "height", 2: "width"})


def _examples(rng: Random, stock: Stock) -> Examples:
    scene = (random_game if rng.random() < 0.72 else key_scene)(rng, stock)
    pixels = compress(rng, scene.pixels)
    views = [_view(rng, scene, pixels) for _ in range(_VIEWS)]
    return [np.stack(parts) for parts in zip(*views, strict=True)]


def _view(rng: Random, scene: Scene, pixels: Array) -> Examples:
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
    pixels = level_colours(recolour(rng, pixels))
    border = pick(rng, ((0, 0, 0), (128, 128, 128), any_colour(rng)))
    pixels = cv2.GaussianBlur(pixels, (0, 0), 0.35 / scale) if scale < 0.5 else pixels
    pixels = cv2.warpAffine(pixels, matrix, (_SIDE, _SIDE), borderValue=border)
    return pixels, *_targets(_things(scene, linear, shift))


def _things(scene: Scene, linear: Array, shift: Array) -> list[_Thing]:
    def moved(quad: Array) -> Array:
        return quad @ linear.T + shift

    things = [_Thing(_CARD, moved(quad), moved(quad).mean(axis=0), False) for quad in scene.lookalikes]
    for card in scene.cards:
        if card.visible > 0.25:
            quad = _level_side_first(moved(card.quad)) if card.square else moved(card.quad)
            things.append(_Thing(_CARD, quad, quad.mean(axis=0), card.visible >= 0.5))
    view, photo = rectangle(_SIDE, _SIDE), moved(rectangle(*SIZE))
    frame = cv2.intersectConvexConvex(view.astype(np.float32), photo.astype(np.float32))[1]
    for key in scene.keys:
        quad = moved(key.quad)
        framed, middle = overlap(quad, frame)
        if framed > 0.03 and key.uncovered > 0.25:
            wanted = framed > _LEAST_OF_A_KEY and key.uncovered >= 0.5
            things.append(_Thing(_KEY, quad, middle, wanted, 2 * framed**2))
    return things


def _level_side_first(quad: Array) -> Array:
    """A square card has no long side. Naming the most level one gives all of a board's cards the same."""
    first, second = np.abs(half_axes(quad)[0]) / np.linalg.norm(half_axes(quad), axis=0)
    return quad if first >= second else np.roll(quad, 1, axis=0)


def _targets(things: list[_Thing]) -> Examples:
    """The heat of centres, where heat is not judged, the shapes, and each shape's weight."""
    heat, unsure, weights = np.zeros((3, 2, _CELLS, _CELLS), np.float32)
    shapes = np.zeros((_CELLS, _CELLS, 9), np.float32)
    near = [
        thing
        for thing in things
        if np.abs(thing.mark - _SIDE / 2).max() < _SIDE / 2 + 20 and area(thing.quad) > 9
    ]
    quads = np.array([thing.quad for thing in near]).reshape(-1, 4, 2)
    measures = (np.linalg.inv(half_axes(quads)), encode_shapes(quads), np.sqrt(area(quads)))
    for thing, inverse, code, size in zip(near, *measures, strict=True):
        inside = (thing.mark - _CENTRES) @ inverse.T
        spread = inside[..., 0] ** 2 + inside[..., 1] ** 2
        in_view = np.abs(thing.mark - _SIDE / 2).max() < _SIDE / 2
        if not (thing.wanted and in_view and _SMALLEST < size < _LARGEST):
            unsure[thing.kind][spread < 0.5] = 1
            continue
        bump = np.exp(-spread / 0.2)
        column, row = (thing.mark // STRIDE).astype(int)
        bump[row, column] = 1
        np.maximum(heat[thing.kind], bump, out=heat[thing.kind])
        core = bump > 0.35
        shapes[core, :2], shapes[core, 2:] = (thing.quad.mean(axis=0) - _CENTRES[core]) / STRIDE, code
        weights[0][core] = bump[core] / bump[core].sum() * max(thing.weight, 0.4)
        weights[1][core] = thing.kind == _CARD
    return heat, unsure * (heat < 0.1), np.ascontiguousarray(shapes.transpose(2, 0, 1)), weights


def _vary(batch: Batch) -> Batch:
    pixels, *targets = four_ways(
        batch, lambda *parts: _flipped(2, *parts), lambda *parts: _flipped(1, *parts)
    )
    return [relight(pixels.float(), 0, 255).clamp(0, 255), *targets]


def _flipped(axis: int, pixels: Tensor, *targets: Tensor) -> Batch:
    heat, unsure, shapes, weights = (target.flip(axis + 1) for target in targets)
    # The offset along that axis changes sign, and so do the shear and the sines of the turn.
    shapes[:, 2 - axis].neg_()
    shapes[:, 4::2].neg_()
    return [pixels.flip(axis), heat, unsure, shapes, weights]


def _loss(
    outputs: Outputs, heat: Tensor, unsure: Tensor, shapes: Tensor, weights: Tensor
) -> dict[str, Tensor]:
    logits, count = torch.cat([outputs["cards"], outputs["key_cards"]], 1), weights[:, 0].sum().clamp(min=20)
    # Soft targets, so that a large card's centre need not be put in exactly one cell.
    error = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    error = error * (logits.sigmoid() - heat).square() * (1 - unsure)
    off = (torch.cat([outputs["offsets"], outputs["shapes"]], 1) - shapes).abs() * weights[:, :1] / count
    return {
        "heat": 3 * (error[:, _CARD].sum() + 1.5 * error[:, _KEY].sum()) / count,
        "centre": 0.6 * off[:, :2].sum(),
        "stretch": 2.5 * off[:, 2:5].sum(),
        "turn": 0.6 * off[:, 5:7].sum(),
        "long": 0.4 * (off[:, 7:] * weights[:, 1:]).sum(),
    }
