"""The text recogniser that ships in RapidOCR's wheel, run directly on strips of one line each."""

import threading
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import ModelUnavailableError
from ...seam.arrays import Floats, Pixels
from ...seam.networks import open_session

HEIGHT = 48
_ACCENT_WEIGHT = 6
"""The recogniser understates accents on capitals: one that it half sees is nearly always there."""
_lock = threading.Lock()


@dataclass(frozen=True)
class Line:
    """For each step along a strip, the chance of each upper-case letter. Column 0 is for no letter."""

    letters: tuple[str, ...]
    chances: Floats

    def best(self) -> tuple[str, float]:
        """The likeliest text, and the chance of its least sure letter."""
        picks, peaks = self.chances.argmax(axis=1), self.chances.max(axis=1)
        starts = np.flatnonzero(np.diff(picks, prepend=-1))
        runs = zip(picks[starts], np.maximum.reduceat(peaks, starts), strict=True)
        found = [(self.letters[pick], float(peak)) for pick, peak in runs if pick]
        text = " ".join("".join(letter for letter, _ in found).split()).strip("-' ")
        return text, min((peak for _, peak in found), default=0.0)

    def log_chance(self, text: str) -> float:
        """The log chance of `text` over all the ways in which it can lie along the strip (CTC)."""
        padded = np.pad(self.chances, ((0, 0), (0, 1))) + 1e-6
        columns = {letter: column for column, letter in enumerate(self.letters)}
        path = np.zeros(2 * len(text) + 1, int)
        path[1::2] = [columns.get(letter, -1) for letter in text]
        may_skip = path[2:] != path[:-2]
        reach = np.zeros(len(path))
        reach[0] = 1
        for step in padded[:, path].astype(float):
            moved = reach.copy()
            moved[1:] += reach[:-1]
            moved[2:] += reach[:-2] * may_skip
            reach = moved * step
        return float(np.log(reach[-2:].sum() + 1e-60))


def recognise(strips: Pixels) -> list[Line]:
    """Read grey strips of shape (count, `HEIGHT`, width) in one batch."""
    batch = np.repeat(strips[:, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    # One batch at a time: it fills the cores by itself, and each needs tens of megabytes.
    with _lock:
        session, letters = _load()
        return [_line(output, letters) for output in np.asarray(session.run(None, {"x": batch})[0])]


def _line(output: Floats, letters: list[str]) -> Line:
    """Keep the few letters that have any chance, with cases merged and marks counted as no letter."""
    merged: dict[str, Any] = {"": output[:, 0]}
    for column in np.flatnonzero(output[:, 1:].max(axis=0) > 1e-5) + 1:
        merged[letters[column]] = merged.get(letters[column], 0) + output[:, column]
    chances = np.column_stack(list(merged.values()))
    total = chances.sum(axis=1, keepdims=True)
    chances *= [_ACCENT_WEIGHT if unicodedata.normalize("NFD", letter) != letter else 1 for letter in merged]
    return Line(tuple(merged), chances * total / np.maximum(chances.sum(axis=1, keepdims=True), 1e-9))


@cache
def _load() -> tuple[Any, list[str]]:
    # Importing rapidocr would load its detector's libraries too, and it can fetch from the network.
    spec = find_spec("rapidocr")
    found = sorted(Path(spec.origin).parent.glob("models/*_rec*.onnx")) if spec and spec.origin else []
    if not found:
        raise ModelUnavailableError("The word recogniser is missing. Reinstall it: pip install rapidocr")
    session = open_session(found[-1], most_threads=4)
    printed = session.get_modelmeta().custom_metadata_map["character"].splitlines()
    return session, ["", *map(_as_on_a_card, printed), " "]


def _as_on_a_card(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character).replace("’", "'")
    if len(plain) != 1 or not (plain.isalnum() or plain in "-'"):
        return ""
    return plain.upper() if len(plain.upper()) == 1 else plain
