"""Read the board of an online game."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...errors import NoBoardError
from ...seam.arrays import Flags, Floats, Pixels
from ..crops import Cropper
from ..geometry import UNIT_QUAD, from_unit_quad, project
from .aligning import aligned
from .finding import Layout, look_closer
from .looks import CARD_WINDOW, card_quads
from .opinions import Opinion, consider, gather
from .placing import the_board
from .thresholds import Finding, Weighing
from .views import CELL_WINDOW
from .weighing import Verdict, weigh

_UNKNOWN_STYLE = (
    "This looks like an online game, but its colours could not be read with confidence. "
    "Send a sharp screenshot of the board alone, or tap the tiles in by hand."
)


@dataclass(frozen=True)
class ScreenReading:
    corners: Floats
    """25 cards in reading order, as fractions of the picture's size, clockwise from the top left."""
    words: Floats
    """A loose quad round each card's word."""
    has_word: Flags
    """Where nothing cuts the word short."""
    verdict: Verdict


def read_screen(photo: Cropper, layout: Layout, sharper: Callable[[], Pixels] | None = None) -> ScreenReading:
    """Read the board on the lattice that `find_screen` gave, or raise the reason with advice.

    `sharper` gives the picture larger, if it was shrunk.
    """
    if sharper and layout.cell_width < Finding.SHARP_CELL:
        photo, layout = _enlarged(photo, layout, Cropper(sharper()))
    cells = aligned(photo, layout.quads(the_board(photo, layout)), layout.snug)
    cell_crops = photo.cut_all(cells, CELL_WINDOW)
    cards = card_quads(cells, cell_crops)
    opinion = consider(photo, cells)
    verdict = weigh(gather(photo.cut_all(cards, CARD_WINDOW), cell_crops, opinion))
    if (verdict.chances.max(axis=1) < Weighing.DOUBTFUL_BELOW).sum() > Weighing.MOST_DOUBTS:
        raise NoBoardError(_UNKNOWN_STYLE)
    words = _word_quads(cells, cards, opinion)
    return ScreenReading(cards / photo.size, words / photo.size, ~opinion.is_word_cut, verdict)


def _word_quads(cells: Floats, cards: Floats, opinion: Opinion) -> Floats:
    """A band across each card at the height of its word."""
    # A site prints every word at one level, so the median is surer than any one tile.
    _, level, _, log_height = np.median(opinion.boxes[np.argsort(-opinion.whole_words)[:5]], axis=0)
    to_photo = from_unit_quad(cells)
    low, _, high, _ = project(np.linalg.inv(to_photo[0]), cards[0])
    reach = Finding.WORD_HEIGHTS * np.exp(log_height)
    band = np.clip(
        np.array([0, level]) + UNIT_QUAD * (1, reach), Finding.WORD_ROOM * low, Finding.WORD_ROOM * high
    )
    return project(to_photo, np.broadcast_to(band, cells.shape))


def _enlarged(photo: Cropper, layout: Layout, larger: Cropper) -> tuple[Cropper, Layout]:
    if larger.size == photo.size:
        return photo, layout
    layout = layout.scaled(np.divide(larger.size, photo.size))
    return larger, look_closer(larger, layout)
