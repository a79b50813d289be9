"""Quadrilaterals and homographies. A quad is four (x, y) corners, clockwise on the screen."""

import cv2
import numpy as np

from ..seam.arrays import Floats

UNIT_QUAD = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], dtype=np.float64)


def project(matrix: Floats, points: Floats) -> Floats:
    """Send points of any shape (..., 2) through a homography."""
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[..., :2] / moved[..., 2:]


def homography(source: Floats, target: Floats) -> Floats:
    """The homography that takes one quad to another."""
    return np.asarray(
        cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32)), float
    )


def rectangle(width: float, height: float) -> Floats:
    return (UNIT_QUAD + 1) / 2 * (width, height)


def half_axes(quads: Floats) -> Floats:
    """(..., 2, 2) matrices whose columns are half a quad's first and second sides."""
    return np.swapaxes(quads, -1, -2) @ UNIT_QUAD / 4


def area(quads: Floats) -> Floats:
    """Positive for a clockwise quad."""
    first, second = quads[..., 2, :] - quads[..., 0, :], quads[..., 3, :] - quads[..., 1, :]
    return (first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]) / 2


def is_convex(quad: Floats) -> bool:
    """Whether the quad is clockwise and has no dent or crossing."""
    sides = np.roll(quad, -1, axis=0) - quad
    following = np.roll(sides, -1, axis=0)
    return bool((sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0] > 0).all())


def rotation(angle: float | Floats) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack([np.stack([cos, -sin], -1), np.stack([sin, cos], -1)], -2)


def adjust(quads: Floats, offsets: Floats) -> Floats:
    """Move corners by `offsets`, given in half sides of their own quad."""
    moved = UNIT_QUAD + np.clip(offsets, -0.9, 0.9)
    matrices = np.array([homography(UNIT_QUAD, quad) for quad in quads])
    placed = moved @ matrices[:, :, :2].transpose(0, 2, 1) + matrices[:, None, :, 2]
    return placed[..., :2] / placed[..., 2:]
