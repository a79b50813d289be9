"""Finds compiled modules, which cannot be loaded from the archive that holds the rest of their package."""

from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path

FOLDER = "/native"


class NativeModules:
    def __init__(self) -> None:
        self._names = {file.stem for file in Path(FOLDER).iterdir()}

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        return spec_from_loader(name, ExtensionFileLoader(name, f"{FOLDER}/{name}.so"))
