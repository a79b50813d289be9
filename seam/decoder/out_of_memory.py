"""Telling a lack of memory from other failures, since each native library reports it in its own way."""

import errno
import re

from ...errors import KeyspotterError

# OpenCV, onnxruntime, libheif and libavif raise their general error types, with these words.
_SIGNS = re.compile(r"insufficient memory|bad.alloc|failed to allocate|memory allocation|out of memory", re.I)


class OutOfMemoryError(KeyspotterError):
    code = "out_of_memory"

    def __init__(
        self,
        message: str = "The computer ran out of memory. Close other programs, or use a smaller photo.",
    ) -> None:
        super().__init__(message)


def is_out_of_memory(error: BaseException) -> bool:
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
        return True
    return _SIGNS.search(str(error)) is not None
