"""Games with slips and foreign keys, to check that `trust` means what it says."""

from dataclasses import dataclass

import numpy as np

from .board import COLOURS, LETTERS, TEAMS, TILES, Board, Key, key_counts
from .deck import Deck
from .deduction import deduce
from .trust import OTHER_DECK, TAP_SLIP

_MOST_REVEALS = 10


@dataclass(frozen=True)
class Claim:
    trust: float
    held: bool
    """Whether the true key was among the layouts that matched."""


def random_key(rng: np.random.Generator) -> Key:
    """Any possible key, each as likely as the next."""
    counts = key_counts(TEAMS[rng.integers(2)])
    return Key(
        "".join(rng.permutation([LETTERS[colour] for colour in COLOURS for _ in range(counts[colour])]))
    )


def trust_claims(deck: Deck, games: int, rng: np.random.Generator) -> list[Claim]:
    """Tap in 1 to 10 tiles a game, going wrong as often as the priors say. No match is no claim."""
    claims = []
    for _ in range(games):
        foreign = rng.random() < OTHER_DECK
        key = random_key(rng) if foreign else deck.layouts[rng.integers(len(deck.layouts))].key
        tapped = ["."] * TILES
        for tile in rng.permutation(TILES)[: rng.integers(1, _MOST_REVEALS + 1)]:
            slipped = rng.random() < 3 * TAP_SLIP / (1 + 3 * TAP_SLIP)
            wrong = "RBNA".replace(key.tiles[tile], "")
            tapped[tile] = wrong[rng.integers(3)] if slipped else key.tiles[tile]
        found = deduce(Board("".join(tapped)), deck, key.start if rng.random() < 0.5 else None)
        if found.layouts:
            claims.append(Claim(found.trust, any(layout.key == key for layout in found.layouts)))
    return claims
