"""Write the ONNX files: python -m keyspotter.training.screens.export runs/screens models/screens"""

import io
from pathlib import Path

import torch
import typer

from ...vision.screens.looks import LOOK_SIZE
from ...vision.screens.views import GLANCE_WINDOW, GLANCES
from ..halving import save_halved
from .judge import Panel
from .networks import NETWORKS

_INPUTS = {
    "finder": {"pixels": torch.zeros(1, 64, 64, 3, dtype=torch.uint8)},
    "reader": {"pixels": torch.zeros(1, 25, 16, 24, 3, 3, dtype=torch.uint8)},
    "glance": {"pixels": torch.zeros(1, GLANCES, *GLANCE_WINDOW.size[::-1], 3, dtype=torch.uint8)},
    "judge": {
        "looks": torch.zeros(1, 25, LOOK_SIZE),
        "pixels": torch.zeros(1, 25, 64, 48, 3, dtype=torch.uint8),
    },
}


def main(checkpoints: Path, out: Path) -> None:
    """Export each checkpoint there, with its weights in half precision, which halves the download."""
    out.mkdir(parents=True, exist_ok=True)
    for name, build in {**NETWORKS, "judge": Panel}.items():
        if not (checkpoints / f"{name}.pt").exists():
            continue
        network, written = build().eval(), io.BytesIO()
        network.load_state_dict(torch.load(checkpoints / f"{name}.pt", "cpu"))
        torch.onnx.export(
            network,
            tuple(_INPUTS[name].values()),
            written,  # pyright: ignore[reportArgumentType]
            input_names=list(_INPUTS[name]),
            output_names=list(network.outputs),
            dynamic_axes={"pixels": {1: "height", 2: "width"}} if name == "finder" else None,
            opset_version=17,
            dynamo=False,
        )
        save_halved(written.getvalue(), out / f"{name}.onnx")


if __name__ == "__main__":
    typer.run(main)
