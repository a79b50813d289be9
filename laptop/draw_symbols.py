"""The shapes and lettering of an annotated photo. Each colour has its own shape, for colour-blind eyes."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import ImageDraw, ImageFont

from ..seam.arrays import Floats

Ink = tuple[int, ...]

LIGHT = (255, 255, 255)
DARK = (23, 25, 28)
RING = (60, 235, 120)
DOUBT = (255, 200, 0)
WRONG = (255, 0, 200)
INKS = {
    "red": (215, 40, 35),
    "blue": (25, 100, 215),
    "agent": (30, 140, 70),
    "bystander": (215, 190, 135),
    "assassin": DARK,
}

_DASH_ENDS = 6  # Three dashes to a side, of which two meet the next side's at a corner.
_ANGLES = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_ARM = [(0, -0.42), (0.58, -1), (1, -0.58)]
_SHAPES = {
    "red": np.array([(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)]),
    "blue": np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]),
    "agent": np.array([(0, -1.2), (1.2, 0.9), (-1.2, 0.9)]),
    "bystander": np.array([(-1, -0.65), (1, -0.65), (1, 0.65), (-1, 0.65)]),
    "assassin": np.vstack([_ARM @ np.linalg.matrix_power([[0, 1], [-1, 0]], turn) for turn in range(4)]),
}


@dataclass(frozen=True)
class Pen:
    draw: ImageDraw.ImageDraw

    def fill(self, points: Floats, ink: Ink) -> None:
        self.draw.polygon(points.ravel().tolist(), fill=ink)

    def loop(self, points: Floats, ink: Ink, width: float) -> None:
        """A closed line, edged so that it shows on any table."""
        self._stroke(points, LIGHT if ink == DARK else DARK, width * 1.3 + 3)
        self._stroke(points, ink, width)

    def dashes(self, points: Floats, ink: Ink, width: float) -> None:
        """As `loop`, but broken."""
        ends = np.linspace(points, np.roll(points, -1, axis=0), _DASH_ENDS)
        dashes = np.stack([ends[::2], ends[1::2]], axis=2).reshape(-1, 4).tolist()
        for colour, thickness in ((LIGHT if ink == DARK else DARK, width * 1.3 + 3), (ink, width)):
            for dash in dashes:
                self.draw.line(dash, colour, max(1, round(thickness)))

    def disc(self, centre: Floats, radius: float, ink: Ink, edge: Ink, width: float) -> None:
        self.draw.circle(centre.tolist(), radius, ink, edge, round(width))

    def symbol(self, colour: str, centre: Floats, radius: float) -> None:
        points = centre + _SHAPES[colour] * radius
        self._stroke(points, DARK, radius * 0.5)
        self._stroke(points, LIGHT, radius * 0.34)
        self.fill(points, INKS[colour])

    def query(self, centre: Floats, radius: float) -> None:
        self.disc(centre, radius, DOUBT, DARK, radius * 0.1)
        self.draw.text(centre.tolist(), "?", DARK, _font(round(radius * 1.6)), "mm", stroke_width=radius / 20)

    def pill(self, colour: str, label: str, centre: Floats, height: float, strong: bool) -> None:
        """A colour's symbol and a short label. A strong one is filled with the colour."""
        size = height * 0.8
        half = np.array([height * 1.25 + _font(round(size)).getlength(label), height]) / 2
        ground = INKS[colour] if strong else LIGHT
        box = [*(centre - half).tolist(), *(centre + half).tolist()]
        self.draw.rounded_rectangle(box, height * 0.3, ground, LIGHT if strong else DARK, round(height / 20))
        left = centre - (half[0], 0)
        self.symbol(colour, np.add(left, (height * 0.52, 0)), height * 0.27)
        self.text(label, np.add(left, (height * 1.02, 0)), size, DARK if sum(ground) > 450 else LIGHT)

    def tag(self, label: str, centre: Floats, height: float, ground: Ink) -> None:
        size = height * 0.8
        half = np.array([height * 0.5 + _font(round(size)).getlength(label), height]) / 2
        box = [*(centre - half).tolist(), *(centre + half).tolist()]
        self.draw.rounded_rectangle(box, height * 0.3, ground, LIGHT, round(height / 20))
        self.text(label, centre - (half[0] - height * 0.25, 0), size, LIGHT)

    def text(self, text: str, left: Floats, size: float, ink: Ink, fit: float = np.inf) -> float:
        """Write from a point on the left, smaller if need be to `fit` a width. Returns the width."""
        size *= min(1, fit / max(_font(round(size)).getlength(text), 1))
        font = _font(int(size))
        self.draw.text(left.tolist(), text, ink, font, "lm", stroke_width=size / 45)
        return font.getlength(text)

    def _stroke(self, points: Floats, ink: Ink, width: float) -> None:
        closed = np.vstack([points, points[:2]])
        self.draw.line(closed.ravel().tolist(), ink, max(1, round(width)), joint="curve")


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(size, 1))
