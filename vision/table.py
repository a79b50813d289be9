"""Read a photo of the table."""

import cv2
import numpy as np

from .board import board_within, find_board
from .crops import Cropper
from .detect import detect_whole, join
from .key_cards import read_key_cards, search_key_cards
from .reading import (
    BoardReading,
    Floats,
    KeyCardReading,
    NoBoardError,
    PartialBoardError,
    Pixels,
    TableReading,
)
from .stopwatch import Stopwatch


def read_table(pixels: Pixels, corners: Floats | None = None) -> TableReading:
    """Read an upright RGB photo. `corners`, if given, are the grid's outer corners as fractions.

    With neither a board nor a key card, raises `NoBoardError` or `PartialBoardError` with advice.
    """
    photo, watch = Cropper(pixels), Stopwatch()
    with watch.stage("detect"):
        cards, keys = detect_whole(photo, 512)
    with watch.stage("key_card"):
        key_cards = read_key_cards(photo, join(keys, search_key_cards(photo, [160])))
    if corners is not None:
        return TableReading(board_within(photo, corners * photo.size, watch), key_cards, watch.milliseconds)
    try:
        board = find_board(photo, cards, watch)
    except (NoBoardError, PartialBoardError) as error:
        with watch.stage("key_card"):
            key_cards = key_cards or read_key_cards(photo, search_key_cards(photo, [960, 288]))
        if not key_cards:
            raise
        return TableReading(None, key_cards, watch.milliseconds, error)
    # From close up a key card's cells can pass for a board, and from far off a board for a key card.
    beside = tuple(key_card for key_card in key_cards if not _lies_on(board, key_card))
    if any(_lies_on(board, key_card) and _is_likelier(key_card, board) for key_card in key_cards):
        return TableReading(None, key_cards, watch.milliseconds)
    return TableReading(board, beside, watch.milliseconds)


def _is_likelier(key_card: KeyCardReading, board: BoardReading) -> bool:
    plain_word_cards = (board.chances[:, 0] > 0.99).sum()
    return bool(plain_word_cards < 5 and key_card.cells.max(axis=1).mean() > 0.9)


def _lies_on(board: BoardReading, key_card: KeyCardReading) -> bool:
    field = key_card.corners.astype(np.float32)
    centres = board.corners.mean(axis=1).tolist()
    return sum(cv2.pointPolygonTest(field, centre, False) > 0 for centre in centres) > 6
