"""Examples and losses for the key card reader."""

import numpy as np
from torch import Tensor
from torch.nn import functional

from ..engine.edition import CLASSIC
from ..seam.models import KEY_READER
from ..vision.crops import KEY_WINDOW, Cropper
from ..vision.geometry import UNIT_QUAD, area, homography, project, rotation
from ..vision.light import key_input
from .loop import Batch, Task, recolour
from .networks import KeyReader
from .paint import Array, Random, log_uniform, pick
from .render import unpack
from .scenes import Scene
from .tiles import corner_offsets, degrade, misplace


def keys_task() -> Task:
    return Task(KEY_READER, KeyReader(), _batch, _loss, {0: "count"})


def _batch(rng: Random, scenes: list[Scene]) -> Batch:
    rows = []
    while len(rows) < 64:
        scene = pick(rng, scenes)
        keys = [key for key in scene.keys if key[1] > 0.8 and area(key[0]) > 17**2]
        if not keys and rng.random() < 0.6:
            continue
        cropper = Cropper(unpack(scene))
        wanted = [_key(rng, *pick(rng, keys)) for _ in range(4 + min(len(keys), 3) if keys else 0)]
        for quad, *targets in [*wanted, *_decoys(rng, scene)]:
            rows.append((recolour(rng, degrade(rng, cropper.cut(quad, KEY_WINDOW), KEY_WINDOW)), *targets))
    crops, cells, facts = (np.array(part) for part in zip(*rows[:64], strict=True))
    return key_input(crops), cells, facts.astype(np.float32)


def _key(rng: Random, quad: Array, seen: float, layout: str, red_lights: bool) -> tuple[Array, Array, Array]:
    """A quad to cut, its cells, and: is a key, red lights, the cells' weight, the corner offsets."""
    turn = int(rng.integers(4))
    quad = np.roll(quad, -turn, axis=0)
    cells = np.rot90(
        np.array([CLASSIC.roles.index(CLASSIC.state_of[letter]) for letter in layout]).reshape(5, 5), turn
    )
    found = misplace(rng, quad, log_uniform(rng, 0.008, 0.13))
    offsets = corner_offsets(found, quad)
    readable = np.abs(offsets).max() < 0.17 and seen > 0.86
    return found, cells.ravel(), np.array([1, red_lights, readable, *offsets])


def _decoys(rng: Random, scene: Scene) -> list[tuple[Array, Array, Array]]:
    side = log_uniform(rng, 12, 150)
    quad = rng.uniform(60, 450, 2) + side * UNIT_QUAD @ rotation(rng.uniform(0, 6.3))
    if scene.keys and rng.random() < 0.35:
        # A key card's own light or cell, which a detector may take for a far smaller card.
        light = (UNIT_QUAD * (0.26, 0.11) - (0, 1.3)) @ rotation(rng.integers(4) * np.pi / 2)
        part = pick(rng, (light, UNIT_QUAD * 0.2 + 0.4 * rng.integers(-2, 3, 2)))
        quad = misplace(rng, project(homography(UNIT_QUAD, pick(rng, scene.keys)[0]), part), 0.1)
    elif scene.tiles and rng.random() < 0.8:
        corners = np.array([scene.tiles[index].beneath.mean(axis=0) for index in (0, 4, 24, 20)])
        board = corners + 0.25 * (corners - corners.mean(axis=0))
        quad = misplace(rng, board, 0.05) if rng.random() < 0.8 else pick(rng, scene.tiles).quad
    elif any(np.linalg.norm(key[0].mean(axis=0) - quad.mean(axis=0)) < side * 0.7 for key in scene.keys):
        return []
    return [(quad, np.zeros(25, np.int64), np.zeros(11))]


def _loss(output: Tensor, cells: Tensor, facts: Tensor) -> dict[str, Tensor]:
    logits, is_key, readable = output[:, :100].reshape(-1, 25, 4), facts[:, 0], facts[:, 2]
    wrong = functional.cross_entropy(logits.transpose(1, 2), cells, reduction="none").mean(dim=1)
    return {
        "cells": 2 * (wrong * readable).mean(),
        "is_key": 0.5 * functional.binary_cross_entropy_with_logits(output[:, 100], is_key),
        "lights": 0.2 * functional.binary_cross_entropy_with_logits(output[:, 101], facts[:, 1], is_key),
        "corners": 6 * ((output[:, 102:] / 4 - facts[:, 3:]).abs() * is_key[:, None]).mean(),
        "_exact": ((logits.argmax(dim=2) == cells).all(dim=1) * readable).sum() / readable.sum(),
    }
