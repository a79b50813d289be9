"""Write the ONNX files: python -m keyspotter.training.screens.export runs/screens models/screens"""

import io
from pathlib import Path

import torch
import typer

from ...vision.screens.views import GLANCE_WINDOW, GLANCES
from ..halving import save_halved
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
        save_halved(written.getvalue(), out / f"{name}.onnx")


if __name__ == "__main__":
    typer.run(main)
