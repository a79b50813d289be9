"""Each model's record describes the weights that ship."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from clues_support import word_model  # noqa: F401
from keyspotter.clues.language.catalogue import dictionary_files
from keyspotter.clues.model.blend import Blend
from keyspotter.clues.model.network import Network
from keyspotter.errors import ModelUnavailableError
from keyspotter.seam import models
from keyspotter.seam.assets import locate, read_tables
from keyspotter.seam.laptop import networks
from keyspotter.vision.words.word_lists import list_files

FOLDER = Path(__file__).parents[1] / "models"
RECORDS = [value for value in vars(models).values() if isinstance(value, models.Model | models.Asset)]
ASSETS = [getattr(record, "file", record) for record in RECORDS]
ASSETS += [*list_files().values(), *dictionary_files().values()]
NETWORKS = [r for r in RECORDS if isinstance(r, models.Model) and r.file.path.endswith(".onnx")]
TYPES = {"tensor(uint8)": np.uint8, "tensor(float)": np.float32, "tensor(int64)": np.int64}


def example(shape, dtype=np.float32):
    return np.ones([size if isinstance(size, int) else 32 for size in shape], dtype)


def assert_shapes(outputs, model):
    assert list(outputs) == list(model.outputs)
    for name, shape in model.outputs.items():
        for stated, found in zip(shape, outputs[name].shape, strict=True):
            assert isinstance(stated, str) or stated == found


def test_every_shipped_file_has_a_record_and_matches_it():
    shipped = {path for path in FOLDER.rglob("*") if path.suffix in (".onnx", ".npz", ".json")}
    assert {locate(asset) for asset in ASSETS if not asset.hub} == {path.resolve() for path in shipped}


@pytest.mark.parametrize("model", NETWORKS, ids=lambda model: model.file.path)
def test_a_network_has_the_names_and_shapes_of_its_record(model, request):
    if model.file.hub:
        request.getfixturevalue("word_model")
        assert locate(model.file).stat().st_size == model.file.size
    types = {each.name: TYPES[each.type] for each in networks.open_session(locate(model.file)).get_inputs()}
    assert set(types) == set(model.inputs)
    inputs = {name: example(shape, types[name]) for name, shape in model.inputs.items()}
    assert_shapes(networks.run(model, **inputs), model)


def test_the_numpy_networks_have_the_shapes_of_their_records():
    associations, blend = (
        Network(read_tables(models.ASSOCIATIONS.file)),
        Blend(read_tables(models.BLEND.file)),
    )
    assert_shapes(vars(associations(example(models.ASSOCIATIONS.inputs["vectors"]))), models.ASSOCIATIONS)
    assert_shapes({"scores": blend(example(models.BLEND.inputs["measures"]))}, models.BLEND)


@pytest.mark.parametrize("change", [{"sha256": "0" * 64}, {"path": "missing.onnx"}])
def test_other_weights_are_refused_with_the_cure(change):
    other = replace(models.TILE_READER, file=replace(models.TILE_READER.file, **change))
    with pytest.raises(ModelUnavailableError, match="Reinstall"):
        networks.prepare(other)


def test_the_clue_tables_fit_their_budget():
    assert sum(path.stat().st_size for path in (FOLDER / "clues").glob("*.npz")) <= 30_000_000
