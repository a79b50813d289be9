"""How fast a deck gives its key away."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from .board import COLOURS, TEAMS, TILES, Board, Key, Team, opponent
from .deck import Deck
from .deduction import best_guess, contradictions


@dataclass(frozen=True)
class Reveals:
    """One entry for each simulated game."""

    to_one_layout: NDArray[np.intp]
    to_my_tiles: NDArray[np.intp]
    """Reveals until every agent of a team is certain: a column for each of `TEAMS`."""
    truth_eliminated: int
    """The games in which the key in play was ruled out. Anything but 0 is a fault."""


@dataclass(frozen=True)
class GuessingGame:
    misses: int
    hit_assassin: bool


def random_reveals(deck: Deck, start_known: bool, orders: int, rng: np.random.Generator) -> Reveals:
    """Uncover every layout of a deck in `orders` random orders."""
    to_one, to_mine, eliminated = [], [], 0
    for layout, truth in zip(deck.layouts, deck.colours, strict=True):
        rivals = deck.colours[deck.starting(layout.key.start if start_known else None)]
        reveal_at = rng.permuted(np.tile(np.arange(1, TILES + 1, dtype=np.uint8), (orders, 1)), axis=1)
        # A rival falls at the first reveal that contradicts it; the survivor gets TILES + 1.
        falls_at = np.where(rivals != truth, reveal_at[:, None, :], np.uint8(TILES + 1)).min(axis=2)
        survives = falls_at > TILES
        to_one.append(np.where(survives, 0, falls_at).max(axis=1))
        # The deduction itself judges each game's last board, so the shortcut above cannot hide a fault in it.
        for shown in (reveal_at <= to_one[-1][:, None]).tolist():
            board = Board(
                "".join(tile if up else "." for tile, up in zip(layout.key.tiles, shown, strict=True))
            )
            eliminated += bool(contradictions(truth[None], board).any())
        disputes = [(rivals[:, truth == COLOURS.index(t)] != COLOURS.index(t)).any(axis=1) for t in TEAMS]
        to_mine.append(np.stack([falls_at[:, rival].max(axis=1, initial=0) for rival in disputes], axis=1))
    return Reveals(
        np.concatenate(to_one).astype(np.intp), np.concatenate(to_mine).astype(np.intp), eliminated
    )


def settled_by_own_tiles(deck: Deck, guesses: int, starting: bool) -> float:
    """The exact share of sets of a team's own tiles that leave one layout, the starting team known."""
    settled = total = 0
    for start in TEAMS:
        mine = deck.colours[deck.starting(start)] == COLOURS.index(start if starting else opponent(start))
        sets = [tiles for layout in mine for tiles in combinations(np.flatnonzero(layout).tolist(), guesses)]
        layouts_with = np.unique(np.array(sets).reshape(-1, guesses), axis=0, return_counts=True)[1]
        settled += int((layouts_with == 1).sum())
        total += len(sets)
    return settled / total


def follow_best_guess(deck: Deck, key: Key, team: Team) -> GuessingGame:
    """Take the best guess, with no clues and no opponent, until all agents or the assassin are found."""
    truth = [COLOURS.index(state) for state in key.states]
    colours = deck.colours[deck.starting(key.start)]
    hidden, misses = list(range(TILES)), 0
    while (tile := best_guess(colours, hidden, team)) is not None:
        hidden.remove(tile)
        colours = colours[colours[:, tile] == truth[tile]]
        misses += COLOURS[truth[tile]] != team
        if COLOURS[truth[tile]] == "assassin":
            return GuessingGame(misses, hit_assassin=True)
        if not any(COLOURS[truth[other]] == team for other in hidden):
            break
    return GuessingGame(misses, hit_assassin=False)
