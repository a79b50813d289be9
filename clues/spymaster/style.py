"""How much a spymaster will risk for another word."""

from dataclasses import dataclass
from math import inf
from typing import Literal

StyleName = Literal["careful", "normal", "bold"]


@dataclass(frozen=True)
class Style:
    group_cost: float
    """Of a turn, when the words are split into groups. A dearer turn makes larger groups."""
    margin: float = -inf
    """How far each target's score must stand above every wrong word's, once both have been doubted."""
    least_share: float = 0
    """The chance that each target must have, once those before it are found."""
    haste: float = 0
    """What a word found now is worth beyond its share in the chance to win, which is about 0.08 in an even
    game."""


STYLES: dict[StyleName, Style] = {
    "careful": Style(group_cost=1.4, margin=1.8, least_share=0.55),
    "normal": Style(group_cost=2.1),
    "bold": Style(group_cost=3.2, margin=-0.5, least_share=0.2, haste=0.6),
}
