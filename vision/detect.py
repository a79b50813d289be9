"""Find cards and key cards, each with its four corners."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..seam.arrays import Flags, Floats, Pixels, sigmoid
from ..seam.models import DETECTOR
from ..seam.networks import run
from .crops import OUTSIDE, Cropper, Window
from .geometry import half_axes, homography, project, rectangle
from .light import level_colours
from .shapes import STRIDE, decode_shapes
from .thresholds import Detection

_COARSEST_STRIDE = 32  # The detector's input must be a multiple of this.


@dataclass(frozen=True)
class Found:
    """Quads in the photo's pixels."""

    quads: Floats
    scores: Floats

    def __len__(self) -> int:
        return len(self.scores)

    def thinned(self) -> "Found":
        kept = distinct(self.quads, self.scores)
        return Found(self.quads[kept], self.scores[kept])


NOTHING = Found(np.zeros((0, 4, 2)), np.zeros(0))


class Detections(NamedTuple):
    cards: Found
    key_cards: Found


def join(*founds: Found) -> Found:
    return Found(np.concatenate([f.quads for f in founds]), np.concatenate([f.scores for f in founds]))


def detect_whole(photo: Cropper, longest: int) -> Detections:
    """What is in the whole photo, looked at with `longest` pixels on its long side."""
    width, height = photo.size
    scale = longest / max(width, height)
    size = (max(round(width * scale), 1), max(round(height * scale), 1))
    return detect(photo, rectangle(width, height), size)


def detect(photo: Cropper, region: Floats, size: tuple[int, int]) -> Detections:
    """What is in one quad of the photo, straightened to `size`."""
    view = level_colours(photo.cut(region, Window(size, size)))
    output = {name: batch[0] for name, batch in run(DETECTOR, pixels=padded_view(view)[None]).items()}
    back = homography(rectangle(*size), region)
    return Detections(_found(output, "cards", back), _found(output, "key_cards", back))


def distinct(quads: Floats, scores: Floats) -> list[int]:
    """Indices by falling score, without each quad whose centre lies well inside a better one."""
    order = np.argsort(-scores)[: Detection.MOST_PEAKS]
    centres = quads[order].mean(axis=1)
    apart = (centres[None] - centres[:, None]) @ np.linalg.inv(half_axes(quads[order])).mT
    inside = np.triu(np.abs(apart).max(axis=2, initial=0) < Detection.SAME_CARD, 1)
    kept = np.ones(len(order), bool)
    for index in np.flatnonzero(inside.any(axis=1)):
        if kept[index]:
            kept &= ~inside[index]
    return order[kept][: Detection.MOST].tolist()


def padded_view(view: Pixels) -> Pixels:
    height, width = view.shape[:2]
    shape = (height + -height % _COARSEST_STRIDE, width + -width % _COARSEST_STRIDE, 3)
    padded = np.full(shape, OUTSIDE[0], np.uint8)
    padded[:height, :width] = view
    return padded


def _found(output: dict[str, Floats], kind: str, back: Floats) -> Found:
    heat = sigmoid(output[kind][0])
    rows, columns = np.nonzero(_peaks(heat))
    if not len(rows):
        return NOTHING
    middles = np.column_stack([columns, rows]) + 0.5
    centres = (middles + output["offsets"][:, rows, columns].T) * STRIDE
    quads = decode_shapes(centres, output["shapes"][:, rows, columns].T)
    return Found(project(back, quads), heat[rows, columns]).thinned()


def _peaks(heat: Floats) -> Flags:
    """The cells that score well, and nearly as high as any of the eight round them."""
    framed = np.zeros(np.add(heat.shape, 2), heat.dtype)
    framed[1:-1, 1:-1] = heat
    across = np.maximum(np.maximum(framed[:, :-2], framed[:, 1:-1]), framed[:, 2:])
    highest = np.maximum(np.maximum(across[:-2], across[1:-1]), across[2:])
    return (heat >= highest * Detection.PEAK_SHARE) & (heat > Detection.LEAST_SCORE)
