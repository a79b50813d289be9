"""The browser's side of the seam: Pyodide, with the worker's JavaScript behind it."""

import sys
from importlib import import_module

from . import host
from .native import NativeModules

_SEAM = __name__.rpartition(".")[0]
_STANDS_FOR = {
    "assets": "assets",
    "assignment": "assignment",
    "chat": "laptop_only",
    "decoder.decode": "decode",
    "decoder.encode": "laptop_only",
    "networks": "networks",
    "pixels": "pixels",
    "products": "products",
    "tokens": "tokens",
}


def install(services: host.Services) -> None:
    """Put these modules in place of the laptop's. Call it before anything imports NumPy or the core."""
    host.services = services
    sys.meta_path.insert(0, NativeModules())
    for theirs, ours in _STANDS_FOR.items():
        sys.modules[f"{_SEAM}.{theirs}"] = import_module(f".{ours}", __name__)
