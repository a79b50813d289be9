"""The languages that Keyspotter plays, and their files. The page reads data/languages.json too."""

import json
from functools import cache

from ...seam.assets import locate, shipped_data
from ...seam.models import DICTIONARIES, Asset
from .spelling import plain

ENGLISH = "en"

_ENTRIES = json.loads(shipped_data("languages.json").read_text("utf-8"))["languages"]
NAMES: dict[str, str] = {code: entry["name"] for code, entry in _ENTRIES.items()}


def number_named(word: str, code: str | None) -> int | None:
    """The place of a word among 0 to 9 and then unlimited, in that language or in English."""
    for entry in (_ENTRIES[ENGLISH], _ENTRIES.get(code, _ENTRIES[ENGLISH])):
        for number, names in enumerate(entry["numbers"].split()):
            if plain(word) in plain(names).split():
                return number
    return None


@cache
def dictionary_files() -> dict[str, Asset]:
    hashes = json.loads(locate(DICTIONARIES).read_bytes())["sha256"]
    return {code: Asset(f"languages/{code}.npz", sha256) for code, sha256 in hashes.items()}
