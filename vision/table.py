"""Read a photo of the table."""

import cv2
import numpy as np

from ..errors import NoBoardError
from ..seam.arrays import Floats, Pixels
from .board import board_within, find_board
from .crops import Cropper
from .detect import Found, detect_whole, distinct, join
from .geometry import area
from .key_cards import read_key_cards, search_key_cards
from .reading import BoardReading, KeyCardReading, PartialBoardError, TableReading
from .stopwatch import Stopwatch


def read_table(pixels: Pixels, corners: Floats | None = None) -> TableReading:
    """Read an upright RGB photo. `corners`, if given, are the grid's outer corners as fractions.

    With neither a board nor a key card, raises `NoBoardError` or `PartialBoardError` with advice.
    """
    photo, watch = Cropper(pixels), Stopwatch()
    with watch.stage("detect"):
        cards, keys = detect_whole(photo, 512)
    board, refusal = None, None
    try:
        board = (
            find_board(photo, cards, watch)
            if corners is None
            else board_within(photo, corners * photo.size, watch)
        )
    except (NoBoardError, PartialBoardError) as error:
        refusal = error
    with watch.stage("key_card"):
        key_cards = _key_cards(photo, keys, board)
    if refusal and (corners is not None or not key_cards):
        raise refusal
    # From close up a key card's cells can pass for a board, and from far off a board for a key card.
    if board and any(_lies_on(board, card.corners) and _is_likelier(card, board) for card in key_cards):
        board = None
    key_cards = tuple(card for card in key_cards if not (board and _lies_on(board, card.corners)))
    return TableReading(board, key_cards, watch.milliseconds, refusal, _masks(photo, keys, key_cards, board))


def _key_cards(photo: Cropper, found: Found, board: BoardReading | None) -> tuple[KeyCardReading, ...]:
    # A key card too large for the first look has no room beside a board that fills the frame.
    if not (board and _has_word_cards(board) and area(board.corners).sum() > 0.35):
        found = join(found, search_key_cards(photo, [160]))
    key_cards = read_key_cards(photo, found)
    return key_cards if key_cards or board else read_key_cards(photo, search_key_cards(photo, [960, 288]))


def _masks(
    photo: Cropper, found: Found, key_cards: tuple[KeyCardReading, ...], board: BoardReading | None
) -> tuple[Floats, ...]:
    """The cards that were read, and those too small, blurred or cut off to read, each with its frame."""
    unread = [
        quad
        for quad in found.quads[found.scores > 0.45] / photo.size
        if not (board and _lies_on(board, quad))
    ]
    quads = np.array([card.corners for card in key_cards] + unread).reshape(-1, 4, 2)
    kept = quads[distinct(quads, -np.arange(len(quads), dtype=float))]
    return tuple(kept + 0.3 * (kept - kept.mean(axis=1, keepdims=True)))


def _is_likelier(key_card: KeyCardReading, board: BoardReading) -> bool:
    return not _has_word_cards(board) and bool(key_card.cells.max(axis=1).mean() > 0.9)


def _has_word_cards(board: BoardReading) -> bool:
    return bool((board.chances[:, 0] > 0.99).sum() >= 5)


def _lies_on(board: BoardReading, quad: Floats) -> bool:
    field = quad.astype(np.float32)
    centres = board.corners.mean(axis=1).tolist()
    return sum(cv2.pointPolygonTest(field, centre, False) > 0 for centre in centres) > 6
