"""Keys that no deck predicts."""

import numpy as np

from .board import Key
from .edition import CLASSIC, Edition


def random_key(rng: np.random.Generator, edition: Edition = CLASSIC) -> Key:
    """Any possible key, each as likely as the next."""
    totals = edition.totals()
    counts = totals[rng.integers(len(totals))]
    return Key.from_roles(rng.permutation(np.repeat(range(len(counts)), counts)), edition)
