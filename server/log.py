"""The server's log: what failed and where, but nothing that a request held.

An exception's message can quote a key, a word or a file name, and so can a request's address. So a fault
is logged by its route's pattern, its types and its stack alone.
"""

import errno
import logging
import traceback
from collections.abc import Iterator

from starlette.types import Scope

logger = logging.getLogger("keyspotter.server")


def start_log() -> None:
    """Write to stderr, unless the program that hosts us has set up logging."""
    if not logger.hasHandlers():
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        logger.addHandler(handler)
    logging.getLogger("uvicorn.access").addFilter(_drop_query)


def log_crash(scope: Scope, error: BaseException) -> None:
    logger.error(
        "%s failed. Messages are left out.\n%s", _route(scope), "".join(_stacks(error, set())).rstrip()
    )


def log_unavailable(scope: Scope, code: str) -> None:
    """A good request that the server could not serve."""
    logger.warning("%s was refused: %s.", _route(scope), code)


def _route(scope: Scope) -> str:
    pattern = getattr(scope.get("route"), "path", None)
    return f"{scope['method']} {pattern}" if pattern else "A request"


def _stacks(error: BaseException, seen: set[int]) -> Iterator[str]:
    """The error's causes, then the error itself."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        if cause is not None and id(cause) not in seen:
            yield from _stacks(cause, seen)
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__module__}.{type(error).__qualname__} {_safe_detail(error)}\n"


def _safe_detail(error: BaseException) -> str:
    if isinstance(error, OSError):
        return errno.errorcode.get(error.errno or 0, "")
    return (error.name or "") if isinstance(error, ImportError) else ""


def _drop_query(record: logging.LogRecord) -> bool:
    """No route reads a query, but a client may still put a board in one."""
    if isinstance(record.args, tuple):
        record.args = tuple(part.partition("?")[0] if isinstance(part, str) else part for part in record.args)
    return True
