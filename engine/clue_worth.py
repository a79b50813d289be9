"""What one clue is worth, in words and in chances to win."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import isfinite
from operator import mul

from ..errors import KeyspotterError
from .race import Position, Strategy
from .race_solver import Race, solved_race

_SCAN_STEPS = 20
_HALVINGS = 24


def word_values(chances: Sequence[float]) -> list[float]:
    """What each word adds to a clue's expected words: the chance of getting that far and getting it."""
    return list(accumulate(chances, mul))


def ceiling(chances: Sequence[float]) -> float | None:
    """The expected words of an endless clue, whose last chance repeats. None when that is unbounded."""
    values, last = word_values(chances), chances[-1]
    if not values[-1]:
        return sum(values)
    return sum(values) + values[-1] * last / (1 - last) if last < 1 else None


def accuracy_needed(average: float) -> float:
    """The accuracy below which no number can average this many words a clue."""
    if not (isfinite(average) and average >= 0):
        raise KeyspotterError(f"An average is 0 words or more, not {average:g}.")
    return average / (1 + average)


@lru_cache(maxsize=4096)
def chance_after_turn(strategy: Strategy, mine: int, theirs: int, bystanders: int) -> float:
    """My chance to win once my turn has left these cards hidden, if both teams then play `strategy`."""
    if not mine or not theirs:
        return float(not mine)
    race, theirs_to_move = solved_race(strategy, strategy), Position(theirs, mine, bystanders)
    return 1 - max(race.clue(theirs_to_move, strategy.words(number)) for number in strategy.numbers)


def next_word_break_even(race: Race, position: Position, chances: Sequence[float]) -> float | None:
    """The lowest chance at which adding one word to this clue pays. None if it never does."""
    return _lowest_paying(
        lambda chance: race.clue(position, [*chances, chance]), race.clue(position, chances)
    )


def exchange_rate(race: Race, position: Position, chances: Sequence[float]) -> float | None:
    """The lowest accuracy, on every word, at which a clue for one more beats this one. None if none does."""
    wider = len(chances) + 1
    return _lowest_paying(lambda chance: race.clue(position, [chance] * wider), race.clue(position, chances))


def _lowest_paying(win_chance: Callable[[float], float], to_beat: float) -> float | None:
    def pays(chance: float) -> bool:
        return win_chance(chance) > to_beat + 1e-12

    # Against a fixed number a miss can help, so the curve may not rise throughout: scan before halving.
    step = next((step for step in range(_SCAN_STEPS + 1) if pays(step / _SCAN_STEPS)), None)
    if not step:
        return None if step is None else 0.0
    low, high = (step - 1) / _SCAN_STEPS, step / _SCAN_STEPS
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (low, middle) if pays(middle) else (middle, high)
    return high
