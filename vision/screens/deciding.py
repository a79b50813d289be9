"""Decide whether a picture shows an online board. No other module asks that."""

import numpy as np

from ...seam.arrays import Floats, Pixels
from ...seam.models import SCREEN_GLANCE
from ...seam.networks import run
from ..cells import TILES
from ..crops import Cropper
from ..detect import Detections, Found, join
from ..geometry import contains, project
from ..key_cards import read_key_cards, search_key_cards
from ..thresholds import Classifying, KeyCards, KeyOrBoard
from ..tiles import classify
from .finding import Layout, find_layout, layout_within
from .opinions import consider
from .thresholds import Deciding, Finding
from .views import GLANCE_WINDOW, GLANCES


def find_screen(photo: Cropper, found: Detections, outline: Floats | None = None) -> Layout | None:
    """The lattice of an online board, or None for a table, a key card or anything else.

    `found` is by the table's detector, and `outline` is the player's, in pixels.
    """
    glance = _glance(photo, found.cards.quads)
    # Most tables pay for no more than this glance.
    is_printed = len(found.cards) >= Deciding.FEWEST_PRINTED and glance < Deciding.PLAINLY_PRINTED
    if is_printed or _has_printed_words(photo, found.cards.quads):
        return None
    layout = find_layout(photo, found.cards) if outline is None else layout_within(photo, outline)
    if layout is None:
        return None
    flatness = min(_flatness(photo, found.cards.quads), Deciding.FLAT) - Deciding.GRAINY
    of_cards = Deciding.CARDS_WEIGHT * glance + Deciding.FLATNESS_WEIGHT * flatness
    evidence = _evidence(photo, layout) + of_cards * min(len(found.cards) / TILES, 1)
    # The key reader is asked only where its answer would change the verdict.
    is_close = 0 < evidence - Deciding.LEAST_EVIDENCE < Deciding.KEY_CARD
    if is_close and _is_key_card(photo, layout, found.key_cards):
        evidence -= Deciding.KEY_CARD
    return layout if evidence > Deciding.LEAST_EVIDENCE else None


def _has_printed_words(photo: Cropper, cards: Floats) -> bool:
    """Covers look alike on a screen and in the box, and the glance knows no mirror image of a card."""
    seen = classify(photo, cards)
    words = seen.quads[seen.is_word > Classifying.PLAIN]
    if len(words) < Deciding.FEWEST_WORDS:
        return False
    return min(_glance(photo, words), _glance(photo, words[:, [1, 0, 3, 2]])) < Deciding.PLAINLY_PRINTED


def _evidence(photo: Cropper, layout: Layout) -> float:
    """Log odds, from what three networks make of the lattice."""
    opinions = [(cells, consider(photo, layout.quads(cells, layout.snug))) for cells in layout.placings()]
    cells, opinion = max(opinions, key=lambda pair: pair[1].screen)
    # Covers may have the same artwork on a screen as in the box, so the word cards are asked.
    glance = _glance(photo, layout.quads(cells[np.argsort(-opinion.whole_words)[:GLANCES]], layout.fill))
    firmness = float(np.median(layout.scores)) - Finding.EVEN_SCORE
    return opinion.screen + Deciding.GLANCE_WEIGHT * glance + Deciding.SCORE_WEIGHT * firmness


def _glance(photo: Cropper, cards: Floats) -> float:
    """The log odds that a few of these cards are on a screen."""
    if not len(cards):
        return 0
    logits = run(SCREEN_GLANCE, pixels=_a_few(photo, cards)[None])["screen"]
    return min(float(logits.mean()), Deciding.SUREST_GLANCE)


def _flatness(photo: Cropper, cards: Floats) -> float:
    """The share of a usual card's face that has just one colour. Print and a camera both leave a grain."""
    if not len(cards):
        return 0
    faces = _a_few(photo, cards)[:, 12:36:2, 14:50:2].reshape(GLANCES, -1, 3)
    fills = np.median(faces, axis=1, keepdims=True)
    is_fill = np.abs(faces - fills).max(axis=2) <= 1
    # Glare is flat too.
    return float(np.median((is_fill & (faces.min(axis=2) < Deciding.BURNT_OUT)).mean(axis=1)))


def _a_few(photo: Cropper, cards: Floats) -> Pixels:
    return photo.cut_all(cards[np.linspace(0, len(cards) - 1, GLANCES).round().astype(int)], GLANCE_WINDOW)


def _is_key_card(photo: Cropper, layout: Layout, found: Found) -> bool:
    centres = project(layout.to_photo, layout.cells) / photo.size
    cards = read_key_cards(photo, join(found, search_key_cards(photo, [KeyCards.CLOSE_UP_SIZE])))
    plain = [card for card in cards if card.is_clear or not card.five_by_five]
    return any(contains(card.corners, centres).sum() > KeyOrBoard.TILES_UNDER_KEY for card in plain)
