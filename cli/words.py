"""What `guess` and `clues` share: their options, the download's progress and the warnings."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.progress import DownloadColumn, Progress

from ..errors import KeyspotterError
from .output import console, error_console, printable

if TYPE_CHECKING:
    from ..assistant.common.problems import Notice

WordsOption = Annotated[
    str,
    typer.Option(
        "--words",
        metavar="A,B,...",
        help="The words, row by row, with commas, semicolons or lines. Or a file, or - for standard input.",
    ),
]
BoardOption = Annotated[
    str | None, typer.Option("--board", help="The covered tiles, such as ...R./.N.../...../...../...B.")
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language", metavar="CODE", help="Such as de or es. By default it is told from the words."
    ),
]
HistoryOption = Annotated[
    list[str] | None,
    typer.Option(
        "--history", metavar="CLUES", help="The earlier clues, oldest first: red ocean 2, blue music 3"
    ),
]


def words_text(source: str) -> str:
    """The text that --words stands for."""
    from ..assistant.common.text_files import read_text
    from ..clues.errors import BadWordsError

    if source == "-":
        return standard_input(BadWordsError, "Give the words as plain text.")
    # Unlike Path.exists, this does not raise for a pasted list that is too long for a file name.
    is_file = os.path.exists(source) or source.lower().endswith((".txt", ".csv", ".tsv"))  # noqa: PTH110
    return read_text(Path(source), BadWordsError) if is_file else source


def standard_input(error: type[KeyspotterError], cure: str) -> str:
    from ..assistant.common.text_files import MAX_BYTES, decode_text

    try:
        return decode_text(sys.stdin.buffer.read(MAX_BYTES))
    except UnicodeError:
        raise error(f"Standard input is not text. {cure}") from None


@contextmanager
def download_progress() -> Iterator[Callable[[int], None]]:
    """A bar on stderr that appears only if the word model has to be fetched."""
    from ..clues.model.loader import TOTAL_BYTES

    bar = Progress(
        *Progress.get_default_columns(), DownloadColumn(), console=error_console, redirect_stdout=False
    )
    task = bar.add_task("Fetching the word model, once", total=TOTAL_BYTES)

    def report(fetched: int) -> None:
        bar.start()
        bar.update(task, completed=fetched)

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()


def print_language(code: str | None) -> None:
    """English goes without saying."""
    from ..clues.language.catalogue import ENGLISH, NAMES

    if code and code != ENGLISH:
        console.print(f"Playing in {NAMES[code]}. --language sets another.", style="dim", soft_wrap=True)


def print_warnings(warnings: "Iterable[Notice]") -> None:
    for notice in warnings:
        console.print(printable(notice.message), style="yellow", soft_wrap=True)
