"""What the camera saw, before any deduction."""

from dataclasses import dataclass, field

from ..errors import KeyspotterError
from ..seam.arrays import Floats

STATES = ("hidden", "red", "blue", "bystander", "assassin", "unseen")
KEY_COLOURS = "RBNA"


class PartialBoardError(KeyspotterError):
    code = "partial_board"


@dataclass(frozen=True)
class BoardReading:
    """25 tiles, row by row from the corner nearest the photo's top left, never mirrored."""

    corners: Floats
    """(25, 4, 2) fractions of the photo's size, clockwise. The first edge is a long side of the card."""
    chances: Floats
    """(25, 6) calibrated chances, in the order of `STATES`."""

    @property
    def states(self) -> list[str]:
        return [STATES[index] for index in self.chances.argmax(axis=1)]


@dataclass(frozen=True)
class KeyCardReading:
    """One key card, with its cells in the order in which the photo shows them."""

    corners: Floats
    """(4, 2) fractions of the photo's size, clockwise from the top left, round the 25 cells."""
    cells: Floats
    """(25, 4) chances, in the order of `KEY_COLOURS`."""
    red_lights: float
    """The chance that the border lights are red."""


@dataclass(frozen=True)
class TableReading:
    board: BoardReading | None
    key_cards: tuple[KeyCardReading, ...] = ()
    timing_ms: dict[str, float] = field(default_factory=dict)
    refusal: KeyspotterError | None = None
    """Why there is no board, where only key cards were read."""
    masks: tuple[Floats, ...] = ()
    """A quad over each key card, as fractions of the photo's size, even if it could not be read."""
