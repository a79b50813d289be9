"""Write trained weights as the shipped ONNX file."""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from ...vision.words.alphabet import STRIP_HEIGHT, STRIP_WIDTH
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
    model = onnx.load_from_string(written.getvalue())
    _halve(model.graph)
    onnx.checker.check_model(model)
    onnx.save(model, out)


def _halve(graph: onnx.GraphProto) -> None:
    """Store the weights in 16 bits. The runtime widens them once, as it loads them."""
    for tensor in graph.initializer:
        if tensor.data_type == TensorProto.FLOAT:
            name = tensor.name
            tensor.CopyFrom(
                numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), f"{name}.16")
            )
            graph.node.insert(0, helper.make_node("Cast", [tensor.name], [name], to=TensorProto.FLOAT))
