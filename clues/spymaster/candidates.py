"""Scores clues against a table, and marks the links that may be the model's own mistakes.

A search over thousands of clues finds such mistakes. So a link is trusted only if a list of likely clues has
it, or if it is strong and several sources say so separately.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from ...seam.arrays import Flags, Floats
from ..language.rules import lookalikes
from ..model.evidence import MEASURES, QUICK_MEASURES, Cards, measure, measure_quickly
from ..model.word_model import WordModel
from ..vectors import Ints
from .table import Table

_SOURCES = (("minilm",), ("static",), ("said_after_clue", "said_after_word"), ("context",))
_SOURCE_RANK = 0.95
"""A source sees a link if it rates the clue above this share of all clues for the word."""
_SAMPLED = 5
"""Every fifth clue is enough to find that rating."""
_STRONG = 3.0
"""A strong link's score, above that of unrelated words."""
_FAMILIAR_ZIPF = 3.6
_LITERAL = {"minilm": 18.0, "static": 6.0}
"""Softmax weights, about as sharp as those with which these two alone best predict people's guesses."""

# Each doubt is taken off a target's score.
_UNLISTED = 1.6
"""The word has a list, and the clue is not in it: VEGETABLE is near BERRY, but is no clue for it."""
_LOW_IN_LIST = 0.6
_FEW_SOURCES = 0.5
_NOT_RECALLED = 0.4
_SPELT_ALIKE = 1.5
_WEAK = 0.5
"""For each point by which a link falls short of strong."""
_ODD = 0.25
"""For each Zipf step by which a clue is less than familiar."""

# Searches take turns, which bounds their memory and builds the vocabulary once.
_searching = threading.Lock()


@dataclass(frozen=True)
class Candidates:
    """Each array has a row for each clue, and all but the first a column for each word."""

    words: np.ndarray
    scores: Floats
    literal: Floats
    """A second opinion, from a guesser who goes by the closeness of the words alone."""
    neighbourhood: Floats
    """How far clue and word keep the same company. 0 until they are measured fully."""
    listed: Floats
    """1 for the first clue in a list, falling to 0 for one that is not in it."""
    votes: Ints
    """How many sources see a link."""
    doubts: Floats
    """0 for a trusted link, and 1 or more for a doubtful one."""

    def nearest(self, words: Sequence[int], each: int) -> Self:
        """Only the clues that are best for any of these words."""
        trusted = (self.scores - self.doubts)[:, words]
        return self.only(np.unique(np.argpartition(-trusted, min(each, len(trusted) - 1), axis=0)[:each]))

    def only(self, rows: Ints) -> Self:
        return type(self)(*(getattr(self, part.name)[rows] for part in fields(self)))

    def measured_fully(self, model: WordModel, cards: Cards, table: Table) -> Self:
        """With the scores that `Spymaster.rate` would give, in place of the quick ones."""
        measures = measure(model.side(self.words.tolist()), cards)
        neighbourhood = measures[..., MEASURES.index("neighbourhood")]
        return replace(self, scores=model.blend(measures) + table.lean, neighbourhood=neighbourhood)


def find_candidates(model: WordModel, cards: Cards, table: Table, two_word_names: bool) -> Candidates:
    """Every clue that looks like none of the visible words, with quick scores."""
    with _searching:
        blocks = [measure_quickly(block, cards) for block in model.vocabulary]
    scores = np.vstack([model.quick_blend(block) for block in blocks])
    values = {name: np.vstack([block[..., at] for block in blocks]) for at, name in enumerate(QUICK_MEASURES)}
    seen = [np.any([_stands_out(values[name]) for name in source], axis=0) for source in _SOURCES]
    votes = np.sum(seen, axis=0, dtype=np.int8)
    words = np.array(model.clue_words)

    listed = np.maximum(values["word_lists_clue"], values["clue_lists_word"])
    clue_has_list = np.concatenate([block.listing.has_list for block in model.vocabulary])
    # A name's vectors are mostly its spelling, so it is a doubtful clue for any card but another name.
    is_name = np.concatenate([block.listing.is_name for block in model.vocabulary])
    needs_list = np.maximum(clue_has_list[:, None], np.outer(is_name, 1 - cards.side.listing.is_name)) / 2
    zipf = np.concatenate([block.profiles.zipf for block in model.vocabulary])
    unvouched = (
        _UNLISTED * np.maximum(values["word_has_list"], needs_list)
        + _NOT_RECALLED * ~seen[_SOURCES.index(("said_after_clue", "said_after_word"))]
        + _SPELT_ALIKE * _spelt_alike(words, cards.side.profiles.words)
    )
    doubts = (
        np.where(listed > 0, _LOW_IN_LIST * (1 - listed), unvouched)
        + _FEW_SOURCES * (votes < 3) * (1 - listed)
        + _WEAK * np.maximum(_STRONG - scores + np.median(scores[::_SAMPLED]), 0)
        + _ODD * np.maximum(_FAMILIAR_ZIPF - zipf, 0)[:, None]
    )
    literal = np.sum([weight * values[name] for name, weight in _LITERAL.items()], axis=0)
    found = Candidates(
        words=words,
        scores=scores + table.lean,
        literal=literal,
        neighbourhood=np.zeros_like(literal),
        listed=listed,
        votes=votes + (listed > 0),
        doubts=doubts.astype(np.float32),
    )
    barred = lookalikes(model.clue_words, table.words, model.lexicon)
    return found.only(np.flatnonzero(~barred & (two_word_names | (np.strings.find(words, " ") < 0))))


def _stands_out(values: Floats) -> Flags:
    return values > np.quantile(values[::_SAMPLED], _SOURCE_RANK, axis=0)


def _spelt_alike(clues: np.ndarray, words: Sequence[str]) -> Flags:
    """Embeddings mistake shared letters for shared meaning: PALATE and PALM, SHELLFISH and JELLYFISH."""
    alike = [np.strings.startswith(clues, word[:2]) | np.strings.endswith(clues, word[-3:]) for word in words]
    return np.transpose(alike)
