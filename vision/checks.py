"""Refuse a grid that might be a row out, since it would give a confident wrong key."""

import numpy as np

from ..errors import NoBoardError
from ..seam.arrays import Flags
from .cells import CELLS, SIDE, TILES
from .extent import SIDES, Surroundings, may_be_piles, opposite, outer_line
from .grid import Grid
from .reading import PartialBoardError, UnsupportedBoardError
from .thresholds import Classifying, Evidence, Search, WholeBoard
from .tiles import Classified

_NO_BOARD = (
    f"No board was found. Take the photo again from above, with all {TILES} cards in the frame "
    "and some light."
)
_CUT_OFF = (
    "Only part of the board can be seen. Step back until all five rows and five columns are in the frame, "
    "with no hand over them, and take the photo again. Boards with fewer rows are not supported."
)
_UNCLEAR = (
    "It is not clear which five rows and columns are the board. Move spare cards away from its edge, "
    "leave some table round it in the frame, and take the photo again."
)
_MAYBE_PILES = (
    "The cards along one edge may be spare piles, with a row of the board out of the frame. "
    "Step back until there is some table round the board, and take the photo again."
)


def require_grid(grid: Grid | None) -> Grid:
    if grid is None or grid.count < Search.FEWEST_CARDS:
        raise NoBoardError(_NO_BOARD)
    return grid


def check_shape(around: Surroundings) -> None:
    if shape := around.other_shape():
        raise unsupported(*shape)


def unsupported(longer: int, shorter: int) -> UnsupportedBoardError:
    message = f"This board has {longer} x {shorter} cards, which is not supported: only {SIDE} x {SIDE} is."
    if shorter >= SIDE:
        message += " If spare cards or a second board lie beside yours, move them away and take it again."
    else:
        message += " If an arm or a box hides a row, move it and take the photo again."
    return UnsupportedBoardError(message)


def check_placing(grid: Grid, tiles: Classified) -> None:
    seen, bare = _is_seen(grid, tiles), tiles.is_bare > Classifying.LIKELY
    if seen.sum() < WholeBoard.FEWEST_SEEN or bare.sum() > WholeBoard.MOST_BARE:
        raise PartialBoardError(_CUT_OFF)
    for line in map(outer_line, SIDES):
        is_mostly_bare = bare[line].sum() >= min(seen[line].sum(), WholeBoard.BARE_LINE)
        if is_mostly_bare or tiles.is_card[line].max() < WholeBoard.UNDETECTED_CARD:
            raise PartialBoardError(_CUT_OFF)
    if grid.margin < Evidence.CLEAR_MARGIN:
        raise PartialBoardError(_UNCLEAR)


def check_for_piles(around: Surroundings, tiles: Classified) -> None:
    """Spare piles can pass for an outer row, while the true one lies out of sight on the other side."""
    grid = around.grid
    is_word, is_bare = tiles.is_word > Classifying.LIKELY, tiles.is_bare > Classifying.LIKELY
    # Piles and a key card can fill all five places, but some then lie too crookedly to be the board's.
    is_stray = (grid.cards >= 0) & (grid.evidence < 0)
    is_gap = is_bare | is_stray | ((grid.cards < 0) & ~_is_seen(grid, tiles))
    gap_in_frame = is_gap & around.in_frame(CELLS)
    for side in SIDES:
        line = outer_line(side)
        # The frame often cuts a corner off a true row, so that counts only where no word card shows.
        gaps = gap_in_frame if is_word[line].any() else is_gap
        if may_be_piles(gaps[line], is_word[line]) and not around.has_no_row_beyond(opposite(side)):
            raise PartialBoardError(_MAYBE_PILES)


def _is_seen(grid: Grid, tiles: Classified) -> Flags:
    return tiles.is_card > np.where(grid.cards >= 0, Classifying.LIKELY, WholeBoard.UNDETECTED_CARD)
