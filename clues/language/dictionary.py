"""Any other language: its words with their English senses, and their forms.

models/languages/README.md gives the tables' format.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Mapping
from difflib import SequenceMatcher
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ...errors import ModelUnavailableError
from ...seam.assets import read_tables
from ..vectors import unpack_text
from .catalogue import dictionary_files
from .language import Language, Sense
from .spelling import lower, plain

FORMAT = 1
MOST_SENSES = 4
SHORTEST_PART = 3
_SHORTEST_STEM = 4
_MOST_UNSHARED = 3
"""The letters at either end of an unknown word that may differ from the word that it is read as."""
_LEAST_SHARED = 5
VOWELS = "aeiouyаеиоуыэюяь"
_WORDS_KEPT = 4096
_SPELT_ALIKE = 0.5
"""The share of their letters that two words of one meaning have in common when they share a root."""


class Dictionary(Language):
    def __init__(
        self,
        code: str,
        tables: Mapping[str, NDArray],
        is_english: Callable[[str], bool],
        english_relatives: Callable[[str], set[str]] = lambda _: set(),
    ) -> None:
        """`is_english` knows the names and loan words that the dictionary lacks."""
        self.code, self._is_english, self._english_relatives = code, is_english, english_relatives
        self._words = unpack_text(tables["words"])
        self._rows = {lower(word): row for row, word in enumerate(self._words)}
        self._senses, self._roots, self._parts = (
            unpack_text(tables[name]) for name in ("senses", "roots", "parts")
        )
        self._forms, self._form_rows = unpack_text(tables["forms"]), tables["form_rows"]
        self._endings = [line.split(":") for line in unpack_text(tables["endings"])]
        self.clue_words = [self._words[row] for row in tables["clues"]]
        self._lemmas = lru_cache(_WORDS_KEPT)(self._look_up)
        self._taken_for = lru_cache(_WORDS_KEPT)(self._guess)
        self._relatives = lru_cache(_WORDS_KEPT)(self._of_one_root)

    def spelt(self, text: str) -> str:
        return lower(text)

    def reading(self, said: str) -> str | None:
        if self.is_word(said) or self._is_english(plain(said)):
            return said
        return " + ".join(self._words[row] for row in self._taken_for(said)) or None

    def senses(self, said: str) -> tuple[Sense, ...]:
        rows = (self._rows[said],) if said in self._rows else self._lemmas(said)
        if not rows and not self._is_english(plain(said)):
            rows = self._taken_for(said)[::-1]  # A compound's last half says what the whole is.
        # Where it may be several words, each one's first sense comes before any second.
        ranked = sorted(
            (place, order, sense)
            for order, row in enumerate(rows)
            for place, sense in enumerate(self._senses[row].split(","))
        )
        meanings: dict[str, list[str]] = defaultdict(list)
        for *_, sense in ranked:
            english, *named = sense.split(".")
            meanings[english] += named
        senses = tuple(Sense(english, tuple(named)) for english, named in meanings.items())
        return senses[:MOST_SENSES] or (Sense(plain(said)),)

    def forms(self, said: str) -> frozenset[str]:
        rows = self._lemmas(said)
        if not rows:
            stems = self._stems(said)
            return frozenset(
                {said, *stems, *(self._words[row] for stem in stems for row in self._lemmas(stem))}
            )
        roots = (root for row in rows for root in self._roots[row].split())
        return frozenset({said, *(self._words[row] for row in rows), *roots})

    def parts(self, said: str) -> frozenset[str]:
        if " " in said:
            return frozenset(piece for piece in said.split() if len(piece) >= SHORTEST_PART)
        if rows := self._lemmas(said):
            return frozenset(part for row in rows for part in self._parts[row].split())
        return frozenset(
            () if self._is_english(plain(said)) else (self._words[row] for row in self._split(said))
        )

    def is_word(self, said: str) -> bool:
        return bool(self._lemmas(said))

    def relatives(self, said: str) -> set[str]:
        return set(self._relatives(said))

    def echoes(self, said: str) -> tuple[set[str], set[str]]:
        wholes = {said.replace(" ", ""), *self.forms(said), *self.parts(said)}
        rows = [self._rows[whole] for whole in wholes if whole in self._rows]
        inflected = {self._forms[at] for at in np.flatnonzero(np.isin(self._form_rows, rows))}
        return set(map(plain, wholes)), {plain(form).rstrip(VOWELS) for form in wholes | inflected}

    @cached_property
    def _words_by_sense(self) -> dict[str, list[str]]:
        words: dict[str, list[str]] = defaultdict(list)
        for word, senses in zip(self._words, self._senses, strict=True):
            for sense in senses.split(","):
                words[sense.partition(".")[0]].append(word)
        return words

    def _of_one_root(self, said: str) -> frozenset[str]:
        """Words of kindred meaning and like spelling. A root's own letters may change: HÁK, HÁČEK."""
        meanings = {sense.english for sense in self.senses(said)}
        meanings = meanings.union(*map(self._english_relatives, meanings))
        kindred = {plain(word) for meaning in meanings for word in self._words_by_sense.get(meaning, ())}
        bare = plain(said)
        return frozenset(word for word in kindred if SequenceMatcher(a=bare, b=word).ratio() >= _SPELT_ALIKE)

    def _look_up(self, said: str) -> tuple[int, ...]:
        """The words that it is a form of. Accents may be left out, where that spells no other headword."""
        bare = plain(said)
        span = range(bisect_left(self._forms, bare, key=plain), bisect_right(self._forms, bare, key=plain))
        found = [(self._forms[at], int(self._form_rows[at])) for at in span]
        exact = [row for form, row in found if form == said]
        headwords = [row for form, row in found if self._rows.get(form) == row]
        if said in self._rows or (exact and said != bare):
            return tuple(exact)
        if in_capitals := [row for row in headwords if self._words[row].casefold() == said]:
            return tuple(in_capitals)  # STRASSE is Straße, whatever else it is a form of.
        return tuple(dict.fromkeys(headwords + exact or [row for _, row in found]))

    def _stems(self, said: str) -> list[str]:
        """What is left of an unknown word by the language's usual endings. Not all of them are words."""
        stems = (said.removesuffix(ending) + own for ending, own in self._endings if said.endswith(ending))
        return [stem for stem in stems if len(stem) >= _SHORTEST_STEM]

    def _guess(self, said: str) -> tuple[int, ...]:
        """The known words behind an unknown one, by the surest means that finds any."""
        if " " in said:
            pieces = [piece for piece in said.split() if len(piece) >= SHORTEST_PART]
            return self._lemmas(said.replace(" ", "")) or sum(map(self._lemmas, pieces), ())
        stems = sorted(self._stems(said), key=lambda stem: stem not in self._rows)
        by_ending = sum(map(self._lemmas, stems), ())
        return by_ending[:1] or self._split(said) or self._sharing_a_stem(said)

    def _split(self, said: str) -> tuple[int, ...]:
        """The halves of a compound."""
        cuts = range(SHORTEST_PART, len(said) - SHORTEST_PART + 1)
        for at in sorted(cuts, key=lambda at: abs(2 * at - len(said))):
            # A letter may join the halves.
            first = self._lemmas(said[:at]) or (at > _SHORTEST_STEM and self._lemmas(said[: at - 1]))
            if first and (last := self._lemmas(said[at:])):
                return first[0], last[0]
        # A word of two letters may be a half too, though none of its forms.
        for halves in ((said[:2], said[2:]), (said[:-2], said[-2:])):
            if len(said) >= 2 + _SHORTEST_STEM and self._rows.keys() >= set(halves):
                return tuple(self._rows[half] for half in halves)
        return ()

    def _sharing_a_stem(self, said: str) -> tuple[int, ...]:
        """A word with the same letters but for a short suffix, or else a short prefix."""
        bare = plain(said)
        for length in range(len(bare), max(len(bare) - _MOST_UNSHARED, _LEAST_SHARED) - 1, -1):
            at = bisect_left(self._forms, bare[:length], key=plain)
            if at < len(self._forms) and plain(self._forms[at]).startswith(bare[:length]):
                return (int(self._form_rows[at]),)
        rests = (said[at:] for at in range(2, _MOST_UNSHARED + 1))
        return next(
            (rows[:1] for rest in rests if len(rest) >= _SHORTEST_STEM and (rows := self._lemmas(rest))), ()
        )


def dictionary_tables(code: str) -> dict[str, NDArray]:
    tables = read_tables(dictionary_files()[code])
    if tables["format"] != FORMAT:
        raise ModelUnavailableError(f"The dictionary '{code}' is another version. Reinstall Keyspotter.")
    return tables


@cache
def nouns_of(code: str) -> list[str]:
    """Those to deal from."""
    tables = dictionary_tables(code)
    words = unpack_text(tables["words"])
    return [words[row] for row in tables["nouns"]]
