"""Grow a lattice through detected cards, starting from one of them."""

from dataclasses import dataclass

import numpy as np

from ..seam.arrays import Floats, Indices
from .geometry import fit_homography, half_axes, project
from .thresholds import Growing


@dataclass(frozen=True)
class Lattice:
    matrix: Floats
    """From the photo's pixels to cells: columns run along the cards' long sides."""
    members: Indices
    cells: Floats

    @property
    def signature(self) -> bytes:
        """The same for two lattices that differ only in their seed."""
        return self.members.tobytes() + (self.cells - self.cells[0]).tobytes()


def grow_lattice(quads: Floats, seed: int) -> Lattice | None:
    """The lattice through `seed` and its neighbours, of whatever extent; None if they form none."""
    centres = quads.mean(axis=1)
    lattice = _sprout(quads, centres, seed)
    for _ in range(Growing.ROUNDS):
        if lattice is None:
            return None
        members, cells = _cards_in_reach(lattice, centres)
        if np.array_equal(members, lattice.members):
            break
        matrix = fit_cells(centres[members], cells)
        lattice = None if matrix is None else Lattice(matrix, members, cells)
    return lattice if lattice and len(lattice.members) >= Growing.FEWEST_CARDS else None


def fit_cells(centres: Floats, cells: Floats) -> Floats | None:
    """The least-squares map from centres to cells: a homography if enough cards pin one down."""
    if len(cells) <= 1 or _spread(cells) < Growing.LEAST_SPREAD:
        return None
    is_wide = np.ptp(cells, axis=0).min() >= Growing.SPAN_FOR_PERSPECTIVE
    if is_wide and len(cells) >= Growing.CARDS_FOR_PERSPECTIVE:
        matrix = _in_perspective(centres, cells)
        if matrix is not None:
            return matrix
    affine = np.linalg.lstsq(np.column_stack([centres, np.ones(len(cells))]), cells)[0].T
    return np.vstack([affine, (0, 0, 1)]) if np.linalg.det(affine[:, :2]) > 0 else None


def _spread(cells: Floats) -> float:
    """The determinant of their covariance."""
    centred = cells - cells.mean(axis=0)
    (across, both), (_, down) = (centred.T @ centred / (len(cells) - 1)).tolist()
    return across * down - both**2


def _in_perspective(centres: Floats, cells: Floats) -> Floats | None:
    """None unless a camera could see the cards so: all in front of it, and not mirrored."""
    matrix = fit_homography(centres, cells)
    if matrix is None:
        return None
    depths = centres @ matrix[2, :2] + matrix[2, 2]
    matrix, depths = matrix / depths[0], depths / depths[0]
    return matrix if depths.min() > Growing.LEAST_DEPTH and np.linalg.det(matrix) > 0 else None


def _sprout(quads: Floats, centres: Floats, seed: int) -> Lattice | None:
    """The seed alone, with an affine map from the steps to its neighbours along its two sides."""
    offsets = centres - centres[seed]
    in_half_sides = offsets @ np.linalg.inv(half_axes(quads[seed])).T
    across, down = _step(offsets, in_half_sides), _step(offsets, in_half_sides[:, ::-1])
    if across is None or down is None or np.linalg.det([across, down]) <= 0:
        return None
    linear = np.linalg.inv(np.column_stack([across, down]))
    matrix = np.vstack([np.column_stack([linear, -linear @ centres[seed]]), (0, 0, 1)])
    return Lattice(matrix, np.array([seed]), np.zeros((1, 2)))


def _step(offsets: Floats, in_half_sides: Floats) -> Floats | None:
    """The mean step to the nearest card ahead and the nearest behind, along the first axis."""
    nearest, furthest = Growing.NEIGHBOUR_ALONG
    steps = []
    for sign in (1, -1):
        along, aside = sign * in_half_sides[:, 0], np.abs(in_half_sides[:, 1])
        in_line = (along > nearest) & (along < furthest) & (aside < Growing.NEIGHBOUR_ASIDE)
        if in_line.any():
            steps.append(sign * offsets[np.where(in_line, along + aside, np.inf).argmin()])
    return np.mean(steps, axis=0) if steps else None


def _cards_in_reach(lattice: Lattice, centres: Floats) -> tuple[Indices, Floats]:
    """The cards that lie on the lattice's cells or on those next to them, and the cell of each."""
    places = project(lattice.matrix, centres)
    cells = np.round(places)
    errors = np.abs(places - cells).max(axis=1)
    # Only one step beyond what is known, since perspective bends a longer guess.
    is_beside = np.abs(cells[:, None] - lattice.cells[None]).max(axis=2).min(axis=1) <= 1
    is_near = np.abs(cells).max(axis=1) <= Growing.FURTHEST_CELL
    fitting = np.flatnonzero(is_beside & is_near & (errors < Growing.OFF_CELL))
    members = _best_on_each_cell(fitting[np.argsort(errors[fitting])], cells)
    return members, cells[members]


def _best_on_each_cell(best_first: Indices, cells: Floats) -> Indices:
    cell_numbers = cells[best_first] @ (1, 2 * Growing.FURTHEST_CELL + 1)
    return np.sort(best_first[np.unique(cell_numbers, return_index=True)[1]])
