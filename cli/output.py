"""Printing for people and for programs."""

import io
import json
import sys
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.text import Text

from ..errors import KeyspotterError

if TYPE_CHECKING:
    from pydantic import BaseModel

# Markup is off so that file names and words stay text. Style with `rich.text.Text`.
console = Console(markup=False, highlight=False, emoji=False)
error_console = Console(markup=False, highlight=False, emoji=False, stderr=True)


def printable(text: str) -> str:
    """`text` with its control characters spelled out, so that it cannot steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def print_json(result: "BaseModel | dict[str, Any] | list[Any]") -> None:
    """One line of JSON, in ASCII so that it survives any console encoding."""
    data = result if isinstance(result, dict | list) else result.model_dump(mode="json")
    print(json.dumps(data, separators=(",", ":")), flush=True)


def print_json_error(error: KeyspotterError) -> None:
    print_json({"error": {"code": error.code, "message": str(error)}})


def print_error(error: KeyspotterError, as_json: bool) -> None:
    if as_json:
        print_json_error(error)
    else:
        print_problem(str(error))


def print_problem(message: str) -> None:
    error_console.print(Text.assemble(("Error: ", "bold red"), printable(message)), soft_wrap=True)


def tolerate_any_text() -> None:
    """A console with a narrow encoding shows a stand-in for a character instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
