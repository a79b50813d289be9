"""From the covered tiles to the key."""

from dataclasses import dataclass
from math import perm, prod

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .board import COLOURS, STATES, TEAMS, TILES, Board, BoardError, State, Team, key_counts
from .deck import Deck, Layout
from .trust import COVER_EVIDENCE, PHOTO_SLIP, TAP_SLIP, Floats, layout_weights, tile_fits, trust

CERTAIN_IN_PHOTO = 0.98
"""A reader never gives a flat zero, so in a photo a tile counts as certain from this chance up."""

_CERTAIN = 1 - 1e-9


@dataclass(frozen=True)
class Inference:
    layouts: tuple[Layout, ...]
    """The layouts that agree with every covered tile as read."""
    chances: Floats
    """(25, 4) chances, in the order of `COLOURS`."""
    trust: float
    certain: tuple[int, ...]
    best_guess: int | None
    suspects: tuple[tuple[int, State], ...]


def deduce(
    board: Board,
    deck: Deck,
    start: Team | None = None,
    team: Team | None = None,
    reading: ArrayLike | None = None,
) -> Inference:
    """Weigh a deck against a board.

    `reading` holds a photo's (25, 6) chances in the order of `STATES`, and `board` its likeliest states.
    """
    states = np.array([STATES.index(state) for state in board.states])
    seen = np.eye(len(STATES))[states] if reading is None else _checked(reading, states)
    indices = deck.starting(start)
    colours = deck.colours[indices]
    clashes = contradictions(colours, board)
    matches = clashes.sum(axis=1) == 0

    if not matches.any():
        chances = plain_odds(board, start)
        suspects = _suspects(seen, colours, clashes)
        return Inference((), chances, 0.0, _certain(board, chances, team, _CERTAIN), None, suspects)

    weights = layout_weights(tile_fits(seen, slip=0), colours)
    totals = np.einsum("l,ltc->tc", weights, np.eye(len(COLOURS))[colours])
    chances = totals / totals.sum(axis=1, keepdims=True)
    slip, sure = (TAP_SLIP, _CERTAIN) if reading is None else (PHOTO_SLIP, CERTAIN_IN_PHOTO)
    return Inference(
        layouts=tuple(deck.layouts[index] for index in indices[matches]),
        chances=chances,
        trust=trust(tile_fits(seen, slip), colours, matches, start),
        certain=_certain(board, chances, team, sure),
        best_guess=best_guess(colours[matches], board.hidden, team) if team else None,
        suspects=(),
    )


def contradictions(colours: NDArray[np.intp], board: Board) -> NDArray[np.bool_]:
    """(layouts, 25): where a covered tile differs from a layout."""
    shown = np.array(["RBNA".find(letter) for letter in board.tiles])
    return (colours != shown) & (shown >= 0)


def best_guess(colours: NDArray[np.intp], hidden: list[int], team: Team) -> int | None:
    """The hidden tile that is the team's in most of these layouts, or None if no tile can be.

    Ties go to the tile that leaves the fewest layouts on average, then the safest, then the first.
    """
    counts = np.eye(len(COLOURS), dtype=np.intp)[colours].sum(axis=0).tolist()
    mine, assassin = COLOURS.index(team), COLOURS.index("assassin")
    return min(
        (tile for tile in hidden if counts[tile][mine]),
        key=lambda tile: (
            -counts[tile][mine],
            sum(n * n for n in counts[tile]),
            counts[tile][assassin],
            tile,
        ),
        default=None,
    )


def plain_odds(board: Board, start: Team | None = None) -> Floats:
    """(25, 4) chances from the counts alone, as for a key that was dealt at random."""
    shown = [board.count(colour) for colour in COLOURS]
    totals = [list(key_counts(team).values()) for team in ((start,) if start else TEAMS)]
    # A start is as likely as the number of ways in which it can give the covers on show.
    ways = [float(prod(map(perm, total, shown))) for total in totals]
    left = np.average(np.maximum(np.subtract(totals, shown), 0), axis=0, weights=ways if any(ways) else None)
    chances = np.zeros((TILES, len(COLOURS)))
    for tile, state in enumerate(board.states):
        if state in COLOURS:
            chances[tile, COLOURS.index(state)] = 1
        else:
            chances[tile] = left / left.sum()
    return chances


def _checked(reading: ArrayLike, states: NDArray[np.intp]) -> Floats:
    try:
        seen = np.asarray(reading, dtype=np.float64)
    except (TypeError, ValueError):
        seen = np.empty(0)
    if seen.shape != (TILES, len(STATES)) or not ((seen >= 0) & (seen <= 1 + 1e-6)).all():
        raise BoardError(f"A reading needs 25 rows of 6 chances from 0 to 1, for: {', '.join(STATES)}.")
    if (seen[np.arange(TILES), states] < 1e-6).any():
        raise BoardError("The reading gives no chance to a state on the board. Correct both or neither.")
    return seen / seen.sum(axis=1, keepdims=True)


def _certain(board: Board, chances: Floats, team: Team | None, sure: float) -> tuple[int, ...]:
    return tuple(tile for tile in board.hidden if team and chances[tile, COLOURS.index(team)] >= sure)


def _suspects(
    seen: Floats, colours: NDArray[np.intp], clashes: NDArray[np.bool_]
) -> tuple[tuple[int, State], ...]:
    """Each layout that one tile alone rules out votes for recolouring that tile, and for uncovering it."""
    scores: dict[tuple[int, int], float] = {}
    near = clashes.sum(axis=1) == 1
    for layout, tile in zip(colours[near].tolist(), clashes[near].argmax(axis=1).tolist(), strict=True):
        for state, evidence in ((layout[tile] + 1, COVER_EVIDENCE), (0, 1.0)):
            scores[tile, state] = scores.get((tile, state), 0) + evidence * (seen[tile, state] + TAP_SLIP)
    ranked = sorted(scores, key=lambda fix: (-round(scores[fix] * 1e9), fix))
    return tuple((tile, STATES[state]) for tile, state in ranked)
