"""Take the room's light out of what each network sees. Changing a number here needs new weights."""

import numpy as np

from ..seam.arrays import Floats, Pixels
from ..seam.pixels import look_up
from .crops import OUTSIDE
from .geometry import median

_LEVELS = np.arange(256, dtype=np.float32)[:, None]

_CARD_FACE = np.s_[:, 10:38:2, 10:54:3]  # A sample of a tile's crop, clear of the card's edges.
_PAPER_RANK = 0.85  # Above the print, and below a speck of glare.
_WORD_CARD_SHARE = 4  # Even late in a game, the brightest card in this many is pale.
_USUAL_WHITE = 200  # For when every card is out of frame.
_WEAKEST_WHITE = (0.25, 12)  # A channel below this share of the strongest, or this level, is mostly noise.
_EMPTY_CHANNEL = 0.27  # Just above that share: the light has left nothing in the channel.
_BRIGHTEST_TILE, TILE_MIDDLE = 1.6, 0.6  # In whites: glare is cut off, and a typical card is near 0.

_KEY_CELLS = np.s_[:, 16:56:2, 16:56:2]
_KEY_FLOOR = 4  # Levels, so that a black crop divides safely.
_BRIGHTEST_KEY, _KEY_MIDDLE = np.float32(2), np.float32(0.5)  # In twice the cells' mean.

_VIEW_SAMPLE = np.s_[::8, ::8]
_VIEW_RANK = 0.97  # The cards are among the brightest things on most tables, though lamps are brighter.
_WEAKEST_TOP = (0.4, 30)  # As `_WEAKEST_WHITE`, but warier: the brightest thing may be coloured.
_VIEW_WHITE = 225  # Leaves room for what is brighter than the cards.


def white_of(crops: Pixels) -> Floats:
    """The colour of the light, from the bright parts of a board's brightest cards: its word cards."""
    faces = crops[_CARD_FACE].reshape(len(crops), -1, 3)
    papers = ranked(faces, _PAPER_RANK)
    papers = papers[~(papers == OUTSIDE).all(axis=1)]
    if not len(papers):
        return np.full(3, _USUAL_WHITE, np.float32)
    brightest = papers[np.argsort(-papers.sum(axis=1))[: max(1, len(papers) // _WORD_CARD_SHARE)]]
    return _floored(median(brightest), *_WEAKEST_WHITE)


def tile_input(crops: Pixels, white: Floats) -> Floats:
    """The tile reader's input, channels last."""
    table = np.minimum(_LEVELS.astype(float) / white, _BRIGHTEST_TILE) - TILE_MIDDLE
    levelled = look_up(crops, table.astype(np.float32))
    if white.min() < _EMPTY_CHANNEL * white.max():
        # Left empty, it would make white paper a team's colour. The other two say how grey a pixel is.
        is_weakest = np.arange(len(white)) == white.argmin()
        grey = levelled[..., ~is_weakest].min(axis=-1, keepdims=True)
        levelled[..., is_weakest] = np.maximum(levelled[..., is_weakest], grey)
    return levelled


def key_input(crops: Pixels) -> Floats:
    """The key reader's input, channels last: each crop scaled by the brightness of its cells."""
    level = crops[_KEY_CELLS].mean(axis=(1, 2, 3), dtype=np.float32, keepdims=True) + _KEY_FLOOR
    return np.minimum(crops / (2 * level), _BRIGHTEST_KEY) - _KEY_MIDDLE


def level_colours(pixels: Pixels) -> Pixels:
    """The detector's input: each channel stretched, which takes out most of a dim or coloured light."""
    top = _floored(ranked(pixels[_VIEW_SAMPLE].reshape(-1, 3), _VIEW_RANK), *_WEAKEST_TOP)
    return look_up(pixels, np.minimum(_LEVELS * (_VIEW_WHITE / top), _LEVELS[-1]).astype(np.uint8))


def ranked(samples: Pixels, rank: float) -> Floats:
    """Each channel's level at a rank from 0 to 1 among samples (..., count, channels)."""
    # The stable sort of bytes is a radix sort, which is several times quicker here.
    ordered = np.sort(samples, axis=-2, kind="stable")
    return ordered[..., int(samples.shape[-2] * rank), :].astype(np.float32)


def _floored(white: Floats, share: float, level: float) -> Floats:
    return np.maximum(white, max(share * float(white.max()), level))
