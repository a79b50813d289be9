"""Write the ONNX files: python -m keyspotter.training.screens.export runs/screens models/screens"""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
import typer
from onnx import helper, numpy_helper

from ...vision.screens.views import GLANCE_WINDOW, GLANCES
from .networks import NETWORKS

_SHAPES = {
    "finder": (1, 64, 64, 3),
    "reader": (1, 25, 16, 24, 3, 3),
    "glance": (1, GLANCES, *GLANCE_WINDOW.size[::-1], 3),
}


def main(checkpoints: Path, out: Path) -> None:
    """Export each checkpoint with its weights in half precision, which halves the download."""
    out.mkdir(parents=True, exist_ok=True)
    for name, build in NETWORKS.items():
        network, written = build().eval(), io.BytesIO()
        network.load_state_dict(torch.load(checkpoints / f"{name}.pt", "cpu"))
        torch.onnx.export(
            network,
            (torch.zeros(_SHAPES[name], dtype=torch.uint8),),
            written,  # pyright: ignore[reportArgumentType]
            input_names=["pixels"],
            output_names=list(network.outputs),
            dynamic_axes={"pixels": {1: "height", 2: "width"}} if name == "finder" else None,
            opset_version=17,
            dynamo=False,
        )
        onnx.save(_halved(onnx.load_from_string(written.getvalue())), out / f"{name}.onnx")


def _halved(model: onnx.ModelProto) -> onnx.ModelProto:
    """The same model with each large table of weights stored short, and widened as it is loaded."""
    for weights in model.graph.initializer:
        values, name = numpy_helper.to_array(weights), weights.name
        if values.dtype == np.float32 and values.ndim > 1:
            weights.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(
                0, helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            )
    return model


if __name__ == "__main__":
    typer.run(main)
