"""Decks as text: the versioned JSON that we store, and a plain list that is quicker to type."""

import json
import re
from typing import Any

from ..errors import KeyspotterError
from .board import Key
from .deck import Card, Deck, DeckError
from .edition import CLASSIC

VERSION = 1
MAX_CARDS = 1000
_FAULTS_SHOWN = 10
_GRID = [CLASSIC.rows, CLASSIC.columns]
_BOX_LINE = re.compile(r'^[ \t"]*box[ \t,;:="]+(\d+)[ \t,;"]*$', re.IGNORECASE | re.MULTILINE)
_LINE = re.compile(r"(\d{1,9})[\s,;:.)]+([a-z]+)[\s,;:]+(.+)", re.IGNORECASE)
_ERROR_CELL = re.compile(
    r"#(?:N/A\b|GETTING_DATA\b|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY"
    r"|UNKNOWN|EXTERNAL|PYTHON|TIMEOUT|ERROR)!)",
    re.IGNORECASE,
)
"""What Excel, Sheets and LibreOffice write in place of a cell's value."""
_SHOUTED = r"#[¡¿]?[^\W\da-z][^\s,;a-z#]{1,20}"
_FOREIGN_ERROR_CELL = re.compile(
    rf"(?:{_SHOUTED}|###+)(?=[\s,;]+(?i:{'|'.join(CLASSIC.teams)})[\s,;]+(?i:[RBNA]\W*){{{CLASSIC.tiles}}})"
    rf"|{_SHOUTED}(?=[\s,;]+{_SHOUTED})"
)
"""Other languages have their own, such as #WERT!, and a narrow column gives ###. These are told from a
comment by what follows: the rest of a card, or another such cell."""


def parse_deck(text: str, name: str) -> Deck:
    """Read either format. A refusal names each faulty card and its fault."""
    if not text.lstrip().startswith(("{", "[")) and '"cards"' not in text:
        stated = _BOX_LINE.search(text)
        cards = _cards(_listed_entries(_BOX_LINE.sub("", text, count=1)))
        return Deck(name, cards, box=checked_box(stated and stated[1]))
    stored = _stored_deck(text)
    title, credit = (str(stored.get(field) or "") for field in ("title", "credit"))
    return Deck(name, _cards(stored["cards"]), title, credit, box=checked_box(stored.get("box")))


def checked_box(size: object) -> int | None:
    """The number of key cards in a box, as a person or a file gives it."""
    if size is None:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", str(size)) or not 1 <= int(str(size)) <= MAX_CARDS:
        raise DeckError(f"A box has 1 to {MAX_CARDS} key cards, not {str(size)[:20]!r}. Count them.")
    return int(str(size))


def deck_document(deck: Deck) -> dict[str, Any]:
    """The stored form of a deck, ready for JSON."""
    cards = [{"number": card.number, "start": card.key.start, "layout": str(card.key)} for card in deck.cards]
    return {
        "version": VERSION,
        "title": deck.title,
        "credit": deck.credit,
        "grid": [deck.edition.rows, deck.edition.columns],
        **({"box": deck.box} if deck.box else {}),
        "cards": cards,
    }


def format_deck(deck: Deck) -> str:
    """The stored form as JSON, with one card a line so that it is easy to edit."""
    document = deck_document(deck)
    cards = ",\n".join(f"    {json.dumps(card)}" for card in document.pop("cards"))
    fields = "".join(f'  "{field}": {json.dumps(value)},\n' for field, value in document.items())
    return f'{{\n{fields}  "cards": [\n{cards}\n  ]\n}}\n'


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {field.strip().lower(): value for field, value in pairs}
    if len(fields) < len(pairs):
        raise DeckError("A field appears twice between one pair of braces. Keep one of the two.")
    return fields


def _stored_deck(text: str) -> dict[str, Any]:
    try:
        stored = json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        raise DeckError(
            f"The JSON is broken at line {error.lineno}, column {error.colno} ({error.msg}). "
            "Check the commas, quotes and brackets there."
        ) from None
    except DeckError:
        raise
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or not isinstance(stored.get("cards"), list):
        raise DeckError('This is not a deck. It needs the form {"version": 1, "cards": [...]}.')
    if "version" not in stored:
        raise DeckError(f'The deck has no version. Add "version": {VERSION}.')
    if stored["version"] not in (VERSION, str(VERSION)):
        raise DeckError(
            f"The deck has version {stored['version']!r:.20}, and this Keyspotter reads version {VERSION}. "
            "Upgrade Keyspotter, or correct the version."
        )
    if stored.get("grid", _GRID) != _GRID:
        raise DeckError(f"The deck's grid is {stored['grid']!r:.20}. Only {_GRID} can be played.")
    return stored


def _listed_entries(text: str) -> list[Any]:
    entries = []
    for number, line in enumerate(text.splitlines(), 1):
        _check_is_no_error_cell(line, number)
        content = line.replace('"', "").partition("#")[0].strip().strip(",;")
        if not content.strip():
            continue
        match = _LINE.fullmatch(content.strip())
        if match is None:
            raise DeckError(
                f"Line {number} is not a card. Write its number, starting team and rows, such as "
                "1 red RBBBN/RNRRN/RRBNR/BNNBR/BBRNA, or start a comment with #."
            )
        entries.append({"number": match[1], "start": match[2], "layout": match[3].replace(";", "/")})
    return entries


def _check_is_no_error_cell(line: str, number: int) -> None:
    """Such a line starts like a comment, but its card would be lost."""
    cells = line.replace('"', "").lstrip(" \t,;")
    if found := _ERROR_CELL.match(cells) or _FOREIGN_ERROR_CELL.match(cells):
        raise DeckError(
            f"Line {number} starts with {found[0][:20]}, a spreadsheet's error. Correct that cell and save "
            "again, or if the line is a comment, start it with # and a space."
        )


def _cards(entries: list[Any]) -> tuple[Card, ...]:
    if not 1 <= len(entries) <= MAX_CARDS:
        raise DeckError(f"The deck has {len(entries)} cards. List between 1 and {MAX_CARDS}.")
    cards, faults = [], []
    for position, entry in enumerate(entries, 1):
        number = str(entry.get("number", position) if isinstance(entry, dict) else position)
        if not re.fullmatch(r"[0-9]{1,9}", number):
            faults.append(f"Entry {position}: {number[:20]!r} is not a card's number. Use a whole number.")
            continue
        try:
            cards.append(Card(int(number), _key(entry)))
        except KeyspotterError as error:
            faults.append(f"Card {number}: {error}")
    if faults:
        more = [f"And {len(faults) - _FAULTS_SHOWN} more."] if len(faults) > _FAULTS_SHOWN else []
        raise DeckError("\n".join(faults[:_FAULTS_SHOWN] + more))
    return tuple(cards)


def _key(entry: Any) -> Key:
    if not isinstance(entry, dict) or not all(isinstance(entry.get(f), str) for f in ("start", "layout")):
        raise DeckError(
            f'It needs a "start" ({" or ".join(CLASSIC.teams)}) and a "layout" ({CLASSIC.tiles} letters), '
            "both in quotes."
        )
    key, start = Key.parse(entry["layout"]), CLASSIC.parse_team(entry["start"])
    if key.start != start:
        raise DeckError(
            f"It says that {start} starts, but {key.start} has the {key.count(key.start)} agents. "
            "Correct one of them."
        )
    return key
