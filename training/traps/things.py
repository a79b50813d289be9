"""What traps lay on a card, and the filters that take a photo's colour away."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageOps

from ..faces import CARD
from ..paint import Array, Random, noise, rounded, to_bytes

PLAIN_COLOURS = {"red": (190, 40, 35), "blue": (35, 85, 185), "assassin": (28, 28, 32)}

_SEPIA = np.array([[0.393, 0.769, 0.189], [0.349, 0.686, 0.168], [0.272, 0.534, 0.131]])
"""The matrix of CSS's sepia filter."""


def plain_object(rng: Random, role: str) -> Array:
    """A wallet or a phone in a cover's colour, with some sheen."""
    colour = np.add(PLAIN_COLOURS[role], rng.normal(0, 12, 3))
    sheen = 1 + rng.uniform(0, 0.15) * noise(rng, CARD, (3, 2)).reshape(*CARD[::-1], 1)
    return rounded(Image.fromarray(to_bytes(colour * sheen)), rng.uniform(4, 30))


def glass(rng: Random) -> Array:
    """A drink from above, on a card-shaped clear ground."""
    picture = Image.new("RGBA", CARD)
    centre = (CARD[0] / 2 + rng.normal(0, 20), CARD[1] / 2)
    drink = [(120, 15, 30), (200, 140, 30), (40, 20, 12), (150, 180, 215)][rng.integers(4)]
    pen = ImageDraw.Draw(picture)
    pen.circle(centre, CARD[1] / 2, (225, 230, 235, 130), (250, 250, 250, 220), 5)
    pen.circle(centre, CARD[1] * 0.42, (*drink, int(rng.integers(150, 245))))
    return np.asarray(picture)


def without_colour(rng: Random, pixels: Array) -> tuple[Array, Array]:
    """Sepia, another tint, or grey inside a coloured screenshot. Also where the photo's corner went."""
    grey = Image.fromarray(pixels).convert("L")
    kind = rng.integers(3)
    if kind == 0:
        return cv2.transform(pixels, _SEPIA), np.zeros(2)
    if kind == 1:
        middle = tuple(rng.integers(70, 170, 3).tolist())
        return np.asarray(ImageOps.colorize(grey, (20, 12, 8), (255, 245, 225), middle)), np.zeros(2)
    bar = grey.height // 6
    screen = Image.new("RGB", (grey.width, grey.height + 2 * bar), tuple(rng.integers(0, 256, 3).tolist()))
    screen.paste(grey, (0, bar))
    return np.asarray(screen), np.array([0, bar])
