"""An opened picture to a smaller one, holding as little as its format allows."""

from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image, ImageFile

from ..arrays import Pixels
from .cost import is_webp_animation

_JPEG_MOST_SHRINKING = 8
_BAND_ROWS = 64
"""Rows of the result made at a time."""


def shrink(image: ImageFile.ImageFile, data: bytes, factor: int) -> Image.Image:
    """Every format ends at the same size, so that it gives the same reading."""
    width, height = image.size
    if image.format == "JPEG":
        drafted = min(factor, _JPEG_MOST_SHRINKING)
        image.draft(None, (width // drafted, height // drafted))
        image.load()
        return image.reduce(factor // drafted) if factor > drafted else image
    pixels = _lean_pixels(image, data)
    if pixels is None:
        image.load()
        return _by_bands(lambda top, end: image.crop((0, top, image.width, end)), image.size, factor)
    if pixels.shape[2] == 3:
        small = cv2.resize(pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
        return Image.fromarray(small)
    size = (pixels.shape[1], pixels.shape[0])
    return _by_bands(lambda top, end: Image.fromarray(pixels[top:end]), size, factor)


def _lean_pixels(image: ImageFile.ImageFile, data: bytes) -> Pixels | None:
    """RGB or RGBA, where there is a leaner way than Pillow's, which holds 16 bytes a pixel for WebP."""
    if image.format == "HEIF" and image.mode in ("RGB", "RGBA"):
        from pillow_heif import open_heif

        return np.asarray(open_heif(data))
    if image.format != "WEBP" or is_webp_animation(data):
        return None
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise EOFError
    order = cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGB
    return np.asarray(cv2.cvtColor(pixels, order, pixels), np.uint8)


def _by_bands(band: Callable[[int, int], Image.Image], size: tuple[int, int], factor: int) -> Image.Image:
    """Palettes, 16 bits and transparency each need a converted copy, which is then only a band's."""
    width, height = size
    mode = _plain(band(0, 1)).mode
    small = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, _BAND_ROWS * factor):
        rows = _plain(band(top, min(top + _BAND_ROWS * factor, height)))
        small.paste(rows.reduce(factor), (0, top // factor))
    return small


def _plain(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode in ("1", "P", "PA"):
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image
