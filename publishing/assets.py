"""The page's scripts and styles as a phone gets them. Every screen loads at once, so they must be small."""

import json
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import cast

import rcssmin
import rjsmin

STYLESHEET = "styles.css"
# Windows takes these from its registry, where .js is often text/plain and modules then fail to load.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; "
    "connect-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
# Later sheets build on these, in this order. The rest follow by name.
_FIRST_SHEETS = ("styles/base.css", "styles/controls.css", "styles/overlays.css")
LATER_SHEETS = ("photo/photo.css", "review/review.css", "teach/teach.css", "watch/watch.css")
"""Their modules load them on first use."""


def lean_script(source: bytes) -> bytes:
    """tests/test_minifying.py names any module whose meaning this would change."""
    return cast(bytes, rjsmin.jsmin(source))


def stylesheet() -> bytes:
    """The style sheets that load with the page, as one."""
    web = files("keyspotter.web")
    found = {path for path, _ in walk(web)}
    rest = sorted(path for path in found - {*_FIRST_SHEETS, *LATER_SHEETS} if path.endswith(".css"))
    joined = b"".join(web.joinpath(path).read_bytes() for path in (*_FIRST_SHEETS, *rest))
    return cast(bytes, rcssmin.cssmin(joined))


def editions_script() -> bytes:
    """`data/editions.json` and `languages.json` as a script, because older phones cannot import JSON."""
    data = files("keyspotter.data")
    joined = {
        name: json.loads(data.joinpath(f"{name}.json").read_bytes())[name]
        for name in ("editions", "languages")
    }
    return f"self.KEYSPOTTER_EDITIONS={json.dumps(joined, separators=(',', ':'))};\n".encode()


def static_page(page: bytes) -> bytes:
    """`index.html` with its policy inside, since a static host sends none."""
    # Where a worker takes its page's policy, it must be able to run the runtimes that it has unpacked.
    policy = f"{CONTENT_POLICY}; script-src 'self' blob: 'wasm-unsafe-eval'"
    tag = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />\n    '
    return page.replace(b"<title>", tag.encode() + b"<title>", 1)


def walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    """Each file below a folder of the package, with its path after `prefix`."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir():
            yield from walk(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()
