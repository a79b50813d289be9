"""Read the board of an online game."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...engine.edition import DUET
from ...errors import KeyspotterError
from ...seam.arrays import Flags, Floats
from ...seam.models import SCREEN_GLANCE
from ...seam.networks import run
from ..cells import SIDE
from ..crops import Cropper
from ..geometry import contains
from ..reading import PartialBoardError, UnsupportedBoardError
from ..thresholds import KeyOrBoard
from .finding import Layout, find_layout
from .judging import Opinion, believed, consider, edition_of, word_quads
from .keys import FittedKey
from .thresholds import Finding, Judging
from .views import GLANCE_WINDOW, GLANCES, HIDDEN

_CUT_OFF = (
    "Only part of the online board can be seen. Scroll or zoom out until all five rows and five columns "
    "show, close anything that lies over them, and take the picture again."
)


@dataclass(frozen=True)
class ScreenReading:
    """25 tiles in reading order. Quads are fractions of the photo's size, clockwise from the top left."""

    corners: Floats
    chances: Floats
    """(25, 7), in the order of `views.STATES`. Only covers are in them, never a spymaster's tints."""
    tokens: Flags
    edition: str
    key: FittedKey | None
    """What a spymaster's view shows."""
    words: Floats
    """(25, 4, 2): a loose quad round each word."""
    has_word: Flags
    """Where the tile is uncovered and the whole of its word shows."""


def read_screen(photo: Cropper, key_cards: Sequence[Floats] = ()) -> ScreenReading | None:
    """None if the picture shows no online board. One that cannot be read raises an error with advice.

    `key_cards` are the outlines of printed ones, in pixels, since their cells look like a spymaster's view.
    """
    layout = find_layout(photo)
    if layout is None:
        return None
    placings = [(cells, layout.quads(cells)) for cells in layout.placings()]
    if any(_lies_on(quads, key_card) for _, quads in placings for key_card in key_cards):
        return None
    opinions = [(cells, consider(photo, quads)) for cells, quads in placings]
    if not any(_is_on_screen(photo, layout, cells, opinion) for cells, opinion in opinions):
        return None
    cells, opinion = _the_board(photo, layout, opinions)
    chances, key = believed(opinion)
    edition, is_hidden = edition_of(opinion), chances.argmax(axis=1) == HIDDEN
    return ScreenReading(
        corners=layout.quads(cells, layout.fill) / photo.size,
        chances=chances,
        tokens=is_hidden & (opinion.tokens > Judging.TOKEN) & (edition == DUET),
        edition=edition.name,
        key=key,
        words=word_quads(opinion, layout.fill[0]) / photo.size,
        has_word=is_hidden & (opinion.whole_words > Judging.LIKELY),
    )


def looks_like_screen(photo: Cropper, quads: Floats) -> bool:
    """Whether the cards that the table's reader found at `quads`, in pixels, are on a screen."""
    if not len(quads):
        return False
    spread = np.linspace(0, len(quads) - 1, GLANCES).round().astype(int)
    crops = photo.cut_all(quads[spread], GLANCE_WINDOW)
    return bool(run(SCREEN_GLANCE, pixels=crops[None])["screen"].mean() > 0)


def _lies_on(quads: Floats, key_card: Floats) -> bool:
    return bool(contains(key_card, quads.mean(axis=1)).sum() > KeyOrBoard.TILES_UNDER_KEY)


def _is_on_screen(photo: Cropper, layout: Layout, cells: Floats, opinion: Opinion) -> bool:
    """The networks must agree, since a table that passed for a screen would lose its deck."""
    is_firm = np.median(layout.scores) > Finding.FIRM_SCORE
    plainest = layout.quads(cells[np.argsort(-opinion.whole_words)[:GLANCES]], layout.fill)
    least = Judging.LIKELY if is_firm else Judging.SURELY_SCREEN
    return opinion.screen > least and looks_like_screen(photo, plainest)


def _the_board(
    photo: Cropper, layout: Layout, opinions: list[tuple[Floats, Opinion]]
) -> tuple[Floats, Opinion]:
    """The one placing that is the whole board. A grid that might be a row out is refused."""
    fitting = [(cells, opinion) for cells, opinion in opinions if layout.bears_out(cells, photo.size)]
    # Where just five lines were found each way, a line that is cut by the picture's edge may stay unseen.
    is_placed = layout.shape == (SIDE, SIDE)
    whole = [
        (cells, opinion)
        for cells, opinion in fitting
        if opinion.lies_on_cards and (is_placed or opinion.has_edges)
    ]
    if len(whole) != 1 or max(layout.shape) > SIDE + 1:
        raise _wrong_shape(layout, [opinion for _, opinion in fitting])
    return whole[0]


def _wrong_shape(layout: Layout, fitting: list[Opinion]) -> KeyspotterError:
    """A smaller board is whole if there is room in the picture wherever it might have gone on."""
    shorter, longer = sorted(layout.shape)
    is_small = shorter == SIDE - 1 and not fitting
    is_large = longer > SIDE and any(opinion.has_edges for opinion in fitting)
    if not (is_small or is_large):
        return PartialBoardError(_CUT_OFF)
    return UnsupportedBoardError(
        f"This online board shows {longer} x {shorter} cards, and only {SIDE} x {SIDE} is supported. "
        "If some are scrolled out of view, zoom out and take the picture again."
    )
