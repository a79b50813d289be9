"""What only the phone app asks for. None of it is part of the API."""

from fastapi import APIRouter, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from ...assistant.decks.store import named_deck
from ...publishing.assets import editions_script
from ...publishing.site import site_files, site_settings

router = APIRouter(include_in_schema=False)

_REVALIDATE = {"Cache-Control": "no-cache"}


class _Compressed(Response):
    """As the page's own files are, since these are part of its first load."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await GZipMiddleware(super().__call__)(scope, receive, send)


@router.get("/site.json")
def settings() -> Response:
    content = site_settings(named_deck(), server=True)
    return _Compressed(content, media_type="application/json", headers=_REVALIDATE)


@router.get("/editions.js")
def editions() -> Response:
    return _Compressed(editions_script(), media_type="text/javascript", headers=_REVALIDATE)


@router.get("/release.js")
def release() -> Response:
    script = site_files(named_deck(), server=True)["release.js"]
    return _Compressed(script, media_type="text/javascript", headers=_REVALIDATE)
