"""Find the board in a photo and read its tiles."""

import numpy as np

from ..engine.edition import CLASSIC
from ..errors import NoBoardError
from ..seam.arrays import Floats
from .cells import MIDDLE, OUTER_LINES, SIDE, TILES
from .crops import Cropper
from .detect import Found
from .geometry import UNIT_QUAD, homography
from .grid import Grid, place_grid
from .reading import BoardReading, PartialBoardError
from .stopwatch import Stopwatch
from .survey import Survey, examine, look_from_above, survey, with_closer_looks, with_far_cards
from .thresholds import ByHand, Classifying, Evidence, Placing, Search, WholeBoard
from .tiles import HIDDEN, NO_CARD, UNSEEN, Classified, classify, classify_with_care

_NO_BOARD = (
    f"No board was found. Take the photo again from above, with all {TILES} cards in the frame "
    "and some light."
)
_CUT_OFF = (
    "Only part of the board can be seen. Step back until all five rows and five columns are in the frame, "
    "with no hand over them, and take the photo again."
)
_UNCLEAR = (
    "It is not clear which five rows and columns are the board. Move spare cards away from its edge, "
    "leave some table round it in the frame, and take the photo again."
)
_NOTHING_WITHIN = "There are hardly any cards inside those corners. Put one on each outer corner of the grid."


def find_board(photo: Cropper, found: Found, watch: Stopwatch) -> BoardReading:
    """Read the board that the cards `found` at first sight belong to, looking closer if need be."""
    seen = survey(photo, found, watch)
    seen = with_far_cards(photo, seen, watch)
    seen = with_closer_looks(photo, seen, watch)
    if seen.grid is None or seen.grid.count < Search.FEWEST_CARDS:
        raise NoBoardError(_NO_BOARD)
    with watch.stage("classify"):
        tiles = _read_tiles(photo, seen, seen.grid)
    _check_placing(seen.grid, tiles)
    return _reading(photo, _doubting_contested(tiles, seen, seen.grid))


def board_within(photo: Cropper, outline: Floats, watch: Stopwatch) -> BoardReading:
    """Read the board inside the player's `outline`, which goes clockwise and is in pixels."""
    # The cards' long sides may run either way across the outline.
    trials = [_tiles_within(photo, turned, watch) for turned in (outline, np.roll(outline, 1, axis=0))]
    tiles = max(trials, key=lambda tiles: tiles.is_card.sum())
    if tiles.is_card.sum() < ByHand.FEWEST_CARDS:
        raise NoBoardError(_NOTHING_WITHIN)
    return _reading(photo, tiles)


def _tiles_within(photo: Cropper, outline: Floats, watch: Stopwatch) -> Classified:
    matrix = homography(outline, MIDDLE + ByHand.REACH * UNIT_QUAD)
    with watch.stage("detect"):
        cards, _ = examine(photo, look_from_above(photo, matrix))
    with watch.stage("classify"):
        return classify(photo, place_grid(cards, matrix, refits=0).quads(cards))


def _read_tiles(photo: Cropper, seen: Survey, grid: Grid) -> Classified:
    first = seen.classified.only(grid.cards)
    if grid.is_full and first.chances.max(axis=1).min() > Classifying.BEYOND_DOUBT:
        return first
    quads = grid.quads(seen.cards)
    return classify_with_care(photo, quads, grid.regular(quads))


def _check_placing(grid: Grid, tiles: Classified) -> None:
    """Refuse a grid that might be a row out: it would give a confident wrong key."""
    needed = np.where(grid.cards >= 0, Classifying.LIKELY, WholeBoard.UNDETECTED_CARD)
    seen = (tiles.is_card > needed).reshape(SIDE, SIDE)
    bare = (tiles.is_bare > Classifying.LIKELY).reshape(SIDE, SIDE)
    if seen.sum() < WholeBoard.FEWEST_SEEN or bare.sum() > WholeBoard.MOST_BARE:
        raise PartialBoardError(_CUT_OFF)
    # An outer line with no card to see fails too, since 0 bare places are as many as its cards.
    if any(bare[line].sum() >= min(seen[line].sum(), WholeBoard.BARE_LINE) for line in OUTER_LINES):
        raise PartialBoardError(_CUT_OFF)
    if grid.margin < Evidence.CLEAR_MARGIN:
        raise PartialBoardError(_UNCLEAR)


def _doubting_contested(tiles: Classified, seen: Survey, grid: Grid) -> Classified:
    """Either an agent lies half off its word, or we imagined one beside it: have the player check."""
    contested = grid.contested(seen.cards)
    tiles.chances[contested] *= 1 - Placing.CONTESTED_DOUBT
    tiles.chances[contested, HIDDEN] += Placing.CONTESTED_DOUBT
    return tiles


def _reading(photo: Cropper, tiles: Classified) -> BoardReading:
    """In the order that starts nearest the photo's top left, with bare table counted as unseen."""
    chances = tiles.chances[:, :NO_CARD].copy()
    chances[:, UNSEEN] += tiles.is_bare
    orders = [CLASSIC.turn_order(-turns) for turns in CLASSIC.symmetries]
    order = min(orders, key=lambda order: float(np.linalg.norm(tiles.quads[order[0]].mean(axis=0))))
    return BoardReading(tiles.quads[order] / photo.size, chances[order])
