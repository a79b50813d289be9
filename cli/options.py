"""Options that several subcommands share."""

from typing import Annotated, Literal

import typer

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
