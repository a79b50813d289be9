"""Find the board in a photo and read its tiles."""

from dataclasses import replace

import numpy as np

from ..engine.edition import CLASSIC
from ..errors import NoBoardError
from ..seam.arrays import Floats
from .cells import MIDDLE
from .checks import check_for_piles, check_placing, check_shape, require_grid
from .crops import Cropper
from .detect import Found
from .extent import Surroundings
from .geometry import UNIT_QUAD, homography
from .grid import Grid, place_grid
from .neighbours import whereabouts_among_boards
from .reading import BoardReading
from .stopwatch import Stopwatch
from .survey import Survey, examine, look_from_above, survey, with_closer_looks, with_far_cards
from .thresholds import ByHand, Classifying, Placing
from .tiles import HIDDEN, NO_CARD, UNSEEN, Classified, classify, classify_with_care

_NOTHING_WITHIN = "There are hardly any cards inside those corners. Put one on each outer corner of the grid."


def find_board(photo: Cropper, found: Found, watch: Stopwatch) -> BoardReading:
    """Read the board that the cards `found` at first sight belong to, looking closer if need be."""
    seen = survey(photo, found, watch)
    seen = with_far_cards(photo, seen, watch)
    seen = with_closer_looks(photo, seen, watch)
    grid = require_grid(seen.grid)
    around = Surroundings(photo, seen.cards, grid)
    with watch.stage("classify"):
        check_shape(around)
        tiles = _read_tiles(photo, seen, grid)
        check_placing(grid, tiles)
        check_for_piles(around, tiles)
    reading = _reading(photo, _doubting_contested(tiles, seen, grid))
    return replace(reading, whereabouts=whereabouts_among_boards(seen.cards, grid))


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
