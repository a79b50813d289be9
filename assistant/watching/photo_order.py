"""The order in which several photos of one game were taken."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

_CAMERA_TIME = re.compile(rb"\d{4}:\d\d:\d\d \d\d:\d\d:\d\d")
_MOST_PHOTOS = 1000


class Taken(BaseModel):
    photo: int = Field(description="Its place among those given.")
    at: datetime | None = Field(description="By the camera's clock. Null unless every photo has its time.")


def taken_at(data: bytes) -> datetime | None:
    """EXIF has its times as text in every format. The earliest counts, since an edit adds a later one."""
    times = []
    for noted in _CAMERA_TIME.findall(data):
        with suppress(ValueError):  # A clock that was never set writes zeros.
            times.append(datetime.fromisoformat(noted.decode().replace(":", "-", 2)))
    return min(times, default=None)


def in_order_taken(times: Sequence[datetime | None]) -> list[Taken]:
    """By the clock if every photo has its time, and otherwise as they were given."""
    if not all(times):
        return [Taken(photo=photo, at=None) for photo in range(len(times))]
    return [Taken(photo=photo, at=at) for at, photo in sorted(zip(times, range(len(times)), strict=True))]


class PhotoOrderRequest(BaseModel):
    notes: list[Annotated[str, Field(max_length=1000)]] = Field(
        max_length=_MOST_PHOTOS, description="For each photo, text from its file that may hold its time."
    )

    def answer(self) -> list[Taken]:
        return in_order_taken([taken_at(text.encode(errors="replace")) for text in self.notes])
