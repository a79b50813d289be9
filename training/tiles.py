"""Examples, losses and calibration for the tile reader."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..seam.models import TILE_READER
from ..vision.cells import CELLS
from ..vision.crops import TILE_WINDOW, Cropper, Window
from ..vision.geometry import UNIT_QUAD, homography, project, rotation
from ..vision.light import tile_input, white_of
from ..vision.reading import STATES
from .loop import Batch, Task, recolour
from .networks import TileReader
from .paint import Array, Random, log_uniform, pick
from .render import unpack
from .scenes import LaidCard, Scene

_UNSEEN, _NO_CARD = STATES.index("unseen"), len(STATES)
_KEPT = 24


def tiles_task() -> Task:
    network = TileReader()

    def calibrate(held: list[Batch]) -> None:
        with torch.no_grad():
            logits = torch.cat([network(torch.from_numpy(batch[0]))[:, :7] for batch in held])
        allowed = torch.cat([torch.from_numpy(batch[1]) for batch in held])
        scales = torch.linspace(0.5, 1.5, 41)
        best = torch.stack([_state_loss(logits * scale, allowed) for scale in scales]).argmin()
        network.get_buffer("scale")[:7] = scales[best]

    return Task(TILE_READER, network, _batch, _loss, {0: "count"}, calibrate)


def misplace(rng: Random, quad: Array, amount: float) -> Array:
    """The quad as a detector might find it."""
    linear = rotation(rng.normal(0, amount)) * np.exp(rng.normal(0, 0.8 * amount))
    moved = UNIT_QUAD @ (linear + rng.normal(0, 0.6 * amount, (2, 2))) + rng.normal(0, 1.3 * amount, 2)
    return project(homography(UNIT_QUAD, quad), moved + rng.normal(0, 0.3 * amount, (4, 2)))


def corner_offsets(found: Array, true: Array) -> Array:
    """Where the true corners are from those found, in half sides of the card."""
    return (project(homography(found, UNIT_QUAD), true) - UNIT_QUAD).ravel()


def degrade(rng: Random, crop: Array, window: Window) -> Array:
    """Now and then, the crop as a far smaller card would give it."""
    if rng.random() < 0.78:
        return crop
    small = (np.array(window.size) * rng.uniform(0.3, 0.8, 2)).astype(int).tolist()
    return cv2.resize(cv2.resize(crop, small, interpolation=cv2.INTER_AREA), window.size)


def _batch(rng: Random, scenes: list[Scene]) -> Batch:
    boards = []
    while len(boards) < 6:
        if (scene := pick(rng, scenes)).tiles:
            boards.append(_board(rng, scene))
        elif not scene.cards and scene.keys and rng.random() < 0.2:
            boards.append(_key_cells(rng, scene))
    return [np.concatenate(parts) for parts in zip(*boards, strict=True)]


def _board(rng: Random, scene: Scene) -> Batch:
    cropper = Cropper(unpack(scene))
    rows = [_tile(rng, tile) for tile in scene.tiles]
    for gap in scene.gaps[:3]:
        allowed = np.arange(7) >= (_NO_CARD if 0 < gap.min() < gap.max() < 512 else _UNSEEN)
        rows.append((gap, allowed, np.zeros(11)))
    quads, allowed, pose = (np.array(part) for part in zip(*rows, strict=True))
    crops = np.concatenate([degrade(rng, cropper.cut(quad, TILE_WINDOW), TILE_WINDOW) for quad in quads])
    outside = (crops == 128).all(axis=2)
    crops = recolour(rng, crops)
    crops[outside] = 128
    crops = crops.reshape(-1, 48, 64, 3)
    white = white_of(crops[:25]) * np.exp(rng.normal(0, 0.04, 3) + rng.normal(0, 0.1))
    # A fixed count lets the CPU kernels be reused; most of those left out are the easy word cards.
    kept = np.argsort(rng.random(len(crops)) + 0.15 * allowed[:, 0])[:_KEPT]
    return tile_input(crops[kept], white), allowed[kept], pose[kept].astype(np.float32)


def _key_cells(rng: Random, scene: Scene) -> Batch:
    """A key card's cells form a 5 x 5 grid too, but none of them is a card."""
    field = homography(2 + 2.5 * UNIT_QUAD, np.roll(pick(rng, scene.keys)[0], rng.integers(4), axis=0))
    quads = project(field, rng.permutation(CELLS)[:_KEPT, None] + 0.46 * UNIT_QUAD)
    crops = Cropper(unpack(scene)).cut_all(
        np.array([misplace(rng, quad, 0.07) for quad in quads]), TILE_WINDOW
    )
    allowed = np.tile(np.arange(7) >= _UNSEEN, (_KEPT, 1))
    return tile_input(crops, white_of(crops)), allowed, np.zeros((_KEPT, 11), np.float32)


def _tile(rng: Random, tile: LaidCard) -> tuple[Array, Array, Array]:
    """A quad to cut, the right answers, and the pose: upside down, its weight, offsets' weight, offsets."""
    allowed = np.zeros(7, bool)
    allowed[tile.state] = tile.visible > 0.2
    allowed[_UNSEEN] = tile.visible < 0.55
    # The grid may point at the word card under an agent that only half covers it.
    start = tile.beneath if rng.random() < 0.2 else tile.quad
    found = np.roll(
        misplace(rng, start, log_uniform(rng, 0.015, 0.14)), 1 if rng.random() < 0.03 else 0, axis=0
    )
    found = np.roll(found, 2 * rng.integers(2), axis=0)
    turns = [corner_offsets(found, np.roll(tile.quad, turn, axis=0)) for turn in range(4)]
    turn = int(np.argmin([np.abs(offsets).sum() for offsets in turns]))
    clear = tile.visible > 0.55
    pose = [turn == 2, clear and turn % 2 == 0, clear and np.abs(turns[turn]).max() < 1.1, *turns[turn]]
    return found, allowed, np.array(pose, float)


def _state_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    return -logits.log_softmax(dim=1).masked_fill(~allowed, -1e4).logsumexp(dim=1).mean()


def _loss(output: Tensor, allowed: Tensor, pose: Tensor) -> dict[str, Tensor]:
    return {
        "state": _state_loss(output[:, :7], allowed),
        "way_up": 0.2 * functional.binary_cross_entropy_with_logits(output[:, 7], pose[:, 0], pose[:, 1]),
        "corners": 3 * ((output[:, 8:] / 4 - pose[:, 3:]).abs() * pose[:, 2:3]).mean(),
        "_right": allowed.gather(1, output[:, :7].argmax(dim=1, keepdim=True)).float().mean(),
    }
