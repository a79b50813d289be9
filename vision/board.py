"""Find the board in a photo and read its 25 tiles."""

import numpy as np

from ..engine.board import turn_order
from ..errors import KeyspotterError, NoBoardError
from ..seam.arrays import Floats
from .crops import Cropper
from .detect import Found, detect, detect_whole, join
from .geometry import UNIT_QUAD, area, homography, is_convex, project
from .grid import Cards, Grid, fit_grid, place_grid
from .reading import BoardReading, PartialBoardError
from .stopwatch import Stopwatch
from .tiles import NO_CARD, UNSEEN, Tiles, classify, classify_with_care

_CLEAR_MARGIN = 4.0
_FEWEST_CARDS = 14
_BEYOND_DOUBT = 0.995  # With every card this sure at first sight, a second reading changes nothing.
_SMALL_CARD = 26 / 512  # Of the photo's long side: below this the first look is coarse.
_NO_BOARD = (
    "No board was found. Take the photo again from above, with all 25 cards in the frame and some light."
)
_CUT_OFF = (
    "Only part of the board can be seen. Step back until all five rows and five columns are in the frame, "
    "with no hand over them, and take the photo again."
)
_UNCLEAR = (
    "It is not clear which five rows and columns are the board. Move spare cards away from its edge, "
    "leave some table round it in the frame, and take the photo again."
)


def find_board(photo: Cropper, found: Found, watch: Stopwatch) -> BoardReading:
    """Read the board that the cards `found` at first sight belong to, looking closer if need be."""
    cards, first, grid = _fit(photo, found, watch)
    if grid is None or grid.count < 8:
        with watch.stage("detect"):
            found = join(found, detect_whole(photo, 960)[0]).thinned()
        cards, first, grid = _fit(photo, found, watch)
    for _ in range(2):
        if grid is None or _is_plain(grid, cards):
            break
        with watch.stage("detect"):
            found = _look_closer(photo, grid.matrix, found)
        cards, first, grid = _fit(photo, found, watch)
        if grid and grid.count == 25:
            break
    if grid is None or grid.count < 6:
        raise NoBoardError(_NO_BOARD)
    with watch.stage("classify"):
        if grid.count == 25 and first.only(grid.cards).chances.max(axis=1).min() > _BEYOND_DOUBT:
            tiles = first.only(grid.cards)
        else:
            tiles = classify_with_care(photo, grid.quads(cards), grid.regular(grid.quads(cards)))
    _check_placing(grid, tiles)
    # Either an agent lies half off its word, or we imagined one beside it: have the player check.
    contested = grid.contested(cards)
    tiles.chances[contested] *= 0.7
    tiles.chances[contested, 0] += 0.3
    return _reading(photo, tiles)


def board_within(photo: Cropper, corners: Floats, watch: Stopwatch) -> BoardReading:
    """Read the board whose outer `corners` the player gave, in any order."""
    offsets = corners - corners.mean(axis=0)
    outline = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    if not is_convex(outline) or area(outline) < 40**2:
        raise KeyspotterError(
            "Those corners do not go round a board. Put one on each outer corner of the grid."
        )
    trials = []
    # The cards' long sides may run either way across the outline.
    for turned in (outline, np.roll(outline, 1, axis=0)):
        matrix = homography(turned, 2 + 2.45 * UNIT_QUAD)
        with watch.stage("detect"):
            cards, _ = _examine(photo, _look_closer(photo, matrix, None))
        grid = place_grid(cards, matrix, rounds=0)
        with watch.stage("classify"):
            trials.append(classify(photo, grid.quads(cards)))
    tiles = max(trials, key=lambda tiles: tiles.is_card.sum())
    if tiles.is_card.sum() < 8:
        raise NoBoardError(
            "There are hardly any cards inside those corners. Put one on each outer corner of the grid."
        )
    return _reading(photo, tiles)


def _fit(photo: Cropper, found: Found, watch: Stopwatch) -> tuple[Cards, Tiles, Grid | None]:
    with watch.stage("classify"):
        cards, tiles = _examine(photo, found)
    with watch.stage("grid"):
        return cards, tiles, fit_grid(cards)


def _examine(photo: Cropper, found: Found) -> tuple[Cards, Tiles]:
    """Let the tile reader weed out what only looked like a card, and sharpen the rest."""
    tiles = classify(photo, found.quads)
    sureness = np.minimum(found.scores / 0.6, 1) * (0.25 + 0.75 * tiles.is_card)
    kept = (sureness > 0.2) & (tiles.chances[:, NO_CARD] < 0.8) & (area(tiles.quads) > 0)
    return Cards(tiles.quads[kept], sureness[kept], tiles.chances[kept, 0], photo.size), tiles.only(kept)


def _is_plain(grid: Grid, cards: Cards) -> bool:
    size = np.sqrt(np.median(np.abs(area(grid.quads(cards))))) / max(cards.frame)
    return grid.count == 25 and grid.margin > 2 * _CLEAR_MARGIN and size > _SMALL_CARD


def _look_closer(photo: Cropper, matrix: Floats, before: Found | None) -> Found:
    """Detect again on the board and a row round it, as if seen from straight above."""
    back = np.linalg.inv(matrix)
    for reach in (3.7, 2.8):
        region = project(back, 2 + reach * UNIT_QUAD)
        # From a very low seat the wider region can reach behind the camera.
        if is_convex(region):
            found = detect(photo, region, (round(reach * 138), round(reach * 100)))[0]
            return join(found, Found(before.quads, before.scores * 0.8)).thinned() if before else found
    return before or Found(np.zeros((0, 4, 2)), np.zeros(0))


def _check_placing(grid: Grid, tiles: Tiles) -> None:
    """Refuse a grid that might be a row out: it would give a confident wrong key."""
    seen = (tiles.is_card > np.where(grid.cards >= 0, 0.5, 0.9)).reshape(5, 5)
    bare = (tiles.chances[:, NO_CARD] > 0.5).reshape(5, 5)
    edges = (np.s_[0], np.s_[4], np.s_[:, 0], np.s_[:, 4])
    if seen.sum() < _FEWEST_CARDS or bare.sum() > 3:
        raise PartialBoardError(_CUT_OFF)
    if any(not seen[edge].any() or bare[edge].sum() >= min(seen[edge].sum(), 3) for edge in edges):
        raise PartialBoardError(_CUT_OFF)
    if grid.margin < _CLEAR_MARGIN:
        raise PartialBoardError(_UNCLEAR)


def _reading(photo: Cropper, tiles: Tiles) -> BoardReading:
    chances = tiles.chances[:, :NO_CARD].copy()
    chances[:, UNSEEN] += tiles.chances[:, NO_CARD]
    turns = [turn_order(-turn) for turn in range(4)]
    order = min(turns, key=lambda order: float(np.linalg.norm(tiles.quads[order[0]].mean(axis=0))))
    return BoardReading(tiles.quads[order] / photo.size, chances[order])
