"""The phone app's files."""

import mimetypes
from importlib.resources import files

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Windows takes these from its registry, where .js is often text/plain and modules then fail to load.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD") or path.endswith((".py", ".pyc")):
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        # Revalidating is cheap, and a phone never mixes modules from two releases.
        response.headers["Cache-Control"] = "no-cache"
        return response


def serve_page(app: FastAPI) -> None:
    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)
    # A fallback, not a mount at "/", which would also swallow the wrong method on a real route.
    app.router.default = GZipMiddleware(PageFiles(directory=str(files("keyspotter.web")), html=True))
