"""Finds MiniLM's files: in a folder that the user chose, in the Hugging Face cache, or by downloading."""

import hashlib
import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..errors import ModelUnavailableError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FOLDER_SETTING = "KEYSPOTTER_MINILM_DIR"
# The shipped tables were computed with exactly these files; another export would silently skew every chance.
FILES = {
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
TOTAL_BYTES = 23_684_031

Progress = Callable[[int], None]

_CURE = (
    "Connect to the internet and try again, or copy tokenizer.json and onnx/model_quantized.onnx from "
    f"the Hugging Face model {REPOSITORY} into a folder and set {FOLDER_SETTING} to it. "
    "Everything but clues and guesses works without it."
)


def is_on_disk() -> bool:
    """Whether the model can be loaded without the network."""
    return all(_local(name) for name in FILES)


def model_files(progress: Progress | None = None) -> tuple[Path, Path]:
    """The tokenizer and the network, fetched if need be. `progress` hears the bytes fetched so far."""
    paths: list[Path] = []
    for name, digest in FILES.items():
        path = _local(name) or _fetch(name, sum(done.stat().st_size for done in paths), progress)
        if hashlib.sha256(path.read_bytes()).hexdigest() != digest:
            raise ModelUnavailableError(
                f"The word model's {name} is damaged or is another version. Delete {path.resolve()}. {_CURE}"
            )
        paths.append(path)
    return paths[0], paths[1]


def _local(name: str) -> Path | None:
    if folder := os.environ.get(FOLDER_SETTING):
        # A browser saves both files side by side, and a clone keeps the onnx folder.
        places = (Path(folder).expanduser() / place for place in (name, Path(name).name))
        return next((place for place in places if place.is_file()), None)
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    return Path(cached) if isinstance(cached, str) else None


def _fetch(name: str, before: int, progress: Progress | None) -> Path:
    if folder := os.environ.get(FOLDER_SETTING):
        raise ModelUnavailableError(
            f"{FOLDER_SETTING} is {folder}, which has no {name}. Copy that file there from the Hugging Face "
            f"model {REPOSITORY}, or unset {FOLDER_SETTING} to have it downloaded."
        )
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Reporter(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*args, **options | {"file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            if progress:
                progress(min(before + int(self.n), TOTAL_BYTES))

    if progress:
        progress(before)
    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION, token=False, tqdm_class=Reporter))
    except Exception as error:  # The hub's client lets its HTTP library's and the disk's errors through.
        raise ModelUnavailableError(
            f"The word model (24 MB) could not be downloaded ({type(error).__name__}). {_CURE}"
        ) from error
