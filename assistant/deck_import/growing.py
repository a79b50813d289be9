"""Which cards a deck takes: no repeat, and nothing from a mirrored photo."""

import dataclasses
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ...engine.board import Board, Key
from ...engine.deck import Card, Deck
from ...engine.deck_format import MAX_CARDS
from ..decks.store import named_deck

_MIRRORED = "The photo is a mirror image, so left and right are swapped. Use the phone's back camera."


class Verdict(BaseModel):
    status: Literal["added", "known", "repeated", "left_out", "mirrored", "full"] = Field(
        description="`known` was in the deck before, and `repeated` came earlier in this import."
    )
    number: int | None = Field(default=None, description="Its number in the deck.")
    reason: str | None = Field(default=None, description="For `mirrored` and `full`: what is wrong.")


class GrowingDeck:
    """A deck that is offered one photo's cards after another. It never loses one."""

    def __init__(self, deck: Deck, most_cards: int = MAX_CARDS) -> None:
        self._before = deck
        self._most_cards = most_cards
        self._base = named_deck()
        self._cards = list(deck.cards)
        self._last_number_before = max((card.number for card in deck.cards), default=0)
        # Making a Deck checks every card again, which is too slow to do for each one added.
        self._numbers = {layout.key.tiles: layout.card for layout in deck.layouts}

    def deck(self, box: int | None) -> Deck:
        return dataclasses.replace(self._before, cards=tuple(self._cards), box=box or self._before.box)

    def offer(self, photo: Sequence[tuple[Board, bool]]) -> list[Verdict]:
        """Each card's layout, and whether to add it. One that is left out can still show up a mirror."""
        if any(self._is_mirror_image(layout) for layout, _ in photo):
            return [Verdict(status="mirrored", reason=_MIRRORED) for _ in photo]
        return [
            self._take(Key(layout.tiles)) if wanted else Verdict(status="left_out")
            for layout, wanted in photo
        ]

    def _is_mirror_image(self, layout: Board) -> bool:
        """Only a known card can tell, and then it tells for every card beside it."""
        of_our_own = layout.tiles not in self._numbers and layout.mirrored().tiles in self._numbers
        return of_our_own or self._base.find_mirrored(layout) is not None

    def _take(self, key: Key) -> Verdict:
        if (number := self._numbers.get(key.tiles)) is not None:
            return Verdict(status="repeated" if number > self._last_number_before else "known", number=number)
        if len(self._cards) >= self._most_cards:
            return Verdict(
                status="full", reason=f"The deck is full at {self._most_cards} cards. Start another."
            )
        number = max((card.number for card in self._cards), default=0) + 1
        self._cards.append(Card(number, key))
        self._numbers |= {key.turned(turns).tiles: number for turns in key.edition.symmetries}
        return Verdict(status="added", number=number)
