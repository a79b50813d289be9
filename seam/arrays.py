"""The kinds of array that cross the seam, and how a network's logits become chances."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


def softmax(logits: Floats) -> Floats:
    """Chances that add up to 1 along the last axis."""
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def sigmoid(logits: Floats) -> Floats:
    # By way of tanh, which cannot overflow.
    return (1 + np.tanh(logits / 2)) / 2
