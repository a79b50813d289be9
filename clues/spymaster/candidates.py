"""Scores clues against a table, and marks the links that may be the model's own mistakes.

A search over thousands of clues finds such mistakes. So a link is trusted only if a list of likely clues has
it, or if it is strong and several sources say so separately.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

import numpy as np

from ...seam.arrays import Flags, Floats
from ...seam.products import dots
from ..model.evidence import MEASURES, Side, measure, measure_quickly
from ..model.interpreter import Interpreter, Wording
from ..vectors import Ints
from .table import Table

_RECALL = ("said_after_clue", "said_after_word")
_SOURCES = (("minilm",), ("static",), ("context",), _RECALL)
_SOURCE_RANK = 0.95
"""A source sees a link if it rates the clue above this share of all clues for the word."""
_STRONG, _UNMISTAKABLE = 3.0, 5.0
"""The scores of such links, above that of unrelated words."""
_FAMILIAR_ZIPF = 3.6
_MINILM, _STATIC, _NEIGHBOURHOOD = 18, 6, 8
"""Softmax weights of a guesser who goes by closeness alone."""
READY_ANSWER, _LIKELY_ANSWER = -4.0, -6.0  # about one answer in 50, and one in 400
_ALIKE = 0.5
_HALF_KEPT = 0.5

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
_TRANSLATED, _TRANSLATED_UNLISTED = 2.2, 1.6
"""For any link in another language, since a translation is seldom exact, and for one that no list has."""
_MAY_BE_MISREAD = 5.0
"""For a card that its dictionary lacks. KARBANÍK is no KARBANÁTEK."""
_LOST_IN_TRANSLATION = 5.0
"""For each point of score that a link loses there, as an English pun or by a rarer sense."""

# Searches take turns, which bounds their memory and builds the vocabulary once.
_searching = threading.Lock()

Measures = dict[str, Floats]


@dataclass(frozen=True)
class Candidates:
    """Each array has a row for each clue, and all but the first a column for each word."""

    words: np.ndarray
    scores: Floats
    literal: Floats
    """A second opinion, from a guesser who goes by the closeness of the words alone."""
    listed: Floats
    """1 for the first clue in a list, falling to 0 for one that is not in it."""
    votes: Floats
    """How many sources see a link."""
    doubts: Floats
    """0 for a trusted link, and 1 or more for a doubtful one."""
    is_faint: Flags
    """No list has the link, people do not say it, the words are not alike, and it is not very strong."""

    def nearest(self, words: Sequence[int], each: int) -> Self:
        """Only the clues that are best for any of these words."""
        trusted = (self.scores - self.doubts)[:, words]
        return self.only(np.unique(np.argpartition(-trusted, min(each, len(trusted) - 1), axis=0)[:each]))

    def only(self, rows: Ints) -> Self:
        return type(self)(*(getattr(self, part.name)[rows] for part in fields(self)))

    @classmethod
    def joined(cls, blocks: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(block, part.name) for block in blocks]) for part in fields(cls)))


@dataclass(frozen=True)
class _Usual:
    """What any clue is to each card."""

    score: float
    literal: Floats
    outstanding: Measures


class Appraiser:
    """One way to judge a clue, whether the search found it or a player typed it."""

    def __init__(self, interpreter: Interpreter, table: Table) -> None:
        self._interpreter, self._model, self._table = interpreter, interpreter.model, table
        self._spread = interpreter.spread(table.words)

    def vocabulary(self) -> Candidates:
        """Every word that may be given as a clue, with quick scores."""
        blocks, words = [], self._interpreter.language.clue_words
        with _searching:
            for clues in self._interpreter.vocabulary:
                measures = measure_quickly(clues.side, self._spread.cards)
                names, words = words[: len(clues)], words[len(clues) :]
                blocks.append(self._judged(names, clues, measures, self._model.quick_blend(measures)))
        return Candidates.joined(blocks)

    def fully(self, words: Sequence[str]) -> tuple[Candidates, Floats]:
        """Any clues, with full scores. The measurements that come with them are of the English senses."""
        clues = self._interpreter.wording(words)
        measures = measure(clues.side, self._spread.cards)
        return self._judged(words, clues, measures, self._model.blend(measures)), measures

    def _judged(self, words: Sequence[str], clues: Wording, measures: Floats, scores: Floats) -> Candidates:
        said, shown, usual = clues.side, self._spread.cards.side, self._usual
        values = _by_name(measures)
        seen = [
            np.any([values[name] > usual.outstanding[name] for name in source], axis=0) for source in _SOURCES
        ]
        votes = np.sum(seen, axis=0, dtype=np.float32)
        # Another language may have two words for one English word, and each is a fine clue for the other.
        is_same = np.array(said.profiles.words)[:, None] == shown.profiles.words
        listed = np.maximum(np.maximum(values["word_lists_clue"], values["clue_lists_word"]), is_same)
        doubts = (
            np.where(listed > 0, _LOW_IN_LIST * (1 - listed), _unvouched(said, shown, is_recalled=seen[-1]))
            + _FEW_SOURCES * (votes < 3) * (1 - listed)
            + _WEAK * np.maximum(_STRONG - scores + usual.score, 0)
            + _ODD * np.maximum(_FAMILIAR_ZIPF - said.profiles.zipf, 0)[:, None]
        )
        is_faint = (listed == 0) & _is_unsaid(values) & (scores < usual.score + _UNMISTAKABLE)
        pairing = self._interpreter.pair(clues, self._spread, measures, scores)
        kept, literal = pairing.kept, _closeness(said, shown, values)
        doubts = pairing.of(doubts)
        if self._interpreter.translates:
            lost = pairing.of(scores) - pairing.scores
            doubts += _TRANSLATED + _TRANSLATED_UNLISTED * pairing.of(listed == 0)
            doubts += _LOST_IN_TRANSLATION * lost + _MAY_BE_MISREAD * self._is_guessed
        return Candidates(
            words=np.array(words),
            scores=pairing.scores + self._table.lean,
            literal=pairing.of(literal) - (1 - kept) * pairing.of(np.maximum(literal - usual.literal, 0)),
            listed=kept * pairing.of(listed),
            votes=kept * pairing.of(votes + (listed > 0)),
            doubts=doubts.astype(np.float32),
            is_faint=pairing.of(is_faint) | (kept < _HALF_KEPT),
        )

    @cached_property
    def _is_guessed(self) -> Flags:
        language = self._interpreter.language
        return np.array([language.reading(said) != said for said in map(language.spelt, self._table.words)])

    @cached_property
    def _usual(self) -> _Usual:
        sample, cards = self._model.sample, self._spread.cards
        measures = measure_quickly(sample, cards)
        values = _by_name(measures)
        return _Usual(
            float(np.median(self._model.quick_blend(measures))),
            np.median(_closeness(sample, cards.side, values), axis=0),
            {name: np.quantile(values[name], _SOURCE_RANK, axis=0) for source in _SOURCES for name in source},
        )


def _by_name(measures: Floats) -> Measures:
    """The quick measurements are the first of the full ones."""
    return dict(zip(MEASURES, np.moveaxis(measures, -1, 0), strict=False))


def _closeness(said: Side, shown: Side, values: Measures) -> Floats:
    company = dots(said.neighbourhood, shown.neighbourhood)
    return _MINILM * values["minilm"] + _STATIC * values["static"] + _NEIGHBOURHOOD * company


def _unvouched(said: Side, shown: Side, is_recalled: Flags) -> Floats:
    """The doubt about a link that no list has."""
    # A name's vectors are mostly its spelling, so it is a doubtful clue for any card but another name.
    is_name = np.outer(said.listing.is_name, 1 - shown.listing.is_name)
    wants_list = np.maximum(shown.listing.has_list, np.maximum(said.listing.has_list[:, None], is_name) / 2)
    is_spelt_alike = _spelt_alike(np.array(said.profiles.words), shown.profiles.words)
    return _UNLISTED * wants_list + _NOT_RECALLED * ~is_recalled + _SPELT_ALIKE * is_spelt_alike


def _is_unsaid(values: Measures) -> Flags:
    # A word's list that lacks the clue counts against the network's guess.
    least = np.where(values["word_has_list"] > 0, READY_ANSWER, _LIKELY_ANSWER)
    is_recalled = np.maximum(*(values[name] for name in _RECALL)) > least
    is_alike = np.minimum(values["minilm"], values.get("both_senses", 1)) > _ALIKE
    return ~is_recalled & ~is_alike


def _spelt_alike(clues: np.ndarray, words: Sequence[str]) -> Flags:
    """Embeddings mistake shared letters for shared meaning: PALATE and PALM, SHELLFISH and JELLYFISH."""
    alike = [np.strings.startswith(clues, word[:2]) | np.strings.endswith(clues, word[-3:]) for word in words]
    return np.transpose(alike)
