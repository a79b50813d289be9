"""Grow a lattice through detected cards, starting from one of them."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ..seam.arrays import Floats
from .geometry import half_axes, project

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Lattice:
    matrix: Floats
    """From the photo's pixels to cells: columns run along the cards' long sides."""
    members: Indices
    cells: Floats


def grow_lattice(quads: Floats, seed: int) -> Lattice | None:
    """The lattice through `seed` and its neighbours, of whatever extent; None if they form none."""
    centres = quads.mean(axis=1)
    matrix = _first_guess(quads, centres, seed)
    if matrix is None:
        return None
    members, cells = np.array([seed]), np.zeros((1, 2))
    for _ in range(8):
        places = project(matrix, centres)
        nearest = np.round(places)
        error = np.abs(places - nearest).max(axis=1)
        # Only one step beyond what is known, since perspective bends a longer guess.
        beside = np.abs(nearest[:, None] - cells[None]).max(axis=2).min(axis=1) <= 1
        fitting = np.flatnonzero(beside & (error < 0.36) & (np.abs(nearest).max(axis=1) <= 5))
        fitting = fitting[np.argsort(error[fitting])]
        fitting = np.sort(fitting[np.unique(nearest[fitting] @ (1, 100), return_index=True)[1]])
        if np.array_equal(fitting, members):
            break
        members, cells = fitting, nearest[fitting]
        matrix = fit_cells(centres[members], cells)
        if matrix is None:
            return None
    return Lattice(matrix, members, cells) if len(members) >= 4 else None


def fit_cells(centres: Floats, cells: Floats) -> Floats | None:
    """The least-squares map from centres to cells: a homography if enough cards pin one down."""
    if len(cells) < 3 or np.linalg.det(np.cov(cells.T)) < 0.01:
        return None
    if len(cells) >= 8 and np.ptp(cells, axis=0).min() >= 2:
        matrix = cv2.findHomography(centres, cells)[0]
        if matrix is not None:
            depths = centres @ matrix[2, :2] + matrix[2, 2]
            matrix = matrix / depths[0]
            if (depths / depths[0]).min() > 0.1 and np.linalg.det(matrix) > 0:
                return np.asarray(matrix, float)
    affine = np.linalg.lstsq(np.column_stack([centres, np.ones(len(cells))]), cells)[0].T
    return np.vstack([affine, (0, 0, 1)]) if np.linalg.det(affine[:, :2]) > 0 else None


def _first_guess(quads: Floats, centres: Floats, seed: int) -> Floats | None:
    """An affine map from the steps to the seed's nearest neighbours along its two sides."""
    offsets = centres - centres[seed]
    local = offsets @ np.linalg.inv(half_axes(quads[seed])).T
    steps = []
    for axis in (0, 1):
        found = []
        for sign in (1, -1):
            along, aside = sign * local[:, axis], np.abs(local[:, 1 - axis])
            cost = np.where((along > 1.4) & (along < 4.2) & (aside < 1.1), along + aside, np.inf)
            if np.isfinite(cost.min()):
                found.append(sign * offsets[cost.argmin()])
        if not found:
            return None
        steps.append(np.mean(found, axis=0))
    if np.linalg.det(steps) <= 0:
        return None
    linear = np.linalg.inv(np.column_stack(steps))
    return np.vstack([np.column_stack([linear, -linear @ centres[seed]]), (0, 0, 1)])
