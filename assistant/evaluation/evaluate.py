"""Score the reader on labelled photos."""

import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ...engine.deck import Deck
from ...seam.assets import shipped_data
from ..batches.batch import try_scan
from ..common.text_files import write_text
from ..decks.store import load_deck
from ..scanning.photos import PhotoSource
from .labels import Label, read_labels
from .report import render_report
from .score import PhotoScore, score_scan
from .summary import Evaluation, summarise

SAMPLES = shipped_data("samples")


def evaluate(
    folder: Path | str | None = None,
    *,
    deck: Deck | Path | str | None = None,
    report: Path | str | None = None,
    progress: Callable[[list[Label]], Iterable[Label]] = iter,
) -> Evaluation:
    """Score the photos in `folder`'s labels.json, or the rendered samples. `report` is an HTML file."""
    given = Path(folder or SAMPLES)
    labels_file = given if given.is_file() else _locate(given, "labels.json")
    labels = read_labels(labels_file)
    deck = load_deck(deck)
    paths = {label.photo: _locate(labels_file.parent, label.photo) for label in labels}
    # One at a time, so that each stage's time is its own.
    evaluation = summarise(score_photo(paths[label.photo], label, deck) for label in progress(labels))
    if report:
        write_text(Path(report), render_report(evaluation, paths, labels_file.resolve().parent.name))
    return evaluation


def score_photo(photo: PhotoSource, label: Label, deck: Deck | None = None) -> PhotoScore:
    """Scan one photo, from a file or from memory, and score it. `summarise` totals such scores."""
    return score_scan(try_scan(photo, deck=deck, name=label.photo, words=label.words is not None), label)


def _locate(folder: Path, relative: str) -> Path:
    """Labels written on Windows or macOS may differ from the file in letter case or accent encoding."""
    path = folder
    for part in Path(relative).parts:
        parent, path = path, path / part
        with suppress(OSError):
            if not path.exists():
                alike = [other for other in parent.iterdir() if _folded(other.name) == _folded(part)]
                path = alike[0] if len(alike) == 1 else path
    return path


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
