"""Photos whose colours cannot be trusted."""

from dataclasses import replace

import numpy as np

from ..seam.arrays import Pixels
from .reading import STATES, BoardReading
from .thresholds import Colour

_TOLD_BY_COLOUR = [at for at, state in enumerate(STATES) if state not in ("hidden", "assassin", "unseen")]


def is_greyscale(pixels: Pixels) -> bool:
    sample = pixels[:: Colour.SAMPLE_STEP, :: Colour.SAMPLE_STEP].astype(np.int16)
    off_green = np.abs(sample[..., ::2] - sample[..., 1:2])
    return bool((off_green > Colour.GREY_SPREAD).mean() < Colour.COLOURED_SHARE)


def is_blank(pixels: Pixels) -> bool:
    return bool(np.ptp(pixels) <= Colour.BLANK_RANGE)


def without_colour(reading: BoardReading) -> BoardReading:
    """Agents and bystanders look alike in grey: keep their order, but little of the confidence."""
    chances = reading.chances.copy()
    alike, kept = chances[:, _TOLD_BY_COLOUR], Colour.KEPT_IN_GREY
    chances[:, _TOLD_BY_COLOUR] = kept * alike + (1 - kept) * alike.mean(axis=1, keepdims=True)
    return replace(reading, chances=chances)
