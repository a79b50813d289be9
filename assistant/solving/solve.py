"""Deduce the key from a board, tapped in or read from a photo."""

from pathlib import Path
from typing import Literal

from numpy.typing import ArrayLike
from pydantic import BaseModel, Field

from ...engine.board import COLOURS, Board, State, Team, opponent, parse_team, place
from ...engine.deck import Deck
from ...engine.deduction import Inference, deduce
from ..decks.store import load_deck

TRUSTED = 0.9
"""A key with more trust than this is shown as the key; with less, as the likely key."""


class Chances(BaseModel):
    """One tile's chance of each colour."""

    red: float
    blue: float
    bystander: float
    assassin: float


class Suspect(BaseModel):
    """A single correction that would restore a match."""

    tile: int
    state: State


class Notice(BaseModel):
    """Something that the player should know. Programs read `code`."""

    code: str
    message: str


class Deduction(BaseModel):
    """What the covered tiles say about the key."""

    status: Literal["open", "solved", "no_match"]
    layouts: int = Field(description="How many layouts agree with the board as read.")
    key: str | None = Field(description="The key, when one layout is left.")
    card: int | None = Field(description="That key's number in the deck.")
    trust: float = Field(description="The chance that the true key is among those layouts.")
    chances: list[Chances] = Field(description="25 entries. With no match, the plain odds from the counts.")
    certain: list[int] = Field(description="The hidden tiles that are the team's in every layout left.")
    best_guess: int | None = Field(description="The hidden tile that is likeliest to be the team's.")
    suspects: list[Suspect] = Field(description="With no match, the single corrections, likeliest first.")
    deck: str = Field(description="The name of the deck that was used.")
    warnings: list[Notice]


def solve(
    board: Board | str,
    start: str | None = None,
    team: str | None = None,
    *,
    deck: Deck | Path | str | None = None,
    reading: ArrayLike | None = None,
) -> Deduction:
    """Deduce the key. `deck` is a deck, its name or its file; `none` gives the plain odds.

    `reading` holds a photo's 25 x 6 chances (hidden, red, blue, bystander, assassin, unseen).

    >>> solve("...R./.N.../.B.NB/R.RB./...B.").status
    'solved'
    """
    board = Board.parse(board) if isinstance(board, str) else board
    deck = load_deck(deck)
    starter = parse_team(start) if start else None
    found = deduce(board, deck, starter, parse_team(team) if team else None, reading)
    only = found.layouts[0] if len(found.layouts) == 1 else None
    return Deduction(
        status="solved" if only else "open" if found.layouts else "no_match",
        layouts=len(found.layouts),
        key=str(only.key) if only else None,
        card=only.card if only else None,
        trust=found.trust,
        chances=[Chances(**dict(zip(COLOURS, row, strict=True))) for row in found.chances.tolist()],
        certain=list(found.certain),
        best_guess=found.best_guess,
        suspects=[Suspect(tile=tile, state=state) for tile, state in found.suspects],
        deck=deck.name,
        warnings=_warnings(board, deck, starter, found),
    )


def _warnings(board: Board, deck: Deck, start: Team | None, found: Inference) -> list[Notice]:
    notes = [("impossible_counts", f"{fault} Check the covered tiles.") for fault in board.status(start)]
    if len(found.layouts) == 1 and found.trust <= TRUSTED:
        notes.append(
            (
                "key_unconfirmed",
                "This key is likely, not certain: one wrong tile or another box could fake it.",
            )
        )
    if deck.cards and not found.layouts:
        check = "Check the covered tiles"
        if found.suspects:
            tile, state = found.suspects[0]
            check = f"Check whether {place(tile)} is {state}"
        notes.append(
            (
                "no_match",
                f"No key in the deck fits. {check}. If the board is right, your box may have other keys. "
                "The chances shown are the plain odds.",
            )
        )
        if start and deduce(board, deck, opponent(start)).layouts:
            notes.append(
                ("other_start", f"The board fits if {opponent(start)} started. Check who went first.")
            )
    return [Notice(code=code, message=message) for code, message in notes]
