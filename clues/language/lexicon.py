"""The shipped tables: for each English word its commonness, static vector, senses and links."""

import difflib
from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats
from ...seam.products import dots
from ..vectors import Ints, unit, unpack_text
from .spelling import stems


class Link(IntEnum):
    """How a word leads to another."""

    SYNONYM = 0
    KIND_OF = 1
    PART_OF = 2
    OPPOSITE = 3
    DERIVED = 4
    DEFINED_BY = 5
    COMES_BEFORE = 6  # FIRE, in "fire engine" and "fireman"
    TOPIC = 7
    WAY_TO = 8  # a verb's KIND_OF


class Lexicon:
    """Single words come first, commonest first, then two-word names such as "ice cream"."""

    def __init__(self, tables: Mapping[str, NDArray]) -> None:
        self._tables = tables
        self.words = unpack_text(tables["words"])
        self.index = {word: row for row, word in enumerate(self.words)}
        self.singles = len(tables["static"])
        self.zipf = tables["zipf"] / np.float32(10)
        self._sense_starts = np.r_[0, np.cumsum(tables["sense_counts"], dtype=np.int64)]
        self._link_starts = np.r_[0, np.cumsum(tables["link_counts"], dtype=np.int64)]
        self._irregular: dict[str, list[str]] = defaultdict(list)
        for line in unpack_text(tables["irregular"]):
            form, *bases = line.split()
            self._irregular[form] = bases
        # Rarely linked words say more about a meaning than "person" or "make" do.
        mentions = np.bincount(tables["link_words"], minlength=self.singles)
        self.rarity = np.log(len(self.words) / (1 + mentions)).astype(np.float32)

    def bases(self, word: str, derived: bool = False) -> list[str]:
        """The dictionary words that `word` may be a form of: "broken" gives "break"."""
        forms = [*self._irregular.get(word, ()), *stems(word, derived)]
        return [form for form in forms if self.is_headword(form)]

    def is_headword(self, word: str) -> bool:
        return word in self.index and self._tables["sense_counts"][self.index[word]] > 0

    def respell(self, word: str) -> str:
        """The known spelling of a plain word: "sci fi", "realestate" and "dectective" all have one."""
        if word in self.index or self.bases(word) or not word.isascii():
            return word
        if " " in word:
            return joined if (joined := word.replace(" ", "")) in self.index else word
        splits = [(word[:at], word[at:]) for at in range(2, len(word) - 1)]
        if phrase := next((f"{a} {b}" for a, b in splits if f"{a} {b}" in self.index), None):
            return phrase
        if len(word) >= 5 and word.isalpha():
            alike = [known for known in self.words[: self.singles] if known[0] == word[0]]
            if close := difflib.get_close_matches(word, alike, n=1, cutoff=0.86):
                return close[0]
        pairs = [(a, b) for a, b in splits if all(len(p) > 2 and self.commonness(p) >= 3.3 for p in (a, b))]
        return " ".join(max(pairs, key=lambda pair: min(map(self.commonness, pair)))) if pairs else word

    def commonness(self, word: str) -> float:
        """Zipf frequency: 3 is once in a million words, and 0 is unknown."""
        return float(self.zipf[self.index[word]]) if word in self.index else 0.0

    def entries(self, word: str) -> list[int]:
        """The rows whose senses and links belong to a word: "glasses" has its own and those of "glass"."""
        own = [word] if self.is_headword(word) else []
        bases = self.bases(word)[:1] if not own or word.endswith("s") else []
        return [self.index[form] for form in own + bases]

    def static(self, word: str, minilm: Floats) -> Floats:
        """The static vector, estimated from the MiniLM one for a word outside the table."""
        parts = [
            next(iter(self.bases(part)), part) if part not in self.index else part for part in word.split()
        ]
        if parts and all(part in self.index for part in parts):
            return unit(self._tables["static"][[self.index[part] for part in parts]]).sum(axis=0)
        return minilm @ self._tables["static_from_minilm"]

    def statics(self, rows: Ints) -> Floats:
        """The static vectors of these single words."""
        return unit(self._tables["static"][rows])

    def in_sense_space(self, minilm: Floats) -> Floats:
        basis = self._tables["sense_basis"].astype(np.float32)
        return unit(dots(minilm - self._tables["sense_mean"], basis.T))

    def senses(self, row: int) -> tuple[NDArray[np.int8], Floats]:
        """An entry's sense vectors, unscaled, and the share of its uses that each has."""
        span = slice(self._sense_starts[row], self._sense_starts[row + 1])
        return self._tables["senses"][self._tables["sense_rows"][span]], self._tables["sense_shares"][
            span
        ] / 255

    def links(self, row: int) -> tuple[Ints, Ints, Floats]:
        """The words that an entry leads to, the kind of each link, and its strength from 0 to 1."""
        span = slice(self._link_starts[row], self._link_starts[row + 1])
        tables = self._tables
        return tables["link_words"][span], tables["link_kinds"][span], tables["link_strengths"][span] / 15
