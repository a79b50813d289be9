"""What decoding a picture will take in memory, told from its header.

The bytes a pixel are those that benchmarks/decode_memory.py measures, rounded up.
"""

import re

from PIL import ImageFile

_WEBP_ANIMATED = 0x02
_START_OF_SCAN = b"\xff\xda"
# After the box's name: a version byte, a profile byte, and the flags for depth and subsampling.
_AV1_FLAGS = re.compile(rb"av1C\x81.(.)", re.DOTALL)
_AV1_DEEP, _AV1_HALF_WIDTH, _AV1_HALF_HEIGHT = 0x40, 0x08, 0x04


def whole_bytes_per_pixel(image: ImageFile.ImageFile, data: bytes) -> float:
    """What is held for each of the picture's pixels before it can shrink. `image` is freshly opened."""
    match image.format:
        case "JPEG":
            return _jpeg(image, data)
        case "WEBP":
            return _webp(image, data)
        case "HEIF":
            return _heif(image)
        case "AVIF":
            return _avif(image, data)
    return {"1": 1, "L": 1, "P": 1, "I;16": 2}.get(image.mode, 4)


def file_copies(image: ImageFile.ImageFile) -> int:
    """JPEG and PNG are read as streams. The other decoders copy the file."""
    return 0 if image.format in ("JPEG", "PNG") else 2


def is_webp_animation(data: bytes) -> bool:
    """By its flag, since an animation may have just one frame."""
    return data[12:16] == b"VP8X" and bool(data[20] & _WEBP_ANIMATED)


def _jpeg(image: ImageFile.ImageFile, data: bytes) -> float:
    """One scan shrinks as it is read. Several keep two bytes for every sample until the last."""
    samples = [across * down for _, across, down, _ in getattr(image, "layer", ())]
    # Opening stops just after the first scan's header, whose length tells how many colours it holds.
    scan_header_end = image.fp.tell() if image.fp else 0
    has_every_colour = data.startswith(_START_OF_SCAN, scan_header_end - 8 - 2 * len(samples))
    if has_every_colour and not image.info.get("progressive"):
        return 0
    return 2 * sum(samples) / max(samples)


def _webp(image: ImageFile.ImageFile, data: bytes) -> float:
    if is_webp_animation(data):
        return 21
    return 10 if image.mode == "RGBA" else 7


def _heif(image: ImageFile.ImageFile) -> float:
    is_deep = image.info.get("bit_depth", 8) > 8
    is_as_cameras_write = image.mode == "RGB" and image.info.get("chroma") == 420
    if is_as_cameras_write:
        return 7 if is_deep else 5
    return 21 if is_deep else 13


def _avif(image: ImageFile.ImageFile, data: bytes) -> float:
    """The planes, which film grain holds twice, and two copies in RGB."""
    flags = {found[1][0] for found in _AV1_FLAGS.finditer(data)} or {_AV1_DEEP}
    planes = max(_av1_planes(each, image.mode == "RGBA") for each in flags)
    return 2 * planes + 8


def _av1_planes(flags: int, has_alpha: bool) -> float:
    colour = 2 / (2 if flags & _AV1_HALF_WIDTH else 1) / (2 if flags & _AV1_HALF_HEIGHT else 1)
    return (1 + colour + has_alpha) * (2 if flags & _AV1_DEEP else 1)
