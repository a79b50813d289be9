"""The decks that a request can name."""

from typing import Annotated, Any

from fastapi import APIRouter, Path

from ...assistant.decks.reports import DeckList, list_decks
from ...assistant.decks.store import named_deck
from ...engine.deck_format import deck_document

router = APIRouter(tags=["decks"])


@router.get("/api/decks")
def decks() -> DeckList:
    """The shipped decks, those in the data folder of whoever runs the server, and `none`."""
    return list_decks()


@router.get("/api/decks/{name}")
def deck(name: Annotated[str, Path(openapi_examples={"base": {"value": "base"}})]) -> dict[str, Any]:
    """One deck in its stored format, so that a client can deduce by itself."""
    return deck_document(named_deck(name))
