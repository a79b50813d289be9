"""A card's look is a picture of it so small that comparing two costs next to nothing."""

import numpy as np

from ...seam.arrays import Flags, Floats, Pixels
from ..cells import TILES
from ..crops import Cropper, Window
from ..geometry import median, rectangle
from ..light import ranked
from .thresholds import Looks

SHAPE = (TILES, 8, 12, 3)
# With a margin, so that the fingers round a held card are in its look.
_CARD = Window((24, 16), (22, 14.5))
_WHOLE_FRAME = Window((60, 40), (60, 40))
_WITHIN = np.s_[:, 1:-1, 1:-1]
_PRINT = np.s_[:, 2:-2, 2:-2]
_PAPER_RANK = 0.9
_BLACK = 12
"""Added to each level, since noise is all the detail that black has."""


def looks_at(photo: Cropper, corners: Floats) -> Pixels:
    """`corners` are fractions of the photo's size."""
    crops = photo.cut_all(corners * photo.size, _CARD).astype(np.uint16)
    rows = crops[:, ::2] + crops[:, 1::2]
    return ((rows[:, :, ::2] + rows[:, :, 1::2]) // 4).astype(np.uint8)


def looks_of_frame(photo: Cropper) -> Pixels:
    """With no grid to go by, the looks of 25 parts of the frame."""
    _, height, width, _ = SHAPE
    whole = photo.cut(rectangle(*photo.size), _WHOLE_FRAME)
    return whole.reshape(-1, height, whole.shape[1] // width, width, 3).swapaxes(1, 2).reshape(SHAPE)


def blank(looks: Pixels) -> Pixels:
    """Each card in its commonest colour all over, with the table round it as it is."""
    blanked = looks.copy()
    blanked[_WITHIN] = np.median(looks[_WITHIN], axis=(1, 2), keepdims=True)
    return blanked


def details_of(looks: Pixels) -> Floats:
    """How far the cells in each card's middle stray from their neighbours, as a share of their light."""
    logs = np.log(looks[:, 1:-1, 2:-2] + np.float32(_BLACK))
    around = (logs[:, :-2, 1:-1] + logs[:, 2:, 1:-1] + logs[:, 1:-1, :-2] + logs[:, 1:-1, 2:]) / 4
    return np.abs(logs[:, 1:-1, 1:-1] - around).max(axis=3).mean(axis=(1, 2))


def likeness(looks: Pixels, earlier: Pixels) -> Floats:
    """For each card, how well its light and dark match, whatever the lamp's strength or colour. 1 at best."""

    def pattern(each: Pixels) -> Floats:
        levels = each[_PRINT].sum(axis=3, dtype=np.float32).reshape(len(each), -1)
        levels -= levels.mean(axis=1, keepdims=True)
        return levels / np.maximum(np.linalg.norm(levels, axis=1, keepdims=True), 1)

    return (pattern(looks) * pattern(earlier)).sum(axis=1)


def hidden_cells(look: Pixels, bare: Pixels) -> int:
    """How many cells of one card a small thing hides, whatever the lamp has done since it was `bare`."""
    now, before = (each[_WITHIN[1:]].astype(np.float32) + 1 for each in (look, bare))
    before *= np.median(now / before, axis=(0, 1))
    return int((np.abs(now - before).max(axis=2) > Looks.DIFFERS * np.median(before)).sum())


def differ(looks: Pixels, earlier: Pixels, is_lit: bool = True) -> Flags:
    """Which cards have changed. A screen is not lit by the room, so there a paler card is a changed one."""
    return changed_cells(looks, earlier, is_lit) >= Looks.FEWEST_CELLS


def changed_cells(looks: Pixels, earlier: Pixels, is_lit: bool = True) -> Floats:
    """For each card, in how many cells it differs by more than a lamp, a shadow or a tremble explains."""
    now, before = looks.astype(np.float32), earlier.astype(np.float32)
    if is_lit:
        before *= _gains(now, before)
    white = max(ranked(looks[..., 1].reshape(-1, 1), _PAPER_RANK).item(), Looks.DIMMEST_WHITE)
    excess = np.abs(now - before) - Looks.SHAKE * _steepness(before)
    is_changed = excess > Looks.DIFFERS * white
    return (is_changed[..., 0] | is_changed[..., 1] | is_changed[..., 2]).sum(axis=(1, 2))


def _gains(now: Floats, before: Floats) -> Floats:
    """The lamp's change in each channel, which most cards share, times each card's own shade."""
    ratios = ((now + 1) / (before + 1)).reshape(len(now), -1, 3)
    by_card = median(ratios[:, ::3].swapaxes(0, 1))
    lamp = median(by_card)
    shade = np.clip((by_card / lamp).mean(axis=1), 1 / Looks.MOST_SHADE, Looks.MOST_SHADE)
    return (shade[:, None] * lamp)[:, None, None]


def _steepness(looks: Floats) -> Floats:
    """Each cell's greatest difference from a neighbour."""
    steepness = np.zeros_like(looks)
    for first, second in ((np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:, :, :-1], np.s_[:, :, 1:])):
        step = np.abs(looks[first] - looks[second])
        for side in (first, second):
            np.maximum(steepness[side], step, out=steepness[side])
    return steepness
