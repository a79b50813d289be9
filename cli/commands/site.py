"""`keyspotter site`"""

from pathlib import Path
from typing import Annotated

import typer

from ..options import DeckOption
from ..output import console, printable


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one written before.")],
    deck: DeckOption = None,
) -> None:
    """Write the tap-only app as a folder for any static host."""
    from ...assistant.decks.store import load_deck
    from ...assistant.publishing.site import write_site

    count = write_site(folder, load_deck(deck))
    console.print(f"Wrote {count} files to {printable(str(folder))}.", soft_wrap=True)
    console.print("Put it on any static host, or try it with `python -m http.server` there.")
