"""A photo, given as bytes or as a path."""

from pathlib import Path

from ...errors import KeyspotterError
from ...seam.decoder.photo import MAX_BYTES, check_byte_count

PhotoSource = bytes | Path | str
"""A picture file's contents, or its path."""


def photo_bytes(photo: PhotoSource) -> bytes:
    if isinstance(photo, bytes):
        return photo
    path = Path(photo)
    try:
        size = path.stat().st_size
        check_byte_count(size)
        with path.open("rb") as file:
            return file.read(size or MAX_BYTES + 1)  # A pipe has no size.
    except OSError as error:
        raise KeyspotterError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
