#!/usr/bin/env python3
"""Run Keyspotter from a checkout, installing it into .venv the first time.

python3 run.py serve --lan     any keyspotter command
python3 run.py test            the tests; further arguments go to pytest
"""

# Standard library only, and old syntax, so that an old Python gets as far as the message below.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extra: str) -> None:
    """Install unless this very pyproject.toml was already installed from this very folder."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"keyspotter-{extra or 'app'}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Keyspotter into .venv. This takes a minute or two, once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        step(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not create .venv. On Debian or Ubuntu, install python3-venv and try again.",
        )
    step(
        [*pip, "install", "--quiet", "--disable-pip-version-check", "-e", f".[{extra}]" if extra else "."],
        "The install failed, for the reason above. Check the internet connection and try again.",
    )
    stamp.write_text(wanted)


def step(command: list[str], advice: str) -> None:
    # Standard output is kept for the command itself, which may be printing JSON.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(advice)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Keyspotter needs Python 3.11 or later: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON), "-m", "keyspotter.cli", *(arguments or ["serve"])]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the child too, so wait for it to finish.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to carry on.")
