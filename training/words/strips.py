"""Render strips as the reader meets them: printed on a card or a screen, lit, and photographed."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from ...vision.words.alphabet import STRIP_HEIGHT, STRIP_WIDTH, Kind
from .setting import Setter
from .type_case import BASELINE, CAP_HEIGHT

# Drawn at twice the strip's size, so that shrinking gives true soft edges.
_HEIGHT, _WIDTH = 2 * STRIP_HEIGHT, 2 * STRIP_WIDTH
_KIND_SHARES = {
    Kind.PRINT: 0.85,
    Kind.FOREIGN: 0.045,
    Kind.COVERED: 0.06,
    Kind.TURNED: 0.025,
    Kind.MIRRORED: 0.02,
}
_KIND_LIMITS = np.cumsum(list(_KIND_SHARES.values()))[:-1]
_EMPTY_SHARE = 0.015


@dataclass(frozen=True)
class Strip:
    pixels: np.ndarray
    shapes: str
    kind: Kind


def render(rng: Generator, setter: Setter) -> Strip:
    kind = Kind(int(np.searchsorted(_KIND_LIMITS, rng.random())))
    line = setter.foreign(rng) if kind is Kind.FOREIGN else setter.known(rng)
    ink, left, right = _placed(rng, line.ink)
    shapes = line.shapes
    if kind is Kind.PRINT and rng.random() < _EMPTY_SHARE:
        ink, shapes = ink * 0, ""
    if kind in (Kind.TURNED, Kind.MIRRORED):
        ink = cv2.flip(ink, -1 if kind is Kind.TURNED else 1)
    sheet = _printed(rng, ink, left, right)
    if kind is Kind.COVERED:
        _cover(rng, sheet, left, right)
    elif rng.random() < 0.05:
        _lay_beside(rng, sheet, left, right)
    return Strip(_photographed(rng, _lit(rng, sheet)), shapes, kind)


def _placed(rng: Generator, line: np.ndarray) -> tuple[np.ndarray, float, float]:
    """The line near the middle of the sheet, from 0 to 1, and where it starts and ends."""
    if rng.random() < 0.15:
        grow = cv2.dilate if rng.random() < 0.75 else cv2.erode
        line = cv2.addWeighted(line, 0.4, grow(line, np.ones((2, 2), np.uint8)), 0.6, 0)
    tall = (rng.uniform(20, 28) if rng.random() < 0.6 else rng.uniform(16, 36)) / CAP_HEIGHT
    wide = tall * (rng.uniform(0.95, 1.3) if rng.random() < 0.6 else rng.uniform(0.65, 1.6))
    wide = min(wide, _WIDTH * rng.uniform(0.86, 0.98) / line.shape[1])
    tall = min(tall, wide * 2.2)
    half = wide * line.shape[1] / 2
    room = _WIDTH / 2 - half
    middle = _WIDTH / 2 + float(np.clip(rng.normal(0, 7 if rng.random() < 0.85 else 25), -room, room))
    slant = rng.normal(0, 0.04) - (rng.uniform(0.1, 0.25) if rng.random() < 0.06 else 0)
    linear = np.array([[wide, slant], [rng.normal(0, 0.014), tall]])
    centre = (line.shape[1] / 2, BASELINE - CAP_HEIGHT / 2)
    shift = (middle, _HEIGHT / 2 + float(np.clip(rng.normal(0, 3.5), -9, 9))) - linear @ centre
    ink = cv2.warpAffine(line, np.column_stack([linear, shift]), (_WIDTH, _HEIGHT))
    return ink.astype(np.float32) / 252, middle - half, middle + half


def _printed(rng: Generator, ink: np.ndarray, left: float, right: float) -> np.ndarray:
    """Dark ink on a pale panel, with the panel's edges and the card's artwork straying in."""
    sheet = np.ones_like(ink)
    depth = rng.uniform(0.6, 0.97) if rng.random() < 0.75 else rng.uniform(0.2, 0.6)
    tint = 1 - depth * (rng.uniform(-0.1, 0.35) if rng.random() < 0.75 else rng.uniform(0.3, 1))
    for edge, beyond in ((rng.uniform(-6, 9), -50), (_HEIGHT - rng.uniform(-6, 9), _HEIGHT + 50)):
        if rng.random() < 0.55:
            tilt = rng.normal(0, 2)
            outline = np.array(
                [[0, edge - tilt], [_WIDTH, edge + tilt], [_WIDTH, beyond], [0, beyond]], np.int32
            )
            if rng.random() < 0.7:
                cv2.fillConvexPoly(sheet, outline, tint)
            else:
                cv2.line(sheet, outline[0].tolist(), outline[1].tolist(), tint, int(rng.integers(1, 4)))
    if rng.random() < 0.3:
        sheet[:, : int(max(min(rng.uniform(0, 22), left - 4), 0))] = tint
    if rng.random() < 0.3:
        sheet[:, int(max(_WIDTH - rng.uniform(0, 22), right + 4)) :] = tint
    if rng.random() < 0.15:
        sheet *= 1 + depth * rng.uniform(0.02, 0.1) * _field(rng, 6, 24)
    sheet *= 1 - depth * ink
    # The reader turns pale print dark before it gets here, but can be mistaken.
    return 1.05 - sheet if rng.random() < 0.04 else sheet


def _cover(rng: Generator, sheet: np.ndarray, left: float, right: float) -> None:
    """Lay something over one end of the word, or over its middle."""
    radius = rng.uniform(32, 85)
    hidden = rng.uniform(min(10, right - left), right - left)
    if rng.random() < 0.2:
        middle = rng.uniform(left, right)
    else:
        middle = left + hidden - radius if rng.random() < 0.5 else right - hidden + radius
    _lay(rng, sheet, middle, radius)


def _lay_beside(rng: Generator, sheet: np.ndarray, left: float, right: float) -> None:
    radius, gap = rng.uniform(32, 85), rng.uniform(16, 60)
    _lay(rng, sheet, left - gap - radius if rng.random() < 0.5 else right + gap + radius, radius)


def _lay(rng: Generator, sheet: np.ndarray, middle: float, radius: float) -> None:
    """A token, a card's corner or a fingertip: round or square, plain or with a picture."""
    centre = (round(middle), round(_HEIGHT / 2 + rng.uniform(-0.45, 0.45) * radius))
    mask = np.zeros(sheet.shape, np.uint8)
    if rng.random() < 0.7:
        cv2.circle(mask, centre, round(radius), 1, -1)
    else:
        corners = cv2.boxPoints((centre, (2 * radius, 2 * radius), rng.normal(0, 12)))
        cv2.fillConvexPoly(mask, corners.astype(np.int32), 1)
    picture = _field(rng, int(rng.integers(2, 9)), int(rng.integers(6, 36)))
    picture = np.tanh(picture * rng.uniform(0.5, 5)) * rng.uniform(0, 0.35) + rng.uniform(0.15, 0.9)
    np.copyto(sheet, np.clip(picture, 0.03, 1.05), where=mask > 0)
    if rng.random() < 0.6:
        outline = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        cv2.drawContours(sheet, outline, -1, rng.uniform(0.2, 0.9), int(rng.integers(1, 6)))


def _field(rng: Generator, rows: int, columns: int) -> np.ndarray:
    """Smooth noise over the whole sheet."""
    return cv2.resize(rng.standard_normal((rows, columns), np.float32), (_WIDTH, _HEIGHT))


def _lit(rng: Generator, sheet: np.ndarray) -> np.ndarray:
    """In greys from 0 to 255, with shadows and glare."""
    if rng.random() < 0.3:
        sheet *= 1 - rng.uniform(0.05, 0.3) * (1 + np.tanh(_field(rng, 2, 3) * rng.uniform(0.5, 12)))
    level = rng.uniform(130, 255) if rng.random() < 0.8 else rng.uniform(35, 130)
    sheet *= level
    if rng.random() < 0.15:
        glare = np.clip(rng.uniform(0.3, 0.9) + 0.15 * _field(rng, 2, 4), 0, 0.95)
        sheet += glare * (rng.uniform(level, 268) - sheet)
    return sheet


def _photographed(rng: Generator, sheet: np.ndarray) -> np.ndarray:
    """Through a lens, on to a few pixels, into a JPEG, and back to the strip's size."""
    draw = rng.random()
    blurred, small = draw < 0.4, 0.3 < draw < 0.68
    if blurred:
        sheet = _blurred(rng, sheet)
    scale = rng.uniform(0.14, 0.34) if small else rng.uniform(0.3, 0.8)
    size = (round(_WIDTH * scale * rng.uniform(0.85, 1.1)), round(_HEIGHT * scale))
    sheet = cv2.resize(cv2.GaussianBlur(sheet, (0, 0), rng.uniform(0.2, 0.55) / scale), size)
    contrast = float(sheet.max() - sheet.min())
    noise = min(rng.exponential(2.5), 0.08 * contrast + 0.5)
    sheet += noise * rng.standard_normal(sheet.shape, np.float32)
    if rng.random() < 0.4:
        sheet += rng.uniform(0.3, 1.6) * (sheet - cv2.GaussianBlur(sheet, (0, 0), rng.uniform(0.7, 1.6)))
    pixels = np.clip(sheet, 0, 255).astype(np.uint8)
    if rng.random() < 0.6:
        quality = int(rng.integers(35 if contrast > 60 else 75, 96))
        packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
        pixels = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return cv2.resize(pixels, (STRIP_WIDTH, STRIP_HEIGHT))


def _blurred(rng: Generator, sheet: np.ndarray) -> np.ndarray:
    """Out of focus, or shaken. A shaken hand often rests twice, which doubles the print."""
    if rng.random() < 0.45:
        sigma = rng.uniform(0.8, 4)
        return cv2.GaussianBlur(
            sheet, (0, 0), sigma * rng.uniform(0.8, 1.2), sigmaY=sigma * rng.uniform(0.8, 1.2)
        )
    reach, angle = rng.uniform(1.5, 7), rng.uniform(0, np.pi)
    along = np.linspace(-1, 1, 9)
    path = (along + 1j * rng.normal(0, 0.3) * (along**2 - 0.4)) * reach * np.exp(1j * angle)
    weights = rng.uniform(0.3, 1, 9) + rng.exponential(1.2) * along**4
    kernel = np.zeros((17, 17), np.float32)
    rows, columns = (np.clip(np.rint(part), -8, 8).astype(int) + 8 for part in (path.imag, path.real))
    np.add.at(kernel, (rows, columns), weights / weights.sum())
    padded = cv2.copyMakeBorder(sheet, 8, 8, 8, 8, cv2.BORDER_REPLICATE)
    # Adding a few shifted copies is quicker than a filter of this size.
    shaken = np.zeros_like(sheet)
    for row, column in np.argwhere(kernel):
        shaken += kernel[row, column] * padded[row : row + _HEIGHT, column : column + _WIDTH]
    return shaken
