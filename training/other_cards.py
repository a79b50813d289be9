"""The cards of other boxes: words in layouts that we made up, and square picture cards."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from .faces import CARD
from .paint import Array, Colour, Random, any_colour, pick, rounded, vary, write

_SQUARE = 172


def draw_other_word_card(rng: Random, word: str, font: Path | None) -> Array:
    """Its ornament is on either side, so only the familiar layout and the letters can tell a mirror image."""
    width, height = CARD
    paper = vary(rng, pick(rng, ((240, 236, 225), (232, 218, 190), (246, 246, 244))), 5)
    trim = vary(rng, paper, 10, rng.uniform(0.6, 0.92))
    card = Image.new("RGB", CARD, paper)
    draw = ImageDraw.Draw(card)
    inset = rng.uniform(3, 14)
    if rng.random() < 0.6:
        draw.rounded_rectangle(
            (inset, inset, width - inset, height - inset), 9, None, trim, int(rng.integers(1, 5))
        )
    if rng.random() < 0.5:
        draw.rectangle(
            (inset, inset, width - inset, height * 0.5), vary(rng, paper, 4, rng.uniform(0.8, 0.96))
        )
    if rng.random() < 0.5:
        x, y, r = (
            width * pick(rng, (0.11, 0.5, 0.89)),
            height * pick(rng, (0.15, 0.5, 0.85)),
            rng.uniform(6, 14),
        )
        draw.ellipse((x - r, y - r, x + r, y + r), trim)
    size, ink, twice = rng.uniform(22, 36), vary(rng, (30, 28, 28), 8), rng.random() < 0.75
    write(card, word, (width / 2, height * (0.72 if twice else 0.5)), size, ink, font)
    if twice:
        card = card.rotate(180)
        write(
            card, word, (width / 2, height * 0.7), size * rng.uniform(0.65, 1), pick(rng, (ink, trim)), font
        )
        card = card.rotate(180)
    return rounded(card, 14)


def draw_picture_card(rng: Random, paper: Colour) -> Array:
    """A square card with a doodle in black and greys, or now and then in colours."""
    card = Image.new("RGB", (_SQUARE, _SQUARE), paper)
    draw = ImageDraw.Draw(card)
    ink, spread, coloured = (
        vary(rng, (45, 45, 42), 5, rng.uniform(0.3, 2)),
        rng.uniform(20, 40),
        rng.random() < 0.15,
    )
    for _ in range(rng.integers(4, 18)):
        points = np.clip(
            rng.normal(_SQUARE / 2, spread, 2) + rng.normal(0, spread * 0.7, (4, 2)), 18, _SQUARE - 18
        )
        fill = any_colour(rng) if coloured else pick(rng, (None, paper, paper, ink, vary(rng, paper, 1, 0.6)))
        stroke, shape = int(rng.integers(1, 5)), rng.random()
        if shape < 0.4:
            draw.ellipse([*points.min(axis=0), *points.max(axis=0)], fill, ink, stroke)
        elif shape < 0.65:
            draw.polygon(points.ravel().tolist(), fill, ink)
        else:
            draw.line(points.ravel().tolist(), ink, stroke, "curve")
    return np.asarray(card)


def square_card(face: Array, border: Colour, margin: int) -> Array:
    """The middle of any face as a square card, with a border."""
    left = (face.shape[1] - face.shape[0]) // 2
    inner = Image.fromarray(face[:, left : left + face.shape[0], :3]).resize([_SQUARE - 2 * margin] * 2)
    card = Image.new("RGB", (_SQUARE, _SQUARE), border)
    card.paste(inner, (margin, margin))
    return rounded(card, 12)
