"""Which candidates make the best clues for the whole of a team's words, and for which of them."""

from dataclasses import dataclass

import numpy as np

from ...seam.arrays import Flags, Floats
from ..vectors import Ints
from .candidates import Candidates
from .style import Style
from .table import Owner, Table

_SHORTLIST = 160
_FOR_EACH_WORD = 3
_LONGEST = 5
"""No clue is for more, unless it is for all the words that are left."""
_ASSASSIN_DOUBT = 0.5
"""Added to the assassin's score for each source that ties a clue to it."""
_LISTED_DOUBT = 1.5
"""Added to a wrong word's score if the clue heads its list."""
_DOUBT_IN_WORDS = 0.5
"""Times the square of the doubt about a target: what it takes off the words that a clue counts as finding."""
_DOUBTFUL = 0.75
"""The normal style's doubt about a clue that the word's list lacks is just above this. So a safe board is no
reason to add CARROT to FRUIT for LEMON and KIWI."""
_LITERAL_SHARE = 0.5
_LITERAL_ASSASSIN_DOUBT = 1.6
_NEIGHBOURHOOD: dict[Owner, float] = {"mine": 2, "bystander": 4, "theirs": 4, "assassin": 14}
"""Its weight in the second opinion. It sees dangers that closeness misses, so it counts mostly against me."""
_OBVIOUS = 5.0
"""Taken off the second opinion of a wrong word, for a clue that heads two lists."""
_STRETCHED = 0.7
"""The worth left to a clue that breaks the style's limits. It wins only in a game that is all but lost."""


@dataclass(frozen=True)
class Choice:
    word: str
    targets: tuple[int, ...]
    win_chance: float
    is_stretch: bool
    worth: float
    """Without the second opinion."""


def shortlist(found: Candidates, table: Table, style: Style) -> Candidates:
    """Full scores and the exact chance to win are dear, so a rough measure picks the clues that get them."""
    leads = _leads(_wary(found, table, style), table)
    promise = (1 / (1 + np.exp(2 * (style.margin - leads)))).sum(axis=1)
    rows = [
        np.argsort(-promise)[:_SHORTLIST],
        np.argsort(-leads, axis=0)[:_FOR_EACH_WORD].ravel(),
        np.argsort(-leads.min(axis=1))[:_FOR_EACH_WORD],
    ]
    return found.only(np.unique(np.concatenate(rows)))


def ranked_clues(found: Candidates, table: Table, style: Style) -> list[Choice]:
    """Each clue with the targets of its best number, best first. If the second opinion changes that number,
    the clue also comes further down with the other one."""
    mine, wary = np.array(table.mine), _wary(found, table, style)
    longest = len(mine) if table.is_desperate else min(len(mine), _LONGEST)
    order = np.argsort(-found.scores[:, mine], axis=1)[:, :longest]
    doubts = style.wariness * np.take_along_axis(found.doubts, mine[order], axis=1)
    margins = np.minimum.accumulate(np.take_along_axis(_leads(wary, table), order, axis=1), axis=1)
    is_stretch = (margins < style.margin) | _is_padded(_shares(found.scores, mine[order]), doubts, style)
    kept = np.where(is_stretch, _STRETCHED, 1)

    # Guessers differ, so a clue should also suit one who goes by closeness alone.
    wins, words = table.prospects(np.vstack([found.scores, wary, _literal(found, table)]), longest)
    sound_words = np.maximum(words - np.tile(_DOUBT_IN_WORDS * np.cumsum(doubts**2, axis=1), (3, 1)), 0)
    _, by_meaning, by_closeness = np.split(wins + style.haste * sound_words, 3)
    merits = ((1 - _LITERAL_SHARE) * by_meaning + _LITERAL_SHARE * by_closeness) * kept
    cells = {cell for view in (merits, by_meaning * kept) for cell in enumerate(view.argmax(axis=1).tolist())}
    return [
        Choice(
            str(found.words[row]),
            tuple(mine[order[row, : last + 1]].tolist()),
            float(wins[row, last]),
            bool(is_stretch[row, last]),
            float(by_meaning[row, last]),
        )
        for row, last in sorted(cells, key=lambda cell: (-merits[cell], cell))
    ]


def _is_padded(shares: Floats, doubts: Floats, style: Style) -> Flags:
    """[clue, number - 1]: whether the last target is unlikely, or one of three or more is doubtful."""
    has_doubtful = np.maximum.accumulate(doubts, axis=1) > _DOUBTFUL
    return (shares < style.least_share) | (has_doubtful & (np.arange(doubts.shape[1]) >= 2))


def _wary(found: Candidates, table: Table, style: Style) -> Floats:
    """The scores, had each doubt about a link gone against me."""
    scores = found.scores.copy()
    scores[:, table.mine] -= style.wariness * found.doubts[:, table.mine]
    scores[:, table.wrong] += _LISTED_DOUBT * found.listed[:, table.wrong]
    scores[:, table.assassins] += _ASSASSIN_DOUBT * found.votes[:, table.assassins]
    return scores


def _literal(found: Candidates, table: Table) -> Floats:
    """The second opinion. Against a clue that heads the lists of two of my words, as DUCK does for PLATYPUS
    and BILL, it is heard on the assassin alone."""
    second_best = np.sort(found.listed[:, table.mine], axis=1)[:, -2:][:, :1]
    is_harmless = np.isin(table.roles, ("theirs", "bystander"))
    is_assassin = np.isin(table.roles, "assassin")
    closeness = found.literal + found.neighbourhood * [_NEIGHBOURHOOD[role] for role in table.roles]
    return closeness - _OBVIOUS * second_best**2 * is_harmless + _LITERAL_ASSASSIN_DOUBT * is_assassin


def _leads(scores: Floats, table: Table) -> Floats:
    """[clue, word of mine]: its score above the strongest wrong word's."""
    return scores[:, table.mine] - scores[:, table.wrong].max(axis=1, keepdims=True)


def _shares(scores: Floats, targets: Ints) -> Floats:
    """[clue, target]: the chance of picking each target in turn, once those before it are found."""
    pulls = np.exp(scores.astype(np.float64))
    own = np.take_along_axis(pulls, targets, axis=1)
    return own / (pulls.sum(axis=1, keepdims=True) - own.cumsum(axis=1) + own)
