"""The measurements that tie each clue to each board word, from four separate sources."""

from dataclasses import dataclass

import numpy as np

from ...seam.arrays import Floats
from ...seam.products import dots
from ..language.lexicon import Link
from .network import Associations
from .profiles import Profiles

# A sense ten times rarer than the commonest needs this much more similarity to count the same.
_RARE_SENSE_COST = 0.04

MEASURES = (
    "minilm", "static", "gist", "word_sense", "clue_sense", "both_senses",
    "said_after_clue", "said_after_word", "same_answers", "same_cues", "context",
    "word_zipf", "word_readiness",
    *(f"clue_{kind.name.lower()}" for kind in Link), *(f"word_{kind.name.lower()}" for kind in Link),
)  # fmt: skip


@dataclass(frozen=True)
class Side:
    """A list of clues, or of board words."""

    profiles: Profiles
    associations: Associations
    log_total: Floats  # turns a cue's log-odds into log-chances

    @classmethod
    def of(cls, profiles: Profiles, associations: Associations, everyday: Associations) -> "Side":
        """`everyday` are the words that an answer competes with."""
        odds = np.exp(dots(associations.cue, everyday.answer) + everyday.readiness)
        return cls(profiles, associations, np.log(odds.sum(axis=1)))


def measure(clues: Side, words: Side) -> Floats:
    """An array of clue x word x MEASURES."""
    c, w = clues.profiles, words.profiles
    ca, wa = clues.associations, words.associations
    word_senses = dots(c.senses, w.senses) + _RARE_SENSE_COST * w.sense_rarity
    both_senses = np.maximum.reduceat(word_senses, w.sense_starts, axis=1)
    columns = [
        dots(c.minilm, w.minilm),
        dots(c.static, w.static),
        dots(c.gist, w.gist),
        _best_sense(w, dots(w.senses, c.as_sense)).T,
        _best_sense(c, dots(c.senses, w.as_sense)),
        _best_sense(c, both_senses),
        dots(ca.cue, wa.answer) + wa.readiness - clues.log_total[:, None],
        dots(ca.answer, wa.cue) + ca.readiness[:, None] - words.log_total,
        _cosines(ca.cue, wa.cue),
        _cosines(ca.answer, wa.answer),
        np.sqrt(c.context.overlap(w.context)),
        w.zipf,
        wa.readiness,
        *_linked(c, w),
        *_linked(w, c).transpose(0, 2, 1),
    ]
    return np.moveaxis(np.array(np.broadcast_arrays(*columns), np.float32), 0, -1)


def _best_sense(owner: Profiles, similarities: Floats) -> Floats:
    discounted = similarities + _RARE_SENSE_COST * owner.sense_rarity[:, None]
    return np.maximum.reduceat(discounted, owner.sense_starts, axis=0)


def _linked(start: Profiles, end: Profiles) -> Floats:
    return np.minimum(start.links.overlap(end.names), 1).reshape(len(Link), len(start.words), -1)


def _cosines(a: Floats, b: Floats) -> Floats:
    return dots(a, b) / np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1))
