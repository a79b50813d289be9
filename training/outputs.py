"""Give an exported network the named outputs of its record."""

from pathlib import Path

import onnx
from onnx import TensorProto, helper

from ..seam.models import Model


def name_outputs(path: Path, model: Model) -> None:
    """Split the file's one output along its second axis, in the order and widths of `model.outputs`."""
    network = onnx.load(path)
    graph, names = network.graph, list(model.outputs)
    widths = [int(shape[1]) for shape in model.outputs.values()]
    graph.initializer.append(helper.make_tensor("widths", TensorProto.INT64, [len(widths)], widths))
    graph.node.append(helper.make_node("Split", [graph.output.pop().name, "widths"], names, axis=1))
    for name, shape in model.outputs.items():
        graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
    onnx.checker.check_model(network)
    onnx.save(network, path)
