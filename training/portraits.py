"""Agents and tokens of our own drawing, so that unfamiliar artwork is read by its colour."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from .faces import CARD
from .paint import Array, Colour, Random, any_colour, either_hand, noise, pick, rounded, to_bytes, vary
from .props import SKINS

TOKEN = (96, 104)

# The dark, middle and light tones of each kind.
_PALETTES: dict[str, list[tuple[Colour, Colour, Colour]]] = {
    "red": [((50, 8, 8), (200, 40, 25), (250, 135, 85)), ((35, 6, 10), (150, 30, 30), (235, 110, 95))],
    "blue": [((10, 20, 55), (40, 90, 170), (165, 205, 235)), ((8, 20, 40), (25, 85, 135), (130, 190, 225))],
    "bystander": [
        ((85, 70, 45), (200, 188, 158), (232, 222, 200)),
        ((70, 50, 30), (195, 168, 125), (235, 220, 190)),
    ],
    "assassin": [((4, 4, 4), (42, 42, 40), (150, 148, 128))],
    "agent": [((15, 40, 8), (90, 150, 35), (205, 230, 120)), ((6, 40, 18), (40, 135, 62), (160, 220, 145))],
}
_HAIRS: tuple[Colour, ...] = ((20, 16, 16), (70, 42, 25), (130, 60, 30), (220, 185, 110), (215, 215, 215))
_TOKEN_GROUNDS: tuple[Colour, ...] = ((190, 180, 172), (205, 195, 170), (225, 215, 195), (165, 195, 220))


def draw_agent(rng: Random, kind: str) -> Array:
    """A bust before a backdrop, in the colours of `kind`."""
    face = in_colours_of(rng, kind, _backdrop(rng, CARD, 165 if kind == "assassin" else 135))
    bust = _bust(rng, CARD, rng.uniform(25, 40))
    tones = np.asarray(bust.convert("L")) * (0.3 if kind == "assassin" else 1)
    tinted = in_colours_of(rng, kind, Image.fromarray(to_bytes(tones)))
    # Duet's agents and many bystanders keep their own skin and clothes.
    natural = kind != "assassin" and rng.random() < (0.65 if kind in ("agent", "bystander") else 0.15)
    face.paste(Image.blend(tinted, bust.convert("RGB"), natural * rng.uniform(0.5, 1)), mask=bust)
    if rng.random() < 0.12:
        edge = pick(rng, ((240, 236, 228), (20, 20, 20)))
        ImageDraw.Draw(face).rounded_rectangle((0, 0, *CARD), 10, None, edge, int(rng.integers(2, 9)))
    return either_hand(rng, rounded(face, 10))


def draw_token(rng: Random) -> Array:
    """A bystander's bust on a small tile."""
    ground = vary(rng, pick(rng, _TOKEN_GROUNDS), 6, rng.uniform(0.85, 1.08))
    token = Image.new("RGB", TOKEN, ground)
    bust = _bust(rng, TOKEN, rng.uniform(17, 27))
    token.paste(bust, mask=bust)
    radius = pick(rng, (6, 10, 14, 46))
    rim = vary(rng, ground, 3, rng.uniform(0.2, 1.1))
    ImageDraw.Draw(token).rounded_rectangle((0, 0, *TOKEN), radius, None, rim, 3)
    return either_hand(rng, rounded(token, radius))


def in_colours_of(rng: Random, kind: str, tones: Image.Image) -> Image.Image:
    """A grey picture in the colours of one kind of card."""
    gain, spread = rng.uniform(0.8, 1.1), 4 if kind in ("bystander", "assassin") else 10
    dark, middle, light = (vary(rng, colour, spread, gain) for colour in pick(rng, _PALETTES[kind]))
    return ImageOps.colorize(tones, dark, light, middle)


def _backdrop(rng: Random, size: tuple[int, int], tone: int) -> Image.Image:
    width, height = size
    tones = Image.fromarray(to_bytes(tone + rng.uniform(12, 35) * noise(rng, size, (4, 3))))
    draw = ImageDraw.Draw(tones)
    for _ in range(rng.integers(0, 14)):
        x, y = rng.uniform(-20, width), rng.uniform(0, height)
        box = (x, y, x + rng.uniform(5, 70), y + rng.uniform(5, 90))
        draw.rectangle(box, int(rng.uniform(85, 175)), int(rng.uniform(60, 130)))
    return tones


def _bust(rng: Random, size: tuple[int, int], r: float) -> Image.Image:
    """Head and shoulders on a clear ground. `r` is about half the width of the head."""
    bust = Image.new("RGBA", size)
    draw = ImageDraw.Draw(bust)
    x, y, line = size[0] * rng.uniform(0.36, 0.64), size[1] * rng.uniform(0.34, 0.5), (22, 16, 14)
    skin, hair = vary(rng, pick(rng, SKINS), 6), vary(rng, pick(rng, _HAIRS), 10)
    coat = vary(rng, any_colour(rng), 0, rng.uniform(0.2, 1))
    left, right = rng.uniform(1.8, 2.9, 2) * r
    draw.ellipse((x - left, y + 1.3 * r, x + right, y + 6 * r), coat, line, 3)
    draw.ellipse((x - 1.2 * r, y - 1.55 * r, x + 1.2 * r, y + rng.uniform(0, 2.2) * r), hair, line, 2)
    collar = pick(rng, ((232, 230, 225), skin, coat))
    draw.polygon([(x - 0.6 * r, y + r), (x + 0.6 * r, y + r), (x, y + 2.7 * r)], collar, line)
    x += rng.normal(0, 0.15 * r)
    head = (x - 0.9 * r, y - 1.1 * r, x + 0.9 * r, y + 1.3 * r)
    draw.ellipse(head, skin, line, 2)
    start = rng.uniform(0, 360)
    draw.chord(head, start, start + rng.uniform(60, 170), pick(rng, (hair, vary(rng, skin, 2, 0.75))))
    eye = r * rng.uniform(0.08, 0.32)
    for side in (x - 0.38 * r, x + 0.38 * r):
        draw.ellipse((side - eye, y - 0.7 * eye, side + eye, y + 0.7 * eye), line)
    draw.arc((x - 0.4 * r, y + 0.3 * r, x + 0.4 * r, y + 0.8 * r), 20, 160, line, 2)
    if rng.random() < 0.4:
        draw.ellipse((x - 1.7 * r, y - r, x + 1.7 * r, y - 0.45 * r), coat, (200, 200, 190))
    if rng.random() < 0.3:
        hand = np.array([x + pick(rng, (-1.5, 1.5)) * r, y + rng.uniform(0, 2) * r])
        draw.ellipse([*(hand - 0.5 * r), *(hand + 0.5 * r)], skin, line, 2)
    for _ in range(rng.integers(0, 10)):
        fold = (np.array([x, y + 2.2 * r]) + rng.normal(0, (0.9 * r, 0.4 * r), (2, 2))).ravel().tolist()
        draw.line(fold, vary(rng, coat, 4, pick(rng, (0.4, 1.6))), 2)
    return bust.filter(ImageFilter.SMOOTH)
