"""What the owner of a deck should know about it."""

from ...engine.deck import Deck
from ..common.problems import Notice
from .store import DEFAULT_DECK, named_deck


def deck_notices(deck: Deck) -> list[Notice]:
    notices = []
    if deck.missing:
        count = len(deck.cards)
        message = (
            f"This deck has {count} of the box's {count + deck.missing} key cards, so a key takes more "
            "reveals to trust. Import the rest, or if that is all of them, state the box's size."
        )
        notices.append(Notice(code="deck_incomplete", message=message))
    if _looks_standard(deck):
        message = (
            "Every card of this deck is in the base game's, so your box looks standard. "
            f"You need not import it: play with the deck {DEFAULT_DECK}."
        )
        notices.append(Notice(code="standard_box", message=message))
    return notices


def _looks_standard(deck: Deck) -> bool:
    base = named_deck()
    return deck != base and bool(deck.cards) and all(base.find(card.key) for card in deck.cards)
