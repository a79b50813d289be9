"""Runs the app's own unit tests, so that one command tests everything."""

import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not on PATH.")
def test_the_rules_for_joining_photos():
    script = Path(__file__).with_name("js_game.test.mjs")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
