"""Measure how each of a screen's cards looks: the colours of its parts, and how busy it is.

Nothing here says what a colour means. That depends on the other cards, and is left to the judge.
"""

import numpy as np

from ...seam.arrays import Flags, Floats, Indices, Pixels
from ..cells import SIDE
from ..crops import Window
from ..geometry import UNIT_QUAD, from_unit_quad, project
from .thresholds import Measuring
from .views import CELL_WINDOW

PARTS = (
    "fill", "upper", "lower", "paper", "ink", "rim", "inner rim", "odd side", "mark", "extra", "mean", "bar",
)  # fmt: skip
"""A look starts with the red, green and blue of each of these, from 0 to 255."""
_VARY_WITH_THE_WORD = ("ink", "mean", "rim", "odd side", "mark", "extra", "bar")
AMOUNTS = 16
"""It ends with this many other measures, each of about 0 to 1."""
LOOK_SIZE = 3 * len(PARTS) + AMOUNTS

_WIDTH, _HEIGHT, _PATCH = 96, 64, 4
CARD_WINDOW = Window((_WIDTH, _HEIGHT), (_WIDTH, _HEIGHT))
_WORD_COLUMNS, _MIDDLE_COLUMNS = np.s_[20:76], np.s_[38:58]
_INK_PIXELS, _ACROSS_A_STROKE = 14, np.arange(-2, 3)
_BAR_ROWS, _BAR_COLUMNS = np.r_[2:14], np.r_[3:18]
"""Of a cell's crop, counted from its edge: they start just outside the cell."""
_BANDS = np.add.outer([0.3, 0.5, 0.7], [-0.03, 0, 0.03])


def card_quads(cells: Floats, crops: Pixels) -> Floats:
    """The cards without the gaps between them. `crops` are the `cells`, cut with `CELL_WINDOW`."""
    steps = edge_steps(crops), edge_steps(crops.swapaxes(1, 2))
    (left, right), (top, bottom) = map(_edges, steps, CELL_WINDOW.card)
    card = UNIT_QUAD * np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    return project(from_unit_quad(cells), np.broadcast_to(card, cells.shape))


def edge_steps(crops: Pixels) -> Floats:
    """For each crop, the root of the change in colour from each column to the next.

    It is the least of three bands' changes, since a card's side crosses them all and a letter does not.
    """
    rows = (crops.shape[1] * _BANDS).astype(int)
    changes = np.abs(np.diff(crops[:, rows].mean(axis=2, dtype=np.float32), axis=2))
    return np.sqrt(np.maximum.reduce([changes[..., channel] for channel in range(3)]).min(axis=1))


def _edges(each: Floats, cell: float) -> list[float]:
    """How far the cards reach either way, as shares of half a cell: to the outermost step that they share."""
    steps = each.mean(axis=0) ** 2
    middle, reaches = len(steps) // 2, []
    for outwards in (steps[middle::-1], steps[middle:]):
        nearest = int(Measuring.LEAST_CARD * cell / 2)
        within = outwards[nearest : int(cell / 2) + 2]
        is_peak = within >= np.maximum(np.roll(within, 1), np.append(within[1:], 0))
        least = max(Measuring.EDGE_SHARE * within.max(), Measuring.FAINTEST_EDGE)
        peaks = np.flatnonzero(is_peak & (within >= least))
        reaches.append(min((nearest + peaks[-1]) / (cell / 2), 1) if len(peaks) else Measuring.USUAL_CARD)
    return reaches


def measure(crops: Pixels, cell_crops: Pixels) -> Floats:
    """(25, `LOOK_SIZE`), for the cards cut with `CARD_WINDOW` and their cells with `CELL_WINDOW`."""
    top, bottom = _word_rows(crops)
    crops = _unwrapped(crops, top, bottom)
    rows = sum(crops[:, first::_PATCH].astype(np.float32) for first in range(_PATCH)) / _PATCH
    patches = np.mean([np.asarray(rows)[:, :, first::_PATCH] for first in range(_PATCH)], axis=0)
    fill, upper, lower = (
        _median(patches[:, band, 3:-3:2]) for band in (np.s_[2:14], np.s_[2:5], np.s_[11:14])
    )
    paper, ink, lettering = _lettering(crops[:, top:bottom].astype(np.float32))
    is_clear = np.ones(patches.shape[1], bool)
    is_clear[top // _PATCH : (bottom - 1) // _PATCH + 1] = False
    mark, extra, clutter = _clutter(patches, is_clear, np.hstack([fill, upper, lower]))
    colours = [fill, upper, lower, paper, ink, *_rims(crops, fill), mark, extra, patches.mean(axis=(1, 2))]
    bar, variety = _bar(cell_crops, fill)
    shared = np.tile([(top + bottom) / 2 / _HEIGHT, *variety], (len(crops), 1))
    return np.column_stack([*colours, bar, *lettering, *clutter, shared]).astype(np.float32)


def narrowed(crops: Pixels) -> Pixels:
    """The cards at half their width, to spot signs in. A line through a word still shows."""
    return crops[:, :, ::2] // 2 + crops[:, :, 1::2] // 2


def part(looks: Floats, name: str) -> Floats:
    """Each card's colour in one of `PARTS`."""
    return looks[:, 3 * PARTS.index(name) :][:, :3]


def alike(looks: Floats) -> Flags:
    """For each pair of different cards, whether all their parts have the same colours."""
    colours = looks[:, :-AMOUNTS].reshape(len(looks), len(PARTS), 3)
    apart = np.abs(colours[:, None] - colours).max(axis=3)
    allowed = [Measuring.SAME_INK if name in _VARY_WITH_THE_WORD else Measuring.SAME_FILL for name in PARTS]
    return (apart < allowed).all(axis=2) & ~np.eye(len(looks), dtype=bool)


def _median(colours: Floats) -> Floats:
    """Each card's middle colour."""
    ordered = np.sort(colours.reshape(len(colours), -1, 3), axis=1)
    return ordered[:, ordered.shape[1] // 2]


def _size(differences: Floats) -> Floats:
    red, green, blue = np.moveaxis(np.abs(differences), -1, 0)
    return (red + green + blue) / 3


def _strokes(crops: Pixels) -> Floats:
    """How many upright strokes each row of each card's middle has."""
    return np.abs(np.diff(crops[:, :, 28:68, 1].astype(np.float32), axis=2)).mean(axis=2)


def _unwrapped(crops: Pixels, top: int, bottom: int) -> Pixels:
    """With one line where a word has two, lest the gap between them and the rest pass for a cover's sign."""
    height, middle, strokes = bottom - top, (top + bottom) // 2, _strokes(crops)
    first, last = max(middle - int(1.7 * height), _PATCH), min(middle + int(1.7 * height), _HEIGHT - _PATCH)
    if min(middle - first, last - middle) <= max(height, _PATCH):
        return crops
    lines = np.minimum(strokes[:, first:middle].max(axis=1), strokes[:, middle:last].max(axis=1))
    between = strokes[:, middle - 2 : middle + 3]
    is_print = lines > Measuring.FAINTEST_LINE * np.median(strokes[:, top:bottom].max(axis=1))
    is_wrapped = is_print & (between.min(axis=1) < Measuring.WORD_ROW * lines)
    unwrapped = crops.copy()
    for tile in np.flatnonzero(is_wrapped):
        lower = middle + int(np.convolve(strokes[tile, middle:last], np.ones(height), "valid").argmax())
        unwrapped[tile, first:last] = crops[tile, middle - 2 + between[tile].argmin()]
        unwrapped[tile, top:bottom] = crops[tile, lower : lower + height]
    return unwrapped


def _word_rows(crops: Pixels) -> tuple[int, int]:
    """A site prints every word at one level: where upright strokes crowd into a few rows."""
    strokes = _strokes(crops)
    crowding = ((strokes / (strokes.sum(axis=1, keepdims=True) + _HEIGHT)) ** 2).sum(axis=0)
    peak = int(crowding[6:-6].argmax()) + 6
    bare = np.flatnonzero(crowding < Measuring.WORD_ROW * crowding[peak])
    return int(bare[bare < peak - 1].max(initial=0)), int(bare[bare > peak + 1].min(initial=_HEIGHT - 1)) + 1


def _lettering(band: Floats) -> tuple[Floats, Floats, list[Floats]]:
    """The paper and the ink, then how much ink there is, how sharp, and whether a line runs through it."""
    paper = _median(np.concatenate([band[:, [0, -1], 20:76:3], band[:, [1, -2], 8:88:4]], axis=2))
    word = band[:, :, _WORD_COLUMNS].reshape(len(band), -1, 3)
    inked = _size(band - paper[:, None, None])
    darkest = np.argpartition(inked[:, :, _WORD_COLUMNS].reshape(len(band), -1), -_INK_PIXELS)
    strokes = darkest[:, -_INK_PIXELS:, None]
    peak = np.take_along_axis(word, strokes, axis=1).mean(axis=1) - paper
    # Type that is smoothed for an LCD has a red fringe and a blue one, which cancel across a stroke.
    across = np.clip(strokes + _ACROSS_A_STROKE, 0, word.shape[1] - 1).reshape(len(band), -1, 1)
    hue = np.take_along_axis(word, across, axis=1).mean(axis=1) - paper
    ink = np.clip(paper + hue * (_size(peak) / (_size(hue) + 0.1))[:, None], 0, 255)
    shares = inked / (_size(ink - paper) + 4)[:, None, None]
    middle = shares[:, :, _MIDDLE_COLUMNS]
    unbroken = np.sort(middle, axis=2)[:, :, 1].max(axis=1)
    by_row = shares[:, :, _WORD_COLUMNS].mean(axis=2)
    ridge = (by_row[:, 2:-2] - np.maximum(by_row[:, :-4], by_row[:, 4:])).max(axis=1, initial=0)
    sharpness = np.abs(np.diff(middle, axis=2)).mean(axis=(1, 2))
    return paper, ink, [2 * middle.mean(axis=(1, 2)), 4 * sharpness, unbroken, 2 * ridge]


def _rims(crops: Pixels, fill: Floats) -> list[Floats]:
    """The colour at the card's edge, a little way in, and along the side that is least like the fill."""

    def sides(depth: int) -> Floats:
        lines = (crops[:, depth, 24:72:4], crops[:, -1 - depth, 24:72:4])
        lines += (crops[:, 20:44:2, depth], crops[:, 20:44:2, -1 - depth])
        return np.stack([_median(line.astype(np.float32)) for line in lines], axis=1)

    outer, inner = np.concatenate([sides(0), sides(1)], axis=1), sides(3)
    oddest = _size(inner - fill[:, None]).argmax(axis=1)
    return [outer.mean(axis=1), inner.mean(axis=1), inner[np.arange(len(crops)), oddest]]


def _bar(cell_crops: Pixels, fill: Floats) -> tuple[Floats, list[float]]:
    """The colour of the strip along one side in which cards of one fill differ most, and how much they do.

    A bar that gives the key can pass for part of the gap, and so lie outside the card's own crop.
    """
    across, down = cell_crops[:, :, 28:68:8], cell_crops[:, 18:46:6].swapaxes(1, 2)
    tiles = np.arange(len(fill)).reshape(SIDE, SIDE)
    strips, spreads = [], []
    for samples, depths, lines in ((across, _BAR_ROWS, tiles), (down, _BAR_COLUMNS, tiles.T)):
        colours = np.sort(samples[:, np.r_[depths, -1 - depths]], axis=2)[:, :, 2].astype(np.float32)
        strips.append(colours)
        spreads.append(_spread_in_lines(colours[lines], fill[lines]))
    # A neighbour's bar shows too, but not in the board's outermost line, so every line has to vary.
    usual = np.concatenate([each.mean(axis=0) for each in spreads])
    least = np.concatenate([each.min(axis=0) for each in spreads])
    best = int((usual + Measuring.EVERY_LINE * least).argmax())
    return np.hstack(strips)[:, best], [usual[best] / 4, least[best] / 4]


def _spread_in_lines(strips: Floats, fills: Floats) -> Floats:
    """For each line and strip, the log of how far apart the strip's colours are among cards of one fill."""
    is_alike = _size(fills[:, :, None] - fills[:, None]) < Measuring.SAME_FILL
    is_alike &= ~np.eye(SIDE, dtype=bool)
    pairs = is_alike.sum(axis=(1, 2))
    apart = (_size(strips[:, :, None] - strips[:, None]) * is_alike[..., None]).sum(axis=(1, 2))
    spreads = np.log1p(apart / np.maximum(pairs, 1)[:, None])
    return spreads[pairs > 0] if pairs.any() else spreads


def _clutter(patches: Floats, is_clear: np.ndarray, fills: Floats) -> tuple[Floats, Floats, list[Floats]]:
    """The colours of what lies beside the word, and of what the plainest card of that fill lacks."""
    plain = np.sort(patches[:, :, 2:-2:2], axis=2)[:, :, 5:6]
    marks = _size(patches - plain)[:, 1:-1, 1:-1] * is_clear[1:-1, None]
    busyness = marks.mean(axis=(1, 2))
    is_alike = np.abs(fills[:, None] - fills).mean(axis=2) < Measuring.SAME_FILL
    plainest = np.where(is_alike, busyness, np.inf).argmin(axis=1)
    extras = _size(patches - patches[plainest])[:, 1:-1, 1:-1] * is_clear[1:-1, None]
    mark, _, mark_amounts = _spot(patches, marks)
    extra, (row, column), extra_amounts = _spot(patches, extras)
    place = [np.abs(row / (extras.shape[1] - 2) - 0.5), column / extras.shape[2]]
    return mark, extra, [np.log1p(busyness) / 3, *mark_amounts, *extra_amounts, *place]


def _spot(patches: Floats, oddness: Floats) -> tuple[Floats, tuple[Indices, Indices], list[Floats]]:
    """The oddest spot of each card: its colour, its place, and its strength, width and height."""
    tiles = np.arange(len(patches))
    # Two patches each way, which a hairline or a slightly shifted edge does not fill.
    corners = [oddness[:, :-1, :-1], oddness[:, 1:, :-1], oddness[:, :-1, 1:], oddness[:, 1:, 1:]]
    solid = (np.mean(corners, axis=0) + np.min(corners, axis=0)) / 2
    row, column = np.divmod(solid.reshape(len(tiles), -1).argmax(axis=1), solid.shape[2])
    strength = solid[tiles, row, column]
    rows, columns = row[:, None] + (0, 0, 1, 1), column[:, None] + (0, 1, 0, 1)
    weights = oddness[tiles[:, None], rows, columns] ** 2 + 1e-3
    colours = patches[tiles[:, None], rows + 1, columns + 1]
    colour = (colours * weights[..., None]).sum(axis=1) / weights.sum(axis=1, keepdims=True)
    is_part = oddness > (strength[:, None, None] / 2 + 2)
    width, height = is_part[tiles, row].sum(axis=1), is_part[tiles, :, column].sum(axis=1)
    return colour, (row, column), [np.log1p(strength) / 4, np.log1p(width) / 2, np.log1p(height) / 2]
