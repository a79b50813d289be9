"""Which candidates make the best clues for the whole of a team's words, and for which of them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...seam.arrays import Floats
from ..vectors import Ints
from .candidates import Candidates
from .table import Table

_SHORTLIST = 500
_DOUBT_COST = 0.01
_ASSASSIN_DOUBT = 2.0


@dataclass(frozen=True)
class _Aims:
    """[clue, number - 1]: what each clue would be aimed at, my likeliest word first."""

    targets: Ints
    doubts: Floats
    """Of all its targets up to that number."""


def ranked_clues(found: Candidates, table: Table) -> Iterator[tuple[str, list[int]]]:
    """Each promising clue with the targets of its best number, best first."""
    found = found.only(_shortlist(found, table))
    aims = _aims(found, table)
    merits = _merits(found, aims, table)
    for row in np.argsort(-merits.max(axis=1)):
        yield found.words[row], aims.targets[row, : merits[row].argmax() + 1].tolist()


def _aims(found: Candidates, table: Table) -> _Aims:
    mine = np.array(table.mine)
    targets = mine[np.argsort(-found.scores[:, mine], axis=1)]
    doubts = np.take_along_axis(found.doubts, targets, axis=1).cumsum(axis=1) + found.oddness[:, None]
    return _Aims(targets, doubts)


def _shortlist(found: Candidates, table: Table) -> Ints:
    """The exact chance to win is dear, so a rough measure picks the clues that get it."""
    aims = _aims(found, table)
    strongest_wrong = found.scores[:, table.wrong].max(axis=1, keepdims=True)
    margins = np.take_along_axis(found.scores, aims.targets, axis=1) - strongest_wrong
    promise = (np.sqrt(np.maximum(margins + 1, 0)) * np.exp(-aims.doubts)).sum(axis=1)
    return np.argsort(-promise)[:_SHORTLIST]


def _merits(found: Candidates, aims: _Aims, table: Table) -> Floats:
    """[clue, number - 1]: about the chance to win."""
    # A doubtful target, or any hint of the assassin, must earn its place: each takes a little off.
    doubts = aims.doubts + _ASSASSIN_DOUBT * found.near[:, [table.assassin]].astype(aims.doubts.dtype)
    trust = np.exp(-_DOUBT_COST * doubts)
    calibrated = table.win_chances(found.scores, len(table.mine)) * trust
    literal = table.win_chances(found.literal, len(table.mine)) * trust
    # Guessers differ, so of the clues for one number, those that suit both kinds come first. How good
    # that number is stays with the calibrated chances.
    shared = (calibrated + literal) / 2
    return shared - shared.max(axis=0) + calibrated.max(axis=0)
