"""One reader for text as people save it, and one writer that never leaves half a file."""

import codecs
import os
import tempfile
from pathlib import Path

from ...errors import KeyspotterError

MAX_BYTES = 16_000_000


def decode_text(data: bytes) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a BOM.

    Raises UnicodeError for anything else.
    """
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252")
    if "\0" in text:
        raise UnicodeError("binary data")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, error: type[KeyspotterError] = KeyspotterError) -> str:
    """A file's text. Any refusal is an `error` that names the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise error(f"There is no file {path}. Check the path.") from None
    except (OSError, ValueError) as cause:
        reason = getattr(cause, "strerror", None) or cause
        raise error(f"Cannot read {path}: {reason}. Give a text file that you may read.") from None
    if len(data) > MAX_BYTES:
        raise error(f"{path} is over {MAX_BYTES // 1_000_000} MB. Check that it is the right file.")
    try:
        return decode_text(data)
    except UnicodeError:
        raise error(f"{path} is not a text file. Save it as plain text in UTF-8.") from None


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 atomically: a crash leaves the old file or the new one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            draft = Path(folder, path.name)
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as cause:
        raise KeyspotterError(f"Cannot write {path}: {cause.strerror}. Choose another place.") from None


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a BOM, UTF-16 shows in the zero bytes beside Latin letters, which all fall on one side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
