"""Whole scenes with their true answers: games, key cards and tables with neither."""

from dataclasses import dataclass, field

import numpy as np

from ..vision.geometry import UNIT_QUAD, rotation
from ..vision.reading import STATES
from .faces import COVERS
from .lighting import photograph
from .paint import Array, Random, log_uniform, pick
from .stage import CARD_MM, KEY_MM, Laid, Stage, View
from .stock import Stock

SIZE = (512, 512)


@dataclass
class LaidCard:
    state: int
    quad: Array
    """The card on top. The first edge is the top of its print."""
    beneath: Array
    """The word card."""
    visible: float


@dataclass
class Scene:
    pixels: Array
    cards: list[tuple[Array, float]]
    """Every card's quad, and the share of it that shows."""
    keys: list[tuple[Array, float, str, bool]]
    """Every key card's field of cells, the share that shows, its layout and whether its lights are red."""
    tiles: list[LaidCard] = field(default_factory=list)
    gaps: list[Array] = field(default_factory=list)
    """Places just outside the board where no card lies."""


def random_scene(rng: Random, stock: Stock) -> Scene:
    kind = rng.random()
    if kind < 0.76:
        covered = 0 if rng.random() < 0.12 else int(rng.integers(2, 24))
        states = [*rng.choice(COVERS, covered, p=(0.28, 0.28, 0.3, 0.14)), *["hidden"] * (25 - covered)]
        box = pick(rng, stock.words)
        words = [pick(rng, box) for _ in range(25)]
        fill = rng.uniform(0.45, 1.05) if rng.random() < 0.85 else rng.uniform(1, 1.7)
        return game_scene(rng, stock, list(rng.permutation(states)), words, random_view(rng), fill)
    return key_scene(rng, stock)


def random_view(rng: Random) -> View:
    turn = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.08) if rng.random() < 0.5 else rng.uniform(0, 6.3)
    tilt = rng.uniform(0, 0.7) if rng.random() < 0.55 else rng.uniform(0.7, 1.25)
    return View(turn, tilt, rng.uniform(480, 1200), rng.normal(0, 0.1))


def game_scene(
    rng: Random,
    stock: Stock,
    states: list[str],
    words: list[Array],
    view: View,
    fill: float,
    harshness: float = 1,
) -> Scene:
    """A board of 25 `words`, covered as in `states`, that takes `fill` of the frame."""
    pitch = np.array(CARD_MM) + log_uniform(rng, 2, 22) * rng.uniform(0.6, 1.4, 2)
    shift = rng.normal(0, 1, 2) * (0.015 * harshness + 0.2 * max(1 - fill, 0))
    stage = Stage(rng, stock, view.framing((2.5 * pitch[0], 2.5 * pitch[1]), fill, shift), view.size)
    _scatter_clutter(stage, 2.5 * pitch + 90)
    untidy, either_way, sloppy = log_uniform(rng, 0.4, 5), rng.random() < 0.4, rng.random() < 0.3 * harshness
    places = [
        (np.array([index % 5, index // 5]) - 2) * pitch + rng.normal(0, untidy, 2) for index in range(25)
    ]
    angles = (rng.normal(0, 0.03 * untidy, 25) + np.pi * rng.integers(0, 2, 25) * either_way).tolist()
    beneath = {
        index: stage.lay_card(words[index], places[index], angles[index]) for index in rng.permutation(25)
    }
    tops, scale = dict(beneath), rng.uniform(1, 1.08)
    for index in rng.permutation(25):
        if states[index] != "hidden":
            slip = (
                rng.uniform(-1, 1, 2) * (18, 17) if sloppy and rng.random() < 0.4 else rng.normal(0, 1.8, 2)
            )
            angle = angles[index] + rng.normal(0, 0.15 if sloppy else 0.04) + np.pi * (rng.random() < 0.25)
            angle += rng.uniform(-1.6, 1.6) * (sloppy and rng.random() < 0.05)
            tops[index] = stage.lay_card(
                pick(rng, stock.covers[states[index]]), places[index] + slip, angle, scale
            )
    spares = _lay_spares(stage, pitch)
    if rng.random() < 0.25 * harshness:
        stage.reach_in(pick(rng, places))
    scene, visible = _finish(stage, harshness)
    for index in range(25):
        top = tops[index]
        scene.tiles.append(
            LaidCard(STATES.index(states[index]), top.quad, beneath[index].quad, visible[top.number])
        )
    for _ in range(4):
        place = rng.permutation([pick(rng, (-3, 3)), int(rng.integers(-2, 3))]) * pitch
        if all(np.abs(place - spare).max() > 75 for spare in spares):
            scene.gaps.append(stage.outline(place, CARD_MM, 0))
    return scene


def key_scene(rng: Random, stock: Stock) -> Scene:
    """Key cards laid out or held up, among loose cards and clutter."""
    columns, rows = (int(rng.integers(2, 9)), int(rng.integers(1, 6))) if rng.random() < 0.2 else (0, 0)
    pitch = KEY_MM + rng.uniform(1, 18)
    reach = (max(columns, 3) * pitch / 2, max(rows, 3) * pitch / 2)
    stage = Stage(rng, stock, random_view(rng).framing(reach, rng.uniform(0.7, 1.1), np.zeros(2)), SIZE)
    for _ in range(2):
        _scatter_clutter(stage, np.array(reach) * rng.uniform(0.2, 1.3))
    for _ in range(0 if columns else rng.integers(0, 4)):
        texture = pick(rng, pick(rng, [pick(rng, stock.words), *stock.covers.values()]))
        stage.lay_card(texture, rng.normal(0, 90, 2), rng.uniform(0, 6.3))
    for index in range(columns * rows):
        place = (np.array([index % columns - columns / 2, index // columns - rows / 2]) + 0.5) * pitch
        angle = rng.normal(0, 0.05) + rng.integers(4) * np.pi / 2
        stage.lay_key(
            pick(rng, stock.keys), stage.outline(place + rng.normal(0, 1.5, 2), (KEY_MM, KEY_MM), angle)
        )
    for _ in range(0 if columns else pick(rng, (0, 1, 1, 2, 2, 3))):
        stage.stand_key(pick(rng, stock.keys), rng.uniform(110, 400, 2), log_uniform(rng, 50, 400))
    return _finish(stage, 1)[0]


def _scatter_clutter(stage: Stage, reach: Array) -> None:
    rng = stage.rng
    if rng.random() < 0.4:
        # The room beyond the table's edge.
        angle = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.1)
        room = np.dstack([pick(rng, stage.stock.tables)[::3, ::3], np.full((214, 214), 255, np.uint8)])
        centre = rotation(angle) @ (0, reach.max() + 100)
        stage.lay(room, stage.outline(centre, (900, 300), angle))
    for _ in range(rng.integers(0, 6)):
        texture = pick(rng, stage.stock.clutter)
        size = np.array(texture.shape[1::-1]) * log_uniform(rng, 0.25, 0.9)
        place = _beside(rng, reach)
        stage.lay(texture, stage.outline(place, (size[0], size[1]), rng.uniform(0, 6.3)), 4)


def _lay_spares(stage: Stage, pitch: Array) -> list[Array]:
    """Piles, spare cards and the key card beside the board. Returns their places."""
    rng, stock = stage.rng, stage.stock
    places = [_beside(rng, 2.5 * pitch + rng.uniform(48, 90)) for _ in range(pick(rng, (0, 1, 2, 3, 5)))]
    for place in places:
        if rng.random() < 0.35:
            outline = stage.outline(place, (KEY_MM, KEY_MM), rng.uniform(0, 6.3))
            if rng.random() < 0.5:
                stage.lay_key(pick(rng, stock.keys), outline)
            else:
                stage.stand_key(pick(rng, stock.keys), outline.mean(axis=0), 0.75 * np.ptp(outline[:, 0]))
            continue
        kind = pick(rng, [pick(rng, stock.words), *stock.covers.values()])
        angle, fan = rng.uniform(0, 6.3), rng.random()
        for _ in range(rng.integers(1, 6)):
            stage.lay_card(
                pick(rng, kind), place + rng.normal(0, 9 * fan, 2), angle + rng.normal(0, 0.4 * fan)
            )
    return places


def _beside(rng: Random, reach: Array) -> Array:
    side = rng.integers(4)
    return (UNIT_QUAD[side] + rng.random() * (UNIT_QUAD[side - 1] - UNIT_QUAD[side])) * reach


def _finish(stage: Stage, harshness: float) -> tuple[Scene, Array]:
    visible = stage.canvas.visible()

    def seen(laid: Laid) -> float:
        return float(visible[laid.number])

    cards = [(laid.quad, seen(laid)) for laid in stage.cards if seen(laid) > 0.05]
    keys = [
        (laid.quad, seen(laid), face.layout, face.red_lights)
        for laid, face in stage.keys
        if seen(laid) > 0.05
    ]
    return Scene(photograph(stage.rng, stage.canvas.pixels, harshness), cards, keys), visible
