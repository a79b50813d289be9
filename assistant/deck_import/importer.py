"""Teach Keyspotter a box from photos of its key cards."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ...engine.board import Board, BoardError, Key
from ...engine.deck import NO_DECK, Card, Deck, DeckError
from ...engine.deck_format import MAX_CARDS, format_deck
from ...errors import KeyspotterError
from ...laptop.key_colours import MeasuredKey, cut_key_card, measure_key_card
from ...seam.decoder.decode import decode
from ...vision.crops import Cropper
from ...vision.key_cards import find_key_cards
from ...vision.reading import KeyCardReading
from ..common.problems import Problem, SafeText
from ..common.text_files import write_text
from ..decks.store import DECK_NAME, load_deck, shipped_deck_names, user_deck_folder, user_decks
from ..scanning.photos import photo_bytes
from ..scanning.result import FailedScan
from .review import Sighting, render_review

_LONG_SIDE = 1800
_SEARCH_SIZES = (1536, 1024, 512, 256, 128)


class ImportedCard(BaseModel):
    photo: SafeText
    position: int = Field(description="Its number on the review sheet's picture of that photo.")
    status: Literal["added", "known", "close_up"]
    number: int | None = Field(description="Its number in the deck.")
    layout: str = Field(description="As the network read it.")
    measured: str = Field(description="As read by measuring colours.")
    reason: str | None = Field(description="Why it needs a close-up.")


class DeckImport(BaseModel):
    deck: str
    path: SafeText | None = Field(description="The deck's file. Null while it has no cards.")
    review: SafeText
    total: int = Field(description="How many cards the deck now has.")
    cards: list[ImportedCard]
    failed: list[FailedScan]


def deck_path(name: str) -> Path:
    """Where the user's deck of this name is, or would be."""
    name = name.strip().lower()
    if not DECK_NAME.fullmatch(name):
        raise DeckError(f"{name[:80]!r} cannot name a deck. Use letters, digits, spaces and hyphens.")
    if name in (*shipped_deck_names(), NO_DECK.name):
        raise DeckError(f"The name {name!r} is taken by a deck that comes with Keyspotter. Choose another.")
    return user_decks().get(name, user_deck_folder() / f"{name}.json")


def import_deck(
    photos: Iterable[Path | str], name: str, *, replace: bool = False, review: Path | None = None
) -> DeckImport:
    """Add the key cards in `photos` to the user's deck `name`. Only `replace` drops the cards that it has."""
    path = deck_path(name)
    name = path.stem.lower()
    deck = load_deck(path) if path.exists() and not replace else Deck(name, title=path.stem)
    before, cards, sightings, failed = deck, [], [], []
    for photo in photos:
        try:
            sighting = _look(Path(photo))
        except KeyspotterError as error:
            failed.append(FailedScan(photo=str(photo), error=Problem(code=error.code, message=str(error))))
            continue
        sightings.append(sighting)
        for position, (reading, crop) in enumerate(zip(sighting.readings, sighting.crops, strict=True), 1):
            deck, card = _take(deck, reading, measure_key_card(crop), str(photo), position)
            cards.append(card)
    if not sightings:
        raise KeyspotterError(
            " ".join(f"{each.photo}: {each.error.message}" for each in failed) or "Give a photo."
        )
    if deck.cards != before.cards:
        write_text(path, format_deck(deck))
    review = review or path.with_name(f"{path.stem}-review.html")
    result = DeckImport(
        deck=name,
        path=str(path) if path.exists() else None,
        review=str(review),
        total=len(deck.cards),
        cards=cards,
        failed=failed,
    )
    write_text(review, render_review(result.model_dump(), sightings))
    return result


def _look(photo: Path) -> Sighting:
    pixels = decode(photo_bytes(photo), _LONG_SIDE).pixels
    readings = find_key_cards(pixels, _SEARCH_SIZES)
    if not readings:
        raise KeyspotterError(
            "No key card was found. Lay the cards face up in good light, and fill the frame."
        )
    # Roughly in rows, so that the numbers on the review sheet are easy to follow.
    row = np.median([np.ptp(reading.corners[:, 1]) for reading in readings]) * 1.5
    ordered = sorted(readings, key=lambda each: (each.corners[:, 1].mean() // row, each.corners[:, 0].mean()))
    cropper = Cropper(pixels)
    return Sighting(str(photo), pixels, ordered, [cut_key_card(cropper, each.corners) for each in ordered])


def _take(
    deck: Deck, reading: KeyCardReading, measured: MeasuredKey, photo: str, position: int
) -> tuple[Deck, ImportedCard]:
    layout = Board.from_roles(reading.cells.argmax(axis=1))
    reason, status, number = _objection(layout, reading, measured, deck), "close_up", None
    if reason is None and (known := deck.find(layout)):
        status, number = "known", known.card
    elif reason is None:
        status, number = "added", max((card.number for card in deck.cards), default=0) + 1
        deck = Deck(deck.name, (*deck.cards, Card(number, Key(layout.tiles))), deck.title, deck.credit)
    return deck, ImportedCard(
        photo=photo,
        position=position,
        status=status,
        number=number,
        layout=str(layout),
        measured=str(Board(measured.layout)),
        reason=reason,
    )


def _objection(layout: Board, reading: KeyCardReading, measured: MeasuredKey, deck: Deck) -> str | None:
    if differing := [
        deck.edition.place(tile)
        for tile in range(deck.edition.tiles)
        if layout.tiles[tile] != measured.layout[tile]
    ]:
        return f"The two readings differ at {', '.join(differing)}."
    try:
        start = Key(layout.tiles).start
    except BoardError:
        return f"It does not read as {deck.edition.describe_counts()}."
    if {reading.red_lights > 0.5, measured.red_lights} != {start == "red"}:
        return f"It has the most {start} cells, but its border lights do not clearly read as {start}."
    if len(deck.cards) >= MAX_CARDS and not deck.find(layout):
        return f"The deck is full at {MAX_CARDS} cards."
    return None
