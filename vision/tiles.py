"""Say what lies on each tile."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from ..seam.arrays import Floats, Pixels
from ..seam.networks import shipped
from .crops import TILE_WINDOW, Cropper, tile_input, white_of
from .geometry import adjust
from .reading import STATES

UNSEEN = STATES.index("unseen")
NO_CARD = len(STATES)
_PLAIN = 0.99


@dataclass(frozen=True)
class Tiles:
    quads: Floats
    """The cards' corners, made exact. The first edge is the top of the print."""
    chances: Floats
    """For each of `STATES`, then for bare table."""

    @property
    def is_card(self) -> Floats:
        return self.chances[:, :UNSEEN].sum(axis=1)

    def only(self, picks: NDArray[np.intp] | NDArray[np.bool_]) -> "Tiles":
        return Tiles(self.quads[picks], self.chances[picks])


def classify(photo: Cropper, quads: Floats) -> Tiles:
    """Read the cards at `quads`, taking the brightest of them as white."""
    if not len(quads):
        return Tiles(quads, np.zeros((0, NO_CARD + 1)))
    crops = photo.cut_all(quads, TILE_WINDOW)
    return _classify(crops, quads, white_of(crops))


def classify_with_care(photo: Cropper, quads: Floats, others: Floats) -> Tiles:
    """As `classify`, but a card that is not plain is averaged over five views, two of them at `others`."""
    crops = photo.cut_all(quads, TILE_WINDOW)
    white = white_of(crops)
    tiles = _classify(crops, quads, white)
    unsure = np.flatnonzero(tiles.chances.max(axis=1) < _PLAIN)
    if len(unsure):
        views = np.concatenate([tiles.quads[unsure], others[unsure]])
        views = np.concatenate([views, np.roll(views, 2, axis=1)])
        again = _classify(photo.cut_all(views, TILE_WINDOW), views, white)
        tiles.chances[unsure] = (
            tiles.chances[unsure] + again.chances.reshape(4, len(unsure), -1).sum(axis=0)
        ) / 5
    return tiles


def _classify(crops: Pixels, quads: Floats, white: Floats) -> Tiles:
    output = np.asarray(shipped("tiles").run(None, {"pixels": tile_input(crops, white)})[0], float)
    chances = softmax(output[:, : NO_CARD + 1], axis=1)
    # Corners mean nothing where there is no card to see.
    seen = chances[:, :UNSEEN].sum(axis=1) > 0.5
    exact = adjust(quads, output[:, 8:].reshape(-1, 4, 2) / 4 * seen[:, None, None])
    upside_down = (output[:, 7] > 0)[:, None, None]
    return Tiles(np.where(upside_down, np.roll(exact, 2, axis=1), exact), chances)
