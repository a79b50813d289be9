"""`python -m keyspotter.training.languages`: builds models/languages, or lists what a dictionary lacks."""

import hashlib
import json
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray
from wordfreq import top_n_list

from ...clues.language.catalogue import ENGLISH, NAMES
from ...clues.language.dictionary import FORMAT
from ...clues.model.loader import LOADER
from ...errors import KeyspotterError
from ...seam.models import DICTIONARIES, FINGERPRINTS, MEANINGS
from .forms import inflections
from .sources import dictionary_path, read_anchors, read_dictionary
from .tables import Gists, dictionary_tables, english_fingerprints, meaning_tables, own_fingerprints

app = typer.Typer(add_completion=False)
_MODELS = Path(__file__).parents[2] / "models"
_TRANSLATED = [code for code in NAMES if code != ENGLISH]


@app.command()
def build(
    codes: Annotated[list[str] | None, typer.Argument(help="By default, every language.")] = None,
) -> None:
    """Builds these languages' files, and those that all share. Prints the hashes for seam/models.py."""
    if strays := set(codes or ()) - set(_TRANSLATED):
        raise KeyspotterError(f"Add {min(strays)} to data/languages.json first.")
    model, anchors = LOADER.load(), read_anchors()
    gists, entries = Gists(model), {code: read_dictionary(code, anchors) for code in _TRANSLATED}
    paths = {code: _MODELS / "languages" / f"{code}.npz" for code in _TRANSLATED}
    for code in codes or _TRANSLATED:
        tables = dictionary_tables(code, entries[code], model, gists)
        _save(paths[code], tables)
        counts = ", ".join(f"{len(tables[name]):,} {name}" for name in ("form_rows", "clues", "nouns"))
        print(
            f"{code}: {len(entries[code]):,} words, {counts}, {paths[code].stat().st_size:,} bytes",
            flush=True,
        )
    _save(_MODELS / MEANINGS.path, meaning_tables(anchors, gists))
    marks = {code: own_fingerprints(words) for code, words in entries.items()}
    _save(_MODELS / FINGERPRINTS.path, {ENGLISH: english_fingerprints(model), **marks})
    index = {"version": FORMAT, "sha256": {code: _digest(path) for code, path in paths.items()}}
    (_MODELS / DICTIONARIES.path).write_bytes(json.dumps(index, indent=1).encode() + b"\n")
    for asset in (MEANINGS, DICTIONARIES, FINGERPRINTS):
        print(asset.path, _digest(_MODELS / asset.path))


@app.command()
def lacking(code: str, count: int = 1000) -> None:
    """Prints the English clues that no word of the dictionary means, and the common words that it lacks."""
    entries = read_dictionary(code, read_anchors()) if dictionary_path(code).exists() else {}
    meant = {english for entry in entries.values() for english in entry.english}
    known = {word.casefold() for word in (*entries, *(form for form, _ in inflections(code, entries, ())))}
    print(*[word for word in LOADER.load().clue_words if word not in meant][:count], sep=", ", end="\n\n")
    print(
        *[word for word in top_n_list(code, 10**5) if word not in known and word.isalpha()][:count], sep=", "
    )


def _save(path: Path, tables: dict[str, NDArray]) -> None:
    np.savez_compressed(path, allow_pickle=False, format=FORMAT, **tables)


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


if __name__ == "__main__":
    try:
        app()
    except KeyspotterError as error:
        raise SystemExit(str(error)) from None
