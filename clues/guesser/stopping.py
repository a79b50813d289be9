"""Which tiles a team should pick this turn, and when it should stop."""

import numpy as np

from ...engine.clue_worth import chance_after_turn
from ...engine.edition import Team
from ...engine.race import BY_NUMBER
from ...seam.arrays import Floats
from .layouts import Combined

_HOPELESS = 0.02
"""A tile this unlikely to be the team's is not worth looking past."""
_BLIND = 0.3
"""A team that is ahead does not choose to pick a tile that is less likely than this."""
_SAFE = 0.9
_AS_LIKELY, _AS_HARMLESS = 0.05, 0.002
"""A tile is as safe as another within these chances of being the team's, and of being the assassin."""
_CLEARER = 0.1
"""How much more the clue must point to a tile for that to count."""


def plan_turn(heard: Combined, team: Team, most: int, must_pick: bool, pull: Floats) -> list[int] | None:
    """The tiles to pick, for as long as each is right, that give the best chance to win. None if the game is
    over. `pull` has the chance that the clue points to each tile."""
    edition = heard.board.edition
    roles = [edition.roles.index(role) for role in (team, edition.other_side(team), "bystander", "assassin")]
    counts = heard.chances[heard.board.hidden][:, roles].sum(axis=0)
    mine, bystanders = round(counts[0]), round(counts[2])
    theirs = round(counts[:2].sum()) - mine
    is_possible = 0 < min(mine, theirs) < edition.most(team) >= max(mine, theirs)
    if not is_possible or round(counts[3]) != 1 or bystanders > edition.most("bystander"):
        return None

    tiles, open_tiles = [], list(heard.board.hidden)
    wins = [chance_after_turn(BY_NUMBER, mine, theirs, bystanders)]
    reached, after_slips = 1.0, 0.0
    for left in range(mine, max(mine - most, 0), -1):
        outcomes = [
            chance_after_turn(BY_NUMBER, left - 1, theirs, bystanders),
            chance_after_turn(BY_NUMBER, left, theirs - 1, bystanders),
            chance_after_turn(BY_NUMBER, left, theirs, max(bystanders - 1, 0)),
            0.0,
        ]
        chances = heard.chances[:, roles]
        tile = _best_tile(chances, outcomes, open_tiles, pull)
        if left < theirs and chances[tile, 0] < _BLIND and (tiles or not must_pick):
            break
        tiles.append(tile)
        open_tiles.remove(tile)
        after_slips += reached * float(chances[tile, 1:] @ outcomes[1:])
        reached *= float(chances[tile, 0])
        wins.append(after_slips + reached * outcomes[0])
        # Even if all went right from here, going on could not beat an earlier stop.
        if after_slips + reached <= max(wins[must_pick:]) or chances[tile, 0] < _HOPELESS:
            break
        heard = heard.supposing(tile, roles[0])
    return tiles[: int(np.argmax(wins[must_pick:])) + must_pick]


def _best_tile(chances: Floats, outcomes: list[float], open_tiles: list[int], pull: Floats) -> int:
    """The tile that is worth most, unless the clue points to another that is as safe."""
    worth = chances @ outcomes
    best = max(open_tiles, key=lambda tile: worth[tile])
    right, assassin = chances[:, 0], chances[:, -1]
    is_as_safe = (right >= right[best] - _AS_LIKELY) & (assassin <= assassin[best] + _AS_HARMLESS)
    is_sound = is_as_safe & (right >= _SAFE) & (pull >= pull[best] + _CLEARER)
    return max((tile for tile in open_tiles if is_sound[tile]), key=lambda tile: pull[tile], default=best)
