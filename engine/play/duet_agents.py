"""Whose agents are left in Duet, for somebody who sees neither face of the key."""

from typing import NamedTuple, Self

from ..edition import DUET, Side


class Agents(NamedTuple):
    """Those on only my face, on only my partner's, and on both."""

    mine: int
    partners: int
    shared: int

    @classmethod
    def dealt(cls) -> Self:
        agent = DUET.roles.index("agent")
        shared = DUET.pairs[agent][agent]
        own = DUET.most("agent") - shared
        return cls(own, own, shared)

    def left_to(self, side: Side) -> int:
        return self.shared + (self.mine if side == "me" else self.partners)

    def after_find(self, side: Side) -> list[tuple[Self, float]]:
        """What may be left once one is found at that side's clue, each with its chance."""
        kinds = {kind: getattr(self, kind) for kind in ("mine" if side == "me" else "partners", "shared")}
        return [
            (self._replace(**{kind: count - 1}), count / self.left_to(side))
            for kind, count in kinds.items()
            if count
        ]
