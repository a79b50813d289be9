"""Many photos, on every core, in order."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ...errors import KeyspotterError
from ..common.problems import Problem
from ..scanning.photos import PhotoSource
from ..scanning.result import FailedScan, Scan
from ..scanning.scan import scan
from .workers import in_order

_SUFFIXES = {"", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".heic", ".heif", ".hif", ".avif"}


def find_photos(paths: Iterable[Path | str], leave_out: Path | None = None) -> list[Path]:
    """Files as they are given, and for a folder the photos in and under it, in natural order."""
    photos = []
    for path in map(Path, paths):
        # A folder without photos stays in the list, to get its own error in its turn.
        photos += (_photos_under(path, leave_out) if path.is_dir() else None) or [path]
    return photos


def scan_many(
    photos: Iterable[PhotoSource], *, workers: int | None = None, **options: Any
) -> Iterator[Scan | FailedScan]:
    """Scan photos with the options of `scan`. A bad one yields a FailedScan, and the rest go on."""
    return in_order(lambda photo: try_scan(photo, **options), photos, workers)


def try_scan(photo: PhotoSource, **options: Any) -> Scan | FailedScan:
    try:
        if not isinstance(photo, bytes) and os.path.isdir(photo):  # noqa: PTH112 - never raises
            raise KeyspotterError("This folder holds no photos. Give JPEG, PNG, WebP, HEIC or AVIF files.")
        return scan(photo, **options)
    except KeyspotterError as error:
        name = options.get("name") or ("photo" if isinstance(photo, bytes) else str(photo))
        return FailedScan(photo=name, error=Problem.of(error))


def _photos_under(folder: Path, leave_out: Path | None) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__MACOSX"))
            and not (leave_out and Path(parent, name).resolve() == leave_out.resolve())
        ]
        paths = [Path(parent, name) for name in names if not name.startswith(".")]
        found += [path for path in paths if path.suffix.lower() in _SUFFIXES and path.is_file()]
    return sorted(found, key=_natural)


def _natural(path: Path) -> list[str | int]:
    """IMG_2 comes before IMG_10."""
    parts = re.split(r"([0-9]+)", str(path).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
