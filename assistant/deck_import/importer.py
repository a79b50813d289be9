"""Teach Keyspotter a box from photos of its key cards."""

import dataclasses
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from ...engine.board import Board, BoardError, Key
from ...engine.deck import NO_DECK, Card, Deck, DeckError
from ...engine.deck_format import MAX_CARDS, checked_box, format_deck
from ...errors import KeyspotterError
from ...laptop.file_lock import locked
from ...laptop.key_colours import MeasuredKey
from ...laptop.key_photos import KeyPhoto, SeenCard, read_key_photo
from ...vision.reading import KeyCardReading
from ..common.problems import Notice, Problem, SafeText
from ..common.text_files import write_text
from ..decks.notices import deck_notices
from ..decks.store import DECK_NAME, load_deck, named_deck, shipped_deck_names, user_deck_folder, user_decks
from ..scanning.photos import photo_bytes
from ..scanning.result import FailedScan
from .review import render_review

_MIRRORED = "The photo is a mirror image, so left and right are swapped. Use the phone's back camera."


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
    warnings: list[Notice] = []


def deck_path(name: str) -> Path:
    """Where the user's deck of this name is, or would be."""
    name = name.strip().lower()
    if not DECK_NAME.fullmatch(name):
        raise DeckError(f"{name[:80]!r} cannot name a deck. Use letters, digits, spaces and hyphens.")
    if name in (*shipped_deck_names(), NO_DECK.name):
        raise DeckError(f"The name {name!r} is taken by a deck that comes with Keyspotter. Choose another.")
    return user_decks().get(name, user_deck_folder() / f"{name}.json")


def import_deck(
    photos: Iterable[Path | str],
    name: str,
    *,
    replace: bool = False,
    review: Path | None = None,
    box: int | None = None,
) -> DeckImport:
    """Add the key cards in `photos` to the user's deck `name`. Only `replace` drops the cards that it has.

    `box` states how many key cards the box has, if not the usual number.
    """
    path, box = deck_path(name), checked_box(box)
    name = path.stem.lower()
    _starting_deck(path, replace)  # A faulty deck is refused before the slow part.
    seen, failed = _look_at(photos)
    # The deck is read again under the lock, since another import may have added to it meanwhile.
    with locked(path.with_name(f"{name}.json")):
        before = _starting_deck(path, replace)
        deck, cards = dataclasses.replace(before, box=box or before.box), []
        for photo, key_photo in seen:
            is_mirrored = _is_mirrored(key_photo, deck)
            for position, found in enumerate(key_photo.cards, 1):
                reason = _MIRRORED if is_mirrored else _objection(found.reading, found.measured, deck)
                deck, card = _take(deck, found, reason, photo, position)
                cards.append(card)
        if deck.cards and deck != before:
            write_text(path, format_deck(deck))
    review = review or path.with_name(f"{path.stem}-review.html")
    result = DeckImport(
        deck=name,
        path=str(path) if path.exists() else None,
        review=str(review),
        total=len(deck.cards),
        cards=cards,
        failed=failed,
        warnings=deck_notices(deck),
    )
    write_text(review, render_review(result.model_dump(), seen))
    return result


def _starting_deck(path: Path, replace: bool) -> Deck:
    return load_deck(path) if path.exists() and not replace else Deck(path.stem.lower(), title=path.stem)


def _look_at(photos: Iterable[Path | str]) -> tuple[list[tuple[str, KeyPhoto]], list[FailedScan]]:
    """The photos that hold key cards, by name, and the others. Raises if none does."""
    seen, failed = [], []
    for photo in photos:
        try:
            key_photo = read_key_photo(photo_bytes(Path(photo)))
            if not key_photo.cards:
                raise KeyspotterError(
                    "No key card was found. Lay the cards face up in good light, and fill the frame."
                )
            seen.append((str(photo), key_photo))
        except KeyspotterError as error:
            failed.append(FailedScan(photo=str(photo), error=Problem.of(error)))
    if not seen:
        reasons = " ".join(f"{each.photo}: {each.error.message}" for each in failed)
        raise KeyspotterError(reasons or "Give a photo.")
    return seen, failed


def _is_mirrored(photo: KeyPhoto, deck: Deck) -> bool:
    """Only a known card can tell, and then it tells for every card beside it."""
    layouts = [_layout(card.reading) for card in photo.cards]
    return any(known.find_mirrored(layout) for known in (deck, named_deck()) for layout in layouts)


def _layout(reading: KeyCardReading) -> Board:
    return Board.from_roles(reading.cells.argmax(axis=1), reading.edition)


def _take(
    deck: Deck, found: SeenCard, reason: str | None, photo: str, position: int
) -> tuple[Deck, ImportedCard]:
    """`reason` says why the card may not be added."""
    layout, status, number = _layout(found.reading), "close_up", None
    if reason is None and (known := deck.find(layout)):
        status, number = "known", known.card
    elif reason is None:
        status, number = "added", max((card.number for card in deck.cards), default=0) + 1
        deck = dataclasses.replace(deck, cards=(*deck.cards, Card(number, Key(layout.tiles))))
    return deck, ImportedCard(
        photo=photo,
        position=position,
        status=status,
        number=number,
        layout=str(layout),
        measured=str(Board(found.measured.layout)),
        reason=reason,
    )


def _objection(reading: KeyCardReading, measured: MeasuredKey, deck: Deck) -> str | None:
    layout = _layout(reading)
    if not reading.five_by_five:
        return "It seems to have another grid, such as 5 x 4, which is not supported."
    # Without colour any key may pass for Duet's, but not with its counts.
    if layout.edition != deck.edition and layout.counts in layout.edition.totals():
        return f"It looks like a {layout.edition.name.capitalize()} key, which no deck can hold."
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
