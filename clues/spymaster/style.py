"""How much a spymaster will risk for another word."""

from dataclasses import dataclass
from typing import Literal

StyleName = Literal["careful", "normal", "bold"]


@dataclass(frozen=True)
class Style:
    wariness: float
    """How much the doubts about a target count."""
    margin: float
    """How far each target's score must stand above every wrong word's, once both have been doubted."""
    least_share: float
    """The chance that the last target must have, once the others are found."""
    haste: float
    """What a word found now is worth beyond its share in the chance to win, which is about 0.08 in an even
    game. Players like to get on, even when far ahead."""
    group_cost: float
    """Of a turn, when the words are split into groups. A dearer turn makes larger groups."""


STYLES: dict[StyleName, Style] = {
    "careful": Style(wariness=1, margin=1.4, least_share=0.7, haste=0.01, group_cost=1.4),
    "normal": Style(wariness=0.5, margin=0.3, least_share=0.33, haste=0.2, group_cost=2.1),
    "bold": Style(wariness=0.2, margin=-0.3, least_share=0.22, haste=0.6, group_cost=3.2),
}
