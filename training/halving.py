"""Stores a network's weights in 16 bits, which halves its download."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def save_halved(exported: bytes, out: Path) -> None:
    """The runtime widens each table once, as it loads it. Biases are too small to be worth rounding."""
    model = onnx.load_from_string(exported)
    for weights in model.graph.initializer:
        values, name = numpy_helper.to_array(weights), weights.name
        if values.dtype == np.float32 and values.ndim > 1:
            weights.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, helper.make_node("Cast", [weights.name], [name], to=TensorProto.FLOAT))
    onnx.checker.check_model(model)
    onnx.save(model, out)
