"""Positions of online games, whose keys are dealt at random."""

from dataclasses import dataclass, replace

import numpy as np

from ..paint import Random, pick


@dataclass(frozen=True)
class Game:
    key: str
    covers: str
    """A colour's letter for each covered tile, and a full stop for each other."""
    tokens: tuple[bool, ...]
    duet: bool
    spymaster: bool
    """Whether the view shows the key."""
    columns: int = 5

    @property
    def rows(self) -> int:
        return len(self.key) // self.columns


def deal(rng: Random, shape: tuple[int, int] = (5, 5)) -> Game:
    duet, count = bool(rng.random() < 0.25), shape[0] * shape[1]
    colours = "G" * 9 + "N" * 13 + "AAA" if duet else _classic_colours(rng)
    key = np.resize(rng.permutation(list(colours)), count)
    spymaster = bool(rng.random() < 0.5)
    fresh = rng.random() < (0.25 if spymaster else 0.1)
    picks = 0 if fresh else int(rng.integers(1, 22 if rng.random() < 0.6 else 8))
    return replace(play(rng, "".join(key), min(picks, count - 3), duet, spymaster), columns=shape[0])


def play(rng: Random, key: str, picks: int, duet: bool, spymaster: bool) -> Game:
    covers, tokens = (_play_duet if duet else _play_classic)(rng, key, picks)
    return Game(key, "".join(covers), tuple(tokens), duet, spymaster)


def _classic_colours(rng: Random) -> str:
    """Now and then a site has house rules, mostly a card or two away from the box's."""
    first, second, assassins = 9, 8, 1
    if rng.random() < 0.12:
        first = pick(rng, (9, 9, 9, 8, 8, 8, 7, 10, int(rng.integers(4, 11))))
        second, assassins = first - pick(rng, (1, 1, 1, 0)), pick(rng, (1, 1, 1, 1, 0, 0, 2, 3))
    one, other = pick(rng, ("RB", "BR"))
    return (one * first + other * second + "A" * assassins).ljust(25, "N")


def _play_classic(rng: Random, key: str, picks: int) -> tuple[list[str], list[bool]]:
    """Players mostly find agents, and the game ends with the assassin or a team's last agent."""
    weights = np.array([{"N": 0.55, "A": 0.2}.get(colour, 1) for colour in key])
    covers = ["."] * len(key)
    for tile in rng.choice(len(key), picks, replace=False, p=weights / weights.sum()):
        colour = covers[tile] = key[tile]
        if colour == "A" or (colour != "N" and covers.count(colour) == key.count(colour)):
            break
    return covers, [False] * len(key)


def _play_duet(rng: Random, key: str, picks: int) -> tuple[list[str], list[bool]]:
    """An agent may be the partner's, so it can lie on any colour of this face of the key."""
    weights = np.array([3 if colour == "G" else 1 for colour in key])
    covers, tokens = ["."] * len(key), [False] * len(key)
    covers_bystanders = rng.random() < 0.12
    for tile in rng.choice(len(key), picks, replace=False, p=weights / weights.sum()):
        luck = rng.random()
        if luck < 0.015:
            covers[tile] = "A"
            break
        if luck > 0.36 and covers.count("G") < 15:
            covers[tile] = "G"
        elif covers_bystanders and key[tile] == "N":
            covers[tile] = "N"
        else:
            tokens[tile] = True
    return covers, tokens
