"""What the camera saw, before any deduction."""

from dataclasses import dataclass, field

from ..engine.edition import CLASSIC, State, Team
from ..errors import KeyspotterError
from ..seam.arrays import Floats

STATES = CLASSIC.states
"""What the tile reader tells apart."""


class PartialBoardError(KeyspotterError):
    code = "partial_board"


@dataclass(frozen=True)
class BoardReading:
    """The tiles, row by row from the corner nearest the photo's top left, never mirrored."""

    corners: Floats
    """[tile, corner, x or y]: fractions of the photo's size, clockwise. The first edge is a long side."""
    chances: Floats
    """[tile, state]: calibrated chances."""

    @property
    def states(self) -> list[State]:
        return [STATES[index] for index in self.chances.argmax(axis=1)]


@dataclass(frozen=True)
class KeyCardReading:
    """One key card, with its cells in the order in which the photo shows them."""

    corners: Floats
    """(4, 2) fractions of the photo's size, clockwise from the top left, round the cells."""
    cells: Floats
    """[cell, role]: chances."""
    red_lights: float
    """The chance that the border lights are red."""

    @property
    def lights(self) -> dict[Team, float]:
        """The chance that they name each team."""
        return {"red": self.red_lights, "blue": 1 - self.red_lights}


@dataclass(frozen=True)
class TableReading:
    board: BoardReading | None
    key_cards: tuple[KeyCardReading, ...] = ()
    timing_ms: dict[str, float] = field(default_factory=dict)
    refusal: KeyspotterError | None = None
    """Why there is no board, where only key cards were read."""
    masks: tuple[Floats, ...] = ()
    """A quad over each key card, as fractions of the photo's size, even if it could not be read."""
