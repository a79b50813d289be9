"""One error form for every route."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ..assistant.common.problems import ErrorReply, Problem
from ..errors import KeyspotterError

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
}
"""Any other code is a well-formed request that cannot be answered: 422."""

DOCUMENTED_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorReply, "description": "Refused. The message says why and what to do."},
    503: {"model": ErrorReply, "description": "`busy` (see Retry-After) or `model_unavailable`."},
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
    async def refused(_: Request, error: KeyspotterError) -> JSONResponse:
        return error_response(error.code, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = "; ".join(_describe(fault) for fault in error.errors()[:3])
        return error_response("bad_request", f"{faults}. The fields are listed at /docs.", 422)

    @app.exception_handler(HTTPException)
    async def unroutable(_: Request, error: HTTPException) -> JSONResponse:
        status = error.status_code
        message = _ADVICE.get(status, f"{str(error.detail).rstrip('.')}. See /docs for what to send.")
        return error_response(_CODES.get(status, "bad_request"), message, status, error.headers)

    @app.exception_handler(Exception)
    async def broken(_: Request, error: Exception) -> JSONResponse:
        # The server drops the connection after a crash, so the client must not reuse it.
        message = "Keyspotter failed. Its terminal shows the details."
        return error_response("internal_error", message, headers={"Connection": "close"})


def _describe(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON"
    field = ".".join(str(part)[:40] for part in fault["loc"][1:]) or "body"
    return f"{field}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}"
