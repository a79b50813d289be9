"""Read a key card by measuring its colours, with no network: a second witness for `key_cards`."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.cluster.vq import kmeans2

from ..seam.arrays import Floats, Pixels
from ..vision.crops import Cropper, Window

CARD_WINDOW = Window((200, 200), (120, 120))
_MARGIN, _CELL = 40, 24


@dataclass(frozen=True)
class MeasuredKey:
    layout: str
    """25 letters, with ? for a cell that is between two colours."""
    red_lights: bool


def cut_key_card(photo: Cropper, corners: Floats) -> Pixels:
    """The whole card, straightened. `corners` go round its cells, as fractions of the photo's size."""
    return photo.cut(corners * photo.size, CARD_WINDOW)


def measure_key_card(card: Pixels) -> MeasuredKey:
    """Sort the cells into the darkest and three hues. The counts play no part, so they remain a check."""
    cells = card[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN].reshape(5, _CELL, 5, _CELL, 3)[:, 5:-5, :, 5:-5]
    # A low percentile passes over the pale mark in the middle of a cell.
    colours = np.percentile(cells, 35, axis=(1, 3)).reshape(25, 3) + 8
    brightness = colours.max(axis=1).reshape(5, 5).astype(np.float32)
    assassin = int((brightness / cv2.GaussianBlur(brightness, (0, 0), 1.5)).argmin())
    hues = np.delete(_hues(colours), assassin, axis=0)
    redness, blueness = hues[:, 0] - hues[:, 1], hues[:, 2] - hues[:, 0]
    red, blue = hues[redness.argmax()], hues[blueness.argmax()]
    beige = hues[np.minimum(*(np.linalg.norm(hues - end, axis=1) for end in (red, blue))).argmax()]
    letters = ["?"] * 24
    if min(np.linalg.norm(beige - red), np.linalg.norm(beige - blue)) > 0.05:
        centres = kmeans2(hues, np.array([red, blue, beige]), minit="matrix")[0]
        distances = np.linalg.norm(hues[:, None] - centres, axis=2)
        nearest, second = np.sort(distances, axis=1)[:, :2].T
        pairs = zip(distances.argmin(axis=1), nearest < 0.8 * second, strict=True)
        letters = ["RBN"[pick] if clear else "?" for pick, clear in pairs]
    letters.insert(assassin, "A")
    return MeasuredKey("".join(letters), _lights_are_red(card))


def _hues(colours: Floats) -> Floats:
    """Log colour less its mean, which a shadow does not change."""
    logs = np.log(colours)
    return logs - logs.mean(axis=-1, keepdims=True)


def _lights_are_red(card: Pixels) -> bool:
    """Compare the middle of each side of the frame with the frame to its left and right."""
    votes = 0
    for turn in range(4):
        side = _hues(np.rot90(card, turn)[14:36].astype(np.float32) + 8)
        flanks = np.concatenate([side[:, 62:80], side[:, 120:138]], axis=1)
        change = (side[:, 90:110].mean(axis=1) - flanks.mean(axis=1)) @ np.array([1, -0.3, -0.7])
        votes += np.sign(change[np.abs(change).argmax()])
    return bool(votes > 0)
