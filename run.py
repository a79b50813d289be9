#!/usr/bin/env python3
"""Run Keyspotter from a checkout, installing it into .venv the first time.

python3 run.py serve --lan     any keyspotter command
python3 run.py test            the tests; further arguments go to pytest (-n0 for one process)
python3 run.py test --quick    the quick ones, for everyday work
"""

# Standard library only, and old syntax, so that an old Python gets as far as finding a newer one.
from __future__ import annotations

import hashlib
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
OLDEST_PYTHON = (3, 11)
SAFEST_PYTHON = "3.13"
"""The newest for which every dependency has wheels on Linux, Windows and both kinds of Mac."""
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
DOWNLOADS = "https://www.python.org/downloads/"

# Where installers and version managers put Pythons that are not on PATH.
PYTHON_PLACES = [
    (os.environ.get("PYENV_ROOT", "~/.pyenv"), "versions/*/bin/python3"),
    ("~/.local/share/uv/python", "*/bin/python3"),
    ("/Library/Frameworks/Python.framework/Versions", "*/bin/python3"),
    ("/opt/homebrew/opt", "python@3.*/libexec/bin/python"),
    ("/usr/local/opt", "python@3.*/libexec/bin/python"),
    ("~/AppData/Local/Programs/Python", "Python3*/python.exe"),
]
# Prints the version, and the kind of build, which together decide the wheels that fit.
DESCRIBE = (
    "import sys, sysconfig; "
    "print('%d.%d' % sys.version_info[:2], sysconfig.get_platform(), sysconfig.get_config_var('EXT_SUFFIX'))"
)


class UnsuitablePythonError(Exception):
    """Another Python may do better."""


def install(extra: str) -> None:
    """Install unless this very pyproject.toml was already installed from this very folder."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"keyspotter-{extra or 'app'}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    say("Installing Keyspotter into .venv. This takes a minute or two, once.")
    install_with_any_python(f".[{extra}]" if extra else ".")
    stamp.write_text(wanted)


def install_with_any_python(target: str) -> None:
    objections, tried = [], set()
    for python, build in suitable_pythons():
        if build in tried:
            continue
        name = f"Python {build.split()[0]}"
        if python not in (str(PYTHON), sys.executable):
            say(f"Trying {name} at {python}.")
        try:
            if python != str(PYTHON):
                create_venv(python)
            tried.add(build)
            pip_install(target)
            return
        except UnsuitablePythonError as objection:
            objections.append(f"{name} {objection}.")
    if not objections:
        sys.exit(f"Keyspotter needs Python 3.11 or later. Install Python {SAFEST_PYTHON}: {DOWNLOADS}")
    cure = (
        f"Install 64-bit Python {SAFEST_PYTHON} from {DOWNLOADS} and run the same command, which will find "
        "it. If you have that one already, update the operating system."
    )
    sys.exit("\n".join([*dict.fromkeys(objections), cure] if tried else dict.fromkeys(objections)))


def suitable_pythons() -> Iterator[tuple[str, str]]:
    """Each Python that is new enough, with its build: that of .venv, this one, then the rest newest first."""
    own = [str(PYTHON)] if output_of([*PIP, "--version"]) else []
    yield from new_enough([*own, sys.executable])
    yield from sorted(new_enough(other_pythons()), key=lambda pair: version_of(pair[1]), reverse=True)


def new_enough(pythons: list[str]) -> Iterator[tuple[str, str]]:
    for python in dict.fromkeys(pythons):
        build = output_of([python, "-c", DESCRIBE])
        if version_of(build) >= OLDEST_PYTHON:
            yield python, build


def other_pythons() -> list[str]:
    on_path = [path for folder in os.get_exec_path() for path in Path(folder).glob("python3*")]
    found = [path for path in on_path if re.fullmatch(r"python3(\.\d+)?(\.exe)?", path.name)]
    found += [path for folder, pattern in PYTHON_PLACES for path in Path(folder).expanduser().glob(pattern)]
    launcher = output_of(["py", "-0p"]) if os.name == "nt" else ""
    # A Python inside .venv would be deleted by the making of a new one.
    outside = [str(path) for path in found if VENV not in path.parents]
    return outside + re.findall(r"[A-Za-z]:\\.*\.exe", launcher)


def version_of(build: str) -> tuple[int, ...]:
    found = re.match(r"(\d+)\.(\d+) ", build)
    return tuple(map(int, found.groups())) if found else ()


def create_venv(python: str) -> None:
    # Standard output is kept for the command itself, which may be printing JSON.
    if subprocess.run([python, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr).returncode:
        raise UnsuitablePythonError(
            "could not create .venv. Check that you may write here; on Debian or Ubuntu, install python3-venv"
        )


def pip_install(target: str) -> None:
    # Wheels only: compiling a dependency takes many minutes, and needs tools that few players have.
    command = [*PIP, "install", "--quiet", "--only-binary", ":all:", "-e", target]
    done = subprocess.run(command, cwd=ROOT, stdout=sys.stderr, stderr=subprocess.PIPE)
    complaint = done.stderr.decode(errors="replace")
    sys.stderr.write(complaint)
    if not done.returncode:
        return
    if "No space left" in complaint or "not enough space" in complaint:
        sys.exit("The disk is full. Free about 1 GB and run the same command.")
    # pip says "No matching distribution" both when it has no connection and when there is no wheel.
    if not index_answers():
        sys.exit("pip cannot reach its package index. Check the internet connection and try again.")
    missing = re.search(r"No matching distribution found for ([\w.-]+)", complaint)
    if missing or "ResolutionImpossible" in complaint:
        package = missing.group(1) if missing else "a package that Keyspotter needs"
        raise UnsuitablePythonError(f"has no ready-made build (wheel) of {package} for this computer")
    sys.exit("The install failed, for the reason above. Once that is put right, run the same command.")


def index_answers() -> bool:
    """Fetch pip itself, whose one wheel suits every Python."""
    with tempfile.TemporaryDirectory() as folder:
        return bool(output_of([*PIP, "download", "--no-deps", "--retries", "1", "--dest", folder, "pip"]))


def output_of(command: list[str]) -> str:
    """Empty if the command cannot run, or fails."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *IN_PARALLEL, *arguments[1:]]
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
