"""Options that several subcommands share."""

from typing import Annotated, Literal

import typer

from ..engine.edition import DUET

TeamName = Literal["red", "blue"]

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]
StartOption = Annotated[
    TeamName | None, typer.Option("--start", case_sensitive=False, help="The team that went first, if known.")
]
TeamOption = Annotated[
    TeamName | None,
    typer.Option("--team", case_sensitive=False, help="Your team: adds its certain tiles and best guess."),
]
DeckOption = Annotated[
    str | None, typer.Option("--deck", help="A deck's name or file. The base game's if left out.")
]
EditionOption = Annotated[
    Literal["classic", "duet"], typer.Option("--edition", case_sensitive=False, help="The game.")
]
TurnsOption = Annotated[int | None, typer.Option("--turns", help="Duet's turns left, with this one.")]
MyPicksOption = Annotated[
    str | None,
    typer.Option("--my-picks", metavar="A1,B3", help="In Duet, your picks. An uncovered one has your token."),
]
PartnerPicksOption = Annotated[
    str | None, typer.Option("--partner-picks", metavar="A1,B3", help="In Duet, your partner's picks.")
]


def tiles_at(places: str | None) -> list[int]:
    return [DUET.parse_place(place) for place in (places or "").replace(",", " ").split()]
