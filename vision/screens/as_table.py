"""A screen's reading in the types that the rest of a scan uses."""

import numpy as np

from ...engine.edition import EDITIONS, Edition
from ...seam.arrays import Floats
from ..geometry import rectangle
from ..reading import STATES, BoardReading, KeyCardReading, TableReading
from .keys import FittedKey
from .read import ScreenReading
from .views import COLOURS, HIDDEN, ROLES

_OUTER_CORNERS = ([0, 4, 24, 20], [0, 1, 2, 3])


def as_table(screen: ScreenReading, timing_ms: dict[str, float]) -> TableReading:
    edition = EDITIONS[screen.edition]
    board = BoardReading(
        screen.corners,
        _within(screen.chances, edition),
        edition,
        tokens=tuple(np.flatnonzero(screen.tokens).tolist()),
        source="screen",
        word_places={tile: screen.words[tile] for tile in np.flatnonzero(screen.has_word).tolist()},
    )
    if screen.key is None:
        return TableReading(board, timing_ms=timing_ms)
    # The key may be listed beside the board as well, so the guessers see none of the picture.
    return TableReading(board, (_key_card(screen, screen.key, edition),), timing_ms, masks=(rectangle(1, 1),))


def _within(chances: Floats, edition: Edition) -> Floats:
    """The chances of the edition's own states. That of any other counts as unseen."""
    own = chances[:, [STATES.index(state) for state in edition.states]]
    own[:, edition.states.index("unseen")] += np.maximum(1 - own.sum(axis=1), 0)
    return own


def _key_card(screen: ScreenReading, key: FittedKey, edition: Edition) -> KeyCardReading:
    # A cover may leave the colour under it open. That does not make the rest of the key unclear.
    is_open = (screen.chances.argmax(axis=1) != HIDDEN) & ~key.is_sure
    likeliest = np.eye(len(ROLES))[[COLOURS.index(letter) for letter in key.layout]]
    cells = np.where(is_open[:, None], likeliest, key.chances)[
        :, [ROLES.index(role) for role in edition.roles]
    ]
    guessed = tuple(np.flatnonzero(is_open).tolist())
    return KeyCardReading(
        screen.corners[_OUTER_CORNERS], cells, red_lights=0.5, edition=edition, guessed=guessed
    )
