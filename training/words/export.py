"""Write trained weights as the shipped ONNX file."""

import io
from pathlib import Path

import torch
from torch import Tensor, nn

from ...vision.words.alphabet import STRIP_HEIGHT, STRIP_WIDTH
from ..halving import save_halved
from .network import WordNetwork


class _Chances(nn.Module):
    def __init__(self, network: WordNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, strips: Tensor) -> tuple[Tensor, Tensor]:
        shapes, kinds = self.network(strips)
        return shapes.softmax(dim=2), kinds.softmax(dim=1)


def export(weights: Path, out: Path) -> None:
    network, written = WordNetwork(), io.BytesIO()
    network.load_state_dict(torch.load(weights, "cpu"))
    torch.onnx.export(
        _Chances(network).eval(),
        (torch.zeros(2, STRIP_HEIGHT, STRIP_WIDTH),),
        written,  # pyright: ignore[reportArgumentType]
        input_names=["strips"],
        output_names=["shapes", "kinds"],
        dynamic_axes={
            "strips": {0: "count"},
            "shapes": {0: "count"},
            "kinds": {0: "count"},
        },
        opset_version=17,
        dynamo=False,
    )
    save_halved(written.getvalue(), out)
