"""A photo of the table to its board and key."""

from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from ...engine.board import Board
from ...engine.deck import Deck
from ...errors import NoBoardError
from ...seam.arrays import Floats, Pixels
from ...seam.decoder.decode import decode
from ...vision.cells import TILES
from ...vision.colour import is_blank, is_greyscale, without_colour
from ...vision.outline import checked_outline
from ...vision.reading import PartialBoardError, TableReading
from ...vision.stopwatch import Stopwatch
from ...vision.table import read_table
from ..common.problems import Notice
from ..decks.store import load_deck
from ..solving.solve import solve
from .key_card import clearest_key_card, key_card_warnings
from .photos import PhotoSource, photo_bytes
from .result import KeyCard, Scan, as_points
from .tiles import scanned_board, tile_warnings
from .words import board_words

_GREYSCALE = "This photo is black and white, so its colours cannot be trusted. Retake it in colour."
_ONLY_A_KEY_CARD = (
    f"This photo shows a key card but no board. For the board, get all {TILES} cards in the frame."
)
_UNCLEAR_KEY_CARD = "There is no board here, and the key card is too unclear. Retake it closer, out of glare."


def scan(
    photo: PhotoSource,
    start: str | None = None,
    team: str | None = None,
    *,
    words: bool = True,
    deck: Deck | Path | str | None = None,
    corners: Sequence[Sequence[float]] | None = None,
    name: str | None = None,
) -> Scan:
    """Read a photo and deduce the key. Raises a KeyspotterError that says how to retake it.

    `corners` places the grid by hand: its four outer corners in order, as fractions of the photo's size.
    """
    began = perf_counter()
    deck = load_deck(deck)
    edition = deck.edition
    outline = None if corners is None else checked_outline(corners)
    data, watch = photo_bytes(photo), Stopwatch()
    with watch.stage("decode"):
        decoded = decode(data)
    table, key_card = _read(decoded.pixels, outline, deck)
    watch.milliseconds |= table.timing_ms
    board, deduction, warnings = None, None, []
    if reading := table.board:
        if is_greyscale(decoded.pixels):
            reading = without_colour(reading)
            warnings.append(Notice(code="greyscale", message=_GREYSCALE))
        with watch.stage("deduce"):
            covers = Board.from_states(reading.states)
            deduction = solve(covers, start, team, deck=deck, reading=reading.chances)
        texts, notices = [None] * edition.tiles, []
        if words:
            with watch.stage("words"):
                texts, notices = board_words(data, decoded, reading)
        board = scanned_board(reading, texts)
        warnings += [*tile_warnings(board, edition), *notices, *deduction.warnings]
    elif key_card:
        warnings = [*key_card_warnings(key_card, edition), _why_no_board(table)]
    timing = {**watch.milliseconds, "total": (perf_counter() - began) * 1000}
    return Scan(
        photo=name or ("photo" if isinstance(photo, bytes) else str(photo)),
        size=decoded.size,
        team=edition.parse_team(team) if team else None,
        board=board,
        key_card=key_card,
        masks=[as_points(mask) for mask in table.masks],
        deduction=deduction,
        warnings=warnings,
        timing_ms={stage: round(ms, 1) for stage, ms in timing.items()},
    )


def _read(pixels: Pixels, outline: Floats | None, deck: Deck) -> tuple[TableReading, KeyCard | None]:
    """The table and its clearest key card. Raises unless there is a board or a key card to report."""
    try:
        table = read_table(pixels, outline)
        readable = () if table.key_cards and is_greyscale(pixels) else table.key_cards
        key_card = clearest_key_card(readable, deck)
        if not (table.board or key_card):
            cut_off = isinstance(table.refusal, PartialBoardError)
            raise table.refusal if table.refusal and cut_off else NoBoardError(_UNCLEAR_KEY_CARD)
    except (NoBoardError, PartialBoardError) as error:
        if is_greyscale(pixels) and not is_blank(pixels):
            raise type(error)(f"{error} {_GREYSCALE}") from None
        raise
    return table, key_card


def _why_no_board(table: TableReading) -> Notice:
    if isinstance(table.refusal, PartialBoardError):
        return Notice(code=table.refusal.code, message=str(table.refusal))
    return Notice(code="no_board", message=_ONLY_A_KEY_CARD)
