"""Inputs and targets for the three screen networks. Tables are among them, as what a screen is not."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...vision.crops import Cropper, Window
from ...vision.geometry import (
    UNIT_QUAD,
    area,
    fit_homography,
    half_axes,
    homography,
    project,
    rectangle,
    rotation,
)
from ...vision.screens.views import (
    CELL_WINDOW,
    COLOURS,
    GLANCE_WINDOW,
    GLANCES,
    NO_CARD,
    STRIDE,
    UNSEEN,
    encode_cells,
    summarise,
)
from ..faces import COVERS
from ..paint import Array, Random, log_uniform, pick
from ..scenes import Scene, game_scene, key_scene
from ..stage import View
from ..stock import Stock, make_stock
from .capture import compress
from .pages import draw_page
from .scenes import ScreenScene, capture
from .supplies import Supplies

Example = dict[str, Array]
Lesson = list[tuple[str, Example]]
"""Examples, each with the name of the network that it is for."""
IGNORED = -100
_SIDE = 192
_PLACES = (np.stack(np.meshgrid(*[np.arange(_SIDE // STRIDE)] * 2), -1) + 0.5) * STRIDE
_CELLS = np.array([(column, row) for row in range(5) for column in range(5)])


def examples(seed: int, fonts: Path | None, faces: Path | None) -> Iterator[Lesson]:
    """The examples from each new picture."""
    rng = np.random.default_rng(seed)
    supplies, stock = Supplies(rng, fonts, faces), make_stock(rng, 64, faces)
    while True:
        luck = rng.random()
        if luck < 0.2:
            yield list(_from_table(rng, key_scene(rng, stock) if luck < 0.04 else _table(rng, stock)))
            continue
        # The reader needs the most pictures, and a board without its page is drawn in half the time.
        is_bare = luck > 0.42
        page = draw_page(rng, supplies, bare=is_bare)
        scene = capture(rng, page, rng.random() < 0.3, rng.random() < 0.15, 560 if is_bare else 760)
        yield list(_from_screen(rng, scene, is_bare))


def _table(rng: Random, stock: Stock) -> Scene:
    """Mostly upright and well lit, since those are the tables that are most like screens."""
    covered = 0 if rng.random() < 0.3 else int(rng.integers(2, 24))
    states = [*rng.choice(COVERS, covered, p=(0.35, 0.35, 0.25, 0.05)), *["hidden"] * (25 - covered)]
    box, width = pick(rng, stock.words), int(rng.uniform(380, 640))
    turn = rng.normal(0, 0.06) + pick(rng, (0, 0, 0, 0, np.pi, rng.uniform(0, 6.3)))
    view = View(turn, rng.uniform(0, 1.1) * rng.random(), rng.uniform(500, 1200), 0, (width, width * 3 // 4))
    words = [pick(rng, box) for _ in range(25)]
    scene = game_scene(
        rng,
        stock,
        list(rng.permutation(states)),
        words,
        view,
        rng.uniform(0.7, 1.05),
        0.8 * rng.random() ** 1.5,
    )
    return replace(scene, pixels=compress(scene.pixels, int(rng.integers(50, 98))))


def _from_table(rng: Random, scene: Scene) -> Iterator[tuple[str, Example]]:
    photo, nothing = Cropper(scene.pixels), np.zeros((0, 4, 2))
    middle, scale = np.array(photo.size) / 2, log_uniform(rng, 0.35, 0.8)
    if scene.tiles:
        cards = np.array([tile.quad for tile in scene.tiles])
        grid = fit_homography(_CELLS.astype(float), cards.mean(axis=1))
        yield from (("glance", _glance_example(rng, photo, cards, False)) for _ in range(4))
    elif scene.keys:
        field = pick(rng, scene.keys).quad
        middle, scale = field.mean(axis=0), log_uniform(rng, 100, 220) / max(float(area(field)), 1) ** 0.5
        grid = homography(2 + 2.5 * UNIT_QUAD, field)
        yield "glance", _glance_example(rng, photo, project(grid, _CELLS[:, None] + 0.45 * UNIT_QUAD), False)
    else:
        grid = None
    if not scene.tiles or rng.random() < 0.4:
        yield "finder", _finder_example(rng, photo, middle, scale, nothing, np.zeros(0), np.ones(2))
    if grid is not None and rng.random() < 0.8:
        yield (
            "reader",
            _unlabelled(photo.cut_all(project(grid, _CELLS[:, None] + UNIT_QUAD / 2), CELL_WINDOW)),
        )


def _from_screen(rng: Random, scene: ScreenScene, is_bare: bool) -> Iterator[tuple[str, Example]]:
    photo, page = Cropper(scene.pixels), scene.page
    yield "reader", _reader_example(rng, photo, scene)
    if not is_bare:
        cells = scene.quads(page.centres, page.pitch)
        middle, scale = cells.mean(axis=(0, 1)), log_uniform(rng, 20, 56) / np.sqrt(area(cells).mean())
        visible, fill = scene.visible * page.is_game, page.card / page.pitch
        yield "finder", _finder_example(rng, photo, middle, scale, cells, visible, fill)
    cards = scene.quads(page.centres, page.card)[scene.visible > 0.6]
    if page.is_game and len(cards) >= GLANCES:
        # Only an imitation of the printed card is hard to tell from it.
        count = 2 if page.printed else rng.integers(2)
        yield from (("glance", _glance_example(rng, photo, cards, True)) for _ in range(count))


def _finder_example(
    rng: Random, photo: Cropper, middle: Array, scale: float, cells: Array, visible: Array, fill: Array
) -> Example:
    reach = _SIDE / 2 / scale
    middle = middle + rng.uniform(-1, 1, 2) * np.maximum(np.array(photo.size) / 2 - 0.7 * reach, 0.25 * reach)
    region = middle + UNIT_QUAD * reach * rng.uniform(0.9, 1.1, 2)
    view = photo.cut(region, Window((_SIDE, _SIDE), (_SIDE, _SIDE)))
    quads = project(homography(region, rectangle(_SIDE, _SIDE)), cells)
    heat, weights, unsure = (np.zeros(_PLACES.shape[:2], np.float32) for _ in range(3))
    shapes = np.zeros((*heat.shape, 8), np.float32)
    for quad, shape, seen in zip(quads, encode_cells(quads), visible, strict=True):
        centre = quad.mean(axis=0)
        if seen < 0.2 or np.abs(centre - _SIDE / 2).max() > _SIDE / 2 + 20:
            continue
        spread = np.square((centre - _PLACES) @ np.linalg.inv(half_axes(quad)).T).sum(axis=2)
        if seen < 0.6 or np.abs(centre - _SIDE / 2).max() >= _SIDE / 2:
            unsure[spread < 0.6] = 1
            continue
        bump = np.exp(-spread / 0.2)
        bump[int(centre[1] // STRIDE), int(centre[0] // STRIDE)] = 1
        np.maximum(heat, bump, out=heat)
        core = bump > 0.35
        shapes[core, :2], shapes[core, 2:6], shapes[core, 6:] = (centre - _PLACES[core]) / STRIDE, shape, fill
        weights[core] = bump[core] / bump[core].sum()
    return {"pixels": view, "heat": heat, "judged": 1 - unsure, "shapes": shapes, "weights": weights}


def _unlabelled(crops: Array) -> Example:
    return {
        "pixels": summarise(crops),
        "states": np.full(25, IGNORED),
        "key": np.full(25, IGNORED),
        "marks": np.zeros((25, 2), np.float32),
        "boxes": np.zeros((25, 4), np.float32),
        "view": np.zeros(3, np.float32),
    }


def _reader_example(rng: Random, photo: Cropper, scene: ScreenScene) -> Example:
    """The 25 cells, placed a little wrongly, and now and then a whole row or column out."""
    page, game = scene.page, scene.page.game
    places = _CELLS + (pick(rng, ((0, 1), (1, 0), (0, -1), (-1, 0))) if rng.random() < 0.07 else (0, 0))
    centres = page.origin + (places + rng.normal(0, 0.012, 2) + rng.normal(0, 0.008, (25, 2))) * page.pitch
    cells = scene.quads(centres, page.pitch * np.exp(rng.normal(0, 0.02, 2)))
    example = _unlabelled(photo.cut_all(cells, CELL_WINDOW))
    if not page.is_game:
        return example
    example["view"][:] = (True, game.spymaster, game.duet)
    for index, (column, row) in enumerate(places):
        if not (0 <= column < game.columns and 0 <= row < game.rows):
            in_frame = ((cells[index].mean(axis=0) > 0) & (cells[index].mean(axis=0) < photo.size)).all()
            example["states"][index] = NO_CARD if in_frame else UNSEEN
            continue
        tile = row * game.columns + column
        if scene.visible[tile] < 0.3:
            example["states"][index] = UNSEEN if scene.visible[tile] < 0.2 else IGNORED
            continue
        example["states"][index] = ("." + COLOURS).index(game.covers[tile])
        if game.covers[tile] != "." or game.spymaster:
            example["key"][index] = COLOURS.index(game.covers[tile].strip(".") or game.key[tile])
        example["marks"][index] = (game.tokens[tile], scene.whole_words[tile])
        if scene.whole_words[tile]:
            word = project(homography(cells[index], UNIT_QUAD) @ scene.matrix, page.words[tile].reshape(2, 2))
            example["boxes"][index] = (*word.mean(axis=0), *np.log((word[1] - word[0]) / 2))
    return example


def _glance_example(rng: Random, photo: Cropper, cards: Array, is_screen: bool) -> Example:
    """A few cards as the table's reader might outline them: loosely, and either way up."""
    cards = cards[rng.choice(len(cards), GLANCES, replace=False)]
    axes = half_axes(cards)
    sideways = np.linalg.norm(axes[0, :, 1]) * rng.uniform(0.75, 1.1) > np.linalg.norm(axes[0, :, 0])
    looseness = pick(rng, (0.02, 0.04, 0.1))
    outlines = UNIT_QUAD * np.exp(rng.normal(0, looseness, (GLANCES, 1, 2))) @ rotation(rng.normal(0, 0.015))
    outlines = outlines + rng.normal(0, looseness, (GLANCES, 1, 2))
    quads = cards.mean(axis=1, keepdims=True) + outlines @ axes.transpose(0, 2, 1)
    quads = np.array([np.roll(quad, sideways + 2 * (rng.random() < 0.3), axis=0) for quad in quads])
    return {"pixels": photo.cut_all(quads, GLANCE_WINDOW), "screen": np.array([is_screen], np.float32)}
