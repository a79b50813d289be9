"""What the clues of a game say about the hidden words, for a key that was dealt at random."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...seam.arrays import Floats, Indices, softmax
from .picking import MISREAD, pick_chances

_RELATED = 3.0
"""A word that scores this much above the board's median is as likely as not to count as related."""
_NEGLIGIBLE = 0.02
_SURE = 1 - 1e-5
_SWEEPS = 2
_ROUGH, _EXACT = 1e-2, 1e-6
_MOST_ROUNDS = 500


@dataclass(frozen=True)
class Heard:
    """One clue, as it bears on the words that are still hidden."""

    role: int
    """The place of its team among the edition's roles."""
    scores: Floats
    """For each hidden word."""
    left: dict[int, float]
    """The chance that so many of its words are still hidden. Empty for a clue for 0."""
    related: Floats
    """For a clue for 0, the chance that each word is one that it warns of."""

    @classmethod
    def now(cls, role: int, scores: Floats, number: int) -> Self:
        """A clue whose words are all still to be found."""
        return (
            cls(role, scores, {number: 1.0}, 0 * scores) if number else cls.warning(role, scores, scores[:0])
        )

    @classmethod
    def warning(cls, role: int, scores: Floats, covered: Floats) -> Self:
        """A clue for 0. It is about at least one word, which may be among those `covered` since."""
        every = np.r_[scores, covered].astype(np.float64)
        stands_out = 1 / (1 + np.exp(_RELATED - every + np.median(every)))
        return cls(role, scores, {}, (1 - MISREAD) * np.maximum(softmax(every), stands_out)[: len(scores)])

    @classmethod
    def earlier(cls, role: int, scores: Floats, found: Floats, numbers: Sequence[int], share: float) -> Self:
        """A clue that was for one of `numbers`, and may have meant some of the team's covered words.

        `found` has their scores, and `share` is the part of the hidden words that is the team's.
        """
        top = max(scores.max(), found.max(initial=-np.inf))
        covered, hidden = _sums_of_sets(np.exp(found - top)), _sums_of_sets(share * np.exp(scores - top))
        left = np.zeros(len(hidden))
        for number in numbers:
            counts = [count for count in range(len(hidden)) if 0 <= number - count < len(covered)]
            ways = np.array([hidden[count] * covered[number - count] for count in counts])
            left[counts] += ways / (ways.sum() or 1) / len(numbers)
        likely = {count: chance for count, chance in enumerate(left.tolist()) if chance > _NEGLIGIBLE}
        total = sum(likely.values())
        likely = {count: chance / total for count, chance in likely.items()} or {0: 1.0}
        return cls(role, scores, likely, 0 * scores)

    def meant(self, prior: Floats, most: int) -> Floats:
        """The chance that it means each word, if each is the team's by `prior`, and `most` are."""
        scores = self.scores + np.log(prior)
        counts = [(min(count, most), chance) for count, chance in self.left.items()]
        each = (chance * pick_chances(scores, count) for count, chance in counts if count)
        return sum(each, np.zeros(len(scores)))


@dataclass(frozen=True)
class Belief:
    chances: Floats
    """[word, role]"""
    meant: Floats
    """[clue, word]"""


def believe(clues: Sequence[Heard], left: Floats, known: Floats, groups: Indices | None = None) -> Belief:
    """Weighs each clue in the light of the others. `left` counts the hidden words of each role, and
    `known` [word, role] is 0 for what has been ruled out and otherwise 1.

    Where each word is in one of several `groups` with counts of their own, `left` has a row for each.
    """
    counts = np.atleast_2d(left)
    members = np.eye(len(counts))[np.zeros(len(known), int) if groups is None else groups]
    left = counts.sum(axis=0)
    factors = np.ones((len(clues), *known.shape))
    meant = np.zeros((len(clues), len(known)))
    for at, clue in list(enumerate(clues)) * min(len(clues), _SWEEPS):
        factors[at] = 1
        so_far = _balanced(known * factors.prod(axis=0), counts, members, _ROUGH)
        before = so_far[:, clue.role].clip(1 - _SURE, _SURE)
        if clue.left:
            meant[at] = clue.meant(before, round(left[clue.role]))
            # The words that the clue meant are the team's, and its other words fall on the rest.
            rest = (1 - meant[at]) * before
            after = meant[at] + rest * min(max(left[clue.role] - meant[at].sum(), 0) / (rest.sum() or 1), 1)
            factors[at, :, clue.role] = _odds(after.clip(1 - _SURE, _SURE)) / _odds(before)
        else:
            factors[at, :, clue.role] = 1 - clue.related
    return Belief(_balanced(known * factors.prod(axis=0), counts, members, _EXACT), meant)


@dataclass(frozen=True)
class Memory:
    """What the earlier clues of both teams have left in one team's mind. Each has an entry for each word."""

    lean: Floats
    """To add to a new clue's scores: the log of how much likelier the word has become to be the team's."""
    hinted: Floats
    """The chance that one of the team's clues meant it."""
    hinted_by: list[int]
    """The likeliest such clue."""

    @classmethod
    def of(cls, clues: Sequence[Heard], role: int, left: Floats) -> Self:
        belief = believe(clues, left, np.ones((len(clues[0].scores), len(left))))
        own = belief.chances[:, role].clip(1 - _SURE)
        meant = belief.meant * np.array([[clue.role == role] for clue in clues])
        return cls(np.log(own / own.mean()), 1 - (1 - meant).prod(axis=0), meant.argmax(axis=0).tolist())


def _balanced(weights: Floats, counts: Floats, members: Floats, within: float) -> Floats:
    """The nearest chances that give each word one role, and each group its count of each role."""
    chances = weights * (members @ counts > 0) + 1e-30
    for _ in range(_MOST_ROUNDS):
        chances = chances * (members @ (counts / np.maximum(members.T @ chances, 1e-30)))
        chances /= chances.sum(axis=1, keepdims=True)
        if np.abs(members.T @ chances - counts).max() < within:
            break
    return chances


def _odds(chances: Floats) -> Floats:
    return chances / (1 - chances)


def _sums_of_sets(weights: Floats) -> Floats:
    """[size]: the product of the weights in a set, summed over all the sets of that size."""
    return np.atleast_1d(np.poly(-weights.astype(np.float64)))


def mean_product(values: Floats, count: int) -> float:
    """Of `count` values drawn at random."""
    return float(_sums_of_sets(values)[count] / _sums_of_sets(np.ones(len(values)))[count])
