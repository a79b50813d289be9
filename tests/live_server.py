"""`keyspotter serve` in a process of its own, on a free loopback port."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(*options):
    """Yields the process and its address."""
    command = [sys.executable, "-m", "keyspotter.cli", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            greeting = process.stdout.readline()
            address = re.search(r"https?://[\d.]+:\d+", greeting)
            assert address, f"The server did not start: {greeting}"
            yield process, address[0]
        finally:
            process.terminate()
