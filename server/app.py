"""The application: every module in `routes` offers a `router`, and the page is served at the root."""

import pkgutil
from importlib import import_module
from importlib.metadata import version

from fastapi import FastAPI

from . import routes
from .errors import DOCUMENTED_ERRORS, install_error_handlers
from .page import serve_page


def create_app() -> FastAPI:
    app = FastAPI(
        title="Keyspotter",
        summary="An unofficial Codenames assistant: snap the table, see the key.",
        version=version("keyspotter"),
        responses=DOCUMENTED_ERRORS,
        docs_url=None,
        redoc_url=None,
    )
    install_error_handlers(app)
    for found in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{found.name}").router)
    serve_page(app)
    return app
