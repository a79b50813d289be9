"""Pixels to a file's bytes."""

import io

from PIL import Image

from ..arrays import Pixels


def encode_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    """A JPEG of RGB pixels, with no metadata."""
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=quality)
    return file.getvalue()
