"""Scanned faces from a folder, and word cards in the familiar layout."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageEnhance

from .paint import Array, Colour, Random, font_files, noise, pick, rounded, to_bytes, vary, write

CARD = (268, 172)
COVERS = ("red", "blue", "bystander", "assassin")
"""Of the classic game. Duet has the "agent" and the assassin."""

# Never trained on, so that laying them on real boards measures artwork that the models have not met.
# Duet shares characters with the classic scans, and the same ones are held out of both.
HELD_OUT = frozenset(
    [f"red-{number}" for number in ("07", "10", "12", "15")]
    + [f"blue-{number}" for number in ("06", "11", "14", "16")]
    + [f"bystander-{number}" for number in ("06", "11", "12")]
    + ["assassin-03"]
    + [f"agent-{letter}" for letter in "cefjkm"]
    + [f"token-{name}" for name in ("geek", "nanny", "old-man")]
)


def scan_files(folder: Path, kind: str, held_out: bool = False) -> list[Path]:
    """The scans of one kind, either those for training or those kept from it."""
    paths = [*folder.glob(f"{kind}-*.jpg"), *folder.glob(f"duet/{kind}-*.png")]
    return sorted(path for path in paths if (path.stem in HELD_OUT) == held_out)


def scans(folder: Path, kind: str, held_out: bool = False, size: tuple[int, int] = CARD) -> list[Image.Image]:
    paths = scan_files(folder, kind, held_out)
    return [Image.open(path).convert("RGB").resize(size, Image.Resampling.LANCZOS) for path in paths]


def reprint(rng: Random, scan: Image.Image, hues: tuple[float, float] = (-5, 5)) -> Array:
    """A scan as another printing might look, its hue turned by some degrees. It is never mirrored."""
    width, height = scan.size
    left, top, right, bottom = rng.uniform(0, 0.07, 4) * (width, height, width, height)
    face = scan.resize(scan.size, box=(left, top, width - right, height - bottom))
    hue, *others = face.convert("HSV").split()
    turn = round(rng.uniform(*hues) * 256 / 360)
    face = Image.merge("HSV", [hue.point((np.arange(turn, turn + 256) % 256).tolist()), *others]).convert(
        "RGB"
    )
    face = ImageEnhance.Color(face).enhance(rng.uniform(0.65, 1.2))
    face = ImageEnhance.Contrast(face).enhance(rng.uniform(0.7, 1.2))
    return rounded(ImageEnhance.Brightness(face).enhance(rng.uniform(0.78, 1.15)), 10)


def draw_word_card(rng: Random, word: str, font: Path | None, blank: Image.Image | None = None) -> Array:
    """A word on a pale strip with a faint copy upside down, on `blank` or on a card of our own."""
    width, height = CARD
    if blank:
        card = ImageEnhance.Color(blank).enhance(rng.uniform(0.5, 1.7))
        card = ImageEnhance.Contrast(card).enhance(rng.uniform(0.7, 2))
        card = ImageEnhance.Brightness(card).enhance(rng.uniform(0.88, 1))
    else:
        card = _blank_card(rng)
    if rng.random() < 0.5:
        # In print the inner panel is often warmer and more patterned than in the scans.
        panel = np.zeros((height, width, 1), np.float32)
        panel[13:-13, 15:-15] = 1
        wash = 1 - panel * rng.uniform(0.02, 0.16) * (1 + 0.5 * noise(rng, CARD, (9, 6))[..., None]) * (
            0.35,
            0.8,
            1.3,
        )
        card = Image.fromarray(to_bytes(np.asarray(card) * wash))
    strip = (0.1 * width, 0.56 * height, 0.9 * width, 0.86 * height)
    ImageDraw.Draw(card).rounded_rectangle(strip, 6, vary(rng, (246, 245, 242), 3))
    size = rng.uniform(19, 30)
    write(card, word, (width / 2, 0.71 * height), size, vary(rng, (28, 25, 25), 6), font)
    faint = vary(rng, (140, 122, 100), 4, rng.uniform(0.6, 1.35))
    _write_for_the_far_side(card, word, size * rng.uniform(0.75, 0.95), faint, font, rng.uniform(0, 0.25))
    return rounded(card, 14)


def _write_for_the_far_side(
    card: Image.Image, word: str, size: float, colour: Colour, font: Path | None, slant: float
) -> None:
    """The faint copy: upside down, slanted, and left of the middle to make room for the portrait."""
    width, height = int(0.8 * card.width), 40
    ink = Image.new("RGB", (width, height))
    write(ink, word, (width / 2, height / 2), size, (255, 255, 255), font)
    shear = (1, slant, -slant * height / 2, 0, 1, 0)
    ink = ink.convert("L").transform(ink.size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
    card.paste(colour, (2, int(0.395 * card.height) - height // 2), ink.rotate(180))


def _blank_card(rng: Random) -> Image.Image:
    width, height = CARD
    paper = vary(rng, (232, 218, 190), 5, rng.uniform(0.9, 1.05))
    card = Image.new("RGB", CARD, vary(rng, paper, 2, rng.uniform(0.97, 1.08)))
    draw = ImageDraw.Draw(card)
    line = vary(rng, paper, 3, rng.uniform(0.68, 0.92))
    inset = rng.uniform(9, 18)
    draw.rounded_rectangle(
        (inset, inset, width - inset, height - inset), 9, paper, line, int(rng.integers(1, 5))
    )
    draw.line((0.11 * width, 0.5 * height, 0.7 * width, 0.5 * height), line, 2)
    if rng.random() < 0.85:
        draw.ellipse(
            (0.76 * width, 0.2 * height, 0.88 * width, 0.44 * height), vary(rng, paper, 2, 0.9), line
        )
    return card


def scanned_blanks(folder: Path) -> list[Image.Image]:
    """The scanned word cards with their printed words painted out."""
    blanks = []
    for scan in scans(folder, "word"):
        mask = np.zeros(CARD[::-1], np.uint8)
        mask[56:88, 60:150] = 1
        blanks.append(Image.fromarray(cv2.inpaint(np.asarray(scan), mask, 3, cv2.INPAINT_TELEA)))
    return blanks


def any_font(rng: Random) -> Path | None:
    return pick(rng, [*font_files(), None])
