"""Examples and losses for the key card reader."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..seam.models import KEY_READER
from ..vision.crops import KEY_WINDOW, Cropper
from ..vision.geometry import UNIT_QUAD, area, homography, project, rotation
from ..vision.light import key_input
from .augment import (
    compress,
    corner_offsets,
    corners_flipped_across,
    corners_flipped_down,
    degrade,
    four_ways,
    misplace,
    recolour,
    relight,
)
from .feed import Batch, Examples
from .loop import Outputs, Task, corner_error
from .networks import KeyReader
from .paint import Array, Random, log_uniform, pick
from .scenes import key_scene, random_game
from .stock import Stock
from .truth import KEY_LETTERS, KeyCard, Scene

_FACTS = ("is_key", "five_by_five", "duet", "red_lights")
_NO_CELLS, _NO_CORNERS = np.zeros((5, 5), np.int64), np.zeros((4, 2))
# With less than the first share of its cells in the frame, a key card cannot be read and counts as none.
_CUT_OFF, _WHOLE = 0.82, 0.88


class _Example(NamedTuple):
    """As it stands, a decoy."""

    quad: Array
    cells: Array = _NO_CELLS
    facts: tuple[bool, ...] = (False,) * 4
    judged: tuple[bool, ...] = (True, False, False, False, False)
    """Whether each of the facts counts, and then whether the cells do."""
    corners: Array = _NO_CORNERS


def keys_task() -> Task:
    return Task(
        KEY_READER, KeyReader(), _examples, _vary, _loss, 256, torch.zeros(1, 72, 72, 3), {0: "count"}
    )


def _examples(rng: Random, stock: Stock) -> Examples:
    scene = (random_game if rng.random() < 0.15 else key_scene)(rng, stock)
    keys = [key for key in scene.keys if key.uncovered > 0.8 and area(key.quad) > 17**2]
    whole = [key for key in keys if key.framed > _WHOLE]
    wanted = [_key(rng, pick(rng, whole)) for _ in range(min(5 * len(whole), 24))]
    wanted += [_Example(misplace(rng, key.quad, 0.08)) for key in keys if key.framed < _CUT_OFF][:2]
    wanted += [_Example(_decoy(rng, scene)) for _ in range(8 if scene.tiles else 3)]
    cropper = Cropper(compress(rng, scene.pixels))
    quads, cells, *others = (np.array(part) for part in zip(*wanted, strict=True))
    crops = np.array(
        [recolour(rng, degrade(rng, cropper.cut(quad, KEY_WINDOW), KEY_WINDOW)) for quad in quads]
    )
    return key_input(crops).astype(np.float16), cells, *(part.astype(np.float32) for part in others)


def _key(rng: Random, key: KeyCard) -> _Example:
    face, turn = key.face, int(rng.integers(4))
    quad = np.roll(key.quad, -turn, axis=0)
    found = misplace(rng, quad, log_uniform(rng, 0.008, 0.13))
    corners = corner_offsets(found, quad)
    cells = _NO_CELLS
    if face.is_five_by_five:
        cells = np.rot90(np.reshape([KEY_LETTERS.index(letter) for letter in face.layout], (5, 5)), turn)
    readable = face.is_five_by_five and np.abs(corners).max() < 0.17 and key.uncovered > 0.86
    facts = (True, face.is_five_by_five, face.is_duet, face.red_lights)
    return _Example(found, cells, facts, (True, True, True, not face.is_duet, readable), corners)


def _decoy(rng: Random, scene: Scene) -> Array:
    """A quad that a detector might take for a key card."""
    if scene.keys and rng.random() < 0.35:
        # A key card's own light or cell, which may pass for a far smaller card.
        light = (UNIT_QUAD * (0.26, 0.11) - (0, 1.3)) @ rotation(rng.integers(4) * np.pi / 2)
        part = pick(rng, (light, UNIT_QUAD * 0.2 + 0.4 * rng.integers(-2, 3, 2)))
        return misplace(rng, project(homography(UNIT_QUAD, pick(rng, scene.keys).quad), part), 0.1)
    if scene.outline is not None and rng.random() < 0.6:
        return misplace(rng, np.roll(scene.outline, rng.integers(4), axis=0), 0.05)
    if scene.cards and rng.random() < 0.3:
        return misplace(rng, pick(rng, scene.cards).quad, 0.1)
    while True:
        side, centre = log_uniform(rng, 12, 150), rng.uniform(60, 450, 2)
        if all(np.linalg.norm(key.quad.mean(axis=0) - centre) > side * 0.7 for key in scene.keys):
            return centre + side * UNIT_QUAD @ rotation(rng.uniform(0, 6.3))


def _vary(batch: Batch) -> Batch:
    crops, *targets = four_ways(batch, _across, _down)
    return [relight(crops.float(), -0.5, 0.5), *targets]


def _across(crops: Tensor, cells: Tensor, facts: Tensor, judged: Tensor, corners: Tensor) -> Batch:
    return [crops.flip(2), cells.flip(2), facts, judged, corners_flipped_across(corners)]


def _down(crops: Tensor, cells: Tensor, facts: Tensor, judged: Tensor, corners: Tensor) -> Batch:
    return [crops.flip(1), cells.flip(1), facts, judged, corners_flipped_down(corners)]


def _loss(
    outputs: Outputs, cells: Tensor, facts: Tensor, judged: Tensor, corners: Tensor
) -> dict[str, Tensor]:
    logits, readable = outputs["cells"].unflatten(1, (5, 5, -1)).permute(0, 3, 1, 2), judged[:, 4]
    wrong = functional.cross_entropy(logits, cells, reduction="none").mean(dim=(1, 2))
    said = torch.cat([outputs[name] for name in _FACTS], 1)
    surprises = functional.binary_cross_entropy_with_logits(said, facts, judged[:, :4], reduction="none")
    is_key, grid, duet, lights = surprises.mean(dim=0)
    exact = (logits.argmax(dim=1) == cells).flatten(1).all(dim=1)
    return {
        "cells": 3 * (wrong * readable).mean(),
        "is_key": 0.5 * is_key,
        "grid": 0.4 * grid,
        "duet": 0.2 * duet,
        "lights": 0.2 * lights,
        "corners": 6 * corner_error(outputs, corners, facts[:, 0]),
        "_exact": (exact * readable).sum() / readable.sum().clamp(min=1),
    }
