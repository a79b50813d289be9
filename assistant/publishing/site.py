"""The phone app as a set of files: those that are generated, and the folder for a static host."""

import hashlib
import json
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from ...engine.deck import Deck
from ...engine.deck_format import deck_document
from ...errors import KeyspotterError
from .assets import STYLESHEET, editions_script, lean_script, stylesheet

_RELEASE = "release.js"
_RELEASE_START = "/* Keyspotter */ self.RELEASE = "


def site_settings(deck: Deck, *, server: bool) -> dict[str, Any]:
    """The app's `site.json`: whether a server stands behind it, and the deck that it deduces from."""
    return {"server": server, "deck": {"name": deck.name, **deck_document(deck)}}


def site_files(deck: Deck, *, server: bool) -> dict[str, bytes]:
    """Every file of the app by its path. `release.js` tells the service worker what to keep offline."""
    contents = {
        path: lean_script(data) if path.endswith(".js") else data
        for path, data in _walk(files("keyspotter.web"))
        if not path.endswith(".css")
    }
    contents[STYLESHEET] = stylesheet()
    contents["site.json"] = json.dumps(site_settings(deck, server=server)).encode()
    contents["editions.js"] = editions_script()
    digest = hashlib.sha256()
    for path, data in contents.items():
        digest.update(path.encode() + hashlib.sha256(data).digest())
    release = {"version": digest.hexdigest()[:16], "files": [path for path in contents if path != "sw.js"]}
    return {**contents, _RELEASE: f"{_RELEASE_START}{json.dumps(release)};\n".encode()}


def write_site(folder: Path, deck: Deck) -> int:
    """Write the tap-only app into a new folder or over an earlier copy. Returns the number of files."""
    if folder.exists() and not folder.is_dir():
        raise KeyspotterError(f"{folder} is a file. Name a new or empty folder.")
    if not _is_ours(folder) and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise KeyspotterError(
            f"{folder} holds other files, which could be overwritten. Name an empty folder."
        )
    contents = site_files(deck, server=False)
    for path, data in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return len(contents)


def _is_ours(folder: Path) -> bool:
    release = folder / _RELEASE
    return release.is_file() and release.read_bytes().startswith(_RELEASE_START.encode())


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.name.startswith((".", "__")):
            continue
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()
