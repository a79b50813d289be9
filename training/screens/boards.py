"""Measured boards for the judge to learn from. Each drawn board gives many games in its theme."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...vision.crops import Cropper
from ...vision.screens.aligning import aligned
from ...vision.screens.looks import CARD_WINDOW, card_quads, measure, narrowed
from ...vision.screens.thresholds import Finding
from ...vision.screens.views import CELL_WINDOW, COLOURS, SIGNS
from ..paint import Array, Random, pick
from .examples import IGNORED, Example
from .games import Game
from .pages import Page, draw_page
from .scenes import ScreenScene, capture
from .supplies import Supplies
from .variants import varied_game, varied_theme

COVERED, COLOUR, TOKEN, UNSEEN = range(4)
"""The columns of a board's labels."""
_MISMATCH_COSTS = np.array([3, 6, 1, 20])
_POSITIONS = 20_000


def measured_boards(seed: int, fonts: Path | None, faces: Path | None) -> Iterator[Example]:
    rng = np.random.default_rng([3, seed])
    supplies = Supplies(rng, fonts, faces)
    while True:
        game = varied_game(rng)
        if rng.random() > _worth(game):
            continue
        page = draw_page(rng, supplies, game, bare=True, theme=varied_theme(rng, game))
        scene = capture(rng, page, rng.random() < 0.1, rng.random() < 0.04, 560)
        photo = Cropper(scene.pixels)
        cells = _placed(rng, photo, scene)
        cell_crops = photo.cut_all(cells, CELL_WINDOW)
        crops = photo.cut_all(card_quads(cells, cell_crops), CARD_WINDOW)
        labels, signs = _labels(game), _signs(page)
        labels[scene.visible < 0.45] = IGNORED
        labels[scene.visible < 0.3, UNSEEN] = 1
        signs[scene.visible < 0.9] = IGNORED
        yield {
            "looks": measure(crops, cell_crops),
            "pixels": narrowed(crops),
            "labels": labels,
            "signs": signs,
            "view": np.array([game.spymaster, game.duet]),
        }


def _worth(game: Game) -> float:
    """The guessers' views are learnt sooner, and a board with few covers gives few other positions."""
    return (1 if game.spymaster else 0.55) * (1 if game.covers.count(".") < 23 else 0.4)


def _placed(rng: Random, photo: Cropper, scene: ScreenScene) -> Array:
    """The cells as the reader would place them. Aligning is slow, and is only misled by a bar at one side."""
    page = scene.page
    shift = rng.normal(0, 0.04 if rng.random() < 0.12 else 0.008, 2)
    centres = page.centres + (shift + rng.normal(0, 0.003, (25, 2))) * page.pitch
    snug = np.minimum(page.card / page.pitch / Finding.LOOSEST_FILL, 1)
    if any(look.mark for look in page.looks):
        return aligned(photo, scene.quads(centres, page.pitch), snug)
    return scene.quads(centres, page.pitch * snug)


def _signs(page: Page) -> Array:
    """For each tile, whether it has each of `SIGNS`. All but the token are fields of its `Look`."""
    drawn = [[bool(getattr(look, sign)) for sign in SIGNS[1:]] for look in page.looks]
    return np.column_stack([page.game.tokens, drawn]).astype(np.int8)


def _labels(game: Game) -> Array:
    shown = [
        cover.strip(".") or (role if game.spymaster else "")
        for cover, role in zip(game.covers, game.key, strict=True)
    ]
    colours = [COLOURS.index(letter) if letter else IGNORED for letter in shown]
    return np.column_stack([[cover != "." for cover in game.covers], colours, game.tokens, np.zeros(25, int)])


class Replays:
    """Other positions in a board's theme, made of its own tiles, some of them several times."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        games = [varied_game(rng) for _ in range(_POSITIONS)]
        self._played = np.array([_labels(game) for game in games])
        self._fresh = np.array(
            [_labels(replace(game, covers="." * 25, tokens=(False,) * 25)) for game in games]
        )
        views = np.array([game.spymaster + 2 * game.duet for game in games])
        self._by_view = [np.flatnonzero(views == view) for view in range(4)]

    def tiles(self, labels: Array, views: Array) -> Array:
        """For each of a batch of boards, the 25 tiles to take."""
        games = [pick(self.rng, self._by_view[spymaster + 2 * duet]) for spymaster, duet in views.tolist()]
        played, fresh = (
            (wanted[games][:, :, None] != labels[:, None]) @ _MISMATCH_COSTS
            for wanted in (self._played, self._fresh)
        )
        # Where the board has no such cover, the tile is left uncovered, which keeps a key's counts.
        costs = np.where(played.min(axis=2, keepdims=True) <= _MISMATCH_COSTS[TOKEN], played, fresh)
        return (costs + self.rng.random(costs.shape)).argmin(axis=2)
