"""Regularities in a deck that a player could learn by heart."""

from itertools import groupby

import numpy as np

from .board import LETTERS, SIDE, TILES, Key, Team
from .deck import Deck


def longest_line(key: Key, team: Team) -> int:
    """The most agents of a team side by side in one row or column."""
    lines = f"{key}/{key.turned()}"
    return max(len(list(run)) for letter, run in groupby(lines) if letter == LETTERS[team])


def largest_group(key: Key, team: Team) -> int:
    """The most agents of a team that are joined edge to edge."""
    unvisited = {divmod(tile, SIDE) for tile, state in enumerate(key.states) if state == team}
    largest = 0
    while unvisited:
        group = [unvisited.pop()]
        for row, column in group:
            beside = unvisited & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            unvisited -= beside
            group.extend(beside)
        largest = max(largest, len(group))
    return largest


def least_difference(deck: Deck) -> int:
    """The fewest tiles in which two of a deck's layouts differ."""
    # Turning both layouts keeps their difference, so each card is compared in one position only.
    colours = deck.colours
    differences = (
        np.delete((colours != colours[index]).sum(axis=1), index).min() for index in range(0, len(colours), 4)
    )
    return int(min(differences, default=TILES))
