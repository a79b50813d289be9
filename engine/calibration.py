"""Games with slips and foreign keys, to check that `trust` means what it says."""

from dataclasses import dataclass

import numpy as np

from .board import Board, Key
from .dealing import random_key
from .deck import Deck
from .deduction import deduce
from .edition import HIDDEN
from .trust import OTHER_DECK, TAP_SLIP

_MOST_REVEALS = 10


@dataclass(frozen=True)
class Claim:
    trust: float
    held: bool
    """Whether the true key was among the layouts that matched."""


def trust_claims(deck: Deck, games: int, rng: np.random.Generator) -> list[Claim]:
    """Tap in 1 to 10 tiles a game, going wrong as often as the priors say. No match is no claim."""
    claims = []
    for _ in range(games):
        foreign = rng.random() < OTHER_DECK
        key = random_key(rng, deck.edition) if foreign else deck.layouts[rng.integers(len(deck.layouts))].key
        found = deduce(_tapped(key, rng), deck, key.start if rng.random() < 0.5 else None)
        if found.layouts:
            claims.append(Claim(found.trust, any(layout.key == key for layout in found.layouts)))
    return claims


def _tapped(key: Key, rng: np.random.Generator) -> Board:
    edition = key.edition
    tapped = [HIDDEN] * edition.tiles
    for tile in rng.permutation(edition.tiles)[: rng.integers(1, _MOST_REVEALS + 1)]:
        wrong = [edition.letters[role] for role in edition.roles if role != key.states[tile]]
        slipped = rng.random() < len(wrong) * TAP_SLIP / (1 + len(wrong) * TAP_SLIP)
        tapped[tile] = wrong[rng.integers(len(wrong))] if slipped else key.tiles[tile]
    return Board("".join(tapped), edition)
