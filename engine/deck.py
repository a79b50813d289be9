"""A box's key cards, and the layouts that they give when turned."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..errors import KeyspotterError
from .board import Board, Key
from .edition import CLASSIC, Edition, Team


class DeckError(KeyspotterError):
    code = "bad_deck"


@dataclass(frozen=True)
class Card:
    number: int
    key: Key


@dataclass(frozen=True)
class Layout:
    """A card as it stands on the table, after `turns` clockwise quarter turns."""

    card: int
    turns: int
    key: Key


@dataclass(frozen=True)
class Deck:
    """Distinct key cards. A deck with no cards predicts nothing, and gives the plain odds."""

    name: str
    cards: tuple[Card, ...] = ()
    title: str = ""
    credit: str = ""
    edition: Edition = CLASSIC

    def __post_init__(self) -> None:
        faults: list[str] = []
        numbers: set[int] = set()
        owners: dict[Key, int] = {}
        for card in self.cards:
            if card.number in numbers:
                faults.append(f"Card {card.number} is listed twice: give each card its own number.")
            elif card.key in owners:
                faults.append(
                    f"Card {card.number} repeats card {owners[card.key]}, turned or not: remove one."
                )
            numbers.add(card.number)
            owners = {card.key.turned(turns): card.number for turns in self.edition.symmetries} | owners
        if faults:
            raise DeckError(" ".join(faults))

    @cached_property
    def layouts(self) -> tuple[Layout, ...]:
        """Each card in each of its positions, never mirrored. A key's odd counts make them all differ."""
        return tuple(
            Layout(card.number, turns, card.key.turned(turns))
            for card in self.cards
            for turns in self.edition.symmetries
        )

    @cached_property
    def roles(self) -> NDArray[np.intp]:
        """[layout, tile]: indices into the edition's roles."""
        rows = [layout.key.roles for layout in self.layouts]
        return np.array(rows, dtype=np.intp).reshape(-1, self.edition.tiles)

    def starting(self, start: Team | None) -> NDArray[np.intp]:
        """The indices of the layouts that a team starts, or of all when the team is unknown."""
        if start is None:
            return np.arange(len(self.layouts))
        agents = (self.roles == self.edition.roles.index(start)).sum(axis=1)
        return np.flatnonzero(agents == self.edition.most(start))

    def find(self, key: Board) -> Layout | None:
        """The layout with exactly these tiles, if the deck has it."""
        return next((layout for layout in self.layouts if layout.key.tiles == key.tiles), None)


NO_DECK = Deck("none", title="No deck: plain odds")
