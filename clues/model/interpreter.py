"""The word model for one language. Words are measured by their English senses, and the best pair counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np

from ...seam.arrays import Floats
from ...seam.products import dots
from ..language.dictionary import MOST_SENSES
from ..language.language import Language, Sense
from ..vectors import Ints
from .evidence import MEASURES, Cards, Side, measure
from .meanings import Narrowed
from .word_model import WordModel

_BLOCK = 1000
_CLUES_KEPT = 1024
"""Enough for a dozen games at once. Each takes a few hundred bytes."""
_UNKNOWN_SHARPNESS = 0.3
"""An unknown clue's vector is made from pieces of its spelling, which say little about its meaning."""
_RARITY = np.array([0, 0.4, 0.7, 0.9], np.float32)
"""Taken off the score of a word's first sense, its second, and so on."""
_ONLY_A_PHRASE, _ALSO_ALIKE = 0.3, 0.55
"""Between these closenesses, two words that make an English phrase come to have a link without it."""
_KEPT_OF_A_PHRASE = 0.2
_UNRELATED = -0.5
"""The usual score of two words with no link."""

_Values = TypeVar("_Values", bound=np.ndarray)


@dataclass(frozen=True)
class Senses:
    slots: Ints
    """[word, MOST_SENSES]: the places of its senses, with repeats."""
    rarity: Floats
    narrowed: Narrowed


@dataclass(frozen=True)
class Wording:
    """Some words, ready to be measured."""

    side: Side
    """A row for each sense."""
    senses: Senses | None
    """None in English, where each word is its one row."""

    def __len__(self) -> int:
        return len(self.senses.slots if self.senses else self.side.profiles.words)


@dataclass(frozen=True)
class Spread:
    """A board's words."""

    cards: Cards
    senses: Senses | None


@dataclass(frozen=True)
class Pairing:
    """For each clue and card, the pair of their senses that has the strongest link."""

    scores: Floats
    kept: Floats
    """The share of the English words' link that holds in this language."""
    rows: Ints | slice
    columns: Ints | slice

    def of(self, values: _Values) -> _Values:
        """From clue sense x card sense to clue x card."""
        return values[self.rows, self.columns]  # pyright: ignore[reportReturnType]


class Interpreter:
    def __init__(self, model: WordModel, language: Language) -> None:
        self.model, self.language = model, language
        self.translates = language is not model.english
        # A table asks about the same words again after every pick.
        self.spread = lru_cache(maxsize=2)(self._spread)
        # And about every earlier clue again at each turn.
        self.heard = lru_cache(maxsize=_CLUES_KEPT)(self._heard)

    @cached_property
    def vocabulary(self) -> list[Wording]:
        """Every word that may be given as a clue, for quick measurements. Blocks keep memory small."""
        words = self.language.clue_words
        # Running MiniLM on thousands of rare senses would take a phone a minute.
        senses = [
            [one for one in self.language.senses(word) if self.model.is_stored(one.english)] for word in words
        ]
        blocks = (self._wording(senses[at : at + _BLOCK]) for at in range(0, len(words), _BLOCK))
        return [replace(block, side=block.side.for_quick_measures()) for block in blocks]

    def wording(self, words: Sequence[str]) -> Wording:
        return self._wording(self._senses_of(words))

    def sharpness(self, clue: str) -> float:
        return 1.0 if self.language.reading(self.language.spelt(clue)) else _UNKNOWN_SHARPNESS

    def pair(self, clues: Wording, spread: Spread, measures: Floats, scores: Floats) -> Pairing:
        """`measures` and `scores` are those of the senses."""
        if not (clues.senses and spread.senses):
            return Pairing(scores, np.ones_like(scores), slice(None), slice(None))
        meanings, said, shown = self.model.meanings, clues.senses, spread.senses
        kept = np.minimum(
            meanings.kept(said.narrowed, shown.narrowed), meanings.kept(shown.narrowed, said.narrowed).T
        )
        kept *= _kept_of_phrases(measures, said.narrowed, shown.narrowed)
        lost = (1 - kept) * np.maximum(scores - _UNRELATED, 0)
        scores = scores - lost - said.rarity[:, None] - shown.rarity
        cards = np.arange(len(shown.slots))
        best_columns = shown.slots[cards, scores[:, shown.slots].argmax(axis=2)]
        by_card = np.take_along_axis(scores, best_columns, axis=1)
        rows = np.take_along_axis(said.slots, by_card[said.slots].argmax(axis=1), axis=1)
        columns = best_columns[rows, cards]
        return Pairing(scores[rows, columns], kept[rows, columns], rows, columns)

    def _heard(self, clue: str, words: tuple[str, ...], number: int | None) -> Floats:
        """How strongly a clue that someone gave draws a person to each word."""
        wording, spread, blend = self.wording([clue]), self.spread(words), self.model.blend
        measures = measure(wording.side, spread.cards)
        paired = self.pair(wording, spread, measures, blend(measures)).scores[0]
        scores = paired * blend.sharpness(number) * self.sharpness(clue)
        scores.flags.writeable = False
        return scores

    def _spread(self, words: tuple[str, ...]) -> Spread:
        senses = self._senses_of(words)
        cards = self.model.cards([sense.english for word in senses for sense in word])
        return Spread(cards, self._arranged(senses, cards.side))

    def _senses_of(self, words: Sequence[str]) -> list[tuple[Sense, ...]]:
        return [self.language.senses(self.language.spelt(word)) for word in words]

    def _wording(self, senses: Sequence[Sequence[Sense]]) -> Wording:
        side = self.model.side([sense.english for word in senses for sense in word])
        return Wording(side, self._arranged(senses, side))

    def _arranged(self, senses: Sequence[Sequence[Sense]], side: Side) -> Senses | None:
        if not self.translates:
            return None
        counts = np.array([len(word) for word in senses])
        slots = (counts.cumsum() - counts)[:, None] + np.arange(MOST_SENSES) % counts[:, None]
        rarity = np.concatenate([_RARITY[:count] for count in counts])
        return Senses(
            slots, rarity, self.model.meanings.narrow([one for word in senses for one in word], side)
        )


def _kept_of_phrases(measures: Floats, said: Narrowed, shown: Narrowed) -> Floats | float:
    """HONEY and MOON belong together only in English. The quick measurements cannot tell."""
    if measures.shape[-1] < len(MEASURES):
        return 1.0
    before, after = (measures[..., MEASURES.index(f"{end}_comes_before")] for end in ("clue", "word"))
    kept = np.interp(dots(said.gists, shown.gists), (_ONLY_A_PHRASE, _ALSO_ALIKE), (_KEPT_OF_A_PHRASE, 1))
    return np.where(before + after > 0, kept, 1).astype(np.float32)
