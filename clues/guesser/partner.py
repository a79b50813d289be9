"""Guessing in Duet: what my own face, the play and my partner's clues say about the other face."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ...engine.board import Board, Key
from ...engine.deduction import plain_odds
from ...engine.duet_race import PARTNERS, chance_to_finish
from ...engine.edition import Role
from ...engine.faces import other_face_chances
from ...seam.arrays import Floats
from .memory import Heard, believe

_HOPELESS = 0.02
"""A tile this unlikely to be an agent is not worth a pick, even where nothing could be lost."""
_BLIND = 0.55
"""A less likely tile is left until the last turn, since a clue may yet come for it."""


@dataclass(frozen=True)
class OtherFace:
    board: Board
    key: Key | None
    """My own face. Without it, only the counts are known."""
    shown: Mapping[int, Role]
    """What play has shown of the other face."""
    clues: Sequence[Heard]

    @cached_property
    def without_clues(self) -> Floats:
        """[tile, role]. With my own face, these are exact."""
        if self.key:
            return other_face_chances(self.key, self.shown)
        chances, roles = plain_odds(self.board), np.array(self.board.edition.roles)
        for tile, role in self.shown.items():
            chances[tile] = roles == role
        return chances

    @cached_property
    def chances(self) -> Floats:
        """[tile, role]"""
        hidden, chances = self.board.hidden, self.without_clues.copy()
        groups = np.array(self.key.roles)[hidden] if self.key else np.zeros(len(hidden), int)
        left = np.zeros((groups.max() + 1, chances.shape[1]))
        np.add.at(left, groups, chances[hidden])
        # Nobody gives a clue that points at one of their own assassins.
        assassin = self.board.edition.roles.index("assassin")
        avoided = [
            Heard.warning(assassin, clue.scores, clue.scores[:0]) for clue in self.clues[-1:] if clue.left
        ]
        chances[hidden] = believe([*self.clues, *avoided], left, (chances[hidden] > 0) * 1.0, groups).chances
        return chances

    @property
    def open_tiles(self) -> list[int]:
        return [tile for tile in self.board.hidden if tile not in self.shown]

    def supposing_agent(self, tile: int) -> Self:
        return replace(self, shown={**self.shown, tile: "agent"})


def plan_picks(face: OtherFace, agents: int, turns: int, must_pick: bool) -> list[int]:
    """The tiles to pick while each is right. `turns` includes this one, and is 0 in sudden death.

    A bystander only ends the turn, as stopping does. So a pick pays while its agent outweighs its assassin.
    """
    picks: list[int] = []
    least = _BLIND if turns > 1 else _HOPELESS
    while agents and face.open_tiles:
        stop, found = (chance_to_finish(PARTNERS, left, turns - 1) for left in (agents, agents - 1))
        worth = face.chances @ ([found - stop, 0, -stop] if turns else [1, 0, 0])
        tile = max(face.open_tiles, key=lambda tile: worth[tile])
        is_forced = not picks and (must_pick or not turns)
        if not is_forced and (worth[tile] <= 0 or face.chances[tile, 0] < least):
            break
        picks.append(tile)
        if not face.without_clues[tile, 0]:
            break
        face, agents = face.supposing_agent(tile), agents - 1
    return picks
