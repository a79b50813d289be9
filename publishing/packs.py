"""What a phone downloads after the page, as packs of files, each cut into pieces named by their hash.

A piece is small enough to fetch again after an interruption, and keeps its name for as long as it is
unchanged. It is compressed here, since a plain host may not do so.
"""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import TypedDict

from ..clues.language.catalogue import NAMES, dictionary_files
from ..seam import models
from ..seam.assets import is_at_hand, locate
from ..vision.words.word_lists import list_files
from . import cache
from .pins import ONNXRUNTIME, PYODIDE, TOKENIZERS
from .python_files import libraries, our_code, standard_library
from .runtimes import Say, fetch_all, npm_files

FOLDER = "core"
_FORMAT_VERSION = 1
_PIECE_BYTES = 2**21
_FIRST_LANGUAGE = "en"
_NETWORK_MEMORY_BYTES = 2**28
"""Over three times what the reader and the clue model take together."""
_WASM_PAGE_BYTES = 2**16


class Piece(TypedDict):
    path: str
    hash: str
    """Of the piece before compression."""
    size: int
    """The bytes to download."""


@dataclass
class Packs:
    """A file whose name starts with a slash goes into Python's file system. The worker runs the others."""

    listing: dict[str, dict[str, list[Piece]]] = field(default_factory=dict)
    pieces: dict[str, bytes] = field(default_factory=dict)

    def add(self, pack: str, files: dict[str, bytes]) -> None:
        self.listing[pack] = {
            name: [self._piece(data[at : at + _PIECE_BYTES]) for at in range(0, len(data), _PIECE_BYTES)]
            for name, data in files.items()
        }

    def pieces_of(self, pack: str) -> list[Piece]:
        return [piece for pieces in self.listing[pack].values() for piece in pieces]

    def manifest(self) -> bytes:
        return json.dumps({"version": _FORMAT_VERSION, "packs": self.listing}).encode()

    def _piece(self, data: bytes) -> Piece:
        digest = cache.sha256(data)
        # Not named .gz, which some hosts would unpack on the way and others would not.
        path = f"{FOLDER}/{digest[:20]}.bin"
        self.pieces[path] = cache.remembered(f"{digest}.gz", partial(gzip.compress, data, 6, mtime=0))
        return Piece(path=path, hash=digest, size=len(self.pieces[path]))


def build_packs(say: Say) -> Packs:
    """Raises a KeyspotterError if a runtime or a model is neither cached nor to be had."""
    fetch_all(say)
    say("Compiling and packing. The first time, this takes about a minute.")
    assets = _recorded_assets()
    for_clues = [asset for asset in assets if asset.hub or asset.path.startswith("clues/")]
    lists = dict(list_files())
    for_reading = [*(asset for asset in assets if asset not in for_clues), lists.pop(_FIRST_LANGUAGE)]
    packs = Packs()
    packs.add("reader", _runtimes() | libraries() | our_code() | _model_files(for_reading))
    packs.add("lists", _model_files(lists.values()))
    if not is_at_hand(for_clues):
        say("Downloading the word model from Hugging Face.")
    packs.add("clues", _model_files(for_clues) | _tokeniser())
    for code, dictionary in dictionary_files().items():
        packs.add(NAMES[code], _model_files([dictionary]))
    return packs


def _recorded_assets() -> list[models.Asset]:
    records = [each.file if isinstance(each, models.Model) else each for each in vars(models).values()]
    return [record for record in records if isinstance(record, models.Asset)]


def _model_files(assets: Iterable[models.Asset]) -> dict[str, bytes]:
    return {f"/models/{asset.path}": locate(asset).read_bytes() for asset in assets}


def _runtimes() -> dict[str, bytes]:
    python = npm_files(PYODIDE, ["pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs", "pyodide-lock.json"])
    # The plain build, run on one thread. The WebGPU one crashes Safari, and threads need special headers.
    script, wasm = npm_files(
        ONNXRUNTIME, ["dist/ort-wasm-simd-threaded.mjs", "dist/ort-wasm-simd-threaded.wasm"]
    ).values()
    return {
        **python,
        "stdlib.zip": standard_library(),
        "ort.mjs": _with_memory_capped(script),
        "ort.wasm": wasm,
    }


def _with_memory_capped(script: bytes) -> bytes:
    """WebKit reserves a shared memory's whole maximum, and iPhones refuse 4 GiB. No option sets it."""
    before, after = script.split(b"maximum:65536,")
    return b"%smaximum:%d,%s" % (before, _NETWORK_MEMORY_BYTES // _WASM_PAGE_BYTES, after)


def _tokeniser() -> dict[str, bytes]:
    (script,) = npm_files(TOKENIZERS, ["dist/tokenizers.min.mjs"]).values()
    return {"tokenizers.mjs": script}
