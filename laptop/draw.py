"""Marks on a photo's cards, sized for a phone's screen."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from ..seam.arrays import Floats, Pixels
from .draw_symbols import DARK, DOUBT, INKS, LIGHT, RING, WRONG, Pen

WIDTH = 1200
# Pillow does not smooth edges, so marks are drawn this much larger and shrunk.
_OVERSAMPLE = 2
_MAX_HEIGHT = 2400
_RISK_SHOWN = 0.1
_OBLONG = 1.25
"""A squarer card, as on a screen, has no long edges to go by. Its badges go above and below."""


@dataclass(frozen=True)
class Mark:
    """What to show on one card."""

    corners: Floats
    colour: str
    """The cover on the card, or the colour that a hidden card has or may have."""
    covered: bool = False
    chance: float | None = None
    """The chance of `colour` on a hidden card. None once it is deduced."""
    likely: bool = False
    """It is deduced from a key that is not yet trusted."""
    assassin_chance: float = 0
    best_guess: bool = False
    doubtful: bool = False
    token: bool = False
    wrong: bool = False
    """It differs from the photo's label."""


def draw_marks(pixels: Pixels, marks: Sequence[Mark], caption: str, roles: Sequence[str]) -> Image.Image:
    """The photo with its marks, above a band that holds the caption and a legend of the `roles`."""
    height, width = pixels.shape[:2]
    scale = min(WIDTH / width, _MAX_HEIGHT / height)
    size = (round(width * scale), round(height * scale))
    photo = Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC)
    layer = Image.new("RGBA", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    pen = Pen(ImageDraw.Draw(layer))
    cards = [_Card(mark, layer.size) for mark in marks]
    # In passes, so that no card's outline crosses a neighbour's badge.
    for draw in (_Card.outline, _Card.ring, _Card.badges):
        for card in cards:
            draw(card, pen)
    layer = layer.reduce(_OVERSAMPLE)
    photo.paste(layer, mask=layer)

    band = _band(size[0], caption, marks, roles)
    picture = Image.new("RGB", (size[0], size[1] + band.height))
    picture.paste(photo)
    picture.paste(band, (0, size[1]))
    return picture


def blank_out(pixels: Pixels, quads: Floats) -> Pixels:
    """The photo with each quad, in fractions of its size, painted over."""
    photo = Image.fromarray(pixels)
    for quad in quads:
        ImageDraw.Draw(photo).polygon((quad * photo.size).ravel().tolist(), "#55565c")
    return np.asarray(photo)


class _Card:
    def __init__(self, mark: Mark, size: tuple[int, int]) -> None:
        self.mark = mark
        self.corners = mark.corners * size
        self.centre = self.corners.mean(axis=0)
        sides = np.linalg.norm(self.corners - np.roll(self.corners, 1, axis=0), axis=1)
        self.unit = max(float(np.sqrt(sides[::2].mean() * sides[1::2].mean())), 40)
        # The bold word lies in one half of a card, so badges go on the higher of its long edges.
        middles = (self.corners + np.roll(self.corners, 1, axis=0)) / 2
        lengths = np.array([sides[::2].sum(), sides[1::2].sum()])
        is_oblong = lengths.max() > _OBLONG * lengths.min()
        edges = middles[(lengths.argmax() if is_oblong else middles[:, 1].argmin() % 2) :: 2]
        self.top, self.bottom = edges[np.argsort(edges[:, 1])]
        self.limits = np.array(size)

    def outline(self, pen: Pen) -> None:
        mark, ink = self.mark, INKS[self.mark.colour]
        known = not mark.covered and mark.chance is None
        if mark.likely and not mark.wrong:
            pen.dashes(self.corners, DOUBT if mark.doubtful else ink, self.unit * 0.04)
            return
        if not mark.covered:
            pen.fill(self.corners, (*ink, round(105 * (1 if known else (mark.chance or 0) ** 2))))
        edge = WRONG if mark.wrong else DOUBT if mark.doubtful else ink if known or mark.covered else LIGHT
        is_bold = known or mark.doubtful or mark.wrong
        pen.loop(self.corners, edge, self.unit * (0.055 if is_bold else 0.02))

    def ring(self, pen: Pen) -> None:
        if self.mark.best_guess:
            first, second, third, fourth = self.corners
            axes = np.array([second + third - first - fourth, third + fourth - first - second]) / 4
            angles = np.linspace(0, 2 * np.pi, 72, endpoint=False)
            circle = np.column_stack([np.cos(angles), np.sin(angles)])
            pen.loop(self.centre + 1.3 * circle @ axes, RING, self.unit * 0.075)

    def badges(self, pen: Pen) -> None:
        mark, unit = self.mark, self.unit
        spot = self._inside(self.top, 0.35)
        if mark.covered:
            pen.symbol(mark.colour, self.centre, unit * 0.11)
        elif mark.likely:
            pen.pill(mark.colour, "?", spot, unit * 0.3, strong=False)
        elif mark.chance is None:
            pen.symbol(mark.colour, spot, unit * 0.21)
        else:
            pen.pill(mark.colour, _percent(mark.chance), spot, unit * 0.3, strong=mark.chance >= 0.5)
            if mark.colour != "assassin" and mark.assassin_chance >= _RISK_SHOWN:
                risk = _percent(mark.assassin_chance)
                pen.pill("assassin", risk, self._inside(self.bottom, 0.2), unit * 0.2, strong=True)
        if mark.token or mark.wrong:
            label, ink = ("misread", WRONG) if mark.wrong else ("token", DARK)
            pen.tag(label, self._inside(self.bottom, 0.2), unit * 0.24, ink)
        if mark.doubtful:
            right = self.corners[self.corners.sum(axis=1).argmax()]
            pen.query(self._inside(right, 0.25), unit * 0.17)

    def _inside(self, point: Floats, share: float) -> Floats:
        """A share of the way from `point` to the centre, and in view even if the frame cuts the card."""
        margin = self.unit * np.array([0.3, 0.2])
        return np.clip(point + share * (self.centre - point), margin, self.limits - margin)


def _band(width: int, caption: str, marks: Sequence[Mark], roles: Sequence[str]) -> Image.Image:
    unit = width * _OVERSAMPLE / 24
    extras = ["best guess"] * any(mark.best_guess for mark in marks)
    extras += ["check this tile"] * any(mark.doubtful for mark in marks)
    band = Image.new("RGB", (width * _OVERSAMPLE, round(unit * (4.6 if extras else 3.4))), DARK)
    pen = Pen(ImageDraw.Draw(band))
    pen.text(caption, np.array([0.6, 1]) * unit, unit * 1.05, LIGHT, fit=22.8 * unit)
    for y, row in ((2.45, roles), (3.7, extras)):
        x = 1.0
        for entry in row:
            spot = np.array([x, y]) * unit
            if entry in INKS:
                pen.symbol(entry, spot, unit * 0.38)
            elif entry == "best guess":
                pen.disc(spot, unit * 0.42, DARK, RING, unit * 0.14)
            else:
                pen.query(spot, unit * 0.42)
            x += 2 + pen.text(entry, np.array([x + 0.7, y]) * unit, unit * 0.8, LIGHT) / unit
    return band.reduce(_OVERSAMPLE)


def _percent(chance: float) -> str:
    """0% and 100% are kept for what is all but sure."""
    return f"{round(100 * (chance if abs(chance - 0.5) > 0.499 else min(max(chance, 0.01), 0.99)))}%"
