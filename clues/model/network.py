"""The association network: what people say on hearing a word, predicted for any word."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ...seam.products import dots


@dataclass(frozen=True)
class Associations:
    """`a.cue @ b.answer + b.readiness` is the log-odds that a person hearing a says b."""

    cue: Floats
    answer: Floats
    readiness: Floats


class Network:
    def __init__(self, tables: Mapping[str, NDArray]) -> None:
        self._weights = {name: table.astype(np.float32) for name, table in tables.items()}

    def __call__(self, vectors: Floats) -> Associations:
        weights = self._weights
        inputs = (vectors - weights["mean"]) / weights["spread"]
        hidden = np.maximum(dots(inputs, weights["hidden_weight"].T) + weights["hidden_bias"], 0)
        out = dots(np.hstack([inputs, hidden]), weights["output_weight"].T) + weights["output_bias"]
        width = out.shape[1] // 2
        return Associations(out[:, :width].copy(), out[:, width:-1].copy(), out[:, -1].copy())
