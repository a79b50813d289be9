"""A photo of the table to its board and key."""

from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

import numpy as np

from ...engine.board import STATES, TILES, Board, parse_team, place
from ...engine.deck import Deck
from ...errors import KeyspotterError, NoBoardError
from ...seam.arrays import Floats
from ...seam.decoder.decode import MAX_BYTES, Photo, check_byte_count, decode
from ...vision.geometry import area, is_convex
from ...vision.reading import BoardReading, PartialBoardError, TableReading
from ...vision.stopwatch import Stopwatch
from ...vision.table import read_table
from ..decks.store import load_deck
from ..solving.solve import Notice, solve
from .key_card import key_card_warnings, settle
from .result import KeyCard, Scan, ScannedBoard, Tile
from .words import board_words

PhotoSource = bytes | Path | str
"""A picture file's contents, or its path."""

DOUBTFUL_BELOW = 0.9

_GREYSCALE = "This photo is black and white, so its colours cannot be trusted. Retake it in colour."
_ONLY_A_KEY_CARD = "This photo shows a key card but no board. For the board, get all 25 cards in the frame."
_UNCLEAR_KEY_CARD = "There is no board here, and the key card is too unclear. Retake it closer, out of glare."
_TOLD_BY_COLOUR = [STATES.index(state) for state in ("red", "blue", "bystander")]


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
    outline = None if corners is None else _checked_outline(corners)
    data, watch = photo_bytes(photo), Stopwatch()
    with watch.stage("decode"):
        decoded = decode(data)
    table, key_card = _read(decoded, outline, deck)
    watch.milliseconds |= table.timing_ms
    board, deduction, warnings = None, None, []
    if reading := table.board:
        if decoded.is_greyscale:
            reading = _without_colour(reading)
            warnings.append(Notice(code="greyscale", message=_GREYSCALE))
        with watch.stage("deduce"):
            deduction = solve(
                Board.from_states(reading.states), start, team, deck=deck, reading=reading.chances
            )
        texts, notices = [None] * TILES, []
        if words:
            with watch.stage("words"):
                texts, notices = board_words(data, decoded, reading)
        tiles = [_tile(*each) for each in zip(reading.chances, reading.corners, texts, strict=True)]
        board = ScannedBoard(tiles=tiles)
        warnings += [*_tile_warnings(tiles), *notices, *deduction.warnings]
    elif key_card:
        warnings = key_card_warnings(key_card)
        if isinstance(table.refusal, PartialBoardError):
            warnings.append(Notice(code=table.refusal.code, message=str(table.refusal)))
        else:
            warnings.append(Notice(code="no_board", message=_ONLY_A_KEY_CARD))
    timing = {**watch.milliseconds, "total": (perf_counter() - began) * 1000}
    return Scan(
        photo=name or ("photo" if isinstance(photo, bytes) else str(photo)),
        size=decoded.size,
        team=parse_team(team) if team else None,
        board=board,
        key_card=key_card,
        masks=[mask.astype(float).round(4).tolist() for mask in table.masks],
        deduction=deduction,
        warnings=warnings,
        timing_ms={stage: round(ms, 1) for stage, ms in timing.items()},
    )


def _read(decoded: Photo, outline: Floats | None, deck: Deck) -> tuple[TableReading, KeyCard | None]:
    """The table and its clearest key card. Raises unless there is a board or a key card to report."""
    try:
        table = read_table(decoded.pixels, outline)
        readable = () if table.key_cards and decoded.is_greyscale else table.key_cards
        key_card = next(filter(None, (settle(reading, deck) for reading in readable)), None)
        if not (table.board or key_card):
            cut_off = isinstance(table.refusal, PartialBoardError)
            raise table.refusal if table.refusal and cut_off else NoBoardError(_UNCLEAR_KEY_CARD)
    except (NoBoardError, PartialBoardError) as error:
        if decoded.is_greyscale and np.ptp(decoded.pixels) > 32:
            raise type(error)(f"{error} {_GREYSCALE}") from None
        raise
    return table, key_card


def photo_bytes(photo: PhotoSource) -> bytes:
    if isinstance(photo, bytes):
        return photo
    path = Path(photo)
    try:
        size = path.stat().st_size
        check_byte_count(size)
        with path.open("rb") as file:
            return file.read(size or MAX_BYTES + 1)  # A pipe has no size.
    except OSError as error:
        raise KeyspotterError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _checked_outline(corners: Sequence[Sequence[float]]) -> Floats:
    try:
        outline = np.array(corners, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        outline = np.empty(0)
    if outline.shape != (4, 2) or not (np.abs(outline - 0.5) <= 1).all():
        raise KeyspotterError("`corners` needs four [x, y] pairs, as fractions of the photo's size.")
    clockwise = outline if area(outline) > 0 else outline[::-1]
    if not is_convex(clockwise) or area(clockwise) < 0.001:
        raise KeyspotterError("These corners cross or enclose nothing. Put one on each corner of the grid.")
    return clockwise


def _without_colour(reading: BoardReading) -> BoardReading:
    """Red, blue and bystander look alike in grey: keep their order, but little of the confidence."""
    chances = reading.chances.copy()
    alike = chances[:, _TOLD_BY_COLOUR]
    chances[:, _TOLD_BY_COLOUR] = 0.1 * alike + 0.9 * alike.mean(axis=1, keepdims=True)
    return BoardReading(reading.corners, chances)


def _tile(chances: Floats, corners: Floats, word: str | None) -> Tile:
    likeliest = int(chances.argmax())
    rounded = chances.astype(float).round(4).tolist()
    return Tile(
        state=STATES[likeliest],
        confidence=rounded[likeliest],
        chances=dict(zip(STATES, rounded, strict=True)),
        doubtful=rounded[likeliest] < DOUBTFUL_BELOW,
        word=word,
        corners=corners.astype(float).round(4).tolist(),
    )


def _tile_warnings(tiles: list[Tile]) -> list[Notice]:
    warnings = []
    for index, tile in enumerate(tiles):
        if tile.state == "unseen":
            message = f"{place(index)} is out of view. Check whether it is covered."
            warnings.append(Notice(code="tile_unseen", message=message))
        elif tile.doubtful:
            _, rival = max((chance, state) for state, chance in tile.chances.items() if state != tile.state)
            message = f"Check {place(index)}: it looks {tile.state}, but could be {rival}."
            warnings.append(Notice(code="tile_doubtful", message=message))
    return warnings
