"""The review sheet of a deck import: each crop beside its readings, in one HTML file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import cv2

from ...seam.arrays import Pixels
from ...vision.reading import KeyCardReading
from ..reports.pages import render_page


@dataclass(frozen=True)
class Sighting:
    """One photo's key cards."""

    photo: str
    pixels: Pixels
    readings: Sequence[KeyCardReading]
    crops: Sequence[Pixels]


def render_review(result: Mapping[str, Any], sightings: Sequence[Sighting]) -> str:
    """`result` is the import as a dictionary; its cards are in the order of the sightings."""
    crops = [_inline(crop) for sighting in sightings for crop in sighting.crops]
    cards = sorted(zip(result["cards"], crops, strict=True), key=lambda pair: pair[0]["status"] != "close_up")
    photos = [
        {
            "name": sighting.photo.encode(errors="replace").decode(),
            "picture": _inline(sighting.pixels),
            "centres": [
                (100 * reading.corners.mean(axis=0)).round(1).tolist() for reading in sighting.readings
            ],
        }
        for sighting in sightings
    ]
    return render_page("deck_review.html", result=result, cards=cards, photos=photos)


def _inline(pixels: Pixels) -> str:
    scale = min(1, 1200 / max(pixels.shape))
    small = cv2.resize(pixels[..., ::-1], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    return f"data:image/jpeg;base64,{b64encode(jpeg.tobytes()).decode()}"
