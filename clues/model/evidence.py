"""The measurements that tie each clue to each board word, from six separate sources."""

from dataclasses import dataclass, replace

import numpy as np

from ...seam.arrays import Floats
from ...seam.products import dots
from ..language.lexicon import Link
from .lists import Listing
from .network import Associations
from .profiles import Profiles

# A sense ten times rarer than the commonest needs this much more similarity to count the same.
_RARE_SENSE_COST = 0.04

_NEAREST = 5
_USUAL_CLOSENESS = 0.3
"""Of an unrelated clue to a list's nearest entries. A word without a list is given this."""

QUICK_MEASURES = (
    "minilm", "static", "said_after_clue", "said_after_word", "same_answers", "same_cues", "context",
    "word_zipf", "word_readiness", "word_has_list", "word_lists_clue", "is_listed", "clue_lists_word",
    "word_lists_name",
)  # fmt: skip
"""Those that are cheap enough to take for every word of the vocabulary."""
MEASURES = (
    *QUICK_MEASURES, "gist", "word_sense", "clue_sense", "both_senses",
    "nearest_listed", "near_listed", "same_listed", "neighbourhood",
    *(f"clue_{kind.name.lower()}" for kind in Link), *(f"word_{kind.name.lower()}" for kind in Link),
)  # fmt: skip


@dataclass(frozen=True)
class Side:
    """A list of clues, or of board words."""

    profiles: Profiles
    associations: Associations
    log_total: Floats  # turns a cue's log-odds into log-chances
    listing: Listing
    neighbourhood: Floats

    @classmethod
    def of(
        cls,
        profiles: Profiles,
        associations: Associations,
        everyday: Associations,
        listing: Listing,
        neighbourhood: Floats,
    ) -> "Side":
        """`everyday` are the words that an answer competes with."""
        odds = np.exp(dots(associations.cue, everyday.answer) + everyday.readiness)
        return cls(profiles, associations, np.log(odds.sum(axis=1)), listing, neighbourhood)

    def for_quick_measures(self) -> "Side":
        """Without what only the full measurements need, in about half the memory."""
        return replace(self, profiles=self.profiles.without_senses())


@dataclass(frozen=True)
class Cards:
    """The words on a board."""

    side: Side
    listed: Floats
    """[word, entry, :]: the `Profiles.literal` vector of each of its listed clues, then zeros."""


def measure_quickly(clues: Side, cards: Cards) -> Floats:
    """An array of clue x word x QUICK_MEASURES."""
    return _stacked(_quick_columns(clues, cards.side))


def measure(clues: Side, cards: Cards) -> Floats:
    """An array of clue x word x MEASURES."""
    c, w = clues.profiles, cards.side.profiles
    word_senses = dots(c.senses, w.senses) + _RARE_SENSE_COST * w.sense_rarity
    both_senses = np.maximum.reduceat(word_senses, w.sense_starts, axis=1)
    columns = [
        *_quick_columns(clues, cards.side),
        dots(c.gist, w.gist),
        _best_sense(w, dots(w.senses, c.as_sense)).T,
        _best_sense(c, dots(c.senses, w.as_sense)),
        _best_sense(c, both_senses),
        *_near_listed(c, cards),
        np.sqrt(clues.listing.clues.overlap(cards.side.listing.clues)),
        dots(clues.neighbourhood, cards.side.neighbourhood),
        *_linked(c, w),
        *_linked(w, c).transpose(0, 2, 1),
    ]
    return _stacked(columns)


def _quick_columns(clues: Side, words: Side) -> list[Floats]:
    c, w = clues.profiles, words.profiles
    ca, wa = clues.associations, words.associations
    listed = np.minimum(clues.listing.itself.overlap(words.listing.clues), 1)
    return [
        dots(c.minilm, w.minilm),
        dots(c.static, w.static),
        dots(ca.cue, wa.answer) + wa.readiness - clues.log_total[:, None],
        dots(ca.answer, wa.cue) + ca.readiness[:, None] - words.log_total,
        _cosines(ca.cue, wa.cue),
        _cosines(ca.answer, wa.answer),
        np.sqrt(c.context.overlap(w.context)),
        w.zipf,
        wa.readiness,
        words.listing.has_list,
        listed,
        np.sign(listed),
        np.minimum(clues.listing.clues.overlap(words.listing.itself), 1),
        listed * clues.listing.is_name[:, None],
    ]


def _near_listed(clues: Profiles, cards: Cards) -> list[Floats]:
    """A list also speaks for the clues that it lacks, by their closeness to those that it has."""
    words, entries, width = cards.listed.shape
    closeness = dots(clues.literal, cards.listed.reshape(-1, width)).reshape(-1, words, entries)
    nearest = np.partition(closeness, -_NEAREST, axis=2)[..., -_NEAREST:] - _USUAL_CLOSENESS
    has_list = cards.side.listing.has_list
    return [nearest.max(axis=2) * has_list, nearest.mean(axis=2) * has_list]


def _stacked(columns: list[Floats]) -> Floats:
    return np.moveaxis(np.array(np.broadcast_arrays(*columns), np.float32), 0, -1)


def _best_sense(owner: Profiles, similarities: Floats) -> Floats:
    discounted = similarities + _RARE_SENSE_COST * owner.sense_rarity[:, None]
    return np.maximum.reduceat(discounted, owner.sense_starts, axis=0)


def _linked(start: Profiles, end: Profiles) -> Floats:
    return np.minimum(start.links.overlap(end.names), 1).reshape(len(Link), len(start.words), -1)


def _cosines(a: Floats, b: Floats) -> Floats:
    return dots(a, b) / np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1))
