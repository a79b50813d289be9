"""The chance to win after a clue, at each number. The search ranks by it, and Try shows it."""

from dataclasses import dataclass

import numpy as np

from ...seam.arrays import Flags, Floats, softmax
from ..vectors import Ints
from .candidates import Candidates
from .table import Table

_LITERAL_SHARPNESS = 0.68
"""The second opinion's, beside the first's."""
_DOUBTED = 0.3
"""How much of the doubt about a target is taken off its score."""
_LISTED_DOUBT = 1.2
"""Added to a wrong word's score if the clue heads its list."""
_ASSASSIN_DOUBT = 0.3
"""Added to the assassin's score for each source that ties a clue to it."""
_QUICK_ERROR = 0.7
"""How far a lead by the quick scores may fall short of the true one."""
_LEAD_GIVEN_UP = 4.0
"""Of the lead that a target needs, when the game demands any gamble."""
_OBVIOUS = 5.0
"""Taken off the second opinion of a wrong word, for a clue that heads two lists."""


@dataclass(frozen=True)
class Aims:
    """Each array is [clue, number - 1]."""

    targets: Ints
    """The word that each number adds."""
    shares: Floats
    """The least chance that any target so far has, once those before it are found."""
    leads: Floats
    """The least that any of them scores above every wrong word, once both have been doubted."""


@dataclass(frozen=True)
class Ratings:
    aims: Aims
    wins: Floats
    """May be below 0, where the table marks a clue down for its risk."""
    words: Floats
    """How many the clue is expected to find."""


def rate(found: Candidates, table: Table, longest: int) -> Ratings:
    """Guessers differ, so a clue is rated for one who goes by its meaning and one who goes by closeness."""
    aims = _aims(found, table, longest)
    wins, words = (_for_both(both, table) for both in table.prospects(_opinions(found, table), longest))
    return Ratings(aims, _without_long_shots(wins, _is_counted(found, table, aims)), words)


def rough_wins(found: Candidates, table: Table, longest: int) -> Floats:
    """Nearly `rate`'s wins, far more cheaply: as if my words were always found likeliest first."""
    chances = softmax(_opinions(found, table).astype(np.float64))
    own = np.sort(chances[:, table.mine], axis=1).cumsum(axis=1)[:, ::-1][:, :longest]
    wrong = chances[:, table.wrong]
    in_play = own + wrong.sum(axis=1, keepdims=True)
    right = (own / in_play).cumprod(axis=1)
    reached = np.c_[np.ones(len(right)), right[:, :-1]]
    after_slips = reached / in_play * (wrong @ table.after_slips(longest)[:, table.wrong].T)
    wins = after_slips.cumsum(axis=1) + right * [table.chance_after(n + 1) for n in range(longest)]
    is_counted = _is_counted(found, table, _aims(found, table, longest), _QUICK_ERROR)
    return np.where(is_counted, _for_both(wins, table), -np.inf)


def has_lead(aims: Aims, table: Table, least: float) -> Flags:
    return aims.leads >= least - _LEAD_GIVEN_UP * table.pressure


def has_share(aims: Aims, table: Table, least: float) -> Flags:
    return aims.shares >= least * (1 - table.pressure)


def _aims(found: Candidates, table: Table, longest: int) -> Aims:
    targets = np.array(table.mine)[np.argsort(-found.scores[:, table.mine], axis=1)[:, :longest]]
    doubted, pulls = _doubted(found, table), np.exp(found.scores.astype(np.float64))
    own = np.take_along_axis(doubted, targets, axis=1)
    rest = pulls.sum(axis=1, keepdims=True) - np.take_along_axis(pulls, targets, axis=1).cumsum(axis=1)
    shares, leads = 1 / (1 + rest * np.exp(-own)), own - doubted[:, table.wrong].max(axis=1, keepdims=True)
    return Aims(targets, np.minimum.accumulate(shares, axis=1), np.minimum.accumulate(leads, axis=1))


def _is_counted(found: Candidates, table: Table, aims: Aims, slack: float = 0) -> Flags:
    """Whether a person could find every target, or the game demands a gamble on those that they could not."""
    has_faint = np.logical_or.accumulate(np.take_along_axis(found.is_faint, aims.targets, axis=1), axis=1)
    is_findable = has_lead(aims, table, table.temper.least_lead - slack)
    is_findable &= has_share(aims, table, table.temper.least_share)
    return is_findable if table.pressure else is_findable & ~has_faint


def _for_both(values: Floats, table: Table) -> Floats:
    by_meaning, by_closeness = np.split(values, 2)
    return by_meaning + table.temper.literal_share * (by_closeness - by_meaning)


def _without_long_shots(wins: Floats, is_counted: Flags) -> Floats:
    """A word that is not counted can cost the game, but adds nothing."""
    last_counted = np.maximum(is_counted.sum(axis=1, keepdims=True) - 1, 0)
    return np.where(is_counted, wins, np.minimum(wins, np.take_along_axis(wins, last_counted, axis=1)))


def _opinions(found: Candidates, table: Table) -> Floats:
    return table.temper.sharpness * np.vstack([_doubted(found, table), _literal(found, table)])


def _doubted(found: Candidates, table: Table) -> Floats:
    """The scores, had the doubts about each link gone against me."""
    scores, wariness = found.scores.copy(), table.temper.wariness
    scores[:, table.mine] -= _DOUBTED * found.doubts[:, table.mine]
    scores[:, table.wrong] += wariness * _LISTED_DOUBT * found.listed[:, table.wrong]
    scores[:, table.assassins] += wariness * _ASSASSIN_DOUBT * found.votes[:, table.assassins]
    return scores


def _literal(found: Candidates, table: Table) -> Floats:
    """The second opinion. Against a clue that heads the lists of two of my words, as DUCK does for PLATYPUS
    and BILL, it is heard on the assassin alone."""
    second_best = np.sort(found.listed[:, table.mine], axis=1)[:, -2:][:, :1]
    is_harmless = np.isin(table.roles, ("theirs", "bystander"))
    is_assassin = np.isin(table.roles, "assassin")
    literal = _LITERAL_SHARPNESS * (found.literal - table.barred - _OBVIOUS * second_best**2 * is_harmless)
    return literal + table.caution * is_assassin
