"""What a board's tiles say together: its edition, its tokens, and whether the photo is a mirror image."""

from dataclasses import replace

import numpy as np

from ..engine.edition import CLASSIC, DUET, Edition
from ..seam.arrays import Floats
from .reading import STATES, BoardReading, KeyCardReading
from .thresholds import Classifying, Verdicts
from .tiles import NO_CARD, UNSEEN, Classified

# Duet's bystanders are tokens, so a bystander's card belongs to the classic game.
_OWN_COVERS = {
    CLASSIC: [STATES.index(state) for state in ("red", "blue", "bystander")],
    DUET: [STATES.index("agent")],
}


def edition_on(tiles: Classified) -> Edition:
    """Classic, unless green agents and tokens outweigh the classic covers."""
    classic, duet = (tiles.chances[:, _OWN_COVERS[edition]].sum(axis=1) for edition in (CLASSIC, DUET))
    lead = _evidence(duet + tiles.token * tiles.is_word) - _evidence(classic)
    return DUET if lead > Verdicts.DUET_LEAD else CLASSIC


def chances_in(edition: Edition, tiles: Classified) -> Floats:
    """Each tile's chances over the edition's states. What is plainly the other edition's card is unseen."""
    foreign = _OWN_COVERS[CLASSIC if edition == DUET else DUET]
    chances = tiles.chances.copy()
    chances[:, UNSEEN] += chances[:, NO_CARD] + Verdicts.STRAY_CARD * chances[:, foreign].sum(axis=1)
    chances[:, foreign] = 0
    chances = chances[:, [STATES.index(state) for state in edition.states]]
    return chances / chances.sum(axis=1, keepdims=True)


def beside_key_card(board: BoardReading, key_card: KeyCardReading) -> BoardReading:
    """Word cards look alike in both editions, so a board with no cover takes the edition of its key card."""
    is_fresh = set(board.states) <= {"hidden", "unseen"} and not board.tokens
    if (
        not is_fresh
        or key_card.edition == board.edition
        or key_card.cells.max(axis=1).min() < Verdicts.CLEAR_KEY
    ):
        return board
    own = dict(zip(board.edition.states, board.chances.T, strict=True))
    chances = np.column_stack([own.get(state, 0 * own["hidden"]) for state in key_card.edition.states])
    chances[:, -1] += 1 - chances.sum(axis=1)  # The other edition's covers count as unseen.
    return replace(board, chances=chances.clip(0, 1), edition=key_card.edition)


def tokens_on(edition: Edition, tiles: Classified) -> tuple[int, ...]:
    has_token = (tiles.token > Verdicts.TOKEN_IN_DUET) & (tiles.is_word > Classifying.LIKELY)
    return tuple(np.flatnonzero(has_token).tolist()) if edition == DUET else ()


def mirror_evidence(tiles: Classified) -> float:
    """Above 0 for a mirror image and below for an ordinary photo: the cards' log odds, added up."""
    return float(
        np.clip(tiles.mirrored, -Verdicts.MOST_FROM_A_CARD, Verdicts.MOST_FROM_A_CARD) @ tiles.is_card
    )


def is_mirrored(tiles: Classified) -> bool:
    return mirror_evidence(tiles) > Verdicts.MIRRORED


def _evidence(chances: Floats) -> float:
    """The log odds of those that are likely. Many faint chances are blur, and add up to nothing."""
    likely = np.maximum(chances, Classifying.LIKELY)
    odds = likely / np.maximum(1 - likely, np.exp(-Verdicts.MOST_FROM_A_CARD))
    return float(np.log(odds).sum())
