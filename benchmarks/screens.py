"""How online games are read: python benchmarks/screens.py --screens FOLDER --faces FOLDER"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from keyspotter.errors import KeyspotterError
from keyspotter.seam.arrays import Pixels
from keyspotter.training.screens.capture import photo_of_monitor
from keyspotter.training.screens.games import deal
from keyspotter.training.screens.pages import draw_page
from keyspotter.training.screens.scenes import capture
from keyspotter.training.screens.supplies import Supplies
from keyspotter.vision.crops import Cropper
from keyspotter.vision.screens.read import ScreenReading, read_screen
from keyspotter.vision.screens.thresholds import Judging
from keyspotter.vision.screens.views import COLOURS
from PIL import Image

_OUTCOMES = ("exact", "flagged", "refused", "wrong", "shows a tint")
_PHOTO_SIZE = 1100


class Case(NamedTuple):
    pixels: Pixels
    covers: str
    key: str | None
    tokens: list[int]


def main(
    screens: Path | None = None, faces: Path | None = None, fonts: Path | None = None, count: int = 300
) -> None:
    """Count each outcome on drawn screens in held-out type and artwork, and on labelled `screens`."""
    sets = {
        "Drawn screenshots": drawn(count, fonts, faces, photographed=False),
        "Drawn photos of a monitor": drawn(count, fonts, faces, photographed=True),
    }
    if screens:
        sets["Real screenshots"] = labelled(screens)
        sets["The same, warped as photos of a monitor"] = as_photos(labelled(screens), 10)
    print("| Pictures | Count |", " | ".join(name.capitalize() for name in _OUTCOMES), "|")
    for name, cases in sets.items():
        counts = Counter(map(outcome, cases))
        print(
            f"| {name} | {counts.total()} |",
            " | ".join(str(counts[each]) for each in _OUTCOMES),
            "|",
            flush=True,
        )


def drawn(count: int, fonts: Path | None, faces: Path | None, photographed: bool) -> Iterator[Case]:
    rng = np.random.default_rng([2, photographed])
    supplies = Supplies(rng, fonts, faces, held_out=True)
    while count:
        game = deal(rng)
        page = draw_page(rng, supplies, game)
        # A tile that is partly under a dialog has no one right label.
        if not page.obscured.any():
            count -= 1
            key = game.key if game.spymaster else None
            yield Case(
                capture(rng, page, photographed).pixels,
                game.covers,
                key,
                np.flatnonzero(game.tokens).tolist(),
            )


def labelled(folder: Path) -> Iterator[Case]:
    for label in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        pixels = np.asarray(Image.open(folder / label["photo"]).convert("RGB"))
        key = label.get("key_card", "").replace("/", "") or None
        yield Case(pixels, label["board"].replace("/", ""), key, label.get("tokens", []))


def as_photos(cases: Iterable[Case], each: int) -> Iterator[Case]:
    rng = np.random.default_rng(3)
    for case in cases:
        for _ in range(each):
            yield case._replace(pixels=photo_of_monitor(rng, case.pixels, _PHOTO_SIZE)[0])


def outcome(case: Case) -> str:
    try:
        reading = read_screen(Cropper(case.pixels))
    except KeyspotterError:
        return "refused"
    return _judge(case, reading) if reading else "refused"


def _judge(case: Case, reading: ScreenReading) -> str:
    """`flagged` where every mistake is on a doubtful tile. A tint read as a cover counts apart."""
    truth, covers = (
        np.array(list(case.covers)),
        np.array(list(f".{COLOURS}?"))[reading.chances.argmax(axis=1)],
    )
    if case.key and ((truth == ".") & np.isin(covers, list(COLOURS))).any():
        return "shows a tint"
    if bool(reading.key) != bool(case.key) or np.flatnonzero(reading.tokens).tolist() != case.tokens:
        return "wrong"
    is_mistaken = covers != truth
    is_sure = (reading.chances.max(axis=1) >= Judging.DOUBTFUL_BELOW) & (covers != "?")
    is_wrong = is_mistaken & is_sure
    if reading.key and case.key:
        # Nothing shows the key under a Duet cover.
        shows = (truth == ".") | ("G" not in case.key)
        is_miscoloured = (np.array(list(reading.key.layout)) != np.array(list(case.key))) & shows
        is_mistaken |= is_miscoloured
        is_wrong |= is_miscoloured & (reading.key.chances.max(axis=1) >= Judging.DOUBTFUL_BELOW)
    return "wrong" if is_wrong.any() else "flagged" if is_mistaken.any() else "exact"


if __name__ == "__main__":
    typer.run(main)
