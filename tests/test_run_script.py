"""run.py's choice of a Python, with stand-ins for the Pythons that it finds."""

import importlib.util
import os
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-ins are shell scripts.")

# Offline or without a wheel, pip's last words are the same.
NO_MATCH = "ERROR: No matching distribution found for onnxruntime>=1.20"
STAND_IN = """#!/bin/sh
case "$*" in
  -c*) echo "{version} linux-x86_64 .so" ;;
  "-m venv"*) rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python" ;;
  *" install "*) echo "{complaint}" >&2; [ -z "{complaint}" ] ;;
  *" download "*) echo "Saved pip"; {online} ;;
  *) echo "pip 25" ;;
esac
"""


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Takes pip's complaint under each installed Python, the running one first, and installs."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.VENV, run.PYTHON_PLACES = tmp_path / ".venv", []
    run.PYTHON = run.VENV / "bin/python"
    run.PIP[0] = str(run.PYTHON)

    def install(complaints, online="true"):
        for version, complaint in complaints.items():
            python = tmp_path / f"python{version}"
            python.write_text(STAND_IN.format(version=version, complaint=complaint, online=online))
            python.chmod(0o755)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", str(tmp_path / f"python{next(iter(complaints))}"))
            patch.setattr(run, "other_pythons", lambda find=run.other_pythons: ours(find()))
            patch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.defpath}")
            run.install("")
        return run.output_of([str(run.PYTHON), "-c", ""]).split()[0]

    def ours(pythons):
        return [python for python in pythons if Path(python).parent == tmp_path]

    return install


def test_the_running_python_is_used_if_it_suits(computer):
    assert computer({"3.11": "", "3.13": ""}) == "3.11"


@pytest.mark.parametrize(
    "running", [{"3.15": NO_MATCH}, {"3.15": "ERROR: ResolutionImpossible"}, {"3.9": ""}]
)
def test_otherwise_the_newest_that_has_every_wheel(computer, running):
    assert computer({**running, "3.10": "", "3.12": "", "3.13": "", "3.14": NO_MATCH}) == "3.13"


def test_with_no_other_it_names_the_package_and_the_cure_which_then_works(computer):
    with pytest.raises(SystemExit, match=r"3\.15 has no .* of onnxruntime .*\nInstall .* 3\.13") as stop:
        computer({"3.15": NO_MATCH, "3.10": ""})
    assert "internet" not in str(stop.value)
    assert computer({"3.15": NO_MATCH, "3.13": ""}) == "3.13"


@pytest.mark.parametrize(
    ("complaints", "online", "cause"),
    [
        ({"3.12": NO_MATCH, "3.13": ""}, "false", "internet connection"),
        ({"3.12": "OSError: No space left on device"}, "true", "disk is full"),
        ({"3.12": "Permission denied"}, "true", "the reason above"),
        ({"3.9": "", "3.10": ""}, "true", r"needs Python 3\.11"),
    ],
)
def test_each_other_failure_is_told_by_its_own_cause(computer, complaints, online, cause):
    with pytest.raises(SystemExit, match=cause):
        computer(complaints, online)
