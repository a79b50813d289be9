"""What lamps, shadows and a phone's camera do to a scene."""

import cv2
import numpy as np

from .paint import Array, Random, log_uniform, noise, pick

_CASTS = (
    (1, 0.85, 0.6), (1, 0.72, 0.4), (1, 0.85, 0.3), (0.7, 0.82, 1), (0.25, 0.7, 1), (1, 0.75, 0.9),
    (0.85, 1, 0.7), (0.55, 1, 0.6),
)  # fmt: skip
_SPOILT = 0.06
_COARSE = 96


def photograph(rng: Random, pixels: Array, harshness: float = 1) -> Array:
    """The scene under a random light. A `harshness` of 0 is a studio, 1 the worst that we train on."""
    size = pixels.shape[1::-1]
    cast = np.array(pick(rng, _CASTS)) ** (rng.random() * harshness * (rng.random() < 0.6))
    if rng.random() < _SPOILT * harshness:
        # A coloured lamp or a wrong white balance leaves one channel all but empty.
        weak, middle = log_uniform(rng, 0.01, 0.25), rng.uniform(0.5, 0.8)
        cast = np.array((weak, middle, 1) if rng.random() < 0.7 else (1, middle, weak))
    exposure = log_uniform(rng, 0.3, 1) ** harshness if rng.random() < 0.35 else rng.uniform(0.8, 1.15)
    # A dark table makes a camera burn out the pale cards.
    exposure *= 1 + 0.4 * harshness * rng.random() * (rng.random() < 0.15)
    colour = (cast * np.exp(rng.normal(0, 0.04, 3)) * exposure).astype(np.float32)
    glare = _glare(rng, harshness)[..., None]
    gain = _shade(rng, harshness) * colour * (1 - glare)
    veil = glare * 262 * np.sqrt(colour) + np.float32(rng.uniform(0, 22) * rng.random() * exposure)
    lit = pixels * cv2.resize(gain, size) + cv2.resize(veil, size)
    return _camera(rng, cv2.convertScaleAbs(lit), harshness)


def _shade(rng: Random, harshness: float) -> Array:
    size = (_COARSE, _COARSE)
    shade = np.exp(rng.uniform(0, 0.2) * harshness * noise(rng, size, (3, 3)))[..., None]
    # Two lamps of different colours leave a cast that no one white can take out.
    tint = np.dstack([noise(rng, size, (2, 2)) for _ in range(3)])
    shade = shade * np.exp(0.09 * harshness * rng.random() ** 2 * tint)
    for _ in range(rng.integers(0, 3) if rng.random() < 0.6 else 0):
        mask = np.zeros(size, np.float32)
        outline = rng.uniform(0, _COARSE, 2) + rng.normal(0, rng.uniform(10, 45), (5, 2))
        cv2.fillConvexPoly(mask, cv2.convexHull(outline.astype(np.int32)), 1)
        mask = cv2.GaussianBlur(mask, (0, 0), log_uniform(rng, 0.4, 6))[..., None]
        # A shadow is lit by another source, so it has a colour of its own.
        warmth = rng.normal(0, 0.09)
        depth = (1 - rng.uniform(0.15, 0.62) * harshness) * np.array([1 + warmth, 1, 1 - warmth])
        shade = shade * (1 + mask * (depth - 1))
    return shade.astype(np.float32)


def _glare(rng: Random, harshness: float) -> Array:
    glare = np.zeros((_COARSE, _COARSE), np.float32)
    y, x = np.mgrid[:_COARSE, :_COARSE]
    for _ in range(rng.integers(1, 3) if rng.random() < 0.45 else 0):
        (cx, cy), (sx, sy) = rng.uniform(10, _COARSE - 10, 2), rng.uniform(4, 24, 2)
        spot = np.exp(-(((x - cx) / sx) ** 2) - ((y - cy) / sy) ** 2)
        glare = np.maximum(glare, spot * rng.uniform(0.2, 0.8) * harshness)
    return glare.astype(np.float32)


def _camera(rng: Random, pixels: Array, harshness: float) -> Array:
    chance = rng.random()
    if chance < 0.4:
        pixels = cv2.GaussianBlur(pixels, (0, 0), 0.3 + rng.random() ** 2 * 1.7 * harshness)
    elif chance < 0.5:
        streak = np.zeros((7, 7), np.float32)
        end = np.round(rng.uniform(-3, 3, 2) * harshness).astype(int)
        cv2.line(streak, (3 - end).tolist(), (3 + end).tolist(), 1)
        pixels = cv2.filter2D(pixels, -1, streak / streak.sum())
    elif chance < 0.7:
        pixels = cv2.addWeighted(pixels, 1.7, cv2.GaussianBlur(pixels, (0, 0), 1.2), -0.7, 0)
    if rng.random() < 0.5:
        reach = 1 + int(rng.uniform(0, 9) * harshness)
        pixels = cv2.addWeighted(pixels, 1, rng.integers(0, 2 * reach + 1, pixels.shape, np.uint8), 1, -reach)
    return pixels
