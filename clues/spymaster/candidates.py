"""Scores the whole vocabulary against a table, and marks the links that may be the model's own mistakes.

A search over thousands of clues finds such mistakes. So a link is trusted only if it is strong, stands out
among all clues for that word, and several sources say so separately.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ..language.rules import lookalikes
from ..model.evidence import MEASURES, Side, measure
from ..model.word_model import WordModel
from ..vectors import Ints

_SOURCES = (
    ("minilm",),
    ("static",),
    ("word_sense", "gist"),
    ("said_after_clue", "said_after_word"),
    ("context",),
)
_SOURCE_RANK = 0.95
_SOURCES_AGREEING = 3
_BLEND_RANK = 0.99
_STRONG = 3.35
"""A strong link's score, above that of unrelated words."""
_FAMILIAR_ZIPF = 3.8
_LITERAL = {"minilm": 14.0, "static": 8.0}
"""The softmax weights with which these two alone best predict the Cultural Codes guesses, rounded."""

# Searches take turns, which bounds their memory and builds the vocabulary once.
_searching = threading.Lock()


@dataclass(frozen=True)
class Candidates:
    words: list[str]
    scores: Floats
    """[clue, word]"""
    literal: Floats
    """[clue, word]: a second opinion, from a guesser who goes by the closeness of the words alone."""
    near: NDArray[np.bool_]
    """[clue, word]: whether any one source sees a link."""
    doubts: Floats
    """[clue, word]: 0 for a trusted link, about 1 for a doubtful one, and more for none at all."""
    oddness: Floats
    """[clue]: a small doubt for a rarer word, so that the plainer of two equal clues wins."""

    def nearest(self, words: Sequence[int], each: int = 300) -> "Candidates":
        """Only the clues that score highest for any of these words."""
        return self.only(np.unique(np.argsort(-self.scores[:, words], axis=0)[:each]))

    def only(self, rows: Ints) -> "Candidates":
        words = [self.words[row] for row in rows]
        return Candidates(
            words,
            self.scores[rows],
            self.literal[rows],
            self.near[rows],
            self.doubts[rows],
            self.oddness[rows],
        )


def find_candidates(model: WordModel, board: Side, visible: Sequence[str]) -> Candidates:
    """Every clue that looks like none of the visible words."""
    names = [name for source in _SOURCES for name in source]
    score_blocks, source_blocks = [], []
    with _searching:
        for block in model.vocabulary:
            measures = measure(block, board)
            score_blocks.append(model.blend(measures))
            source_blocks.append(measures[..., [MEASURES.index(name) for name in names]])
    scores = np.vstack(score_blocks)
    values = dict(zip(names, np.moveaxis(np.vstack(source_blocks), -1, 0), strict=True))
    standing = {name: _stands_out(values[name], _SOURCE_RANK) for name in names}
    literal = np.sum([weight * values[name] for name, weight in _LITERAL.items()], axis=0)
    votes = np.sum([np.any([standing[name] for name in source], axis=0) for source in _SOURCES], axis=0)
    weakness = np.maximum(_STRONG - scores + np.median(scores), 0)
    doubts = (
        np.minimum(weakness, 1.5) ** 2
        + 0.3 * (votes < _SOURCES_AGREEING)
        + 0.5 * ~(standing["said_after_clue"] | standing["said_after_word"])
        + 0.2 * ~_stands_out(scores, _BLEND_RANK)
        + 1.5 * _spelt_alike(model.clue_words, board.profiles.words)
    )
    zipf = np.concatenate([block.profiles.zipf for block in model.vocabulary])
    found = Candidates(
        model.clue_words, scores, literal, votes > 0, doubts, 0.15 * np.maximum(_FAMILIAR_ZIPF - zipf, 0)
    )
    return found.only(np.flatnonzero(~lookalikes(model.clue_words, visible, model.lexicon)))


def _stands_out(values: Floats, rank: float) -> NDArray[np.bool_]:
    return values > np.quantile(values, rank, axis=0)


def _spelt_alike(clues: Sequence[str], words: Sequence[str]) -> NDArray[np.bool_]:
    """Embeddings mistake shared letters for shared meaning: PALATE and PALM, SHELLFISH and JELLYFISH."""
    starts = np.array([clue[:3] for clue in clues])[:, None] == [word[:3] for word in words]
    return starts | (np.array([clue[-3:] for clue in clues])[:, None] == [word[-3:] for word in words])
