"""The tiles of a scan, and which of them the player should check."""

from collections.abc import Sequence

from ...engine.edition import Edition
from ...seam.arrays import Floats
from ...vision.reading import STATES, BoardReading
from ...vision.thresholds import Classifying
from ..common.problems import Notice
from .result import ScannedBoard, Tile, as_points


def scanned_board(reading: BoardReading, words: Sequence[str | None]) -> ScannedBoard:
    tiles = zip(reading.chances, reading.corners, words, strict=True)
    return ScannedBoard(tiles=[_tile(chances, corners, word) for chances, corners, word in tiles])


def tile_warnings(board: ScannedBoard, edition: Edition) -> list[Notice]:
    warnings = []
    for index, tile in enumerate(board.tiles):
        place = edition.place(index)
        if tile.state == "unseen":
            message = f"{place} is out of view. Check whether it is covered."
            warnings.append(Notice(code="tile_unseen", message=message))
        elif tile.doubtful:
            _, rival = max((chance, state) for state, chance in tile.chances.items() if state != tile.state)
            message = f"Check {place}: it looks {tile.state}, but could be {rival}."
            warnings.append(Notice(code="tile_doubtful", message=message))
    return warnings


def _tile(chances: Floats, corners: Floats, word: str | None) -> Tile:
    likeliest = int(chances.argmax())
    rounded = chances.astype(float).round(4).tolist()
    return Tile(
        state=STATES[likeliest],
        confidence=rounded[likeliest],
        chances=dict(zip(STATES, rounded, strict=True)),
        doubtful=rounded[likeliest] < Classifying.DOUBTFUL_BELOW,
        word=word,
        corners=as_points(corners),
    )
