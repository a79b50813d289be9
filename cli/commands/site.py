"""`keyspotter site`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..options import DeckOption
from ..output import console, printable

if TYPE_CHECKING:
    from ...assistant.publishing.packs import Packs

_TAP_ONLY = "This is the tap-only site: it reads no photos, gives no clues and deals no keys."


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one written before.")],
    deck: DeckOption = None,
    tap_only: Annotated[
        bool, typer.Option("--tap-only", help="The small site, without photos, clues or dealing.")
    ] = False,
    preview: Annotated[bool, typer.Option("--preview", help="Then serve it to this computer.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For --preview. 0 picks a free one.")] = 8080,
) -> None:
    """Write the whole app as a folder for any static host. It then runs on a phone alone."""
    from ...assistant.decks.store import load_deck
    from ...assistant.publishing.site import check_folder, write_site

    chosen = load_deck(deck)
    check_folder(folder)
    packs = None if tap_only else _packs_if_reachable()
    count = write_site(folder, chosen, packs)
    _say(f"Wrote {count} files to {folder}.")
    _say(_sizes(packs) if packs else _TAP_ONLY)
    if packs and packs.lacks_clues:
        _say(f"This site gives no clues or guesses. {packs.lacks_clues}")
    if preview:
        _serve(folder, port)
    else:
        _say("Put it on any static host with HTTPS, or add --preview to try it here.")


def _packs_if_reachable() -> "Packs | None":
    from ...assistant.publishing.packs import build_packs
    from ...assistant.publishing.runtimes import UnreachableError

    try:
        return build_packs(_say)
    except UnreachableError as error:
        _say(f"{error} For the whole app, connect to the internet and run this again.")
        return None


def _sizes(packs: "Packs") -> str:
    uses = {"reader": "for photos", "lists": "for other languages' words", "clues": "for clues"}
    megabytes = {pack: sum(piece["size"] for piece in packs.pieces_of(pack)) / 1e6 for pack in packs.listing}
    return (
        f"A phone downloads {', '.join(f'{size:.0f} MB {uses[pack]}' for pack, size in megabytes.items())}."
    )


def _serve(folder: Path, port: int) -> None:
    from ...assistant.publishing.preview import preview_server

    with preview_server(folder, port) as server:
        _say(f"Open http://127.0.0.1:{server.server_port}/ on this computer. Ctrl+C stops it.")
        server.serve_forever()


def _say(line: str) -> None:
    console.print(printable(line), soft_wrap=True)
