"""Read the key cards in a photo, cell by cell."""

from collections.abc import Iterable

import numpy as np

from ..engine.edition import CLASSIC
from ..seam.arrays import Floats, Pixels, sigmoid, softmax
from ..seam.models import KEY_READER
from ..seam.networks import run
from .cells import CELLS, MIDDLE, SIDE, TILES
from .crops import KEY_WINDOW, Cropper, adjust
from .detect import Found, detect_whole, distinct, join
from .geometry import UNIT_QUAD, area, half_axes, homography, project
from .light import key_input
from .reading import KeyCardReading
from .thresholds import KeyCards

_COMMON_ROLES = [at for at, role in enumerate(CLASSIC.roles) if role != "assassin"]


def find_key_cards(pixels: Pixels, sizes: Iterable[int]) -> tuple[KeyCardReading, ...]:
    """Every key card in an upright RGB photo, clearest first."""
    photo = Cropper(pixels)
    return read_key_cards(photo, search_key_cards(photo, sizes))


def search_key_cards(photo: Cropper, sizes: Iterable[int]) -> Found:
    """Look at several sizes, since a key card may fill the frame or be one of forty."""
    return join(*(detect_whole(photo, size).key_cards for size in sizes))


def read_key_cards(photo: Cropper, found: Found) -> tuple[KeyCardReading, ...]:
    """Those of `found` that are key cards on a closer look, clearest first."""
    quads = _straightened(photo, found.quads)
    if not len(quads):
        return ()
    readings = [_read(photo, _top_edge_first(quad)) for quad in quads]
    clearest = [readings[index] for index in distinct(quads, np.array([*map(_clarity, readings)]))]
    return tuple(filter(_has_every_colour, clearest))


def cell_quads(corners: Floats) -> Floats:
    """Each cell's square, given the corners that go round them all."""
    to_photo = homography(MIDDLE + SIDE / 2 * UNIT_QUAD, corners)
    return project(to_photo, CELLS[:, None] + KeyCards.CELL_HALF_SIDE * UNIT_QUAD)


def _straightened(photo: Cropper, quads: Floats) -> Floats:
    """Each look straightens the cards better for the next, and drops what is no key card."""
    for least in KeyCards.LOOKS:
        if not len(quads):
            break
        output = run(KEY_READER, pixels=key_input(photo.cut_all(quads, KEY_WINDOW)))
        quads = adjust(quads, output["corners"])
        quads = quads[(sigmoid(output["is_key"][:, 0]) > least) & (area(quads) > 0)]
    return quads


def _read(photo: Cropper, quad: Floats) -> KeyCardReading:
    """Average over the card's turns, whose errors differ."""
    crop, turns = photo.cut(quad, KEY_WINDOW), CLASSIC.symmetries
    output = run(KEY_READER, pixels=key_input(np.stack([np.rot90(crop, turn) for turn in turns])))
    views = softmax(output["cells"].astype(float).reshape(len(turns), SIDE, SIDE, -1))
    cells = np.mean([np.rot90(view, -turn) for turn, view in zip(turns, views, strict=True)], axis=0)
    red_lights = float(sigmoid(output["red_lights"].mean()))
    return KeyCardReading(quad / photo.size, cells.reshape(TILES, -1), red_lights)


def _top_edge_first(quad: Floats) -> Floats:
    def uprightness(turned: Floats) -> float:
        axes = half_axes(turned)
        return float(np.trace(axes / np.linalg.norm(axes, axis=0)))

    return max((np.roll(quad, turn, axis=0) for turn in range(len(quad))), key=uprightness)


def _clarity(reading: KeyCardReading) -> float:
    """The chance that every cell is right; between clear cards, the larger wins."""
    return float(np.prod(reading.cells.max(axis=1)) + KeyCards.SIZE_WEIGHT * area(reading.corners))


def _has_every_colour(reading: KeyCardReading) -> bool:
    return bool(reading.cells[:, _COMMON_ROLES].sum(axis=0).min() > KeyCards.FEWEST_OF_A_COLOUR)
