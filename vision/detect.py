"""Find cards and key cards, each with its four corners."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit

from ..seam.arrays import Floats
from ..seam.networks import shipped
from .crops import OUTSIDE, Cropper, Window, level_colours
from .geometry import half_axes, homography, project, rectangle
from .shapes import STRIDE, decode_shapes

_LEAST_SCORE = 0.22
_MOST = 120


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


def join(*founds: Found) -> Found:
    return Found(np.concatenate([f.quads for f in founds]), np.concatenate([f.scores for f in founds]))


def detect_whole(photo: Cropper, longest: int) -> tuple[Found, Found]:
    """The cards and the key cards in the whole photo, looked at with `longest` pixels on its long side."""
    width, height = photo.size
    scale = longest / max(width, height)
    return detect(
        photo, rectangle(width, height), (max(round(width * scale), 1), max(round(height * scale), 1))
    )


def detect(photo: Cropper, region: Floats, size: tuple[int, int]) -> tuple[Found, Found]:
    """The cards and the key cards in one quad of the photo, straightened to `size`."""
    view = level_colours(photo.cut(region, Window(size, size)))
    view = cv2.copyMakeBorder(view, 0, -size[1] % 32, 0, -size[0] % 32, cv2.BORDER_CONSTANT, value=OUTSIDE)
    output = np.asarray(shipped("detector").run(None, {"pixels": view[None]})[0])[0]
    back = homography(rectangle(*size), region)
    return _peaks(output, 0, back), _peaks(output, 1, back)


def _peaks(output: Floats, kind: int, back: Floats) -> Found:
    heat = expit(output[kind])
    rows, columns = np.nonzero(
        (heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8)) * 0.85) & (heat > _LEAST_SCORE)
    )
    if not len(rows):
        return Found(np.zeros((0, 4, 2)), np.zeros(0))
    values = output[2:, rows, columns].T
    centres = (np.column_stack([columns, rows]) + 0.5 + values[:, :2]) * STRIDE
    return Found(project(back, decode_shapes(centres, values[:, 2:])), heat[rows, columns]).thinned()


def distinct(quads: Floats, scores: Floats) -> list[int]:
    """Indices by falling score, without each quad whose centre lies well inside a better one."""
    order = np.argsort(-scores)[: 5 * _MOST]
    centres = quads[order].mean(axis=1)
    apart = (centres[None] - centres[:, None]) @ np.linalg.inv(half_axes(quads[order])).transpose(0, 2, 1)
    inside = np.triu(np.abs(apart).max(axis=2, initial=0) < 0.75, 1)
    kept = np.ones(len(order), bool)
    for index in np.flatnonzero(inside.any(axis=1)):
        if kept[index]:
            kept &= ~inside[index]
    return order[kept][:_MOST].tolist()
