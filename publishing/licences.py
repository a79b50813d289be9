"""The licences of everything that the whole site holds, as one text file."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from importlib.metadata import files as installed_files
from importlib.resources import files

from .pins import LICENCE_TEXTS, ONNXRUNTIME, PYODIDE, TOKENIZERS, WHEEL_PYTHON, WHEELS
from .runtimes import contents, npm_files

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def licence_file() -> bytes:
    parts = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in _licences()]
    return "\n\n".join(parts).encode()


def _licences() -> Iterator[tuple[str, str]]:
    yield from _our_own()
    for path in ("words/README.md", "clues/README.md", "languages/README.md", "clues/WORDNET-LICENSE"):
        yield f"Keyspotter's models: {path}", files("keyspotter.models").joinpath(path).read_text("utf-8")
    # These come without a licence file of their own.
    yield f"Pyodide {PYODIDE.version} (source: github.com/pyodide/pyodide)", _standard_text("MPL-2.0")
    yield f"Python {WHEEL_PYTHON}, copyright the Python Software Foundation", _standard_text("Python-2.0.1")
    yield "all-MiniLM-L6-v2, by Sentence Transformers and converted by Xenova", _standard_text("Apache-2.0")
    yield from _installed("onnxruntime", f"ONNX Runtime Web {ONNXRUNTIME.version}")
    yield f"{TOKENIZERS.name} {TOKENIZERS.version}", npm_files(TOKENIZERS, ["LICENSE"])["LICENSE"].decode()
    for pin in WHEELS:
        with zipfile.ZipFile(io.BytesIO(contents(pin))) as wheel:
            for path in wheel.namelist():
                if ".dist-info/" in path and _LICENCE_FILE.search(path) and not path.endswith("/"):
                    yield f"{pin.name} {pin.version}: {path}", wheel.read(path).decode(errors="replace")


def _our_own() -> Iterator[tuple[str, str]]:
    """A checkout has them at its top, where they are newer than the copies made when it was installed."""
    in_checkout = [files("keyspotter").joinpath(name) for name in ("LICENSE", "NOTICE")]
    if all(file.is_file() for file in in_checkout):
        return ((f"Keyspotter: {file.name}", file.read_text("utf-8")) for file in in_checkout)
    return _installed("keyspotter", "Keyspotter")


def _installed(package: str, title: str) -> Iterator[tuple[str, str]]:
    for path in installed_files(package) or []:
        is_at_top = len(path.parts) <= 2 or path.parts[0].endswith(".dist-info")
        if is_at_top and _LICENCE_FILE.search(path.name):
            yield f"{title}: {path.name}", path.read_binary().decode(errors="replace")


def _standard_text(identifier: str) -> str:
    (record,) = npm_files(LICENCE_TEXTS, [f"licenses/{identifier}.json"]).values()
    return json.loads(record)["licenseText"]
