"""Quadrilaterals and homographies. A quad is four (x, y) corners, clockwise on the screen."""

import numpy as np

from ..seam.arrays import Flags, Floats

UNIT_QUAD = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], dtype=np.float64)

_UNIT_QUAD_TO_SQUARE = np.array([[0.5, 0, 0.5], [0, 0.5, 0.5], [0, 0, 1]])
_REFINEMENTS = 3  # At most. The linear fit starts so near that one is usually enough.
_SETTLED = 0.01  # In cells. After a step this small, the next moves no card by a thousandth of one.


def project(matrix: Floats, points: Floats) -> Floats:
    """Send points (..., 2) through a homography, or (count, points, 2) through one each."""
    shift = matrix[:, 2] if matrix.shape == (3, 3) else matrix[:, None, :, 2]
    moved = points @ matrix[..., :2].mT + shift
    return moved[..., :2] / moved[..., 2:]


def from_unit_quad(quads: Floats) -> Floats:
    """(..., 3, 3) homographies that take `UNIT_QUAD` to each quad."""
    corners = np.concatenate([quads, np.ones((*quads.shape[:-1], 1))], axis=-1)
    first, second, third, fourth = (corners[..., at, :] for at in range(4))
    # Scaled by their depths, the corners are a parallelogram again.
    diagonal, to_second, to_fourth = first - third, second - third, fourth - third
    spanned = _cross(to_second, to_fourth)
    depths = np.stack([_cross(diagonal, to_fourth), _cross(to_second, diagonal)])
    # A quad with no area has no perspective.
    depths = np.divide(depths, spanned, out=np.ones_like(depths), where=spanned != 0)[..., None]
    along, down = second * depths[0] - first, fourth * depths[1] - first
    return np.stack([along, down, first], axis=-1) @ _UNIT_QUAD_TO_SQUARE


def homography(source: Floats, target: Floats) -> Floats:
    """The homography that takes one quad to another."""
    from_source, from_target = from_unit_quad(np.stack([source, target]))
    return from_target @ np.linalg.inv(from_source)


def fit_homography(sources: Floats, targets: Floats) -> Floats | None:
    """The homography with the least squared error among the targets. None if the points pin none down."""
    # Centred and scaled points keep the equations well conditioned.
    centre, scale = sources.mean(axis=0), sources.std()
    normalise = np.array([[1, 0, -centre[0]], [0, 1, -centre[1]], [0, 0, scale]]) / scale
    points = np.column_stack([(sources - centre) / scale, np.ones(len(sources))])
    # Gauss-Newton steps. From these starting values, the first step is the linear fit.
    matrix, fitted, depths = np.diag([0.0, 0, 1]), targets, np.ones((len(points), 1))
    errors = targets
    terms = np.zeros((len(points), 2, 8))
    terms[:, 0, :3] = terms[:, 1, 3:6] = points
    for step in range(1 + _REFINEMENTS):
        terms[:, :, 6:] = -fitted[:, :, None] * points[:, None, :2]
        slopes = (terms / depths[:, :, None]).reshape(-1, 8)
        try:
            matrix.flat[:8] += np.linalg.solve(slopes.T @ slopes, slopes.T @ errors.ravel())
        except np.linalg.LinAlgError:
            return None
        moved = points @ matrix.T
        before, depths = fitted, moved[:, 2:]
        fitted = moved[:, :2] / depths
        errors = targets - fitted
        if step and np.abs(fitted - before).max() < _SETTLED:
            break
    return matrix @ normalise


def median(rows: Floats) -> Floats:
    """Along the first axis. For a board's few cards, `np.median` spends most of its time getting ready."""
    ordered = np.sort(rows, axis=0)
    return (ordered[(len(rows) - 1) // 2] + ordered[len(rows) // 2]) / 2


def rectangle(width: float, height: float) -> Floats:
    return (UNIT_QUAD + 1) / 2 * (width, height)


def half_axes(quads: Floats) -> Floats:
    """(..., 2, 2) matrices whose columns are half a quad's first and second sides."""
    return quads.mT @ UNIT_QUAD / 4


def area(quads: Floats) -> Floats:
    """Positive for a clockwise quad."""
    return _cross(quads[..., 2, :] - quads[..., 0, :], quads[..., 3, :] - quads[..., 1, :]) / 2


def is_convex(quad: Floats) -> bool:
    """Whether the quad is clockwise and has no dent or crossing."""
    sides = _sides(quad)
    return bool((_cross(sides, np.roll(sides, -1, axis=0)) > 0).all())


def contains(quad: Floats, points: Floats) -> Flags:
    """Which of the points (..., 2) lie in a convex quad, whichever way round it goes."""
    turns = _cross(_sides(quad), points[..., None, :] - quad)
    return np.asarray((turns >= 0).all(axis=-1) | (turns <= 0).all(axis=-1))


def rotation(angle: float | Floats) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack([np.stack([cos, -sin], -1), np.stack([sin, cos], -1)], -2)


def half_turned(quads: Floats) -> Floats:
    """The same quads, starting from their opposite corners."""
    return np.roll(quads, 2, axis=-2)


def _sides(quad: Floats) -> Floats:
    return np.roll(quad, -1, axis=-2) - quad


def _cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
