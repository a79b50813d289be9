"""Say what lies on each tile."""

from dataclasses import dataclass

import numpy as np

from ..seam.arrays import Flags, Floats, Indices, Pixels, softmax
from ..seam.models import TILE_READER
from ..seam.networks import run
from .crops import TILE_WINDOW, Cropper, adjust
from .geometry import half_turned
from .light import tile_input, white_of
from .reading import STATES
from .thresholds import Classifying

HIDDEN = STATES.index("hidden")
UNSEEN = STATES.index("unseen")
NO_CARD = len(STATES)


@dataclass(frozen=True)
class Classified:
    """What the tile reader made of some places in a photo."""

    quads: Floats
    """The cards' corners, made exact. The first edge is the top of the print."""
    chances: Floats
    """For each of `STATES`, then for bare table."""

    @property
    def is_card(self) -> Floats:
        return self.chances[:, :UNSEEN].sum(axis=1)

    @property
    def is_word(self) -> Floats:
        return self.chances[:, HIDDEN]

    @property
    def is_bare(self) -> Floats:
        return self.chances[:, NO_CARD]

    def only(self, picks: Indices | Flags) -> "Classified":
        return Classified(self.quads[picks], self.chances[picks])


def classify(photo: Cropper, quads: Floats) -> Classified:
    """Read the cards at `quads`, taking the brightest of them as white."""
    if not len(quads):
        return Classified(quads, np.zeros((0, NO_CARD + 1)))
    crops = photo.cut_all(quads, TILE_WINDOW)
    return _classify(crops, quads, white_of(crops))


def classify_with_care(photo: Cropper, quads: Floats, others: Floats) -> Classified:
    """As `classify`, but a card that is not plain is averaged over five views, two of them at `others`."""
    crops = photo.cut_all(quads, TILE_WINDOW)
    white = white_of(crops)
    first = _classify(crops, quads, white)
    unsure = np.flatnonzero(first.chances.max(axis=1) < Classifying.PLAIN)
    if len(unsure):
        views = np.concatenate([first.quads[unsure], others[unsure]])
        views = np.concatenate([views, half_turned(views)])
        again = _classify(photo.cut_all(views, TILE_WINDOW), views, white)
        by_view = again.chances.reshape(-1, len(unsure), NO_CARD + 1)
        first.chances[unsure] = np.mean([first.chances[unsure], *by_view], axis=0)
    return first


def _classify(crops: Pixels, quads: Floats, white: Floats) -> Classified:
    output = run(TILE_READER, pixels=tile_input(crops, white))
    rough = Classified(quads, softmax(output["states"].astype(float)))
    # Corners mean nothing where there is no card to see.
    exact = adjust(quads, output["corners"] * (rough.is_card > Classifying.LIKELY)[:, None])
    upside_down = (output["upside_down"] > 0)[:, None]
    return Classified(np.where(upside_down, half_turned(exact), exact), rough.chances)
