"""Rendered photos of key cards, for tests: one alone, or many laid out together for the deck import."""

from collections.abc import Sequence

import numpy as np

from .key_faces import KeyFace, draw_key_card
from .lighting import photograph
from .paint import Array, Random, log_uniform
from .stage import KEY_MM, Stage, View
from .stock import Stock, make_stock


def render_key_photo(rng: Random, stock: Stock, face: KeyFace, harshness: float = 1) -> tuple[Array, int]:
    """One key card, from a fifth of the frame's height to all of it, and the clockwise quarter turns in
    which it is seen. It is never near a diagonal, where two turns would be as right."""
    size, turns = (1024, 768), int(rng.integers(4))
    view = View(rng.uniform(-0.3, 0.3), rng.uniform(0, 0.8), rng.uniform(200, 600), rng.normal(0, 0.05), size)
    fill = log_uniform(rng, 0.2, 0.95)
    camera = view.framing((KEY_MM / 2, KEY_MM / 2), fill, rng.uniform(-0.4, 0.4, 2) * (1 - fill))
    stage = Stage(rng, stock, camera, size)
    stage.lay_key(face, stage.outline(np.zeros(2), (KEY_MM, KEY_MM), turns * np.pi / 2))
    return photograph(rng, stage.canvas.pixels, harshness), turns


def render_key_sheet(
    layouts: Sequence[str],
    seed: int,
    tilt: float = 0.6,
    size: tuple[int, int] = (2400, 1800),
    lights: bool | None = None,
) -> Array:
    """Rows of eight cards, each any way round, seen at `tilt` radians. `lights` forces red or blue ones."""
    rng = np.random.default_rng(seed)
    columns, rows, pitch = min(len(layouts), 8), -(-len(layouts) // 8), KEY_MM + 8
    view = View(rng.normal(0, 0.08), tilt, 800, 0, size)
    camera = view.framing((columns * pitch / 2, rows * pitch / 2), 0.94, np.zeros(2))
    stage = Stage(rng, make_stock(rng, 1), camera, size)
    for index, layout in enumerate(layouts):
        # One seed for every face, as the cards of a box are printed alike.
        face = draw_key_card(np.random.default_rng(seed), layout, lights)
        place = (np.array([index % 8 - columns / 2, index // 8 - rows / 2]) + 0.5) * pitch
        angle = rng.normal(0, 0.04) + rng.integers(4) * np.pi / 2
        stage.lay_key(face, stage.outline(place + rng.normal(0, 1.2, 2), (KEY_MM, KEY_MM), angle))
    return photograph(rng, stage.canvas.pixels, 0.6)
