"""Keys with two faces, such as Duet's, where a cover does not say which face it came from."""

import numpy as np

from ..seam.arrays import Flags, Floats
from .edition import Edition, Role, Team


def most_covers(edition: Edition, role: Role, start: Team | None = None) -> int:
    """The most tiles that a game can cover with a role. With one face, that is the key's count."""
    if not edition.pairs:
        return edition.most(role, start)
    return int(np.sum(edition.pairs, where=_may_be_covered(edition, role)))


def roles_left(edition: Edition, covers: list[int]) -> Floats:
    """How many of each role one face is expected to have under the hidden tiles, from the counts alone."""
    left = np.array(edition.pairs, float)
    for role, count in zip(edition.roles, covers, strict=True):
        could_be = _may_be_covered(edition, role)
        left[could_be] *= max(0, 1 - count / max(left[could_be].sum(), 1))
    return left.sum(axis=1)


def _may_be_covered(edition: Edition, role: Role) -> Flags:
    """[one face's role, the other's]. A bystander is covered only once both sides have missed on it."""
    is_role = np.array(edition.roles) == role
    both = np.logical_and if role == "bystander" else np.logical_or
    return both(is_role[:, None], is_role[None])
