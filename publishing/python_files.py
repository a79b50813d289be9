"""The Python that a phone needs, by its place in the worker's file system."""

import io
import zipfile
from fnmatch import fnmatch
from importlib.resources import files

from .assets import walk
from .bytecode import compiled_archive
from .pins import PYODIDE, WHEELS
from .runtimes import contents, npm_files

_OUR_PARTS = ("assistant", "clues", "engine", "phone", "seam", "vision")
_OUR_MODULES = ("__init__.py", "calls.py", "errors.py", "settings.py")
_OUR_DATA = ("data/editions.json", "data/languages.json", "data/nouns.txt")

# Large, and imported by nothing that the phone runs.
_UNUSED_STANDARD = (
    "_pydatetime.py", "_pyio.py", "_pyrepl/*", "bdb.py", "configparser.py", "doctest.py",
    "encodings/cp[0-35-9]*", "encodings/iso*", "encodings/mac*", "ftplib.py", "html/*", "imaplib.py",
    "mailbox.py", "multiprocessing/*", "optparse.py", "pdb.py", "pickletools.py", "plistlib.py", "pydoc.py",
    "smtplib.py", "tarfile.py", "unittest/*", "wsgiref/*", "xmlrpc/*",
)  # fmt: skip
_UNUSED_LIBRARIES = (
    "*/tests/*", "*_tests.*", "numpy/_core/_simd.*", "numpy/_pyinstaller/*", "numpy/conftest.py",
    "numpy/f2py/*", "numpy/fft/*", "numpy/linalg/lapack_lite.*", "numpy/polynomial/*",
    "numpy/random/_examples/*", "numpy/testing/*", "pydantic/mypy.py", "pydantic/v1/*",
)  # fmt: skip


def standard_library() -> bytes:
    (archive,) = npm_files(PYODIDE, ["python_stdlib.zip"]).values()
    return compiled_archive(_sources(_unpacked(archive, _UNUSED_STANDARD)))


def libraries() -> dict[str, bytes]:
    """One archive of the wheels' Python, and each compiled module where seam/browser/native.py looks."""
    found = {
        path: data for pin in WHEELS for path, data in _unpacked(contents(pin), _UNUSED_LIBRARIES).items()
    }
    native = {
        f"/native/{path.partition('.')[0].replace('/', '.')}.so": data
        for path, data in found.items()
        if path.endswith(".so")
    }
    return {"/python/libraries.zip": compiled_archive(_sources(found)), **native}


def our_code() -> dict[str, bytes]:
    """In an archive of its own, so that an update downloads little else."""
    package = files("keyspotter")
    found = {path: package.joinpath(path).read_bytes() for path in _OUR_MODULES}
    for part in _OUR_PARTS:
        found.update(walk(package.joinpath(part), f"{part}/"))
    sources = {
        f"keyspotter/{path}": source
        for path, source in _sources(found).items()
        if not path.startswith("seam/laptop/")
    }
    return {
        "/python/keyspotter.zip": compiled_archive(sources),
        **{f"/{path}": package.joinpath(path).read_bytes() for path in _OUR_DATA},
        **dict(walk(package.joinpath("data/decks"), "/data/decks/")),
    }


def _unpacked(archive: bytes, unused: tuple[str, ...]) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as packed:
        wanted = [path for path in packed.namelist() if not any(fnmatch(path, each) for each in unused)]
        return {path: packed.read(path) for path in wanted}


def _sources(found: dict[str, bytes]) -> dict[str, bytes]:
    return {path: data for path, data in found.items() if path.endswith(".py")}
