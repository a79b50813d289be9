"""How the detector writes a card's shape as seven numbers.

A card looks the same after a half turn and a key card after a quarter turn, so corners in a fixed
order would jump somewhere on the circle, and a network would blur them there. Instead the shape is a
stretch (the matrix logarithm, three numbers) and a turn, given four times over for the outline and
twice over for which side is the long one. All seven are continuous.
"""

import numpy as np

from ..seam.arrays import Floats
from .geometry import UNIT_QUAD, half_axes, rotation

STRIDE = 8
_TYPICAL_HALF_SIDE = 20.0


def encode_shapes(quads: Floats) -> Floats:
    left, stretch, right = np.linalg.svd(half_axes(quads) / _TYPICAL_HALF_SIDE)
    log = (left * np.log(stretch)[:, None, :]) @ left.transpose(0, 2, 1)
    turn = left @ right
    angle = np.arctan2(turn[:, 1, 0], turn[:, 0, 0])
    waves = [np.cos(4 * angle), np.sin(4 * angle), np.cos(2 * angle), np.sin(2 * angle)]
    return np.stack([log[:, 0, 0], log[:, 1, 1], log[:, 0, 1], *waves], axis=1)


def decode_shapes(centres: Floats, shapes: Floats) -> Floats:
    values, vectors = np.linalg.eigh(shapes[:, [0, 2, 2, 1]].reshape(-1, 2, 2))
    stretch = (vectors * np.exp(values)[:, None, :]) @ vectors.transpose(0, 2, 1)
    angle = np.arctan2(shapes[:, 4], shapes[:, 3]) / 4
    sideways = np.cos(2 * angle) * shapes[:, 5] + np.sin(2 * angle) * shapes[:, 6] < 0
    axes = _TYPICAL_HALF_SIDE * stretch @ rotation(angle + sideways * np.pi / 2)
    return centres[:, None] + UNIT_QUAD @ axes.transpose(0, 2, 1)
