"""The faces of word cards and agent cards: our own drawings, and scans from a folder."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from .paint import Array, Colour, Random, font_files, noise, pick, rounded, to_bytes, vary, write

CARD = (268, 172)
COVERS = ("red", "blue", "bystander", "assassin")

# Never trained on, so that laying them on real boards measures artwork that the models have not met.
HELD_OUT = frozenset(
    [f"red-{number}" for number in ("07", "10", "12", "15")]
    + [f"blue-{number}" for number in ("06", "11", "14", "16")]
    + [f"bystander-{number}" for number in ("06", "11", "12")]
    + ["assassin-03"]
)

# The dark and light ends of each kind's drawing.
_PALETTES: dict[str, tuple[Colour, Colour, Colour]] = {
    "red": ((50, 8, 8), (200, 40, 25), (250, 135, 85)),
    "blue": ((10, 20, 55), (40, 90, 170), (165, 205, 235)),
    "bystander": ((85, 70, 45), (200, 188, 158), (232, 222, 200)),
    "assassin": ((4, 4, 4), (42, 42, 40), (150, 148, 128)),
}


def scans(folder: Path, kind: str, held_out: bool = False) -> list[Image.Image]:
    """The scanned faces of one kind, either those for training or those kept from it."""
    paths = [path for path in sorted(folder.glob(f"{kind}-*.jpg")) if (path.stem in HELD_OUT) == held_out]
    return [Image.open(path).convert("RGB").resize(CARD, Image.Resampling.LANCZOS) for path in paths]


def reprint(rng: Random, scan: Image.Image) -> Array:
    """A scan as another printing might look."""
    width, height = CARD
    left, top, right, bottom = rng.uniform(0, 0.07, 4) * (width, height, width, height)
    face = scan.resize(CARD, box=(left, top, width - right, height - bottom))
    face = ImageOps.mirror(face) if rng.random() < 0.5 else face
    face = ImageEnhance.Color(face).enhance(rng.uniform(0.7, 1.2))
    face = ImageEnhance.Contrast(face).enhance(rng.uniform(0.75, 1.2))
    return rounded(ImageEnhance.Brightness(face).enhance(rng.uniform(0.8, 1.12)), 10)


def draw_agent(rng: Random, kind: str) -> Array:
    """A bust before a backdrop, in the colours of `kind`."""
    width, height = CARD
    tones = Image.fromarray(to_bytes(135 + 22 * noise(rng, CARD, (4, 3))))
    draw = ImageDraw.Draw(tones)
    for _ in range(rng.integers(2, 14)):
        x, y = rng.uniform(-20, width), rng.uniform(0, height)
        box = (x, y, x + rng.uniform(5, 70), y + rng.uniform(5, 90))
        draw.rectangle(box, int(rng.uniform(85, 175)), int(rng.uniform(60, 130)))
    x, y, r = width * rng.uniform(0.35, 0.65), height * rng.uniform(0.36, 0.46), rng.uniform(25, 38)
    coat, hair = int(rng.uniform(5, 120)), int(pick(rng, (10, 40, 70, 220)))
    skin = int(rng.uniform(0, 70) if kind == "assassin" else rng.uniform(130, 250))
    draw.ellipse((x - 2.4 * r, y + 1.3 * r, x + 2.4 * r, y + 6 * r), coat, 10, 3)
    draw.ellipse((x - 1.2 * r, y - 1.55 * r, x + 1.2 * r, y + rng.uniform(0, 1.8) * r), hair, 10, 2)
    draw.polygon([(x - 0.6 * r, y + r), (x + 0.6 * r, y + r), (x, y + 2.7 * r)], 230, 10)
    draw.ellipse((x - 0.9 * r, y - 1.1 * r, x + 0.9 * r, y + 1.3 * r), skin, 10, 2)
    eye = r * rng.uniform(0.1, 0.3)
    for side in (x - 0.38 * r, x + 0.38 * r):
        draw.ellipse((side - eye, y - 0.7 * eye, side + eye, y + 0.7 * eye), 15)
    draw.arc((x - 0.4 * r, y + 0.3 * r, x + 0.4 * r, y + 0.8 * r), 20, 160, 20, 2)
    if rng.random() < 0.4:
        draw.ellipse((x - 1.7 * r, y - r, x + 1.7 * r, y - 0.45 * r), coat // 2, 200)
    gain = rng.uniform(0.8, 1.1)
    spread = 4 if kind in ("bystander", "assassin") else 13
    dark, middle, light = (vary(rng, colour, spread, gain) for colour in _PALETTES[kind])
    return rounded(ImageOps.colorize(tones, dark, light, middle), 10)


def draw_word_card(rng: Random, word: str, font: Path | None, blank: Image.Image | None = None) -> Array:
    """A word on a pale strip with a faint copy upside down, on `blank` or on a card of our own."""
    width, height = CARD
    if blank:
        card = ImageEnhance.Color(blank).enhance(rng.uniform(0.5, 1.7))
        card = ImageEnhance.Contrast(card).enhance(rng.uniform(0.9, 2))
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
    size = rng.uniform(22, 31)
    write(card, word, (width / 2, 0.71 * height), size, vary(rng, (28, 25, 25), 6), font)
    card = card.rotate(180)
    faint = vary(rng, (140, 122, 100), 4, rng.uniform(0.6, 1.25))
    write(card, word, (0.58 * width, 0.615 * height), size * 0.78, faint, font)
    return rounded(card.rotate(180), 14)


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
    if rng.random() < 0.7:
        draw.ellipse(
            (0.76 * width, 0.2 * height, 0.88 * width, 0.44 * height), vary(rng, paper, 2, 0.9), line
        )
    return card


def scanned_blanks(folder: Path) -> list[Image.Image]:
    """The scanned word cards with their printed words painted out."""
    blanks = []
    for scan in scans(folder, "word"):
        mask = np.zeros(CARD[::-1], np.uint8)
        mask[52:80, 60:150] = 1
        blanks.append(Image.fromarray(cv2.inpaint(np.asarray(scan), mask, 3, cv2.INPAINT_TELEA)))
    return blanks


def any_font(rng: Random) -> Path | None:
    return pick(rng, [*font_files(), None])
