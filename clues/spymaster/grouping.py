"""Splits a team's words into the groups that are quickest to get through."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from ...seam.arrays import Floats
from .candidates import Candidates
from .table import Table

Group = tuple[int, ...]

LARGEST_GROUP = 4

# How much drawing each other kind of word counts against a clue for a group.
_HARM = {"mine": 0.15, "bystander": 0.8, "theirs": 1.2, "assassin": 4.0}
_DOUBT_COST = 0.8
_ASSASSIN_COST = 0.4
"""For each source that ties a clue to it."""


def group_fits(found: Candidates, table: Table, groups: Sequence[Group]) -> Floats:
    """[clue, group]: about the log-chance that the clue draws each word of the group before any other."""
    pull = np.exp(found.scores).T
    harm = np.array(
        [[_HARM[role] * (at not in group) for at, role in enumerate(table.roles)] for group in groups]
    )
    fits = np.zeros((len(groups), len(found.words)), np.float32)
    for fit, group, rivals in zip(fits, groups, harm.astype(np.float32) @ pull, strict=True):
        for word in group:
            fit -= np.log1p(rivals / pull[word]) + _DOUBT_COST * found.doubts[:, word]
    return (fits - _ASSASSIN_COST * found.votes[:, table.assassins].sum(axis=1)).T


def best_partition(words: Sequence[int], fits: Mapping[Group, float], turn_cost: float) -> list[Group]:
    """The split with the best total fit, where every group costs a turn."""

    # Sets of words are held as bits, and each group is filed under its lowest.
    by_lowest: dict[int, list[tuple[int, Group]]] = defaultdict(list)
    for group in fits:
        by_lowest[1 << min(group)].append((_bits(group), group))

    @cache
    def best(left: int) -> tuple[float, list[Group]]:
        if not left:
            return 0.0, []
        splits = (
            (group, best(left ^ bits)) for bits, group in by_lowest[left & -left] if bits & left == bits
        )
        return max((total + fits[group] - turn_cost, [group, *rest]) for group, (total, rest) in splits)

    return best(_bits(words))[1]


def _bits(words: Sequence[int]) -> int:
    return sum(1 << word for word in words)
