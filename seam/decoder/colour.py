"""A decoded picture's colours, brought to sRGB."""

import io
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageCms

_BAND_ROWS = 64
_PROBE = np.array([[(200, 60, 50), (60, 160, 70), (50, 90, 200), (60, 60, 60)]], dtype=np.uint8)

# HEIC can name Display P3 by this number instead of carrying a profile.
_P3_PRIMARIES = 12
_P3_TO_SRGB = np.array([[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982]])
_CODES = np.arange(256) / 255
_LIGHT = np.where(_CODES < 0.04045, _CODES / 12.92, ((_CODES + 0.055) / 1.055) ** 2.4) * 65535
_CODE_OF_LIGHT = np.interp(np.arange(65536), _LIGHT, np.arange(256)).round().astype(np.uint8)


def to_srgb(image: Image.Image, metadata: Mapping[Any, Any]) -> Image.Image:
    """`metadata` is the `info` of the file that the picture came from."""
    if image.mode in ("RGBA", "LA"):
        backing = Image.new("RGB", image.size, "grey")
        backing.paste(image, mask=image)
        image = backing
    profile, coded = metadata.get("icc_profile"), metadata.get("nclx_profile")
    if isinstance(profile, bytes) and profile:
        return _converter(profile, image.mode)(image)
    is_p3 = isinstance(coded, dict) and coded.get("color_primaries") == _P3_PRIMARIES
    return _from_p3(image) if is_p3 else _unchanged(image)


def _unchanged(image: Image.Image) -> Image.Image:
    return image if image.mode == "RGB" else image.convert("RGB")


def _from_p3(image: Image.Image) -> Image.Image:
    """Faster than the general conversion, and every iPhone photo needs it."""
    pixels = np.array(_unchanged(image))
    # In bands, since the look-up holds 36 bytes for each pixel that it is given.
    for band in np.array_split(pixels, -(-len(pixels) // _BAND_ROWS)):
        light = cv2.transform(cv2.LUT(band, _LIGHT.astype(np.uint16)), _P3_TO_SRGB)
        band[:] = _CODE_OF_LIGHT.take(np.asarray(light, np.uint16))
    return Image.fromarray(pixels)


@lru_cache(maxsize=4)
def _converter(profile: bytes, mode: str) -> Callable[[Image.Image], Image.Image]:
    """A profile that is damaged, or does not fit the pixels, is ignored."""
    if mode not in ("RGB", "CMYK"):
        return _unchanged
    try:
        # Without its one-pixel cache a transform can be shared between threads.
        transform = ImageCms.buildTransform(
            io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=ImageCms.Flags.NOCACHE
        )
    except (OSError, ValueError, ImageCms.PyCMSError):
        return _unchanged
    # A profile is known by its effect, since wide-gamut ones have "sRGB" in their names too.
    probe = Image.fromarray(_PROBE).convert(mode)
    exact = np.asarray(transform.apply(probe))
    for shortcut in (_unchanged, _from_p3) if mode == "RGB" else ():
        if np.allclose(np.asarray(shortcut(probe)), exact, atol=1.5):
            return shortcut
    return transform.apply
