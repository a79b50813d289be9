"""Which candidates make the best clues for the whole of a team's words, and for which of them."""

from dataclasses import dataclass

import numpy as np

from .candidates import Candidates
from .rating import has_lead, has_share, rate, rough_wins
from .style import Style
from .table import Table

_NEAR_EACH_WORD = 150
_FOR_EACH_NUMBER = 36
_FOR_EACH_WORD = 2
"""So that the clues are not all one idea."""


@dataclass(frozen=True)
class Choice:
    word: str
    targets: tuple[int, ...]
    win_chance: float
    suits_style: bool


def shortlist(found: Candidates, table: Table) -> Candidates:
    """Full scores and the exact chance to win are dear, so a rough measure picks the clues that get them."""
    near = found.nearest(table.mine, _NEAR_EACH_WORD)
    wins = rough_wins(near, table, table.longest)
    best = np.argsort(-wins, axis=0)[:_FOR_EACH_NUMBER]
    best = best[np.isfinite(np.take_along_axis(wins, best, axis=0))]
    own_leads = (near.scores - near.doubts)[:, table.mine] - near.scores[:, table.wrong].max(axis=1)[:, None]
    return near.only(np.union1d(best, np.argsort(-own_leads, axis=0)[:_FOR_EACH_WORD]))


def ranked_clues(found: Candidates, table: Table, style: Style) -> list[Choice]:
    """Each clue with the targets of its best number, best first. A normal style goes by the rating."""
    ratings = rate(found, table, table.longest)
    suits = has_share(ratings.aims, table, style.least_share) & has_lead(ratings.aims, table, style.margin)
    merits = ratings.wins + suits * (1 + style.haste * ratings.words)
    cells = sorted(enumerate(merits.argmax(axis=1).tolist()), key=lambda cell: -merits[cell])
    return [
        Choice(
            str(found.words[row]),
            tuple(ratings.aims.targets[row, : last + 1].tolist()),
            float(ratings.wins[row, last]),
            bool(suits[row, last]),
        )
        for row, last in cells
    ]
