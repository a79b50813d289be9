"""The words of a scanned board."""

import cv2
import numpy as np

from ...engine.board import TILES
from ...errors import KeyspotterError
from ...seam.arrays import Floats, Pixels
from ...seam.decoder.decode import Photo, decode
from ...vision.crops import Cropper, Window
from ...vision.reading import BoardReading
from ...vision.tiles import classify
from ...vision.words import by_language_model
from ...vision.words.read import read_words
from ..solving.solve import Notice

_LEGIBLE_WIDTH = 110
"""A card narrower than this, in pixels, is read from a larger decode if the file has more to give."""
_LARGEST_DECODE = 1920
_WHOLE_CARD = Window((336, 224), (308, 198))
_UNREADABLE = (
    "The words could not be read: they are too small or blurred, or in a script that the recogniser does "
    "not know. Take a closer photo or type them in. The key does not depend on them."
)


def board_words(data: bytes, photo: Photo, board: BoardReading) -> tuple[list[str | None], list[Notice]]:
    """For each tile its word, or None where it is covered or not legible."""
    showing = [tile for tile, state in enumerate(board.states) if state == "hidden"]
    # Words need more exact corners than colours do, so the cards are straightened once more.
    cropper = Cropper(photo.pixels)
    corners = classify(cropper, board.corners[showing] * cropper.size).quads / cropper.size
    pixels = _legible_pixels(data, photo, corners)
    try:
        reading = read_words(pixels, corners)
    except KeyspotterError as error:
        return [None] * TILES, [Notice(code=error.code, message=str(error))]
    words, notices = reading.words, []
    if reading.unreadable:
        notices = [Notice(code="words_unreadable", message=_UNREADABLE)]
        if by_language_model.can_read_cards():
            try:
                words = by_language_model.read_cards(_card_jpegs(pixels, corners))
                notices = [] if any(words) else notices
            except KeyspotterError as error:
                notices.append(Notice(code=error.code, message=str(error)))
    by_tile = dict(zip(showing, words, strict=True))
    return [by_tile.get(tile) for tile in range(TILES)], notices


def _legible_pixels(data: bytes, photo: Photo, corners: Floats) -> Pixels:
    height, width = photo.pixels.shape[:2]
    widths = np.linalg.norm((corners[:, 1] - corners[:, 0]) * (width, height), axis=1)
    if widths.min(initial=np.inf) < _LEGIBLE_WIDTH and photo.size[0] > width:
        return decode(data, _LARGEST_DECODE).pixels
    return photo.pixels


def _card_jpegs(pixels: Pixels, corners: Floats) -> list[bytes]:
    cropper = Cropper(pixels)
    cards = cropper.cut_all(corners * cropper.size, _WHOLE_CARD)
    return [cv2.imencode(".jpg", cv2.cvtColor(card, cv2.COLOR_RGB2BGR))[1].tobytes() for card in cards]
