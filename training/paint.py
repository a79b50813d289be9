"""Small drawing tools that the renderers share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

T = TypeVar("T")
Random = np.random.Generator
Array = NDArray[Any]
Colour = tuple[int, int, int]

_FONT_FOLDERS = ("/usr/share/fonts", "~/.fonts", "/Library/Fonts", "C:/Windows/Fonts")


def pick(rng: Random, items: Sequence[T]) -> T:
    return items[int(rng.integers(len(items)))]


def log_uniform(rng: Random, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def vary(rng: Random, colour: Colour, amount: float = 10, gain: float = 1) -> Colour:
    red, green, blue = (
        np.clip(np.array(colour) * gain + rng.normal(0, amount, 3), 0, 255).astype(int).tolist()
    )
    return red, green, blue


def any_colour(rng: Random) -> Colour:
    """Mostly muted, as things on tables are."""
    grey = int(rng.uniform(10, 245))
    return vary(rng, (grey, grey, grey), pick(rng, (4, 15, 35, 80)))


def noise(rng: Random, size: tuple[int, int], cells: tuple[int, int]) -> Array:
    """Smooth noise of about unit spread, with `cells` bumps across and down."""
    coarse = rng.standard_normal((cells[1], cells[0]), dtype=np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def to_bytes(values: Array) -> Array:
    return np.clip(values, 0, 255).astype(np.uint8)


def rounded(picture: Image.Image, radius: float) -> Array:
    """The picture as RGBA, with a card's round corners."""
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, picture.width - 1, picture.height - 1), radius, fill=255)
    return np.dstack([np.asarray(picture.convert("RGB")), np.asarray(mask)])


def either_hand(rng: Random, texture: Array) -> Array:
    """Half the time its mirror image, so that a drawing's own habits are no sign of a mirrored photo."""
    return np.ascontiguousarray(texture[:, ::-1]) if rng.random() < 0.5 else texture


@cache
def font_files() -> list[Path]:
    """The bold fonts that have Latin capitals."""
    found = [path for folder in _FONT_FOLDERS for path in Path(folder).expanduser().rglob("*Bold.ttf")]
    return sorted(path for path in found if "Math" not in path.name and _has_capitals(path))


def _has_capitals(path: Path) -> bool:
    """A font draws the same box for every letter that it lacks."""
    font = ImageFont.truetype(path, 16)
    return font.getbbox("I") != font.getbbox("M")


@cache
def load_font(path: Path | None, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)


def write(
    picture: Image.Image,
    text: str,
    centre: tuple[float, float],
    size: float,
    colour: Colour,
    font: Path | None,
) -> None:
    """Write centred text, smaller if it would not fit on a card."""
    draw = ImageDraw.Draw(picture)
    length = draw.textlength(text, load_font(font, int(size)))
    size *= min(1, 0.74 * picture.width / max(length, 1))
    draw.text(centre, text, colour, load_font(font, max(int(size), 4)), anchor="mm")


def gibberish(rng: Random) -> str:
    letters = "БГДЖЗИЛПФЦЧШЫЭЮЯАЕОРСТ" if rng.random() < 0.1 else "AAABCDEEEFGHIIJKLLMNNOOPRRSSTTUVWYZ"
    return "".join(rng.choice(list(letters), rng.integers(2, 11)))
