"""The arithmetic of a guesser who picks by the softmax of the scores, one word after another."""

from itertools import combinations

import numpy as np
from scipy.special import softmax

from .vectors import Floats

_STEP = 0.25


def pick_chances(scores: Floats, number: int = 1) -> Floats:
    """Each word's chance of being among the first `number` picks."""
    first = softmax(scores.astype(np.float64))
    if number == 1 or number >= len(scores):
        return first if number == 1 else np.ones(len(scores))
    # Picking in turn is a race between exponential clocks. A word is picked if fewer than `number`
    # others ring before it, which is integrated here over the logarithm of time.
    rings = np.outer(first, np.exp(np.arange(-16, 4 - np.log(first.min()), _STEP)))
    others = (1 - np.eye(len(scores)))[:, :, None] * -np.expm1(-rings)[:, None]
    counts = np.zeros((number, *rings.shape))
    counts[0] = 1
    for rung in others:
        moved = counts * rung
        counts -= moved
        counts[1:] += moved[:-1]
    return np.minimum((rings * np.exp(-rings) * counts.sum(axis=0)).sum(axis=1) * _STEP, 1)


def streaks(scores: Floats, mine: list[int], longest: int) -> tuple[Floats, Floats]:
    """For rows of scores, how a turn that stops at its first wrong pick goes.

    Returns `right[row, n]`, the chance that the first n picks are all mine, and `slip[row, n]`, which times
    a wrong word's first-pick chance is the chance of exactly n right picks and then that word.
    """
    first = softmax(scores.astype(np.float64), axis=1)
    own = {word: first[:, word] for word in mine}
    wrong = np.delete(first, mine, axis=1).sum(axis=1)
    right, slip = np.zeros((len(scores), longest + 1)), np.zeros((len(scores), longest))
    right[:, 0] = 1
    reached: dict[tuple[int, ...], Floats] = {(): np.ones(len(scores))}
    for n in range(longest):
        # The chance of having picked a set, over the weight of the words that are left.
        pace = {
            taken: chance / sum((own[word] for word in mine if word not in taken), wrong)
            for taken, chance in reached.items()
        }
        reached = {
            taken: np.sum(
                [pace[taken[:at] + taken[at + 1 :]] * own[word] for at, word in enumerate(taken)], 0
            )
            for taken in combinations(mine, n + 1)
        }
        slip[:, n], right[:, n + 1] = sum(pace.values()), sum(reached.values())
    return right, slip
