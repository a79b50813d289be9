"""Splits a team's words into the groups that are quickest to get through."""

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
_TURN_COST = 2.1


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
    return (fits - _DOUBT_COST * (found.oddness + found.near[:, table.assassin])).T


def best_partition(words: Sequence[int], fits: Mapping[Group, float]) -> list[Group]:
    """The split with the best total fit, where every group costs a turn."""

    @cache
    def best(left: frozenset[int]) -> tuple[float, list[Group]]:
        if not left:
            return 0.0, []
        first = min(left)
        options = (group for group in fits if first in group and left.issuperset(group))
        splits = ((group, best(left.difference(group))) for group in options)
        return max((total + fits[group] - _TURN_COST, [group, *rest]) for group, (total, rest) in splits)

    return best(frozenset(words))[1]
