"""The page's scripts and styles as a phone gets them. Every screen loads at once, so they must be small."""

import json
import re
from importlib.resources import files

STYLESHEET = "styles.css"
# Later sheets build on these, in this order. The rest follow by name.
_FIRST_SHEETS = ("styles/base.css", "styles/controls.css", "styles/overlays.css")
_SCRIPT_COMMENT = re.compile(rb"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_INDENT = re.compile(rb"^ +", re.MULTILINE)
_STYLE_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)


def lean_script(source: bytes) -> bytes:
    """A script without its comments and indents. Lines keep their numbers, for the browser's errors."""
    code = _SCRIPT_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return _INDENT.sub(b"", code)


def stylesheet() -> bytes:
    """Every folder's style sheets as one."""
    web = files("keyspotter.web")
    folders = [folder for folder in web.iterdir() if folder.is_dir()]
    found = {f"{folder.name}/{file.name}" for folder in folders for file in folder.iterdir()}
    rest = sorted(path for path in found - set(_FIRST_SHEETS) if path.endswith(".css"))
    return _STYLE_COMMENT.sub(
        b"", b"".join(web.joinpath(path).read_bytes() for path in (*_FIRST_SHEETS, *rest))
    )


def editions_script() -> bytes:
    """`data/editions.json` as a script, because older phones cannot import JSON."""
    editions = json.loads(files("keyspotter.data").joinpath("editions.json").read_bytes())
    return f"self.KEYSPOTTER_EDITIONS = {json.dumps(editions)};\n".encode()
