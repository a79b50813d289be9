"""Fixtures that any test may use."""

import os
from pathlib import Path

import pytest
from hypothesis import settings
from static_site import packs, site  # noqa: F401

# As in the command: our matrices are tiny, and BLAS threads would only take cores from other tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _private_data_folder(tmp_path_factory):
    """Tests never use the decks, certificate or language model of whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KEYSPOTTER_DATA", str(tmp_path_factory.mktemp("data")))
        for name in list(os.environ):
            if name.startswith(("KEYSPOTTER_ALLOWED_", "KEYSPOTTER_DECODE_", "KEYSPOTTER_LLM_")):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's photos and word data, which the repository may not hold."""
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def client():
    from fastapi.testclient import TestClient
    from keyspotter.server.app import create_app

    with TestClient(create_app()) as client:
        yield client


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process and returns its exit status, stdout and stderr."""
    from keyspotter.cli.main import run

    def run_command(*arguments):
        status = run([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run_command


@pytest.fixture
def reader(monkeypatch):
    from staged_table import StagedReader

    return StagedReader(monkeypatch)
