"""One error form for every route."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..assistant.common.problems import ErrorReply, Problem
from ..errors import KeyspotterError
from ..seam.decoder.out_of_memory import OutOfMemoryError, is_out_of_memory
from .log import log_crash, log_unavailable

STATUSES = {
    "bad_request": 400,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "timeout": 408,
    "too_large": 413,
    "not_an_image": 415,
    "internal_error": 500,
    "busy": 503,
    "model_unavailable": 503,
    "out_of_memory": 503,
}
"""Any other code is a well-formed request that cannot be answered: 422."""

DOCUMENTED_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorReply, "description": "Refused. The message says why and what to do."},
    503: {
        "model": ErrorReply,
        "description": "`busy` (see Retry-After), `model_unavailable` or `out_of_memory`.",
    },
}

_CODES = {status: code for code, status in STATUSES.items()}
_ADVICE = {
    404: "Nothing is at this address. The routes are listed at /docs.",
    405: "This route does not take that method. See /docs.",
}


def error_response(
    code: str, message: str, status: int | None = None, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    reply = ErrorReply(error=Problem(code=code, message=message))
    retry = {"Retry-After": "1"} if code == "busy" else {}
    return JSONResponse(reply.model_dump(), status or STATUSES.get(code, 422), {**retry, **(headers or {})})


def install_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(KeyspotterError)
    async def refused(request: Request, error: KeyspotterError) -> JSONResponse:
        response = error_response(error.code, str(error))
        if response.status_code >= 500:
            log_unavailable(request.scope, error.code)
        return response

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = "; ".join(_describe(fault) for fault in error.errors()[:3])
        return error_response("bad_request", f"{faults}. The fields are listed at /docs.", 422)

    @app.exception_handler(HTTPException)
    async def unroutable(_: Request, error: HTTPException) -> JSONResponse:
        status = error.status_code
        message = _ADVICE.get(status, f"{str(error.detail).rstrip('.')}. See /docs for what to send.")
        return error_response(_CODES.get(status, "bad_request"), message, status, error.headers)


class CrashGuard:
    """Logs and answers a crash. Starlette's own handler would pass it to uvicorn, which logs its message."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        has_answered = False

        async def send_and_note(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            await send(message)

        try:
            await self.app(scope, receive, send_and_note)
        except Exception as error:
            log_crash(scope, error)
            if not has_answered:
                await _crash_response(error)(scope, receive, send)


def _crash_response(error: Exception) -> JSONResponse:
    if is_out_of_memory(error):
        return error_response(OutOfMemoryError.code, str(OutOfMemoryError()))
    return error_response("internal_error", "Keyspotter failed. Its terminal shows where.")


def _describe(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON"
    field = ".".join(str(part)[:40] for part in fault["loc"][1:]) or "body"
    return f"{field}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}"
