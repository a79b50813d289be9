"""A heard clue as evidence about the key.

A spymaster gives a clue about as readily as it would work. So each layout is weighed by the chance that
the clue's first `number` picks are all the team's in it.
"""

from dataclasses import dataclass
from math import comb

import numpy as np

from ...engine.board import Board
from ...engine.deduction import Inference, plain_odds, ways_to_deal, weigh_roles
from ...engine.edition import Team
from ...seam.arrays import Floats
from ..vectors import Ints
from .picking import pick_chances, streaks


@dataclass(frozen=True)
class Combined:
    chances: Floats
    """[tile, role]"""
    trust: float
    """The chance that the key is among the matching layouts, now that the clue is heard."""


def combine(
    scores: Floats, number: int, board: Board, found: Inference, team: Team, start: Team | None
) -> Combined:
    """`scores` has one entry for each hidden tile. A key from outside the deck is allowed for."""
    hidden, own = board.hidden, board.edition.roles.index(team)
    by_key = [_any_key(scores, number, board, own, total) for total in board.edition.totals(start)]
    ways = sum(count for count, _ in by_key)
    # A board with impossible counts fits no key, and keeps the plain odds.
    chances = plain_odds(board, start)
    if ways:
        chances[hidden] = sum(count / ways * odds for count, odds in by_key)
    if not found.layouts:
        return Combined(chances, 0.0)
    keys = np.array([layout.key.roles for layout in found.layouts])
    weights = _likelihoods(scores, number, keys[:, hidden] == own) * found.trust / len(keys)
    total = weights.sum() + 1 - found.trust
    in_deck = weigh_roles(keys, weights, board.edition)
    return Combined((in_deck + (1 - found.trust) * chances) / total, float(weights.sum() / total))


def _likelihoods(scores: Floats, number: int, is_own: Ints) -> Floats:
    """For each layout, the clue's likelihood over its mean likelihood under all keys."""
    likelihoods = np.ones(len(is_own))
    counts = is_own.sum(axis=1)
    for count in set(counts.tolist()) - {0, len(scores)}:
        rows, picks = counts == count, min(number, count)
        own_first = scores[np.argsort(~is_own[rows], axis=1)]
        works = streaks(own_first, list(range(count)), picks)[0][:, picks]
        likelihoods[rows] = works * comb(len(scores), picks) / comb(count, picks)
    return likelihoods


def _any_key(scores: Floats, number: int, board: Board, own: int, total: list[int]) -> tuple[int, Floats]:
    """For a key dealt at random: the ways to deal the covers on show, and the hidden tiles' chances."""
    left = np.maximum(np.subtract(total, board.counts), 0)
    is_own = np.eye(len(total))[own]
    picks = min(number, int(left @ is_own))
    meant = pick_chances(scores, picks)[:, None] if picks else np.zeros((len(scores), 1))
    # The words that the clue meant are the team's, and the colours left over fall evenly on the rest.
    heard = meant * is_own + (1 - meant) * (left - picks * is_own) / max(len(scores) - picks, 1)
    return ways_to_deal(board, total), heard
