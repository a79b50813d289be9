"""The decks that a request can name, and teaching the server another."""

from typing import Annotated, Any

from fastapi import APIRouter, File, Path, UploadFile

from ...assistant.deck_import.draft import Draft, DraftResult, import_draft
from ...assistant.deck_import.photos import PhotoCards, read_cards
from ...assistant.decks.reports import DeckList, list_decks
from ...assistant.decks.store import named_deck
from ...engine.deck_format import deck_document
from ..pool import in_pool

router = APIRouter(tags=["decks"])


@router.get("/api/decks")
def decks() -> DeckList:
    """The shipped decks, those in the data folder of whoever runs the server, and `none`."""
    return list_decks()


@router.get("/api/decks/{name}")
def deck(name: Annotated[str, Path(openapi_examples={"base": {"value": "base"}})]) -> dict[str, Any]:
    """One deck in its stored format, so that a client can deduce by itself."""
    return deck_document(named_deck(name))


@router.post("/api/key-cards")
async def key_cards(photo: Annotated[UploadFile, File(description="Key cards, face up.")]) -> PhotoCards:
    """Read every key card in a photo, for `POST /api/decks`. Nothing is kept."""

    def read() -> PhotoCards:
        with photo.file as file:  # Closing it frees the upload's own copy.
            data = file.read()
        return read_cards(data)

    return await in_pool(read)


@router.post("/api/decks")
def add_cards(draft: Draft) -> DraftResult:
    """Check cards against a deck, and with `save` add the new ones. No card is ever changed or removed."""
    return import_draft(draft)
