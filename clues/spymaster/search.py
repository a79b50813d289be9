"""Searches the vocabulary for clues, and rates any clue, for one table."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, islice

import numpy as np

from ...seam.arrays import Floats
from ..guesser.picking import pick_chances
from ..language.rules import Ruling, lookalikes, objection, rule_on
from ..language.spelling import capitals, plain
from ..model.interpreter import Interpreter
from .candidates import Appraiser, Candidates
from .explain import Target, explain, explain_bonus, explain_gamble
from .grouping import LARGEST_GROUP, Group, best_partition, group_fits
from .ranking import Choice, ranked_clues, shortlist
from .rating import rate
from .style import STYLES, Style
from .table import Table

_MOST_FOR_A_WORD = 3
"""Of the best clues, so that they are not all one idea."""
_NEAR_EACH_WORD = 120
_RIVALS = 6
"""The spare clues for a group that get full scores, since some will prove illegal or alike."""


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
    leftover: int | None
    """My word that an earlier clue hinted, and that the bonus guess will probably find."""
    is_gamble: bool
    explanation: str


class Spymaster:
    def __init__(
        self,
        interpreter: Interpreter,
        table: Table,
        exclude: Collection[str] = (),
        two_word_names: bool = False,
        style: Style = STYLES["normal"],
    ) -> None:
        self._interpreter, self._language = interpreter, interpreter.language
        self.table = table
        self.used = list(dict.fromkeys([*table.earlier, *exclude]))
        """A clue that was given before has done all that it can, and would only fail in the same way."""
        self._two_word_names = two_word_names
        self._excluded = {form for word in self.used for form in self._family(word)}
        self._style = style
        self._appraiser = Appraiser(interpreter, table)

    def best(self, count: int = 5) -> list[Rated]:
        """The clue that suits the style best, then others for other words, by their chance to win."""
        choices = ranked_clues(self._fully(shortlist(self._candidates, self.table)), self.table, self._style)
        first = next(choice for choice in choices if self._is_fresh(choice.word, ()))
        # A careful or a bold style passes over clues that are rated higher.
        others = [choice for choice in choices if choice.win_chance < first.win_chance]
        chosen = [first]
        for suits in (_is_new_idea, _suits_style, lambda *_: True):
            for choice in others:
                if (
                    len(chosen) < count
                    and suits(choice, chosen)
                    and self._is_fresh(choice.word, [one.word for one in chosen])
                ):
                    chosen.append(choice)
        return _best_first(self.rate(choice.word, choice.targets) for choice in chosen)

    def for_targets(self, targets: Sequence[int], count: int = 5, taken: Sequence[str] = ()) -> list[Rated]:
        """Clues for exactly these words, other than those `taken`."""
        group = tuple(targets)
        return self._for_group(self._finalists([group], count), group, count, taken)

    def groups(self, words: Sequence[int] | None = None, taken: Sequence[str] = ()) -> list[Rated]:
        """My words, or the given ones, split into themed groups with a clue each."""
        words = self.table.mine if words is None else words
        sets = [group for size in range(1, LARGEST_GROUP + 1) for group in combinations(words, size)]
        fits = group_fits(self._candidates.nearest(words, _NEAR_EACH_WORD), self.table, sets).max(axis=0)
        groups = best_partition(words, dict(zip(sets, fits.tolist(), strict=True)), self._style.group_cost)
        finalists = self._finalists(groups, 1)
        clues: list[Rated] = []
        for group in groups:
            clues += self._for_group(finalists, group, 1, [*taken, *(clue.word for clue in clues)])
        return _best_first(clues)

    def rate(self, word: str, targets: Sequence[int] | None = None, number: int | None = None) -> Rated:
        """Any clue. Without targets, it is for my likeliest words: `number` of them, or the best number."""
        table, word = self.table, capitals(word)
        found, measures = self._appraiser.fully([word])
        flattened = (found.scores - table.lean) * self._interpreter.sharpness(word) + table.lean
        found = replace(found, scores=flattened)
        scores, named = found.scores[0], len(targets or ()) or number
        wins = rate(found, table, named or table.longest).wins[0]
        count = named or int(wins.argmax()) + 1
        targets = sorted(targets or table.mine, key=lambda at: -scores[at])[:count]
        endings = table.endings(scores, count)
        success = table.chance_after(count)
        losses = {
            at: endings[at] * (success - table.chance_after(count - 1, table.roles[at])) for at in table.wrong
        }
        leftover, bonus = explain_bonus(table, targets)
        chances = pick_chances(scores, count)
        links = [None] * len(table.words) if self._interpreter.translates else measures[0]
        aims = [Target(table.words[at], chances[at], found.is_faint[0, at], links[at]) for at in targets]
        gamble = explain_gamble(table, aims, is_best_number=wins.argmax() + 1 == count)
        return Rated(
            word=word,
            targets=tuple(targets),
            chances=chances,
            endings=endings,
            danger=max(losses, key=lambda at: losses[at]),
            win_chance=max(float(wins[count - 1]), 0),
            leftover=leftover,
            is_gamble=bool(gamble),
            explanation=explain(word, aims) + gamble + bonus,
        )

    def may_say(self, word: str) -> bool:
        """Whether the search itself could offer this word, or its singular."""
        said = self._language.spelt(word)
        is_candidate = np.isin([said, said.removesuffix("s")], self._candidates.words).any()
        return bool(is_candidate) and self._language.reading(said) == said and self._is_fresh(word, ())

    def is_beyond_dispute(self, word: str) -> bool:
        """Whether a word of any language is new, legal, and spelt like no card."""
        ruling = rule_on(word, self.table.words, self._language, self._two_word_names)
        return ruling == Ruling() and self._language.spelt(word) not in self._excluded

    @cached_property
    def _candidates(self) -> Candidates:
        """Every new clue that looks like none of the visible words, with quick scores."""
        found = self._appraiser.vocabulary()
        is_barred = lookalikes(self.table.words, self._language)
        is_barred |= np.isin(found.words, sorted(self._excluded))
        if not self._two_word_names:
            is_barred |= np.strings.find(found.words, " ") >= 0
        return found.only(np.flatnonzero(~is_barred))

    def _fully(self, found: Candidates) -> Candidates:
        return self._appraiser.fully(found.words.tolist())[0]

    def _finalists(self, groups: Sequence[Group], count: int) -> Candidates:
        """Enough of the likeliest clues for each group to choose `count` from, with full scores."""
        fits = group_fits(self._candidates, self.table, groups)
        return self._fully(self._candidates.only(np.unique(np.argsort(-fits, axis=0)[: 2 * count + _RIVALS])))

    def _for_group(self, found: Candidates, group: Group, count: int, taken: Sequence[str]) -> list[Rated]:
        by_fit = found.words[np.argsort(-group_fits(found, self.table, [group])[:, 0])].tolist()
        return _best_first(self.rate(word, group) for word in islice(self._fresh(by_fit, taken), count))

    def _fresh(self, words: Iterable[str], taken: Sequence[str]) -> Iterator[str]:
        said = list(taken)
        for word in words:
            if self._is_fresh(word, said):
                said.append(word)
                yield word

    def _is_fresh(self, word: str, said: Sequence[str]) -> bool:
        """Legal, not excluded, and not a form of a clue that is already on offer."""
        # `lookalikes` starts from the cards, and some links lead only the other way.
        if self._language.relatives(self._language.spelt(word)) & set(map(plain, self.table.words)):
            return False
        return not self._family(word) & self._excluded and not objection(
            word, [*self.table.words, *said], self._language, self._two_word_names
        )

    def _family(self, word: str) -> frozenset[str]:
        return self._language.forms(self._language.spelt(word))


def _is_new_idea(choice: Choice, chosen: Sequence[Choice]) -> bool:
    uses = [sum(word in other.targets for other in chosen) for word in choice.targets]
    is_within = any(set(choice.targets) <= set(other.targets) for other in chosen)
    return choice.suits_style and not is_within and max(uses) < _MOST_FOR_A_WORD


def _suits_style(choice: Choice, _: Sequence[Choice]) -> bool:
    return choice.suits_style


def _best_first(clues: Iterable[Rated]) -> list[Rated]:
    return sorted(clues, key=lambda clue: -clue.win_chance)
