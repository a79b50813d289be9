"""Progress on stderr, which leaves stdout to the results."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.progress import MofNCompleteColumn, Progress

from .output import error_console

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], total: int, label: str, printing: bool = False) -> Iterator[Item]:
    if total < 2:
        yield from items
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    shares_terminal = sys.stdout.isatty() and error_console.is_terminal
    progress = Progress(*columns, console=error_console, transient=shares_terminal, redirect_stdout=False)
    task = progress.add_task(label, total=total)
    with progress:
        for item in items:
            # The bar steps aside while the caller prints a result on the same screen.
            if shares_terminal and printing:
                progress.stop()
            yield item
            progress.advance(task)
            progress.start()
