"""Turns the measurements into one score: how strongly a clue draws a person to a word."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ...seam.products import dots


class Blend:
    """A weighted sum, whose hidden layer bends each measurement. People pick by the softmax of its scores."""

    def __init__(self, tables: Mapping[str, NDArray]) -> None:
        self._tables = tables
        self._sharpness = {1: float(tables["single_sharpness"]), None: float(tables["mean_sharpness"])}

    def heard(self, measures: Floats, number: int | None) -> Floats:
        """The scores of a clue that someone gave."""
        return self(measures) * self.sharpness(number)

    def sharpness(self, number: int | None) -> float:
        """A clue for a single word points more sharply than one for several, and one whose number is unknown
        lies between."""
        return self._sharpness.get(number, 1.0)

    def __call__(self, measures: Floats) -> Floats:
        tables = self._tables
        inputs = ((measures - tables["mean"]) / tables["spread"]).reshape(-1, measures.shape[-1])
        hidden = np.maximum(dots(inputs, tables["hidden_weight"].T) + tables["hidden_bias"], 0)
        return (inputs @ tables["weight"] + hidden @ tables["output_weight"]).reshape(measures.shape[:-1])
