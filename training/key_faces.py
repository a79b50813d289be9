"""Key cards of our own drawing, with any layout."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from .paint import Array, Colour, Random, any_colour, pick, rounded, vary

_SIDE = 280
_REDS: tuple[Colour, ...] = ((215, 40, 40), (225, 65, 45), (215, 45, 85), (175, 40, 40))
_BLUES: tuple[Colour, ...] = ((25, 120, 185), (50, 110, 170), (40, 160, 215), (80, 112, 150))
_BEIGES: tuple[Colour, ...] = ((220, 200, 160), (215, 205, 185), (205, 175, 125))
_FRAMES: tuple[Colour, ...] = ((150, 118, 98), (135, 115, 110), (175, 135, 110), (165, 155, 145))


@dataclass(frozen=True)
class KeyFace:
    texture: Array
    field: float
    """The share of the card's side that the 25 cells take."""
    layout: str
    red_lights: bool


def random_layout(rng: Random) -> str:
    return "".join(rng.permutation(list("R" * 8 + "B" * 8 + "N" * 7 + "A" + pick(rng, "RB"))))


def draw_key_card(rng: Random, layout: str, red_lights: bool | None = None) -> KeyFace:
    """Draw 25 letters as a key card. The lights are the starting team's unless given."""
    red_lights = layout.count("R") > layout.count("B") if red_lights is None else red_lights
    frame = (
        any_colour(rng) if rng.random() < 0.1 else vary(rng, pick(rng, _FRAMES), 6, rng.uniform(0.8, 1.15))
    )
    colours = {
        "R": vary(rng, pick(rng, _REDS), 7),
        "B": vary(rng, pick(rng, _BLUES), 7),
        "N": vary(rng, pick(rng, _BEIGES), 5),
        "A": vary(rng, (38, 35, 35), 3, rng.uniform(0.4, 1.7)),
    }
    card = Image.new("RGB", (_SIDE, _SIDE), frame)
    draw = ImageDraw.Draw(card)
    field = rng.uniform(0.62, 0.72)
    middle, half = _SIDE / 2, field * _SIDE / 2
    for reach, fill in ((half + rng.uniform(17, 28), vary(rng, frame, 2, rng.uniform(0.75, 1))),
                        (half + rng.uniform(4, 11), vary(rng, (22, 20, 20), 3))):  # fmt: skip
        draw.rounded_rectangle(_box(middle, middle, reach, reach), 12, fill, vary(rng, fill, 1, 0.7), 2)
    light = colours["R" if red_lights else "B"]
    out = (half + middle) / 2 + rng.uniform(0, 7)
    for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        x, y, across, down = middle + dx * out, middle + dy * out, 19 - 12 * abs(dx), 19 - 12 * abs(dy)
        draw.rounded_rectangle(_box(x, y, across, down), 4, light, vary(rng, frame, 1, 0.6))
        draw.ellipse(_box(x, y, across / 3, down / 3), _paler(light, 0.6))
        if frame[0] % 8 == 0:
            draw.ellipse(
                _box(middle + (dx + dy) * (half + 14), middle + (dy - dx) * (half + 14), 14, 14), "black"
            )
    _draw_cells(rng, draw, [(letter, colours[letter]) for letter in layout], half)
    return KeyFace(rounded(card, rng.uniform(10, 24)), field, layout, red_lights)


def _draw_cells(rng: Random, draw: ImageDraw.ImageDraw, cells: list[tuple[str, Colour]], half: float) -> None:
    pitch = half * 2 / 5
    reach, mark = pitch * rng.uniform(0.42, 0.475), pitch * rng.uniform(0.17, 0.28)
    radius, shine, stroke = rng.uniform(2, 7), rng.uniform(0.1, 0.65), int(rng.integers(2, 4))
    usual_marks = rng.random() < 0.8
    for index, (letter, colour) in enumerate(cells):
        x, y = _SIDE / 2 + (index % 5 - 2) * pitch, _SIDE / 2 + (index // 5 - 2) * pitch
        draw.rounded_rectangle(_box(x, y, reach, reach), radius, colour)
        ink = _paler(colour, shine)
        if letter == "A":
            for sign in (1, -1):
                draw.line(
                    (x - mark, y - sign * mark, x + mark, y + sign * mark), _paler(ink, 0.2), stroke + 1
                )
        elif letter == "R" and usual_marks:
            draw.polygon([(x - mark, y), (x, y - mark), (x + mark, y), (x, y + mark)], None, ink, stroke)
        elif letter != "N":
            draw.ellipse(_box(x, y, mark, mark), None, ink, stroke if usual_marks else 3 * stroke)


def _box(x: float, y: float, across: float, down: float) -> tuple[float, float, float, float]:
    return x - across, y - down, x + across, y + down


def _paler(colour: Colour, share: float) -> Colour:
    red, green, blue = (np.array(colour) * (1 - share) + 255 * share).astype(int).tolist()
    return red, green, blue
