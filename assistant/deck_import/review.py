"""The review sheet of a deck import: each crop beside its readings, in one HTML file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any

from ...laptop.key_photos import KeyPhoto
from ..reports.pages import render_page


def render_review(result: Mapping[str, Any], photos: Sequence[tuple[str, KeyPhoto]]) -> str:
    """`result` is the import as a dictionary; its cards are in the order of the named photos."""
    crops = [_inline(card.jpeg) for _, photo in photos for card in photo.cards]
    cards = sorted(zip(result["cards"], crops, strict=True), key=lambda pair: pair[0]["status"] != "close_up")
    pictures = [
        {
            "name": name.encode(errors="replace").decode(),
            "picture": _inline(photo.jpeg),
            "centres": [(100 * card.reading.corners.mean(axis=0)).round(1).tolist() for card in photo.cards],
        }
        for name, photo in photos
    ]
    return render_page("deck_review.html", result=result, cards=cards, photos=pictures)


def _inline(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
