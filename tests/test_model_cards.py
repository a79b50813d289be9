"""A model card describes the weights that ship, not earlier ones."""

import hashlib
from importlib.resources import files

import pytest


@pytest.mark.parametrize("name", ["detector", "tiles", "keys"])
def test_the_card_has_the_weights_hash(name):
    models = files("keyspotter.models")
    card = (models / "README.md").read_text("utf-8").split(f"## {name}.onnx")[1].split("##")[0]
    assert hashlib.sha256((models / f"{name}.onnx").read_bytes()).hexdigest() in card
