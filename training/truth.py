"""A rendered scene and its true answers. Every quad is in the scene's pixels."""

from dataclasses import dataclass, field

from ..engine.edition import CLASSIC, DUET
from ..vision.reading import KEY_ROLES, STATES
from .key_faces import KeyFace
from .paint import Array

KINDS = (*STATES, "bare")
KEY_LETTERS = "".join({**CLASSIC.letters, **DUET.letters}[role] for role in KEY_ROLES)


@dataclass(frozen=True)
class Card:
    quad: Array
    visible: float
    square: bool = False


@dataclass(frozen=True)
class LaidCard:
    state: str
    quad: Array
    """The card on top. The first edge is the top of its print."""
    beneath: Array
    """The word card."""
    visible: float
    token: bool = False
    square: bool = False


@dataclass(frozen=True)
class KeyCard:
    quad: Array
    """Round its field of cells."""
    face: KeyFace
    uncovered: float
    """Of the part of the card that is in the frame."""
    framed: float
    """The share of the field that is in the frame."""


@dataclass(frozen=True)
class Gap:
    """A card-sized place where no card lies."""

    quad: Array
    bare: bool
    """Nothing else lies there either, and all of it is in the frame."""


@dataclass
class Scene:
    pixels: Array
    cards: list[Card]
    keys: list[KeyCard]
    lookalikes: list[Array] = field(default_factory=list)
    """Things on the board that the detector may take for cards or leave, as it likes."""
    tiles: list[LaidCard] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    outline: Array | None = None
    """Round the board."""
