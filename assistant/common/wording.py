"""Small pieces of sentences."""

from collections.abc import Sequence
from math import floor


def percent(chance: float) -> str:
    """A whole percentage that shows 0% and 100% only for what is sure."""
    rounded = floor(chance * 100 + 0.5)
    if rounded == 100 and chance < 1 - 1e-9:
        return ">99%"
    return "<1%" if rounded == 0 and chance > 1e-9 else f"{rounded}%"


def listed(names: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
