"""A heard clue as evidence about the key.

A spymaster gives a clue about as readily as it would work. So each layout is weighed by the chance that
the clue's first `number` picks are all the team's in it.
"""

from dataclasses import dataclass
from math import comb, perm, prod

import numpy as np

from ...engine.board import COLOURS, TEAMS, Board, Team, key_counts
from ...engine.deduction import Inference, plain_odds
from ..vectors import Floats, Ints
from .picking import pick_chances, streaks


@dataclass(frozen=True)
class Combined:
    chances: Floats
    """(25, 4), in the order of `COLOURS`."""
    trust: float
    """The chance that the key is among the matching layouts, now that the clue is heard."""


def combine(
    scores: Floats, number: int, board: Board, found: Inference, team: Team, start: Team | None
) -> Combined:
    """`scores` has one entry for each hidden tile. A key from outside the deck is allowed for."""
    hidden, own = board.hidden, COLOURS.index(team)
    by_key = [_any_key(scores, number, board, team, first) for first in ((start,) if start else TEAMS)]
    ways = sum(count for count, _ in by_key)
    # A board with impossible counts fits no key, and keeps the plain odds.
    chances = plain_odds(board, start)
    if ways:
        chances[hidden] = sum(count / ways * odds for count, odds in by_key)
    if not found.layouts:
        return Combined(chances, 0.0)
    keys = np.array([[COLOURS.index(state) for state in layout.key.states] for layout in found.layouts])
    weights = _likelihoods(scores, number, keys[:, hidden] == own) * found.trust / len(keys)
    total = weights.sum() + 1 - found.trust
    in_deck = np.einsum("l,ltc->tc", weights, np.eye(len(COLOURS))[keys])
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


def _any_key(scores: Floats, number: int, board: Board, team: Team, start: Team) -> tuple[int, Floats]:
    """For a key dealt at random: the ways to deal the covers on show, and the hidden tiles' chances."""
    totals, shown = list(key_counts(start).values()), [board.count(colour) for colour in COLOURS]
    left = np.maximum(np.subtract(totals, shown), 0)
    is_own = np.eye(len(COLOURS))[COLOURS.index(team)]
    picks = min(number, int(left @ is_own))
    meant = pick_chances(scores, picks)[:, None] if picks else np.zeros((len(scores), 1))
    # The words that the clue meant are the team's, and the colours left over fall evenly on the rest.
    heard = meant * is_own + (1 - meant) * (left - picks * is_own) / max(len(scores) - picks, 1)
    return prod(map(perm, totals, shown)), heard
