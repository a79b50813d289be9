"""The application: every module in `routes` offers a `router`, and the page is served at the root."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from ..settings import read_settings
from . import routes
from .browser_guard import BrowserGuard
from .errors import DOCUMENTED_ERRORS, CrashGuard, install_error_handlers
from .limits import Admission, Limits
from .log import start_log
from .memory import return_freed_memory
from .page import serve_page


def create_app(limits: Limits | None = None, allowed_hosts: Iterable[str] = ()) -> FastAPI:
    """`allowed_hosts` are public names to answer to, besides those in KEYSPOTTER_ALLOWED_HOSTS."""
    start_log()
    return_freed_memory()
    app = FastAPIOffline(
        title="Keyspotter",
        summary="An unofficial Codenames assistant: snap the table, see the key.",
        version=version("keyspotter"),
        responses=DOCUMENTED_ERRORS,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
    )
    install_error_handlers(app)
    for found in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{found.name}").router)
    serve_page(app)
    app.add_middleware(Admission, limits=limits or Limits())
    app.add_middleware(CrashGuard)
    hosts = [*allowed_hosts, *read_settings().allowed_hosts]
    app.add_middleware(BrowserGuard, allowed_hosts=hosts)
    return app
