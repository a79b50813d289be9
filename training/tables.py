"""Table tops and cloths."""

import cv2
import numpy as np

from .paint import Array, Colour, Random, any_colour, noise, pick, to_bytes, vary

SIDE = 640
_SIZE = (SIDE, SIDE)
_WOODS: tuple[Colour, ...] = ((215, 175, 120), (225, 205, 175), (160, 105, 55), (85, 50, 30), (185, 150, 80))
# Tables of a card's own colour are the ones that cards vanish on.
_PLAINS: tuple[Colour, ...] = (
    (245, 245, 243), (232, 228, 220), (225, 212, 188), (200, 190, 170), (14, 13, 14), (35, 33, 33),
    (170, 35, 30), (35, 70, 140), (35, 100, 60), (95, 150, 55), (254, 254, 254),
)  # fmt: skip


def draw_table(rng: Random) -> Array:
    surface = pick(
        rng, (_wood, _wood, _wood, _plain, _plain, _plain, _dots, _dots, _checks, _flowers, _stone)
    )(rng)
    grain = 1 + rng.uniform(0, 0.04) * noise(rng, _SIZE, (320, 320)) + 0.03 * noise(rng, _SIZE, (5, 5))
    return to_bytes(surface * grain[..., None])


def _plain(rng: Random) -> Array:
    colour = vary(rng, pick(rng, _PLAINS), 6) if rng.random() < 0.75 else any_colour(rng)
    return np.full((SIDE, SIDE, 3), colour, np.uint8)


def _wood(rng: Random) -> Array:
    streaks = 0.6 * noise(rng, _SIZE, (5, 220)) + np.sin(rng.uniform(2, 9) * noise(rng, _SIZE, (3, 14)))
    shade = 1 + rng.uniform(0.02, 0.11) * streaks
    if rng.random() < 0.5:
        plank, stave = int(rng.integers(20, 90)), pick(rng, (70, 140, 900))
        for top in range(0, SIDE, plank):
            # Short staves make patches of about a card's size and colour.
            ends = np.cumsum(rng.uniform(0.3, 1.7, SIDE // 10) * stave)
            shade[top : top + plank] *= rng.uniform(0.8, 1.15, len(ends))[
                np.searchsorted(ends, np.arange(SIDE))
            ]
            shade[top] *= rng.uniform(0.4, 1) ** (stave > 200)
    return shade[..., None] * np.array(vary(rng, pick(rng, _WOODS), 8), np.float32)


def _dots(rng: Random) -> Array:
    pale = vary(rng, (228, 220, 210), 6, rng.uniform(0.85, 1.08))
    cloth = _plain(rng) if rng.random() < 0.35 else np.full((SIDE, SIDE, 3), pale, np.uint8)
    # A drab dot on a pale cloth, framed by the cards round it, is much like a bystander's bust.
    drab = rng.random() < 0.5
    inks = [
        vary(rng, (125, 118, 85), 14, rng.uniform(0.5, 1.4)) if drab else any_colour(rng) for _ in range(3)
    ]
    pitch, wander, reach = int(rng.integers(14, 80)), rng.uniform(0, 0.15), rng.uniform(0.18, 0.34)
    for row, y in enumerate(range(0, SIDE + pitch, pitch)):
        for x in range(row % 2 * pitch // 2, SIDE + pitch, pitch):
            centre = (rng.normal(0, wander * pitch, 2) + np.array([x, y])).astype(int).tolist()
            radius = pitch * reach * rng.uniform(0.75, 1.2)
            cv2.circle(cloth, centre, int(radius), pick(rng, inks[:2]), -1, cv2.LINE_AA)
            cv2.circle(cloth, centre, int(radius / 2), pick(rng, [*inks, pale]), -1, cv2.LINE_AA)
    return cloth


def _checks(rng: Random) -> Array:
    across, down = ((np.arange(SIDE) / rng.uniform(8, 90) % 1 < rng.uniform(0.08, 0.6)) for _ in range(2))
    weave = pick(
        rng, ((across[None] * 1.0 + down[:, None]) / 2, across[None] ^ down[:, None], across[None] * 1.0)
    )
    return _plain(rng) * (1.0 - weave[..., None]) + np.array(any_colour(rng)) * weave[..., None]


def _flowers(rng: Random) -> Array:
    cloth, inks, reach = _plain(rng), [any_colour(rng) for _ in range(4)], rng.uniform(6, 35)
    for _ in range(int(2500 / reach)):
        centre, ink = rng.integers(0, SIDE, 2).tolist(), pick(rng, inks)
        for angle in rng.uniform(0, 180, rng.integers(1, 4)):
            axes = (int(reach * rng.uniform(0.5, 1)), int(reach * rng.uniform(0.1, 0.4)))
            cv2.ellipse(cloth, centre, axes, angle, 0, 360, ink, -1, cv2.LINE_AA)
    return cloth


def _stone(rng: Random) -> Array:
    veins = sum(noise(rng, _SIZE, (cells, cells)) * rng.random() for cells in (6, 20, 60, 200))
    return _plain(rng) + np.asarray(veins)[..., None] * rng.uniform(4, 22)
