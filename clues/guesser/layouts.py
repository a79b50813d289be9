"""The clues of a game as evidence about the key.

A spymaster gives a clue about as readily as it would work. So each layout is weighed by the chance that
the clue's first `number` picks are all the team's in it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import comb
from typing import Self

import numpy as np

from ...engine.board import Board
from ...engine.deduction import Inference, plain_odds, ways_to_deal, weigh_roles
from ...engine.edition import Team
from ...seam.arrays import Flags, Floats, Indices
from .memory import Heard, believe, mean_product
from .picking import streaks


@dataclass(frozen=True)
class Combined:
    """The covered tiles and the clues together. A key from outside the deck is allowed for."""

    board: Board
    start: Team | None
    clues: Sequence[Heard]
    keys: Indices
    """[layout, tile]"""
    weights: Floats
    """Of each layout."""
    outside: float
    """The weight of all the keys that are in no layout."""
    known: Floats
    """[hidden tile, role]: 0 for what is supposed not to be so."""

    @property
    def trust(self) -> float:
        """The chance that the key is among the matching layouts, now that the clues are heard."""
        return float(self.weights.sum() / (self.weights.sum() + self.outside))

    @cached_property
    def chances(self) -> Floats:
        """[tile, role]"""
        in_deck = weigh_roles(self.keys, self.weights, self.board.edition)
        return (in_deck + self.outside * self._any_key) / (self.weights.sum() + self.outside)

    def supposing(self, tile: int, role: int) -> Self:
        """What would follow if this hidden tile turned out to have this role."""
        known = self.known.copy()
        known[self.board.hidden.index(tile)] = np.eye(known.shape[1])[role]
        return replace(
            self,
            weights=self.weights * (self.keys[:, tile] == role),
            outside=max(self.outside * float(self._any_key[tile, role]), 1e-12),
            known=known,
        )

    @cached_property
    def _any_key(self) -> Floats:
        board = self.board
        chances = plain_odds(board, self.start)
        ways = {tuple(total): ways_to_deal(board, total) for total in board.edition.totals(self.start)}
        # A board with impossible counts fits no key, and keeps the plain odds.
        if any(ways.values()):
            counts = [(np.subtract(total, board.counts), count) for total, count in ways.items() if count]
            each = [believe(self.clues, left, self.known).chances for left, _ in counts]
            chances[board.hidden] = np.average(each, axis=0, weights=[float(count) for _, count in counts])
        return chances


def combine(clues: Sequence[Heard], board: Board, found: Inference, start: Team | None) -> Combined:
    hidden = board.hidden
    keys = np.array([layout.key.roles for layout in found.layouts], np.intp).reshape(-1, board.edition.tiles)
    weights = np.full(len(keys), found.trust / max(len(keys), 1))
    for clue in clues:
        weights *= _likelihoods(clue, keys[:, hidden] == clue.role)
    known = np.ones((len(hidden), len(board.edition.roles)))
    return Combined(board, start, clues, keys, weights, max(1 - found.trust, 1e-12), known)


def _likelihoods(clue: Heard, is_own: Flags) -> Floats:
    """For each layout, the clue's likelihood over its mean likelihood under all keys."""
    likelihoods = np.ones(len(is_own))
    counts, words = is_own.sum(axis=1), len(clue.scores)
    for count in set(counts.tolist()) - {0, words}:
        rows = counts == count
        if not clue.left:
            unrelated = 1 - clue.related
            likelihoods[rows] = np.where(is_own[rows], unrelated, 1).prod(axis=1) / mean_product(
                unrelated, count
            )
            continue
        own_first = clue.scores[np.argsort(~is_own[rows], axis=1)]
        works = streaks(own_first, list(range(count)), min(max(clue.left), count))[0]
        picks = [(min(left, count), chance) for left, chance in clue.left.items()]
        likelihoods[rows] = sum(chance * works[:, n] * comb(words, n) / comb(count, n) for n, chance in picks)
    return likelihoods
