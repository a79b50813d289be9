"""Telling a lack of memory from other failures, since each native library reports it in its own way."""

import errno
import mmap
import re

from ...errors import KeyspotterError

# OpenCV and onnxruntime raise their general error types, with these words. libheif's "Memory allocation
# error" is not among them, since it says that of damaged headers too.
_SIGNS = re.compile(r"insufficient memory|bad.alloc|failed to allocate", re.IGNORECASE)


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


def can_allocate(size: int) -> bool:
    """Asks the system for the memory without touching it, so it costs nothing."""
    try:
        mmap.mmap(-1, max(size, 1)).close()
    except (OSError, MemoryError):
        return False
    return True
