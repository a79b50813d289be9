"""Choose which places are the board, and say how clear that choice is."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..seam.arrays import Flags, Floats, Indices
from .cells import CORNER_CELLS, MIDDLE, OUTER_LINES, SIDE, TILES
from .geometry import median, project
from .grid import Cards, Grid, place_grid
from .lattice import Lattice, grow_lattice
from .thresholds import Evidence, Growing, Placing


def fit_grid(cards: Cards) -> Grid | None:
    """The best placing of the grid on the cards, however weak; None if they form no lattice."""
    grids: list[Grid] = []
    for lattice in _lattices(cards):
        grids += _placings(cards, lattice)
        if any(grid.evidence.min() > 0 for grid in grids):
            break
    if not grids:
        return None
    best = max(grids, key=lambda grid: grid.evidence.sum())
    return replace(best, margin=float(best.evidence.sum() - _best_rival(best, grids)))


def _lattices(cards: Cards) -> Iterator[Lattice]:
    """Each different lattice that grows from a sure card near the middle."""
    if len(cards.quads) < Growing.FEWEST_CARDS:
        return
    from_middle = np.linalg.norm(cards.centres - median(cards.centres), axis=1)
    met: set[bytes] = set()
    for seed in np.argsort(from_middle / cards.sureness**2)[: Placing.SEEDS]:
        lattice = grow_lattice(cards.quads, int(seed))
        if lattice and lattice.signature not in met:
            met.add(lattice.signature)
            yield lattice


def _placings(cards: Cards, lattice: Lattice) -> list[Grid]:
    """The grid placed on each promising window of the lattice."""
    origins, counts = _fullest_windows(lattice)
    if counts[0] == TILES:
        is_rival = _may_rival_the_first(cards, lattice, origins)
        origins, counts = origins[is_rival], counts[is_rival]
    # Beside a full window, one that lacks a whole row only has to lose, which needs no refit.
    is_hopeless = (counts[0] == TILES) & (counts <= TILES - SIDE)
    return [
        place_grid(cards, _starting_at(origin, lattice), 0 if hopeless else Placing.REFITS)
        for origin, hopeless in zip(origins, is_hopeless, strict=True)
    ]


def _fullest_windows(lattice: Lattice) -> tuple[Indices, Indices]:
    """The first cells and the card counts of the windows within a row of the fullest, fullest first."""
    left, top = lattice.cells.min(axis=0).astype(int) - Placing.OVERHANG
    right, bottom = lattice.cells.max(axis=0).astype(int)
    origins = np.array([(column, row) for column in range(left, right) for row in range(top, bottom)])
    counts = (np.abs(lattice.cells[None] - origins[:, None] - MIDDLE).max(axis=2) <= MIDDLE).sum(axis=1)
    fullest = np.argsort(-counts)[: Placing.WINDOWS]
    fullest = fullest[counts[fullest] >= counts.max() - SIDE]
    return origins[fullest], counts[fullest]


def _may_rival_the_first(cards: Cards, lattice: Lattice, origins: Indices) -> Flags:
    """The first window, and those that reach a card beyond it. `_best_rival` allows for the others."""
    from_middles = np.abs(project(lattice.matrix, cards.centres) - origins[:, None] - MIDDLE).max(axis=2)
    is_beyond = from_middles[0] > MIDDLE + 1 - Placing.FURTHEST
    reaches = (from_middles[:, is_beyond] < MIDDLE + Placing.FURTHEST).any(axis=1)
    return reaches | (np.arange(len(origins)) == 0)


def _starting_at(origin: Indices, lattice: Lattice) -> Floats:
    column, row = origin
    return np.array([[1, 0, -column], [0, 1, -row], [0, 0, 1]]) @ lattice.matrix


def _best_rival(best: Grid, grids: list[Grid]) -> float:
    """The most evidence for any other reading of the cards, such as that they are no board."""
    others = (grid for grid in grids if grid is not best)
    rivals = [grid.evidence.sum() for grid in others if _overlaps(grid, best) and _differs(grid, best)]
    # A full grid has a rival even with no other card near: itself less an outer row, with one out of sight.
    cells = best.evidence.reshape(SIDE, SIDE)
    weakest_line = min(cells[line].sum() for line in OUTER_LINES)
    rivals.append(cells.sum() - weakest_line + SIDE * Evidence.OUT_OF_FRAME if best.is_full else 0)
    return max(rivals)


def _overlaps(grid: Grid, other: Grid) -> bool:
    """A grid that shares no card with the best is another game's board, and no rival."""
    return bool((grid.cards[grid.cards >= 0, None] == other.cards).any())


def _differs(grid: Grid, other: Grid) -> bool:
    """Whether two grids are different placings, rather than one placing met twice or turned round."""
    corners = project(other.matrix @ np.linalg.inv(grid.matrix), CORNER_CELLS) - MIDDLE
    corners_moved = np.abs(np.abs(corners) - MIDDLE).max() > Placing.SAME_PLACE
    return bool(corners_moved and np.abs(corners.mean(axis=0)).max() > Placing.SAME_PLACE)
