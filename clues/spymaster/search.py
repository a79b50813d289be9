"""Searches the vocabulary for clues, and rates any clue, for one table."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice

import numpy as np

from ...seam.arrays import Floats
from ..guesser.picking import pick_chances
from ..language.rules import objection
from ..language.spelling import plain
from ..model.evidence import measure
from ..model.word_model import WordModel
from .candidates import Candidates, find_candidates
from .explain import explain
from .grouping import LARGEST_GROUP, best_partition, group_fits
from .ranking import ranked_clues
from .table import Table

_MOST_FOR_THE_SAME_WORDS = 2


@dataclass(frozen=True)
class Rated:
    """A clue for some of the table's words. Words are given by their place in `Table.words`."""

    word: str
    targets: tuple[int, ...]
    chances: Floats
    """For every word, the chance that it is among the guessers' first `len(targets)` picks."""
    endings: Floats
    """For every word, the chance that it ends the turn as a wrong guess."""
    danger: int
    win_chance: float
    explanation: str


class Spymaster:
    def __init__(self, model: WordModel, table: Table, exclude: Collection[str] = ()) -> None:
        self.model = model
        self.table = table
        self._excluded = {form for word in exclude for form in self._family(plain(word))}
        self._board = model.side(table.words)

    def best(self, count: int = 5) -> list[Rated]:
        """The sound clues with the best chance to win, and not all for the same words."""
        chosen: list[Rated] = []
        for word, targets in ranked_clues(self._candidates, self.table):
            alike = sum(set(clue.targets) == set(targets) for clue in chosen)
            if alike < _MOST_FOR_THE_SAME_WORDS and self._is_fresh(word, [clue.word for clue in chosen]):
                chosen.append(self.rate(word, targets))
            if len(chosen) == count:
                break
        return sorted(chosen, key=lambda clue: -clue.win_chance)

    def for_targets(self, targets: Sequence[int], count: int = 5, taken: Sequence[str] = ()) -> list[Rated]:
        """Clues for exactly these words, other than those `taken`."""
        found = self._candidates
        fits = group_fits(found, self.table, [tuple(targets)])[:, 0]
        words = islice(self._fresh((found.words[row] for row in np.argsort(-fits)), taken), count)
        return sorted((self.rate(word, targets) for word in words), key=lambda clue: -clue.win_chance)

    def groups(self, words: Sequence[int] | None = None, taken: Sequence[str] = ()) -> list[Rated]:
        """My words, or the given ones, split into themed groups with a clue each."""
        words = self.table.mine if words is None else words
        sets = [group for size in range(1, LARGEST_GROUP + 1) for group in combinations(words, size)]
        fits = group_fits(self._candidates.nearest(words), self.table, sets).max(axis=0)
        clues: list[Rated] = []
        for group in best_partition(words, dict(zip(sets, fits.tolist(), strict=True))):
            clues += self.for_targets(group, 1, [*taken, *(clue.word for clue in clues)])
        return sorted(clues, key=lambda clue: -clue.win_chance)

    def rate(self, word: str, targets: Sequence[int] | None = None, number: int | None = None) -> Rated:
        """Any clue. Without targets, it is for my likeliest words: `number` of them, or the best number."""
        table = self.table
        measures = measure(self.model.side([word]), self._board)[0]
        scores = self.model.blend(measures)
        wins = table.win_chances(scores[None], len(targets or ()) or number or len(table.mine))[0]
        count = len(targets or ()) or number or int(wins.argmax()) + 1
        targets = sorted(targets or table.mine, key=lambda at: -scores[at])[:count]
        endings = table.endings(scores, count)
        success = table.chance_after(count)
        losses = {
            at: endings[at] * (success - table.chance_after(count - 1, table.roles[at])) for at in table.wrong
        }
        return Rated(
            word=word.upper(),
            targets=tuple(targets),
            chances=pick_chances(scores, count),
            endings=endings,
            danger=max(losses, key=lambda at: losses[at]),
            win_chance=float(wins[count - 1]),
            explanation=explain(word, {table.words[at]: measures[at] for at in targets}),
        )

    def may_say(self, word: str) -> bool:
        """Whether the search itself could offer this word, or its singular."""
        said = plain(word)
        known = {said, said.removesuffix("s")} & set(self._candidates.words)
        return bool(known) and said in self.model.lexicon.index and self._is_fresh(word, ())

    @cached_property
    def _candidates(self) -> Candidates:
        return find_candidates(self.model, self._board, self.table.words)

    def _fresh(self, words: Iterable[str], taken: Sequence[str]) -> Iterator[str]:
        said = list(taken)
        for word in words:
            if self._is_fresh(word, said):
                said.append(word)
                yield word

    def _is_fresh(self, word: str, said: Sequence[str]) -> bool:
        """Legal, not excluded, and not a form of a clue that is already on offer."""
        return not self._family(plain(word)) & self._excluded and not objection(
            word, [*self.table.words, *said], self.model.lexicon
        )

    def _family(self, word: str) -> set[str]:
        return {word, *self.model.lexicon.bases(word)}
