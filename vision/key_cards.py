"""Read the key cards in a photo, cell by cell."""

from collections.abc import Iterable

import numpy as np
from scipy.special import expit, softmax

from ..seam.arrays import Floats, Pixels
from ..seam.networks import shipped
from .crops import KEY_WINDOW, Cropper, key_input
from .detect import Found, detect_whole, distinct, join
from .geometry import adjust, area, half_axes
from .reading import KeyCardReading

_CELLS, _IS_KEY, _RED_LIGHTS, _OFFSETS = np.s_[:, :100], 100, 101, np.s_[:, 102:]


def find_key_cards(pixels: Pixels, sizes: Iterable[int]) -> tuple[KeyCardReading, ...]:
    """Every key card in an upright RGB photo, clearest first."""
    photo = Cropper(pixels)
    return read_key_cards(photo, search_key_cards(photo, sizes))


def search_key_cards(photo: Cropper, sizes: Iterable[int]) -> Found:
    """Look at several sizes, since a key card may fill the frame or be one of forty."""
    return join(*(detect_whole(photo, size)[1] for size in sizes))


def read_key_cards(photo: Cropper, found: Found) -> tuple[KeyCardReading, ...]:
    """Those of `found` that are key cards on a closer look, clearest first."""
    quads = found.quads
    # Each look straightens the card better for the next.
    for least in (0.02, 0.2, 0.5):
        if not len(quads):
            return ()
        output = _run(photo.cut_all(quads, KEY_WINDOW))
        quads = adjust(quads, output[_OFFSETS].reshape(-1, 4, 2) / 4)
        quads = quads[(expit(output[:, _IS_KEY]) > least) & (area(quads) > 0)]
    readings = [_read(photo, _top_edge_first(quad)) for quad in quads]
    clearest = [readings[index] for index in distinct(quads, np.array([*map(_clarity, readings)]))]
    # Something square with hardly any red, blue or beige in it is no key.
    return tuple(reading for reading in clearest if reading.cells[:, :3].sum(axis=0).min() > 3)


def _read(photo: Cropper, quad: Floats) -> KeyCardReading:
    """Average over the card's four turns, whose errors differ."""
    crop = photo.cut(quad, KEY_WINDOW)
    output = _run(np.stack([np.rot90(crop, turn) for turn in range(4)]))
    turned = output[_CELLS].reshape(4, 5, 5, 4)
    cells = np.mean([np.rot90(softmax(cells, axis=-1), -turn) for turn, cells in enumerate(turned)], axis=0)
    return KeyCardReading(
        quad / photo.size, cells.reshape(25, 4), float(expit(output[:, _RED_LIGHTS].mean()))
    )


def _run(crops: Pixels) -> Floats:
    return np.asarray(shipped("keys").run(None, {"pixels": key_input(crops)})[0], float)


def _top_edge_first(quad: Floats) -> Floats:
    def uprightness(turned: Floats) -> float:
        axes = half_axes(turned)
        return float(np.trace(axes / np.linalg.norm(axes, axis=0)))

    return max((np.roll(quad, turn, axis=0) for turn in range(4)), key=uprightness)


def _clarity(reading: KeyCardReading) -> float:
    """The chance that every cell is right; between clear cards, the larger wins."""
    return float(np.prod(reading.cells.max(axis=1)) + area(reading.corners) / 10)
