"""`keyspotter site`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import KeyspotterError
from ..output import console, printable

if TYPE_CHECKING:
    from ...publishing.packs import Packs

_TAP_ONLY = "This is the tap-only site: it reads no photos, gives no clues and deals no keys."


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or one written before.")],
    deck: Annotated[
        str | None,
        typer.Option(
            "--deck", help="A deck's name or file. The site opens with it, and has the base deck too."
        ),
    ] = None,
    tap_only: Annotated[
        bool, typer.Option("--tap-only", help="The small site, without photos, clues or dealing.")
    ] = False,
    preview: Annotated[bool, typer.Option("--preview", help="Then serve it to this computer.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For --preview. 0 picks a free one.")] = 8080,
) -> None:
    """Write the whole app as a folder for any static host. It then runs on a phone alone."""
    from ...assistant.decks.store import load_deck
    from ...publishing.site import check_folder, write_site

    chosen = load_deck(deck)
    check_folder(folder)
    packs = None if tap_only else _all_packs()
    count = write_site(folder, chosen, packs)
    _say(f"Wrote {count} files to {folder}.")
    _say(_sizes(packs) if packs else _TAP_ONLY)
    if preview:
        _serve(folder, port)
    else:
        _say("Put it on any static host with HTTPS, or add --preview to try it here.")


def _all_packs() -> "Packs":
    from ...publishing.packs import build_packs

    try:
        return build_packs(_say)
    except KeyspotterError as error:
        raise KeyspotterError(
            f"{error}\nThe site needs this, so nothing was written. "
            "For a site without photos, clues or dealing, add --tap-only."
        ) from error


def _sizes(packs: "Packs") -> str:
    uses = {"reader": "for photos", "lists": "for other languages' words", "clues": "for clues"}
    megabytes = {pack: sum(piece["size"] for piece in packs.pieces_of(pack)) / 1e6 for pack in packs.listing}
    sizes = [f"{megabytes[pack]:.0f} MB {use}" for pack, use in uses.items()]
    largest = max(size for pack, size in megabytes.items() if pack not in uses)
    return f"A phone downloads {', '.join(sizes)}, and up to {largest:.1f} MB for a language's dictionary."


def _serve(folder: Path, port: int) -> None:
    from ...publishing.preview import preview_server

    with preview_server(folder, port) as server:
        _say(f"Open http://127.0.0.1:{server.server_port}/ on this computer. Ctrl+C stops it.")
        server.serve_forever()


def _say(line: str) -> None:
    console.print(printable(line), soft_wrap=True)
