"""Put what was read from a mirror image the right way round. Corners still refer to the photo as it is."""

from dataclasses import replace

import numpy as np

from .cells import SIDE, TILES
from .reading import BoardReading, KeyCardReading

_TILE_ORDER = np.arange(TILES).reshape(SIDE, SIDE)[:, ::-1].ravel()
# A crop through these corners comes out unmirrored, so the words need nothing more.
_CORNER_ORDER = [1, 0, 3, 2]


def unmirrored_board(board: BoardReading) -> BoardReading:
    return replace(
        board,
        corners=board.corners[_TILE_ORDER][:, _CORNER_ORDER],
        chances=board.chances[_TILE_ORDER],
        tokens=tuple(sorted(_TILE_ORDER[list(board.tokens)].tolist())),
    )


def unmirrored_key_card(key_card: KeyCardReading) -> KeyCardReading:
    return replace(key_card, corners=key_card.corners[_CORNER_ORDER], cells=key_card.cells[_TILE_ORDER])
