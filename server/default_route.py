"""Which adapter leads to the router, read from the system's routing table. No packet is sent."""

import subprocess
import sys
from pathlib import Path

_ANYWHERE = "0.0.0.0"
_PATIENCE_SECONDS = 3


def default_routes() -> list[str]:
    """The adapters that have a default route, preferred first: names, or on Windows addresses."""
    try:
        if sys.platform == "linux":
            return from_linux(Path("/proc/net/route").read_text(errors="replace"))
        if sys.platform == "win32":
            return from_windows(_output_of("route", "print", "-4"))
        return from_bsd(_output_of("netstat", "-rn", "-f", "inet"))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []


def from_linux(table: str) -> list[str]:
    """Columns: adapter, destination, gateway, flags, references, uses, metric, mask."""
    rows = [row for row in _rows(table, 8) if row[1] == row[7] == "00000000"]
    return [row[0] for row in sorted(rows, key=lambda row: int(row[6]))]


def from_windows(table: str) -> list[str]:
    """Columns: destination, mask, gateway, adapter's address, metric. Only the headings are translated."""
    rows = [row for row in _rows(table, 5) if row[0] == row[1] == _ANYWHERE and row[-1].isdigit()]
    return [row[-2] for row in sorted(rows, key=lambda row: int(row[-1]))]


def from_bsd(table: str) -> list[str]:
    """Columns: destination, gateway, flags, adapter. Without the flag G there is no router behind it."""
    return [row[3] for row in _rows(table, 4) if row[0] in ("default", _ANYWHERE) and "G" in row[2]]


def _rows(table: str, least_columns: int) -> list[list[str]]:
    return [row for row in map(str.split, table.splitlines()) if len(row) >= least_columns]


def _output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=_PATIENCE_SECONDS).stdout.decode("latin-1")
