"""Duet's race against the clock. docs/games.md describes the model."""

from functools import lru_cache

from .edition import DUET
from .race import MOST_AGENTS, Strategy
from .two_faces import most_covers

PARTNERS = Strategy((0.97, 0.7, 0.45, 0.25))
"""How a usual pair guesses each further word of a clue."""
_FATAL = 0.1
"""The share of misses that hit an assassin. At random it would be 3 in 16, but clues steer clear of them."""
_WITHOUT_CLUE = 0.2
"""The chance of a right pick in sudden death, with only the earlier clues to go by."""
_ALL_AGENTS = most_covers(DUET, "agent")
_LEFT_AT_THE_END = 0.5
"""Of the chance of each word after the first. With few agents left, two seldom suit one clue."""


def sound_finds(turns: int) -> float:
    """The agents that a pair can find in its last turns without a gamble: one in the very last, and a little
    more in each before it, up to all of them in the usual number of turns."""
    usual = DUET.turn_limits[0]
    return turns * (1 + (_ALL_AGENTS / usual - 1) * (turns - 1) / (usual - 1))


@lru_cache(maxsize=4096)
def chance_to_finish(strategy: Strategy, agents: int, turns: int) -> float:
    """The chance to find so many agents in so many turns, with the best number called at each."""
    if agents <= 0:
        return 1.0
    if turns <= 0:
        return _WITHOUT_CLUE**agents
    best, reached, after_misses = 0.0, 1.0, 0.0
    first, *further = strategy.words(min(agents, MOST_AGENTS))
    choice = _LEFT_AT_THE_END + (1 - _LEFT_AT_THE_END) * agents / _ALL_AGENTS
    for found, chance in enumerate([first, *(choice * each for each in further)]):
        survived = reached * (1 - chance) * (1 - _FATAL)
        after_misses += survived * chance_to_finish(strategy, agents - found, turns - 1)
        reached *= chance
        best = max(best, after_misses + reached * chance_to_finish(strategy, agents - found - 1, turns - 1))
    return best
