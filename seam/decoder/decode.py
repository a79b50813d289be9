"""A file's bytes to small, upright sRGB pixels."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageFile

from ...errors import KeyspotterError
from ...settings import read_settings
from .budget import Budget
from .colour import png_colour_codes, to_srgb
from .cost import file_copies, whole_bytes_per_pixel
from .out_of_memory import OutOfMemoryError, can_allocate, is_out_of_memory
from .photo import (
    LONG_SIDE,
    MAX_PIXELS,
    RETAKE,
    NotAnImageError,
    Photo,
    TooLargeError,
    check_byte_count,
    check_size,
    shrink_factor,
)
from .shrink import shrink

MAX_WHOLE_PIXELS = 65_000_000
"""For everything else, progressive JPEGs included. The memory budget may set a lower limit."""

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DECODER_BYTES = 24_000_000
"""A decoder's own tables, and the tiles or bands that it has in hand."""
_SHRUNK_BYTES_PER_PIXEL = 8
"""The result and one copy of it, while the whole picture is still held."""
_FINISHING_BYTES_PER_PIXEL = 20
"""The result's copies for its colours, its turn and its array."""
_WEBP_HEADER_BYTES = 8 * MAX_WHOLE_PIXELS
"""Pillow reserves two canvases just to open a WebP, though it touches neither."""

_budget = Budget()


def decode(data: bytes, long_side: int = LONG_SIDE) -> Photo:
    """Decode a photo, halved as often as leaves its long side at least `long_side`."""
    check_byte_count(len(data))
    needed = _WEBP_HEADER_BYTES if _is_webp(data) else _DECODER_BYTES
    try:
        image = _open(data)
        limit = read_settings().decode_megabytes * 10**6
        needed = _checked_cost(image, data, long_side, limit)
        with _budget.share(needed, limit):
            size = image.size
            small = shrink(image, data, shrink_factor(size, long_side))
            orientation, metadata = _orientation(image), {**image.info, **png_colour_codes(data)}
            del image  # Frees the whole picture.
            return _finish(small, size, orientation, metadata)
    except KeyspotterError:
        raise
    except Image.DecompressionBombError as error:
        raise TooLargeError(f"This picture has too many megapixels for its format. {RETAKE}") from error
    except Exception as error:  # Decoders raise a dozen unrelated types on damaged files.
        # Some report a failed allocation as a broken file, so the memory is tried as well.
        if is_out_of_memory(error) or not can_allocate(needed):
            raise OutOfMemoryError from error
        raise NotAnImageError("This picture is damaged or cut short. Send or take it again.") from error


def decoding_cost(data: bytes, long_side: int = LONG_SIDE) -> int:
    """The most memory, in bytes, that `decode` should take."""
    return _checked_cost(_open(data), data, long_side, read_settings().decode_megabytes * 10**6)


def _open(data: bytes) -> ImageFile.ImageFile:
    """Read the header. Not by `Image.open`, whose process-wide size guard refuses 200 MP phone photos."""
    if not data:
        raise NotAnImageError("This file is empty. Send the photo again.")
    if data.startswith(b"\xff\xd8\xff"):
        from PIL.JpegImagePlugin import JpegImageFile as Format
    elif data.startswith(b"\x89PNG"):
        from PIL.PngImagePlugin import PngImageFile as Format
    elif _is_webp(data):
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


def _is_webp(data: bytes) -> bool:
    return data[:4] == b"RIFF" and data[8:12] == b"WEBP"


def _checked_cost(image: ImageFile.ImageFile, data: bytes, long_side: int, limit: int) -> int:
    """Whether a picture is refused does not depend on `long_side`, since a scan may decode it twice."""
    rate, copies = whole_bytes_per_pixel(image, data), file_copies(image) * len(data)
    most_pixels = min(MAX_WHOLE_PIXELS, max(0, limit - copies) / rate) if rate else MAX_PIXELS
    check_size(image.size, most_pixels)
    whole = image.width * image.height
    shrunk = whole / shrink_factor(image.size, long_side) ** 2
    if not rate:
        return round(shrunk * _FINISHING_BYTES_PER_PIXEL)
    decoding = whole * rate + copies + shrunk * _SHRUNK_BYTES_PER_PIXEL
    return _DECODER_BYTES + round(max(decoding, shrunk * _FINISHING_BYTES_PER_PIXEL))


def _finish(
    small: Image.Image, size: tuple[int, int], orientation: int, metadata: Mapping[Any, Any]
) -> Photo:
    small = to_srgb(small, metadata)
    if orientation in _UPRIGHT:
        small = small.transpose(_UPRIGHT[orientation])
    width, height = size
    return Photo(np.asarray(small), (height, width) if orientation in (5, 6, 7, 8) else (width, height))


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Editors mangle metadata, and the pixels are still good.
        return 1
