"""A file's bytes to small, upright sRGB pixels."""

import io
import threading
from contextlib import nullcontext
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageFile

from ...errors import KeyspotterError, NoBoardError
from ..arrays import Pixels
from .colour import to_srgb

MAX_BYTES = 64 * 2**20
MAX_PIXELS = 250_000_000
"""For ordinary JPEGs, which decode straight to an eighth of their size."""
MAX_WHOLE_PIXELS = 65_000_000
"""For everything else, progressive JPEGs included: all of it is in memory before it can shrink."""
LONG_SIDE = 960

_MIN_SIDE = 48
_MAX_ASPECT = 10
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# Big pictures that must be decoded whole take turns, which bounds the memory of a busy server.
_BIG_PIXELS = 4_000_000
_one_big_picture = threading.Lock()


class NotAnImageError(KeyspotterError):
    code = "not_an_image"


class TooLargeError(KeyspotterError):
    code = "too_large"


@dataclass(frozen=True)
class Photo:
    pixels: Pixels
    size: tuple[int, int]
    """The upright width and height before shrinking."""


def decode(data: bytes, long_side: int = LONG_SIDE) -> Photo:
    """Decode a photo, halved as often as leaves its long side at least `long_side`."""
    check_byte_count(len(data))
    try:
        image = _open(data)
        whole = image.format != "JPEG" or bool(image.info.get("progressive"))
        _check_size(image.size, whole)
        width, height = image.size
        with _one_big_picture if whole and width * height > _BIG_PIXELS else nullcontext():
            small = _shrink(image, data, long_side)
            orientation, metadata = _orientation(image), image.info
            del image
    except KeyspotterError:
        raise
    except Exception as error:  # Decoders raise a dozen unrelated types on damaged files.
        raise NotAnImageError("This picture is damaged or cut short. Send or take it again.") from error
    small = to_srgb(small, metadata)
    if orientation in _UPRIGHT:
        small = small.transpose(_UPRIGHT[orientation])
    return Photo(np.asarray(small), (height, width) if orientation in (5, 6, 7, 8) else (width, height))


def check_byte_count(count: int) -> None:
    if count > MAX_BYTES:
        raise TooLargeError(f"This file is over {MAX_BYTES >> 20} MB. Send a smaller copy of the photo.")


def _open(data: bytes) -> ImageFile.ImageFile:
    """Read the header. Not by `Image.open`, whose process-wide size guard refuses 200 MP phone photos."""
    if not data:
        raise NotAnImageError("This file is empty. Send the photo again.")
    if data.startswith(b"\xff\xd8\xff"):
        from PIL.JpegImagePlugin import JpegImageFile as Format
    elif data.startswith(b"\x89PNG"):
        from PIL.PngImagePlugin import PngImageFile as Format
    elif data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        from PIL.WebPImagePlugin import WebPImageFile as Format
    elif data[4:8] == b"ftyp" and (b"avif" in data[8:40] or b"avis" in data[8:40]):
        from PIL.AvifImagePlugin import AvifImageFile as Format
    elif data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        from pillow_heif.as_plugin import HeifImageFile as Format
    else:
        raise NotAnImageError("This file is not a photo that we can read. Use JPEG, PNG, WebP, HEIC or AVIF.")
    image = Format(io.BytesIO(data))
    image.decodermaxblock = 2**22  # Fewer trips between Python and the decoder.
    return image


def _check_size(size: tuple[int, int], whole: bool) -> None:
    width, height = size
    limit = MAX_WHOLE_PIXELS if whole else MAX_PIXELS
    if width * height > limit:
        raise TooLargeError(
            f"This picture has {width * height / 1e6:.0f} megapixels, and the limit for its format is "
            f"{limit // 10**6}. Take it at the camera's standard size."
        )
    if min(size) < _MIN_SIDE or max(size) > _MAX_ASPECT * min(size):
        raise NoBoardError(
            f"At {width} x {height} pixels this picture is too small or thin to hold a board. "
            "Send the original photo."
        )


def _shrink(image: ImageFile.ImageFile, data: bytes, long_side: int) -> Image.Image:
    """Every format ends at the same size, so that it gives the same reading."""
    width, height = image.size
    factor = 1 << max(0, (max(width, height) // long_side).bit_length() - 1)
    if image.format == "JPEG":
        drafted = min(factor, 8)
        image.draft(None, (width // drafted, height // drafted))
        factor //= drafted
    elif factor > 1 and image.format in ("WEBP", "HEIF") and image.mode == "RGB":
        pixels = _lean_pixels(image.format, data)
        return Image.fromarray(
            cv2.resize(pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
        )
    image.load()
    plain: Image.Image = image
    if image.mode.startswith("I"):
        plain = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.mode in ("1", "P", "PA"):
        plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return plain.reduce(factor) if factor > 1 else plain


def _lean_pixels(kind: str, data: bytes) -> Pixels:
    """At 3 bytes a pixel. Pillow's own loaders hold 16 for WebP and 7 for HEIC."""
    if kind == "HEIF":
        from pillow_heif import open_heif

        return np.asarray(open_heif(data))
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    if pixels is None:
        raise EOFError
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, pixels), np.uint8)


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Editors mangle metadata, and the pixels are still good.
        return 1
