"""Key cards of our own drawing, with any layout: classic, Duet, and the other grids of other boxes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from .paint import Array, Colour, Random, any_colour, pick, rounded, vary

_SIDE = 280
_REDS: tuple[Colour, ...] = ((215, 40, 40), (225, 65, 45), (215, 45, 85), (175, 40, 40))
_BLUES: tuple[Colour, ...] = ((25, 120, 185), (50, 110, 170), (40, 160, 215), (80, 112, 150))
_GREENS: tuple[Colour, ...] = ((55, 150, 60), (110, 175, 55), (30, 135, 70), (135, 180, 60), (65, 120, 50))
_BEIGES: tuple[Colour, ...] = ((220, 200, 160), (215, 205, 185), (205, 175, 125))
_FRAMES: tuple[Colour, ...] = ((150, 118, 98), (135, 115, 110), (175, 135, 110), (165, 155, 145))
_DUET_FRAMES: tuple[Colour, ...] = (*_FRAMES, (120, 95, 80), (95, 120, 70), (60, 60, 55))
_OTHER_GRIDS = ((5, 4), (5, 4), (5, 4), (5, 4), (4, 4), (6, 4))
_PAPER: Colour = (248, 248, 246)


@dataclass(frozen=True)
class KeyFace:
    texture: Array
    field: tuple[float, float]
    """The shares of the card's width and height that the cells take."""
    layout: str
    red_lights: bool

    @property
    def aspect(self) -> float:
        return self.texture.shape[0] / self.texture.shape[1]

    @property
    def is_duet(self) -> bool:
        return "G" in self.layout

    @property
    def is_five_by_five(self) -> bool:
        return len(self.layout) == 25


def random_layout(rng: Random, cells: int = 25) -> str:
    team = cells // 3
    letters = "R" * team + "B" * team + "A" + pick(rng, "RB")
    return "".join(rng.permutation(list(letters.ljust(cells, "N"))))


def random_duet_layout(rng: Random) -> str:
    return "".join(rng.permutation(list("G" * 9 + "N" * 13 + "A" * 3)))


def random_key_card(rng: Random) -> KeyFace:
    # The lights are drawn apart from the counts, so that they are a witness of their own.
    kind, red_lights = rng.random(), bool(rng.random() < 0.5)
    if kind < 0.55:
        # Some are oblong, so that another grid is told by its cells and not by its outline.
        return draw_key_card(rng, random_layout(rng), red_lights, oblong=rng.random() < 0.12)
    if kind < 0.84:
        return draw_key_card(rng, random_duet_layout(rng), oblong=rng.random() < 0.5)
    columns, rows = pick(rng, _OTHER_GRIDS)
    return draw_key_card(rng, random_layout(rng, columns * rows), red_lights, columns, rng.random() < 0.7)


def draw_key_card(
    rng: Random, layout: str, red_lights: bool | None = None, columns: int = 5, oblong: bool = False
) -> KeyFace:
    """Draw letters as a key card. A classic card's lights are the starting team's unless given."""
    red_lights = layout.count("R") > layout.count("B") if red_lights is None else red_lights
    duet = "G" in layout
    frames = _DUET_FRAMES if duet else _FRAMES
    frame = any_colour(rng) if rng.random() < 0.1 else vary(rng, pick(rng, frames), 6, rng.uniform(0.8, 1.15))
    colours = {
        "R": vary(rng, pick(rng, _REDS), 7),
        "B": vary(rng, pick(rng, _BLUES), 7),
        "N": vary(rng, pick(rng, _BEIGES), 5),
        "A": vary(rng, (38, 35, 35), 3, rng.uniform(0.3, 2)),
        "G": vary(rng, pick(rng, _GREENS), 7),
    }
    # A key that is printed at home has no frame but the paper.
    printed = oblong and rng.random() < 0.2
    size = np.array([_SIDE, int(_SIDE * rng.uniform(0.68, 0.92)) if oblong else _SIDE])
    card = Image.new("RGB", (_SIDE, int(size[1])), _PAPER if printed else frame)
    draw = ImageDraw.Draw(card)
    margin = (1 - rng.uniform(0.62, 0.8 if oblong or duet else 0.72)) * size[1] / 2
    middle, half = size / 2, size / 2 - margin
    if not printed:
        panel = vary(rng, frame, 2, rng.uniform(0.75, 1))
        draw.rounded_rectangle(
            _box(middle, half + margin * rng.uniform(0.36, 0.62)), 12, panel, vary(rng, panel, 1, 0.7), 2
        )
    draw.rounded_rectangle(
        _box(middle, half + rng.uniform(4, 11)), 12, vary(rng, (18, 17, 17), 3, rng.uniform(0.2, 1.5))
    )
    if not duet or rng.random() < 0.3:
        _draw_lights(
            rng, draw, middle, margin, colours["G" if duet else "R" if red_lights else "B"], frame, oblong
        )
    if rng.random() < 0.12:
        for corner in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            draw.ellipse(_box(middle + (half + 14) * corner, 14), "black")
    rows = len(layout) // columns
    pitch = 2 * half / (columns, rows)
    centres = [
        middle - half + pitch * (index % columns + 0.5, index // columns + 0.5)
        for index in range(len(layout))
    ]
    _draw_cells(rng, draw, list(zip(layout, centres, strict=True)), colours, pitch)
    field = half / middle
    return KeyFace(rounded(card, rng.uniform(10, 24)), (field[0], field[1]), layout, red_lights)


def assemble_duet_key(faces: Path, layout: str) -> KeyFace:
    """A Duet key from the fan-drawn parts in the folder of `faces`. It is only measured on."""
    card = Image.open(faces / "duet/key-card-background.png").convert("RGB").resize((600, 490))
    pitch, gap = np.array([90, 70]), 3
    corner = (card.size - 5 * pitch) // 2
    for index, letter in enumerate(layout):
        name = {"G": "agent", "N": "neutral", "A": "assassin"}[letter]
        cell = (
            Image.open(faces / f"duet/key-tile-{name}.png").convert("RGB").resize((pitch - 2 * gap).tolist())
        )
        card.paste(cell, (corner + gap + pitch * (index % 5, index // 5)).tolist())
    field = 5 * pitch / card.size
    return KeyFace(rounded(card, 24), (field[0], field[1]), layout, False)


def _draw_lights(
    rng: Random,
    draw: ImageDraw.ImageDraw,
    middle: Array,
    margin: float,
    light: Colour,
    frame: Colour,
    oblong: bool,
) -> None:
    out, length = middle - margin / 2 + rng.uniform(0, 0.14) * margin, rng.uniform(15, 26)
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    for side in sides[: 2 if oblong and rng.random() < 0.5 else 4]:
        centre, reach = middle + out * side, np.where(side, 0.16 * margin, length)
        draw.rounded_rectangle(_box(centre, reach), 4, light, vary(rng, frame, 1, 0.6))
        draw.ellipse(_box(centre, reach / 3), _paler(light, 0.6))


def _draw_cells(
    rng: Random,
    draw: ImageDraw.ImageDraw,
    cells: list[tuple[str, Array]],
    colours: dict[str, Colour],
    pitch: Array,
) -> None:
    reach, mark = pitch * rng.uniform(0.41, 0.475), pitch.min() * rng.uniform(0.17, 0.3)
    radius, shine, stroke = rng.uniform(2, 7), rng.uniform(0.1, 0.65), int(rng.integers(2, 4))
    usual_marks, glow, dark_cross = (
        rng.random() < 0.8,
        rng.uniform(0, 0.2) * (rng.random() < 0.5),
        rng.random() < 0.15,
    )
    for letter, centre in cells:
        colour = colours[letter]
        ink = _paler(colour, shine)
        draw.rounded_rectangle(_box(centre, reach), radius, colour)
        for step in (1, 2) if letter != "N" else ():
            draw.ellipse(_box(centre, reach * (1.15 - 0.3 * step)), _paler(colour, glow * step / 2))
        if letter == "A":
            for arm in ((mark, mark), (mark, -mark)):
                cross = (4, 4, 4) if dark_cross else _paler(ink, 0.2)
                draw.line([*(centre - arm), *(centre + arm)], cross, stroke + 1)
        elif letter == "R" and usual_marks:
            draw.polygon(_star(centre, mark, mark * 0.707, 0), None, ink, stroke)
        elif letter == "G" and usual_marks:
            draw.polygon(_star(centre, 1.5 * mark, 0.7 * mark, np.pi / 4), ink)
            draw.polygon(_star(centre, 0.9 * mark, 0.4 * mark, np.pi / 4), colour)
        elif letter != "N":
            draw.ellipse(_box(centre, mark), None, ink, stroke if usual_marks else 3 * stroke)


def _star(centre: Array, tips: float, dents: float, turn: float) -> list[float]:
    angles = turn + np.arange(8) * np.pi / 4
    points = centre + np.column_stack([np.cos(angles), np.sin(angles)]) * np.tile([tips, dents], 4)[:, None]
    return points.ravel().tolist()


def _box(centre: Array, reach: Array | float) -> list[float]:
    return [*(centre - reach), *(centre + reach)]


def _paler(colour: Colour, share: float) -> Colour:
    red, green, blue = (int(value + (255 - value) * share) for value in colour)
    return red, green, blue
