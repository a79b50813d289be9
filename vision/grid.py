"""Choose which 25 places are the board, and say how clear that choice is."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from ..seam.arrays import Floats
from .geometry import UNIT_QUAD, half_axes, project
from .lattice import Indices, Lattice, fit_cells, grow_lattice

CELLS = np.array([(column, row) for row in range(5) for column in range(5)], float)

# Evidence is a log likelihood ratio: these cards as the board, against as strays on the table.
_EMPTY_CELL, _OUT_OF_FRAME = -2.0, -1.0
_WORD_CARD, _AGENT_CARD = 1.0, -0.6  # What lies beside a board is mostly agents.
# Fixed, not fitted to the board: four tidy rows would otherwise outweigh the same four and an untidy fifth.
_PLACE_SPREAD, _SHAPE_SPREAD = (0.14, 1.2), (0.25, 1.0)
_FURTHEST = 0.68  # In cells: an agent may only half cover its word card.
_USUAL_HALF_SIDES = np.array([0.44, 0.41])


@dataclass(frozen=True)
class Cards:
    quads: Floats
    sureness: Floats
    is_word: Floats
    frame: tuple[int, int]


@dataclass(frozen=True)
class Grid:
    matrix: Floats
    """From the photo's pixels to `CELLS`."""
    cards: Indices
    """For each cell the card on it, or -1."""
    half_sides: Floats
    """A card's size in cells."""
    evidence: Floats
    """For each cell."""
    margin: float = np.inf
    """How much more evidence this has than the best other placing."""

    @property
    def count(self) -> int:
        return int((self.cards >= 0).sum())

    def quads(self, cards: Cards) -> Floats:
        """Each cell's card; where none was found, the place where it should be."""
        quads = project(np.linalg.inv(self.matrix), CELLS[:, None] + UNIT_QUAD * self.half_sides)
        quads[self.cards >= 0] = cards.quads[self.cards[self.cards >= 0]]
        return quads

    def contested(self, cards: Cards) -> Indices:
        """The cells given to an agent although a plain word card was found there too."""
        spare = np.setdiff1d(np.flatnonzero(cards.is_word > 0.95), self.cards)
        apart = np.abs(CELLS[:, None] - project(self.matrix, cards.quads[spare].mean(axis=1)))
        has_word = (apart.max(axis=2) < 0.3).any(axis=1)
        return np.flatnonzero(has_word & (self.cards >= 0) & (cards.is_word[self.cards] < 0.5))

    def regular(self, quads: Floats) -> Floats:
        """Cards with the same centres, but with the size and turn that the grid gives them."""
        centres = project(self.matrix, quads.mean(axis=1))
        return project(np.linalg.inv(self.matrix), centres[:, None] + UNIT_QUAD * self.half_sides)


def fit_grid(cards: Cards) -> Grid | None:
    """The best placing of a 5 x 5 grid on the cards, however weak; None if they form no lattice."""
    if len(cards.quads) < 4:
        return None
    centres = cards.quads.mean(axis=1)
    distance = np.linalg.norm(centres - np.median(centres, axis=0), axis=1)
    grids: list[Grid] = []
    tried: set[bytes] = set()
    for seed in np.argsort(distance / cards.sureness**2)[:10]:
        lattice = grow_lattice(cards.quads, int(seed))
        if lattice is None:
            continue
        shape = lattice.members.tobytes() + (lattice.cells - lattice.cells[0]).tobytes()
        if shape not in tried:
            tried.add(shape)
            grids += _placings(cards, lattice)
        if any(grid.evidence.min() > 0 for grid in grids):
            break
    if not grids:
        return None
    best = max(grids, key=lambda grid: grid.evidence.sum())
    rivals = [grid.evidence.sum() for grid in grids if _differs(grid, best)]
    # A full grid has a rival even with no other card near: itself less an outer row, with one out of sight.
    cells = best.evidence.reshape(5, 5)
    weakest = min(cells[0].sum(), cells[4].sum(), cells[:, 0].sum(), cells[:, 4].sum())
    rivals.append(cells.sum() - weakest + 5 * _OUT_OF_FRAME if best.count == 25 else 0)
    return replace(best, margin=float(cells.sum() - max(rivals)))


def place_grid(cards: Cards, matrix: Floats, rounds: int = 3) -> Grid:
    """Give each cell at most one card, refitting `matrix` to those cards up to `rounds` times."""
    centres = cards.quads.mean(axis=1)
    chosen = _assign(cards, project(matrix, centres))
    for _ in range(rounds):
        refit = fit_cells(centres[chosen[chosen >= 0]], CELLS[chosen >= 0])
        if refit is None:
            break
        matrix, before = refit, chosen
        chosen = _assign(cards, project(matrix, centres))
        if np.array_equal(chosen, before):
            break
    return _weigh(cards, matrix, chosen)


def _placings(cards: Cards, lattice: Lattice) -> list[Grid]:
    """The 5 x 5 windows on the lattice that hold nearly as many cards as the fullest."""
    low, high = lattice.cells.min(axis=0).astype(int), lattice.cells.max(axis=0).astype(int)
    origins = np.array([(x, y) for x in range(low[0] - 2, high[0]) for y in range(low[1] - 2, high[1])])
    counts = (np.abs(lattice.cells[None] - origins[:, None] - 2).max(axis=2) <= 2).sum(axis=1)
    fullest = [index for index in np.argsort(-counts)[:6] if counts[index] >= counts.max() - 5]
    from_middle = project(lattice.matrix, cards.quads.mean(axis=1)) - origins[fullest[0]] - 2
    if counts.max() == 25 == (np.abs(from_middle).max(axis=1) < 3 + _FURTHEST).sum():
        fullest = fullest[:1]
    shifts = [np.array([[1, 0, -x], [0, 1, -y], [0, 0, 1]]) for x, y in origins[fullest]]
    # With the whole board in one window, the others only have to lose, which needs no refit.
    rounds = [0 if counts.max() == 25 and counts[index] <= 20 else 3 for index in fullest]
    return [
        place_grid(cards, shift @ lattice.matrix, each) for shift, each in zip(shifts, rounds, strict=True)
    ]


def _assign(cards: Cards, places: Floats) -> Indices:
    apart = np.linalg.norm(CELLS[:, None] - places[None], axis=2)
    # Where an agent only half covers its word card and both were found, the agent is what counts.
    # It must be a sure one: a cloth's pattern between two cards can look a little like a bystander.
    handicap = 0.8 * np.sqrt(1 - np.minimum(cards.sureness / 0.98, 1)) + 0.3 * cards.is_word
    cost = np.where(apart < _FURTHEST, apart**2 + handicap - 1.7, 0)
    cells, picks = linear_sum_assignment(cost)
    chosen = np.full(25, -1)
    chosen[cells] = np.where(cost[cells, picks] < 0, picks, -1)
    return chosen


def _weigh(cards: Cards, matrix: Floats, chosen: Indices) -> Grid:
    """Each card counts for as much as it shares the place, turn and size of the others."""
    places = project(np.linalg.inv(matrix), CELLS)
    in_frame = ((places > 0) & (places < cards.frame)).all(axis=1)
    evidence = np.where(in_frame, _EMPTY_CELL, _OUT_OF_FRAME)
    picks = chosen[chosen >= 0]
    if len(picks) < 3:
        return Grid(matrix, chosen, _USUAL_HALF_SIDES, evidence)
    quads = project(matrix, cards.quads[picks])
    axes = half_axes(quads)
    half_sides = np.median(np.linalg.norm(axes, axis=1), axis=0)
    off_place = np.linalg.norm(quads.mean(axis=1) - CELLS[chosen >= 0], axis=1)
    axes *= np.where(axes[:, 0, 0] < 0, -1, 1)[:, None, None]
    off_shape = np.linalg.norm((axes - np.median(axes, axis=0)) / half_sides, axis=(1, 2))
    fit = _likeness(off_place, _PLACE_SPREAD) + _likeness(off_shape, _SHAPE_SPREAD)
    kind = _AGENT_CARD + (_WORD_CARD - _AGENT_CARD) * cards.is_word[picks]
    evidence[chosen >= 0] = np.maximum(fit + kind + np.log(cards.sureness[picks]), _EMPTY_CELL)
    return Grid(matrix, chosen, half_sides, evidence)


def _likeness(errors: Floats, spreads: tuple[float, float]) -> Floats:
    """A heavy-tailed density for a card of the board, over a flat one for a stray card."""
    own, stray = spreads
    return np.log(stray**2 / (np.pi * own**2)) - 2 * np.log1p((errors / own) ** 2)


def _differs(grid: Grid, other: Grid) -> bool:
    """Whether two grids are different placings, rather than one placing met twice or turned round."""
    outline = project(other.matrix @ np.linalg.inv(grid.matrix), CELLS[[0, 4, 24, 20]])
    return bool(np.abs(np.abs(outline - 2) - 2).max() > 0.5 and np.abs(outline.mean(axis=0) - 2).max() > 0.5)
