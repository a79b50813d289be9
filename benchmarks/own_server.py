"""A server of the benchmark's own, on a free loopback port."""

import re
import resource
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import httpx


@contextmanager
def own_server() -> Iterator[tuple[httpx.Client, int]]:
    """Yields a client for it, and its process's id."""
    command = [sys.executable, "-m", "keyspotter.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=300, trust_env=False) as client:
                yield client, server.pid
        finally:
            server.terminate()


def peak_megabytes() -> float:
    """The most memory that the server held. Ask once it has stopped."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
