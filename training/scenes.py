"""Whole scenes with their true answers: games, key cards and tables with neither."""

from dataclasses import dataclass

import numpy as np

from ..vision.cells import SIDE
from ..vision.geometry import UNIT_QUAD, half_axes, rotation
from .faces import COVERS
from .lighting import photograph
from .other_cards import square_card
from .paint import Array, Random, log_uniform, pick, vary
from .stage import CARD_MM, KEY_MM, Laid, Stage, View
from .stock import Stock
from .truth import Gap, LaidCard, Scene

SIZE = (512, 512)


@dataclass(frozen=True)
class Setup:
    """How a board differs from a plain classic one."""

    covers: dict[str, list[Array]] | None = None
    """In place of the stock's."""
    tokens: tuple[int, ...] = ()
    """The tiles with a Duet token, named twice for two."""
    intruders: int = 0


_CLASSIC = Setup()


def random_game(rng: Random, stock: Stock, least_fill: float = 0.4) -> Scene:
    kind, box = rng.random(), pick(rng, stock.words)
    intruders = pick(rng, (0, 0, 0, 0, 1, 2, 4))
    if kind < 0.65:
        states, setup = _classic_states(rng, 25), Setup(intruders=intruders)
    elif kind < 0.92:
        states = _shuffled(rng, ["agent"] * rng.integers(0, 16) + ["assassin"] * (rng.random() < 0.3), 25)
        words = [tile for tile, state in enumerate(states) if state == "hidden"]
        setup = Setup(tokens=tuple(rng.choice(words, rng.integers(0, 12)).tolist()), intruders=intruders)
    else:
        box, covers = _square_box(rng, stock)
        states, setup = _classic_states(rng, 20), Setup(covers=covers)
    fill = rng.uniform(least_fill, 1.05) if rng.random() < 0.85 else rng.uniform(1, 1.7)
    return game_scene(rng, stock, states, [pick(rng, box) for _ in states], random_view(rng), fill, 1, setup)


def _classic_states(rng: Random, count: int) -> list[str]:
    covered = 0 if rng.random() < 0.12 else int(rng.integers(2, count - 1))
    return _shuffled(rng, rng.choice(COVERS, covered, p=(0.28, 0.28, 0.3, 0.14)).tolist(), count)


def _shuffled(rng: Random, covers: list[str], count: int) -> list[str]:
    return rng.permutation(covers + ["hidden"] * (count - len(covers))).tolist()


def _square_box(rng: Random, stock: Stock) -> tuple[list[Array], dict[str, list[Array]]]:
    """The picture cards and the covers of a game with square cards."""
    border, margin = vary(rng, (238, 235, 228), 4, rng.uniform(0.85, 1.05)), pick(rng, (0, 0, 4, 8))

    def some(faces: list[Array], count: int) -> list[Array]:
        return [square_card(pick(rng, faces), border, margin) for _ in range(count)]

    return some(stock.pictures, 10), {kind: some(stock.covers[kind], 3) for kind in COVERS}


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
    setup: Setup = _CLASSIC,
) -> Scene:
    """A board of `words`, covered as in `states`, that takes `fill` of the frame."""
    count, square = len(words), words[0].shape[0] == words[0].shape[1]
    shape = np.array([SIDE, count // SIDE])
    card = np.array([CARD_MM[0], CARD_MM[0 if square else 1]])
    pitch = card + log_uniform(rng, 2, 28) * rng.uniform(0.6, 1.4, 2)
    reach = shape / 2 * pitch
    shift = rng.normal(0, 1, 2) * (0.015 * harshness + 0.2 * max(1 - fill, 0))
    stage = Stage(rng, stock, view.framing((reach[0], reach[1]), fill, shift), view.size)
    _scatter_clutter(stage, reach + 90)
    untidy, either_way = log_uniform(rng, 0.4, 5), rng.random() < 0.4
    cells = np.column_stack([np.arange(count) % shape[0], np.arange(count) // shape[0]])
    places = (cells + 0.5) * pitch - reach + rng.normal(0, untidy, (count, 2))
    angles = (rng.normal(0, 0.03 * untidy, count) + np.pi * rng.integers(0, 2, count) * either_way).tolist()
    beneath = {
        tile: stage.lay_card(words[tile], places[tile], angles[tile])
        for tile in rng.permutation(count).tolist()
    }
    tops = beneath | _lay_covers(stage, setup.covers or stock.covers, states, places, angles, harshness)
    _lay_tokens(stage, setup.tokens, places, reach)
    _lay_spares(stage, reach)
    intruded: list[int] = rng.choice(count, setup.intruders).tolist()
    lookalikes = [_intrude(stage, places[tile], angles[tile]) for tile in intruded]
    if rng.random() < 0.25 * harshness:
        stage.reach_in(places[rng.integers(count)])
    visible = stage.canvas.visible()
    tiles = [
        LaidCard(
            state,
            tops[tile].quad,
            beneath[tile].quad,
            visible[tops[tile].number],
            tile in setup.tokens,
            square,
        )
        for tile, state in enumerate(states)
    ]
    return Scene(
        photograph(rng, stage.canvas.pixels, harshness),
        *stage.in_sight(visible),
        lookalikes,
        tiles,
        _gaps(stage, places, pitch),
        stage.outline(np.zeros(2), (2 * reach[0], 2 * reach[1]), 0),
    )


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
        centre = rng.uniform(110, 400, 2) if rng.random() < 0.85 else rng.uniform(-20, 532, 2)
        stage.stand_key(pick(rng, stock.keys), centre, log_uniform(rng, 50, 400))
    return Scene(photograph(rng, stage.canvas.pixels), *stage.in_sight(stage.canvas.visible()))


def _lay_covers(
    stage: Stage,
    covers: dict[str, list[Array]],
    states: list[str],
    places: Array,
    angles: list[float],
    harshness: float,
) -> dict[int, Laid]:
    rng = stage.rng
    sloppy, scale = rng.random() < 0.3 * harshness, rng.uniform(1, 1.08)
    laid = {}
    for tile in rng.permutation(len(states)).tolist():
        if states[tile] != "hidden":
            slip = (
                rng.uniform(-1, 1, 2) * (18, 17) if sloppy and rng.random() < 0.4 else rng.normal(0, 1.8, 2)
            )
            angle = angles[tile] + rng.normal(0, 0.15 if sloppy else 0.04) + np.pi * (rng.random() < 0.25)
            angle += rng.uniform(-1.6, 1.6) * (sloppy and rng.random() < 0.05)
            laid[tile] = stage.lay_card(pick(rng, covers[states[tile]]), places[tile] + slip, angle, scale)
    return laid


def _lay_tokens(stage: Stage, tiles: tuple[int, ...], places: Array, reach: Array) -> None:
    """Tokens on `tiles`, and the unused ones in a heap beside the board."""
    if not tiles:
        return
    rng = stage.rng
    scale, heap = rng.uniform(0.82, 1.4), _beside(rng, reach + rng.uniform(45, 80))
    spots = [places[tile] + rng.uniform(-1, 1, 2) * (25, 14) for tile in tiles]
    for spot in [*spots, *(heap + rng.uniform(-25, 25, (rng.integers(0, 6), 2)))]:
        stage.lay_token(pick(rng, stage.stock.tokens), spot, scale)


def _intrude(stage: Stage, place: Array, angle: float) -> Array:
    """Put something down on the card at `place`. Returns its quad."""
    rng = stage.rng
    thing, neat = pick(rng, stage.stock.intruders), rng.random() < 0.65
    angle += np.pi * rng.integers(2) + rng.normal(0, 0.07 if neat else 0.9)
    outline = stage.outline(place + rng.normal(0, 2.5 if neat else 11, 2), thing.millimetres, angle)
    return stage.lay(thing.texture, outline, thing.height).quad


def _gaps(stage: Stage, places: Array, pitch: Array) -> list[Gap]:
    """Places round the board and between its cards, with no card's centre in them."""
    rng, gaps = stage.rng, []
    centres = np.array([laid.quad.mean(axis=0) for laid in stage.cards])
    cards = {laid.number for laid in stage.cards}
    for _ in range(12):
        between = places[rng.integers(len(places))] + pitch * pick(rng, ((0.5, 0), (0, 0.5), (0.5, 0.5)))
        around = _beside(rng, np.abs(places).max(axis=0) + pitch * rng.uniform(0.6, 1.6))
        quad = stage.outline(between if rng.random() < 0.4 else around, CARD_MM, rng.normal(0, 0.1))
        apart = (centres - quad.mean(axis=0)) @ np.linalg.inv(half_axes(quad)).T
        if np.abs(apart).max(axis=1).min() > 1.15 and quad.max() > 0:
            framed = quad.min() > 0 and (quad < stage.frame[2]).all()
            gaps.append(Gap(quad, bool(framed and stage.canvas.number_at(quad.mean(axis=0)) in {0, *cards})))
    return gaps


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


def _lay_spares(stage: Stage, reach: Array) -> None:
    """Piles, spare cards and the key card beside the board."""
    rng, stock = stage.rng, stage.stock
    for _ in range(pick(rng, (0, 1, 2, 3, 5))):
        place = _beside(rng, reach + rng.uniform(48, 90))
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


def _beside(rng: Random, reach: Array) -> Array:
    side = rng.integers(4)
    return (UNIT_QUAD[side] + rng.random() * (UNIT_QUAD[side - 1] - UNIT_QUAD[side])) * reach
