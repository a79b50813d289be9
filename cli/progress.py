"""Progress on stderr, which leaves stdout to the results."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.progress import MofNCompleteColumn, Progress

from .output import error_console

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    if total < 2:
        yield from items
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Rich prints redirected lines above the bar, but on stderr: right only when both are the terminal.
    progress = Progress(*columns, console=error_console, redirect_stdout=sys.stdout.isatty())
    with progress:
        yield from progress.track(items, total, description=label)
