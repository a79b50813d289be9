"""How far to believe the layouts that match, given misread tiles and other boxes.

docs/deduction.md explains the model and the choice of priors.
"""

from math import comb

import numpy as np
from numpy.typing import NDArray

from .board import TEAMS, Team, key_counts

Floats = NDArray[np.float64]

OTHER_DECK = 0.1
"""The chance, before any reveal, that the key in play is not in the deck."""

TAP_SLIP = 0.01
"""The share of its weight that a layout keeps for each tapped tile that contradicts it."""

PHOTO_SLIP = 0.07
"""The same for a tile in a photo, however sure the reader is. Cautious: glare can fool it completely."""

COVER_EVIDENCE = 3.0
"""A layout that foretold a cover's colour gains this much over chance, which is about one in three."""

_KEYS_A_START = comb(25, 9) * comb(16, 8) * comb(8, 7)


def tile_fits(reading: Floats, slip: float) -> Floats:
    """(25, 4): how well each colour of the key explains a tile, from (25, 6) chances of its states."""
    uncovered = reading[:, :1] + reading[:, 5:]
    colours = reading[:, 1:5]
    others = colours.sum(axis=1, keepdims=True) - colours
    return uncovered + COVER_EVIDENCE * (colours + slip * others)


def layout_weights(fits: Floats, colours: NDArray[np.intp]) -> Floats:
    """How well each layout, a row of `colours`, explains the whole reading."""
    return fits[np.arange(len(fits)), colours].prod(axis=1)


def trust(fits: Floats, colours: NDArray[np.intp], matches: NDArray[np.bool_], start: Team | None) -> float:
    """The chance that the true key is one of the matching layouts."""
    weights = layout_weights(fits, colours) * (1 - OTHER_DECK) / len(colours)
    return float(weights[matches].sum() / (weights.sum() + OTHER_DECK * _mean_weight(fits, start)))


def _mean_weight(fits: Floats, start: Team | None) -> float:
    """The mean weight of every possible key, summed a tile at a time by its counts so far."""
    sums = np.zeros((10, 10, 2))  # By reds, blues and assassins: the other tiles are bystanders.
    sums[0, 0, 0] = 1
    for red, blue, bystander, assassin in fits.tolist():
        before, sums = sums, sums * bystander
        sums[1:] += before[:-1] * red
        sums[:, 1:] += before[:, :-1] * blue
        sums[:, :, 1] += before[:, :, 0] * assassin
    counts = [key_counts(team) for team in ((start,) if start else TEAMS)]
    return float(sum(sums[count["red"], count["blue"], 1] for count in counts)) / len(counts) / _KEYS_A_START
