"""A decoded picture's colours, brought to sRGB."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageCms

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
        backing = Image.new("RGBA", image.size, "grey")
        image = Image.alpha_composite(backing, image.convert("RGBA")).convert("RGB")
    profile = metadata.get("icc_profile")
    if isinstance(profile, bytes) and (transform := _transform(profile, image.mode)):
        return transform.apply(image)
    if image.mode != "RGB":
        return image.convert("RGB")
    coded = metadata.get("nclx_profile")
    if not profile and isinstance(coded, dict) and coded.get("color_primaries") == _P3_PRIMARIES:
        light = cv2.transform(_LIGHT.astype(np.uint16)[np.asarray(image)], _P3_TO_SRGB)
        return Image.fromarray(_CODE_OF_LIGHT.take(light.astype(np.intp)))
    return image


@lru_cache(maxsize=4)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None where there is nothing to convert, or the profile is damaged or does not fit the pixels."""
    if mode not in ("RGB", "CMYK"):
        return None
    try:
        # Without its one-pixel cache a transform can be shared between threads.
        transform = ImageCms.buildTransform(
            io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=ImageCms.Flags.NOCACHE
        )
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None
    # Judged by its effect, since wide-gamut profiles have "sRGB" in their names too.
    if mode == "RGB" and np.allclose(np.asarray(transform.apply(Image.fromarray(_PROBE))), _PROBE, atol=1.5):
        return None
    return transform
