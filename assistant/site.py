"""What the phone app needs beside its own files."""

from typing import Any

from ..engine.deck import Deck
from ..engine.deck_format import deck_document


def site_settings(deck: Deck, *, server: bool) -> dict[str, Any]:
    """The app's `site.json`: whether a server stands behind it, and the deck that it deduces from."""
    return {"server": server, "deck": {"name": deck.name, **deck_document(deck)}}
