"""Whether a video file breaks off, by its own structure. A decoder only stops, and does not say why."""

import os
from typing import BinaryIO

_MATROSKA = b"\x1a\x45\xdf\xa3"
_SEGMENT = b"\x18\x53\x80\x67"
_LONGEST_ID, _LONGEST_SIZE = 4, 8


def is_gif(head: bytes) -> bool:
    return head.startswith(b"GIF")


def is_mp4(head: bytes) -> bool:
    return head[4:8] == b"ftyp"


def breaks_off(file: BinaryIO) -> bool | None:
    """None where its structure does not tell."""
    head, size = file.read(8), file.seek(0, os.SEEK_END)
    if is_mp4(head):
        return _has_broken_box(file, size)
    if head.startswith(_MATROSKA):
        return _has_broken_element(file, size)
    if is_gif(head):  # It does not say how long it is, but ends with a mark.
        file.seek(-2, os.SEEK_END)
        return file.read() != b"\0;"
    return None


def _has_broken_box(file: BinaryIO, size: int) -> bool:
    """An MP4 is a row of boxes, each of which begins with its length. One of them is the index."""
    at, kinds = 0, set()
    while at < size:
        file.seek(at)
        head = file.read(16)
        length, kind = int.from_bytes(head[:4]), head[4:8]
        length = int.from_bytes(head[8:]) if length == 1 else length or size - at
        if length < 8 or at + length > size:
            # Some phones add notes of their own after the last box.
            return kind in (b"mdat", b"moov", b"moof") or b"moov" not in kinds
        at += length
        kinds.add(kind)
    return b"moov" not in kinds


def _has_broken_element(file: BinaryIO, size: int) -> bool | None:
    """A WebM or MKV is a tree of elements, each with an id and a length. None if it is garbled.

    A recorder that streams cannot know the outer lengths, so there the innermost frame shows the break.
    """
    file.seek(0)
    while file.tell() < size:
        try:
            kind, length = _number(file, _LONGEST_ID), _length(_number(file, _LONGEST_SIZE))
        except EOFError:
            return True
        except ValueError:
            return None
        if length is not None and file.tell() + length > size:
            return True
        if length is not None and kind != _SEGMENT:
            file.seek(length, os.SEEK_CUR)
    return False


def _number(file: BinaryIO, longest: int) -> bytes:
    """The zero bits that it begins with count its further bytes."""
    if not (first := file.read(1)):
        raise EOFError
    further = 8 - first[0].bit_length()
    if further >= longest:
        raise ValueError("no number begins so")
    if len(rest := file.read(further)) < further:
        raise EOFError
    return first + rest


def _length(number: bytes) -> int | None:
    """All ones stand for a length that was not known."""
    ones = (1 << 7 * len(number)) - 1
    length = int.from_bytes(number) & ones
    return None if length == ones else length
