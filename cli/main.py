"""The entry point. Each module in `commands` is the subcommand of the same name.

A module offers a function `command`, or a Typer `app` if it has subcommands of its own. It imports
anything heavy inside its functions, so that `--help` stays instant.
"""

import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from ..errors import KeyspotterError
from ..seam.decoder.out_of_memory import OutOfMemoryError, is_out_of_memory
from . import commands
from .output import print_error, print_json_error, tolerate_any_text


def build_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_root)
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=found.name)
        else:
            app.command(found.name)(module.command)
    return app


def run(arguments: list[str]) -> int:
    """Run one command line and return its exit status."""
    as_json = "--json" in arguments
    try:
        build_app()(arguments, prog_name="keyspotter")
    except SystemExit as stop:
        # Typer has told people on stderr; programs get the error form as well.
        if as_json and stop.code == 2:
            explain = getattr(stop.__context__, "format_message", lambda: "Wrong usage. See --help.")
            print_json_error(KeyspotterError(explain()))
        return int(stop.code or 0)
    except KeyspotterError as error:
        print_error(error, as_json)
        return 1
    except OSError as error:
        place = f": {error.filename}" if error.filename else ""
        message = f"{error.strerror or error}{place}. Check the path, its permissions and the free space."
        print_error(KeyspotterError(message), as_json)
        return 1
    except Exception as error:
        if not is_out_of_memory(error):
            raise
        print_error(OutOfMemoryError(), as_json)
        return 1
    return 0


def main() -> None:
    # Our matrices are tiny: BLAS threads would only spin, and take cores from other photos.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    tolerate_any_text()
    sys.exit(run(sys.argv[1:]))


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("keyspotter"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """An unofficial Codenames assistant: snap the table, see the key."""
