"""Regularities in a deck that a player could learn by heart."""

from itertools import groupby

import numpy as np

from .board import Key
from .deck import Deck
from .edition import Team


def longest_line(key: Key, team: Team) -> int:
    """The most agents of a team side by side in one row or column."""
    lines = f"{key}/{key.turned()}"
    return max(len(list(run)) for letter, run in groupby(lines) if letter == key.edition.letters[team])


def largest_group(key: Key, team: Team) -> int:
    """The most agents of a team that are joined edge to edge."""
    unvisited = {divmod(tile, key.edition.columns) for tile, state in enumerate(key.states) if state == team}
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
    keys = deck.roles
    unturned = [index for index, layout in enumerate(deck.layouts) if not layout.turns]
    differences = (np.delete((keys != keys[index]).sum(axis=1), index).min() for index in unturned)
    return int(min(differences, default=deck.edition.tiles))
