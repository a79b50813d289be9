"""What lies round a placed grid: more rows, bare table, or the edge of the frame."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..seam.arrays import Flags, Floats
from .cells import CELLS, SIDE, TILES
from .crops import Cropper
from .geometry import half_axes, project
from .grid import Cards, Grid
from .thresholds import Classifying, Extent
from .tiles import classify

_Box = tuple[int, int, int, int]
"""The first column and row, then the last."""

WHOLE_GRID: _Box = (0, 0, SIDE - 1, SIDE - 1)
SIDES = LEFT, TOP, RIGHT, BOTTOM = range(4)


@dataclass(frozen=True)
class Surroundings:
    photo: Cropper
    cards: Cards
    grid: Grid

    def other_shape(self) -> tuple[int, int] | None:
        """The long and short side of the board, if it surely is not the usual one."""
        if self.grid.is_full and len(self.cards.quads) < TILES + SIDE - Extent.MOST_MISSING:
            return None  # Too few other cards to make a further row.
        box = self._grown(self._trimmed(WHOLE_GRID))
        shorter, longer = sorted((box[RIGHT] - box[LEFT] + 1, box[BOTTOM] - box[TOP] + 1))
        if shorter == longer == SIDE or shorter < Extent.FEWEST_LINES:
            return None
        if self._holds(_cells_in(box))[0].mean() < Extent.FILLED:
            return None
        if shorter == SIDE and self._ends_in_piles(box):
            return None
        if longer > SIDE or self._are_picture_cards():
            return longer, shorter
        # With too few rows in sight, the rest may only be out of frame.
        is_whole = all(self.has_no_row_beyond(side, box, Extent.STRAYS) for side in _short_ends(box))
        return (longer, shorter) if is_whole else None

    def has_no_row_beyond(self, side: int, box: _Box = WHOLE_GRID, strays: int = 0) -> bool:
        """Whether the photo shows no further row on that side, but for so many `strays`: faint cards."""
        places = _cells_in(_line(box, side, 1))
        in_frame, quads = self.in_frame(places), self.grid.cards_at(places)
        if not _is_most(in_frame):
            return False
        # The board's own cards go along to be the white reference.
        seen = classify(self.photo, np.concatenate([quads, self.grid.quads(self.cards)]))
        beyond = seen.only(np.arange(len(places)))
        if _is_most(in_frame & (beyond.is_bare > np.maximum(beyond.is_card, Extent.MAYBE_BARE))):
            return True
        # A smooth table is read as a thing in the way. So is half a card, so these places must show whole.
        is_whole = np.array([self.cards.in_frame(quad).all() for quad in quads])
        has_firm_card = self._holds(places, least_sureness=Extent.FIRM)[0].any()
        faint_cards = int((beyond.is_card > Classifying.LIKELY).sum())
        return _is_most(is_whole) and not has_firm_card and faint_cards <= strays

    def in_frame(self, places: Floats) -> Flags:
        return self.cards.in_frame(project(np.linalg.inv(self.grid.matrix), places))

    @cached_property
    def _card_places(self) -> Floats:
        return project(self.grid.matrix, self.cards.centres)

    def _are_picture_cards(self) -> bool:
        """Those of Pictures are square, all over the board, as word cards are from no seat."""
        sides = np.linalg.norm(half_axes(self.cards.quads[self.grid.cards[self.grid.cards >= 0]]), axis=1)
        is_square = sides.max(axis=1) < Extent.SQUARE * sides.min(axis=1)
        return bool(is_square.sum() >= Extent.PICTURE_CARDS)

    def _trimmed(self, box: _Box) -> _Box:
        """Without the outer lines that hold hardly a card."""
        for side in SIDES:
            while box[side % 2] < box[side % 2 + 2] and self._count(_line(box, side, 0)) <= Extent.STRAYS:
                box = _moved(box, side, -1)
        return box

    def _grown(self, box: _Box) -> _Box:
        """With every further line that belongs to the board, as piles of agents do not."""
        for side in SIDES:
            while self._is_a_row(_cells_in(_line(box, side, 1))):
                box = _moved(box, side, 1)
        return box

    def _is_a_row(self, places: Floats) -> bool:
        has_card, has_word = self._holds(places, least_sureness=Extent.FIRM)
        if has_card.all() and self._holds(places, Extent.TIDY, Extent.FIRM)[0].all():
            return True
        missing = int((~has_card).sum())
        return missing <= Extent.MOST_MISSING and has_word.sum() >= Extent.WORDS_IN_A_ROW[missing]

    def _ends_in_piles(self, box: _Box) -> bool:
        lines = (self._holds(_cells_in(_line(box, side, 0))) for side in SIDES)
        return any(may_be_piles(~has_card, has_word) for has_card, has_word in lines)

    def _count(self, box: _Box) -> int:
        return int(self._holds(_cells_in(box))[0].sum())

    def _holds(
        self, places: Floats, reach: float = Extent.OFF_CELL, least_sureness: float = 0
    ) -> tuple[Flags, Flags]:
        """For each place, whether a card lies on it, and whether a word card does."""
        apart = np.abs(places[:, None] - self._card_places).max(axis=2)
        on_it = (apart < reach) & (self.cards.sureness > least_sureness)
        return on_it.any(axis=1), on_it[:, self.cards.is_word > Classifying.LIKELY].any(axis=1)


def may_be_piles(is_gap: Flags, is_word: Flags) -> bool:
    """For the places of one line. A row has a card in every place, so a gap among agents gives piles away."""
    return bool(is_gap.any() and is_word.sum() <= Extent.WORDS_AMONG_PILES)


def outer_line(side: int) -> Flags:
    """Which of the grid's cells lie along a side."""
    return CELLS[:, side % 2] == WHOLE_GRID[side]


def opposite(side: int) -> int:
    return (side + 2) % len(SIDES)


def _is_most(places: Flags) -> bool:
    return bool(places.mean() >= Extent.BARE_SHARE)


def _short_ends(box: _Box) -> list[int]:
    return [side for side in SIDES if abs(box[side] - box[opposite(side)]) + 1 < SIDE]


def _moved(box: _Box, side: int, outwards: int) -> _Box:
    edges = list(box)
    edges[side] += outwards if side in (RIGHT, BOTTOM) else -outwards
    return edges[LEFT], edges[TOP], edges[RIGHT], edges[BOTTOM]


def _line(box: _Box, side: int, outwards: int) -> _Box:
    """The box's outer line on a side, or one further out."""
    edges = list(_moved(box, side, outwards))
    edges[opposite(side)] = edges[side]
    return edges[LEFT], edges[TOP], edges[RIGHT], edges[BOTTOM]


def _cells_in(box: _Box) -> Floats:
    columns, rows = range(box[LEFT], box[RIGHT] + 1), range(box[TOP], box[BOTTOM] + 1)
    return np.array([(column, row) for row in rows for column in columns], float)
