"""`keyspotter deck`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..options import DeckOption, JsonOption
from ..output import console, print_json, print_problem, printable
from ..tables import print_table

if TYPE_CHECKING:
    from ...assistant.deck_reports import Pattern

app = typer.Typer(no_args_is_help=True, help="Work with decks of key cards.")


@app.command("check")
def check(
    source: Annotated[str | None, typer.Argument(metavar="[DECK]", help="The same as --deck.")] = None,
    deck: DeckOption = None,
    as_json: JsonOption = False,
) -> None:
    """Validate a deck and report its patterns."""
    from ...assistant.deck_reports import check_deck

    if source and deck:
        raise typer.BadParameter("Name the deck once: as an argument or with --deck.")
    result = check_deck(source or deck)
    if as_json:
        print_json(result)
        return
    lines = [
        f"{result.title or result.deck}: counts and starting teams are right, and no card repeats.",
        f"Cards: {result.cards} ({result.red_starts} start red, {result.blue_starts} blue). "
        f"Layouts: {result.layouts}, which differ in at least {result.least_difference} tiles.",
        f"Five in a row: {_cards([line for line in result.lines if line.size == 5])}",
        f"Four in a row, starting team: {_cards([p for p in result.lines if p.size == 4 and p.starts])}",
        f"Four in a row, other team: {_cards([p for p in result.lines if p.size == 4 and not p.starts])}",
        f"Connected groups of six or more: {_cards(result.groups)}",
        result.credit,
    ]
    console.print(printable("\n".join(lines).rstrip()), soft_wrap=True)


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List the decks that --deck can name."""
    from ...assistant.deck_reports import list_decks
    from ...assistant.decks import user_deck_folder

    result = list_decks()
    if as_json:
        print_json(result)
        return
    rows = [[deck.name, deck.title, "faulty" if deck.error else str(deck.cards)] for deck in result.decks]
    print_table(["Name", "Title", "Cards"], rows, labels=2)
    console.print(printable(f"\nYour own decks go in {user_deck_folder()}"), soft_wrap=True)
    for deck in result.decks:
        if deck.error:
            print_problem(deck.error)


def _cards(patterns: list["Pattern"]) -> str:
    return ", ".join(f"card {pattern.card} ({pattern.team})" for pattern in patterns) or "none"
