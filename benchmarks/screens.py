"""How online games are read: python benchmarks/screens.py --screens FOLDER --faces FOLDER"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from keyspotter.assistant import scan
from keyspotter.assistant.scanning.result import Scan
from keyspotter.errors import KeyspotterError
from keyspotter.seam.arrays import Pixels
from keyspotter.training.paint import Random
from keyspotter.training.screens.capture import photo_of_monitor
from keyspotter.training.screens.games import deal
from keyspotter.training.screens.pages import draw_page
from keyspotter.training.screens.scenes import capture
from keyspotter.training.screens.supplies import Supplies
from keyspotter.training.screens.surrounds import in_long_capture, in_phone, on_desktop
from keyspotter.vision.screens.views import COLOURS
from PIL import Image
from web_themes import shots

_OUTCOMES = ("exact", "flagged", "refused", "wrong", "shows a tint", "taken for a table")
_DOUBTED, _ASSASSIN = "exact, but with a tile to check", "wrong, but only on a covered assassin"
_PARTS = {_DOUBTED: "exact", _ASSASSIN: "wrong"}
"""These count towards an outcome, and are also shown apart."""
_PHOTO_SIZE = 1100

Change = Callable[[Random, Pixels], Pixels]
CHANGES: dict[str, Change] = {
    "on a desktop": on_desktop,
    "in a phone's frame": in_phone,
    "in a long capture": in_long_capture,
    "warped as photos of a monitor": lambda rng, pixels: photo_of_monitor(rng, pixels, _PHOTO_SIZE)[0],
}


class Case(NamedTuple):
    pixels: Pixels
    covers: str
    key: str | None
    tokens: list[int]


def main(
    screens: list[Path] | None = None,
    faces: Path | None = None,
    fonts: Path | None = None,
    count: int = 300,
    seed: int = 2,
) -> None:
    """Count each outcome on drawn screens in held-out type and artwork, and on labelled `screens`."""
    sets = {
        "Web pages in new themes": web_pages(count, seed),
        "Drawn screenshots": drawn(count, seed, fonts, faces, photographed=False),
        "Drawn photos of a monitor": drawn(count // 3, seed, fonts, faces, photographed=True),
    }
    if real := [case for folder in screens or [] for case in labelled(folder)]:
        sets["Real screenshots"] = iter(real)
        sets |= {f"The same, {name}": changed(real, change, seed) for name, change in CHANGES.items()}
    columns = (*_OUTCOMES, *_PARTS)
    print("| Pictures | Count |", " | ".join(name.capitalize() for name in columns), "|")
    for name, cases in sets.items():
        counts = Counter(map(outcome, cases))
        total = counts.total()
        counts.update({whole: counts[part] for part, whole in _PARTS.items()})
        print(f"| {name} | {total} |", *(f"{counts[each]} |" for each in columns), flush=True)


def drawn(
    count: int, seed: int, fonts: Path | None, faces: Path | None, photographed: bool
) -> Iterator[Case]:
    rng = np.random.default_rng([seed, photographed])
    supplies = Supplies(rng, fonts, faces, held_out=True)
    while count:
        game = deal(rng)
        page = draw_page(rng, supplies, game)
        # A tile that is partly under a dialog has no one right label.
        if not page.obscured.any():
            count -= 1
            key, tokens = game.key if game.spymaster else None, np.flatnonzero(game.tokens).tolist()
            yield Case(capture(rng, page, photographed).pixels, game.covers, key, tokens)


def web_pages(count: int, seed: int) -> Iterator[Case]:
    for pixels, game, _ in shots(count, seed):
        yield Case(pixels, game.covers, game.key if game.spymaster else None, [])


def labelled(folder: Path) -> Iterator[Case]:
    """The boards of 5 x 5."""
    for label in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        if label["board"]:
            pixels = np.asarray(Image.open(folder / label["photo"]).convert("RGB"))
            key = label.get("key_card", "").replace("/", "") or None
            yield Case(pixels, label["board"].replace("/", ""), key, label.get("tokens", []))


def changed(cases: Iterable[Case], change: Change, seed: int) -> Iterator[Case]:
    rng = np.random.default_rng(seed)
    for case in cases:
        yield case._replace(pixels=change(rng, case.pixels))


def outcome(case: Case) -> str:
    try:
        result = scan(case.pixels, words=False)
    except KeyspotterError:
        return "refused"
    return judged(case, result)


def judged(case: Case, result: Scan) -> str:
    """`flagged` where every mistake is on a doubtful tile. A tint read as a cover counts apart."""
    if result.source != "screen" or not result.board:
        return "taken for a table"
    tiles, key = result.board.tiles, result.key_card
    truth, covers = _letters(case.covers), _letters(str(result.board.as_board()))
    if case.key and ((truth == ".") & np.isin(covers, list(COLOURS))).any():
        return "shows a tint"
    if bool(key) != bool(case.key) or [at for at, tile in enumerate(tiles) if tile.token] != case.tokens:
        return "wrong"
    is_mistaken = covers != truth
    is_checked = np.array([tile.doubtful or tile.state == "unseen" for tile in tiles])
    is_wrong = is_mistaken & ~is_checked
    if key and case.key:
        # Nothing shows the key under a Duet cover.
        shows = (truth == ".") | ("G" not in case.key)
        is_miscoloured = (_letters(key.layout) != _letters(case.key)) & shows
        is_mistaken |= is_miscoloured
        is_doubted = np.isin(np.arange(len(tiles)), key.doubtful)
        is_wrong |= is_miscoloured & ~is_doubted
        is_checked |= is_doubted & shows
    if is_wrong.any():
        return _ASSASSIN if case.key and set(truth[is_wrong]) == {"A"} else "wrong"
    return "flagged" if is_mistaken.any() else _DOUBTED if is_checked.any() else "exact"


def _letters(layout: str) -> np.ndarray:
    return np.array(list(layout.replace("/", "")))


if __name__ == "__main__":
    typer.run(main)
