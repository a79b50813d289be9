"""What the rules and the word model need to know of a language."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .spelling import plain


class Sense(NamedTuple):
    english: str
    meanings: tuple[str, ...] = ()
    """Those of the English word that it has. None are named where it has them all."""


class Language(ABC):
    """`said` is a word as `spelt` gives it."""

    code: str
    clue_words: list[str]
    """Those that may be suggested."""

    @cached_property
    def clue_letters(self) -> np.ndarray:
        """The `clue_words` without their accents."""
        return np.array(
            [word if word.isascii() and word.isalpha() else plain(word) for word in self.clue_words]
        )

    @abstractmethod
    def spelt(self, text: str) -> str:
        """In lower case, with only those marks that tell words apart."""

    @abstractmethod
    def reading(self, said: str) -> str | None:
        """The word itself if it is known, or else what it is taken for, if anything."""

    @abstractmethod
    def senses(self, said: str) -> tuple[Sense, ...]:
        """At least one, and the most obvious first."""

    @abstractmethod
    def forms(self, said: str) -> frozenset[str]:
        """The word, and those that it comes from or is another spelling of."""

    @abstractmethod
    def parts(self, said: str) -> frozenset[str]:
        """The words that a compound is made of."""

    @abstractmethod
    def is_word(self, said: str) -> bool:
        """Whether it is in the dictionary, or is a form of a word that is."""

    @abstractmethod
    def relatives(self, said: str) -> set[str]:
        """Words that may be taken for forms of it."""

    @abstractmethod
    def echoes(self, said: str) -> tuple[set[str], set[str]]:
        """Plain letters that would bring the word to mind: anywhere in a clue, and at its start."""
