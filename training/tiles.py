"""Examples and losses for the tile reader."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from ..seam.models import TILE_READER
from ..vision.cells import CELLS
from ..vision.crops import OUTSIDE, TILE_WINDOW, Cropper
from ..vision.geometry import UNIT_QUAD, homography, project
from ..vision.light import tile_input, white_of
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
from .networks import TileReader
from .paint import Array, Random, log_uniform, pick
from .scenes import key_scene, random_game
from .stock import Stock
from .truth import KINDS, LaidCard, Scene

_FACTS = ("token", "mirrored", "upside_down")
_NOTHING = np.zeros((4, 2))


class _Example(NamedTuple):
    quad: Array
    allowed: Array
    """For each of `KINDS`, whether it is a right answer."""
    facts: tuple[bool, ...] = (False,) * 3
    judged: tuple[bool, ...] = (False,) * 4
    """Whether each of the facts counts, and then whether the corners do."""
    corners: Array = _NOTHING


def tiles_task() -> Task:
    return Task(
        TILE_READER, TileReader(), _examples, _vary, _loss, 1024, torch.zeros(1, 48, 64, 3), {0: "count"}
    )


def _examples(rng: Random, stock: Stock) -> Examples:
    if rng.random() < 0.04:
        scene = key_scene(rng, stock)
        if not scene.cards and any(key.face.is_five_by_five for key in scene.keys):
            return _cut(rng, scene, _key_cells(rng, scene), [])
    # Real photos have many more pixels than a scene, so most cards that are cut from them are sharp.
    scene = random_game(rng, stock, pick(rng, (0.4, 0.7, 0.85)))
    gaps = [
        _Example(gap.quad, _any_of("bare") if gap.bare else _any_of("bare", "unseen")) for gap in scene.gaps
    ]
    # Each card is cut twice, since cutting costs less than rendering.
    return _cut(rng, scene, [_tile(rng, tile) for tile in scene.tiles * 2], gaps)


def _any_of(*kinds: str) -> Array:
    return np.array([kind in kinds for kind in KINDS])


def _cut(rng: Random, scene: Scene, cards: list[_Example], gaps: list[_Example]) -> Examples:
    cropper = Cropper(compress(rng, scene.pixels))
    quads, allowed, *others = (np.array(part) for part in zip(*cards, *gaps, strict=True))
    strip = np.concatenate([degrade(rng, cropper.cut(quad, TILE_WINDOW), TILE_WINDOW) for quad in quads])
    outside = (strip[..., 0] == OUTSIDE[0]) & (strip[..., 1] == OUTSIDE[1]) & (strip[..., 2] == OUTSIDE[2])
    strip = recolour(rng, strip)
    strip[outside] = OUTSIDE
    crops = strip.reshape(-1, 48, 64, 3)
    white = white_of(crops[: len(cards)]) * np.exp(rng.normal(0, 0.03, 3) + rng.normal(0, 0.08))
    return tile_input(crops, white).astype(np.float16), allowed, *(part.astype(np.float32) for part in others)


def _key_cells(rng: Random, scene: Scene) -> list[_Example]:
    """A key card's cells form a 5 x 5 grid too, but none of them is a card."""
    key = pick(rng, [key for key in scene.keys if key.face.is_five_by_five])
    field = homography(2 + 2.5 * UNIT_QUAD, np.roll(key.quad, rng.integers(4), axis=0))
    quads = project(field, CELLS[:, None] + 0.46 * UNIT_QUAD)
    return [_Example(misplace(rng, quad, 0.07), _any_of("bare", "unseen")) for quad in quads]


def _tile(rng: Random, tile: LaidCard) -> _Example:
    allowed = _any_of(tile.state) * (tile.visible > 0.25) | _any_of("unseen") * (tile.visible < 0.6)
    # The grid may point at the word card under an agent that only half covers it.
    start = tile.beneath if rng.random() < 0.2 else tile.quad
    sideways = rng.random() < (0.5 if tile.square else 0.03)
    found = np.roll(misplace(rng, start, log_uniform(rng, 0.015, 0.14)), int(sideways), axis=0)
    turn = int(np.argmin([np.abs(np.roll(tile.quad, turn, axis=0) - found).sum() for turn in range(4)]))
    corners = corner_offsets(found, np.roll(tile.quad, turn, axis=0))
    clear = tile.visible > 0.55
    # What hides part of a card may be hiding its token.
    judged = (
        tile.visible > 0.9 or not tile.token,
        clear,
        clear and turn % 2 == 0,
        clear and np.abs(corners).max() < 1.1,
    )
    return _Example(found, allowed, (tile.token, False, turn == 2), judged, corners)


def _vary(batch: Batch) -> Batch:
    """Scenes are rendered the right way round, so these flips are all that teaches a mirror image."""
    crops, *targets = four_ways(batch, _across, _down)
    return [relight(crops.float(), -0.6, 0.4), *targets]


def _across(crops: Tensor, allowed: Tensor, facts: Tensor, judged: Tensor, corners: Tensor) -> Batch:
    token, mirrored, upside_down = facts.unbind(1)
    facts = torch.stack([token, 1 - mirrored, upside_down], 1)
    return [crops.flip(2), allowed, facts, judged, corners_flipped_across(corners)]


def _down(crops: Tensor, allowed: Tensor, facts: Tensor, judged: Tensor, corners: Tensor) -> Batch:
    token, mirrored, upside_down = facts.unbind(1)
    facts = torch.stack([token, 1 - mirrored, 1 - upside_down], 1)
    return [crops.flip(1), allowed, facts, judged, corners_flipped_down(corners)]


def _loss(
    outputs: Outputs, allowed: Tensor, facts: Tensor, judged: Tensor, corners: Tensor
) -> dict[str, Tensor]:
    states, said = outputs["states"], torch.cat([outputs[name] for name in _FACTS], 1)
    token, mirrored, way_up = surprise(said, facts, judged[:, :3], reduction="none").mean(dim=0)
    return {
        "state": -1.5 * states.log_softmax(dim=1).masked_fill(~allowed, -1e4).logsumexp(dim=1).mean(),
        "token": token,
        "mirrored": 0.3 * mirrored,
        "way_up": 0.2 * way_up,
        "corners": 3 * corner_error(outputs, corners, judged[:, 3]),
        "_right": allowed.gather(1, states.argmax(dim=1, keepdim=True)).float().mean(),
    }
