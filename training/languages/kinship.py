"""Which of a dictionary's words are made from others, by their letters and by what they mean."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from os.path import commonprefix

from ...clues.language.dictionary import SHORTEST_PART, VOWELS
from ...clues.language.english import English
from ...clues.language.spelling import plain
from ...seam.arrays import Floats
from .forms import Forms
from .sources import Entry

_JOINS_FREELY = ("de", "nl", "hu")
"""In these, two longer words that spell a third are its parts, whatever it means."""
_LONGER = 4
_RELATED, _AKIN = 0.3, 0.42
"""The closeness of meaning that bears out a compound, and a word with an affix."""
_LONGEST_AFFIX = 5

Kin = dict[str, set[str]]


class Kinship:
    def __init__(
        self,
        code: str,
        entries: Mapping[str, Entry],
        forms: Forms,
        gists: Mapping[str, Floats],
        english: English,
    ) -> None:
        """`gists` has a unit vector for each English sense."""
        self._code, self._entries, self._gists, self._english = code, entries, gists, english
        self._lemmas: Kin = defaultdict(set)
        self._stems: Kin = defaultdict(set)
        for form, lemma in [*forms, *((word, word) for word in entries)]:
            self._lemmas[form].add(lemma)
            self._stems[plain(form).rstrip(VOWELS)].add(lemma)

    def parts(self, word: str) -> set[str]:
        """SEGELSCHIFF has two. SOLDADO is no SOL and DADO."""
        pieces = word.replace("-", " ").split()
        if len(pieces) > 1:
            return {piece for piece in pieces if len(piece) >= SHORTEST_PART}
        found = set()
        for first, last in self._splits(word):
            is_plain = self._code in _JOINS_FREELY and min(len(first), len(last)) >= _LONGER
            if is_plain or max(self._closeness(word, first), self._closeness(word, last)) > _RELATED:
                found |= {first, last}
        return found - {word}

    def roots(self) -> Kin:
        """For each word, those that it comes from: by an affix, or by a change that English also has."""
        roots: Kin = defaultdict(set)
        families: Kin = defaultdict(set)
        for word, entry in self._entries.items():
            roots[word] = {root for root in self._within(word) if self._closeness(word, root) > _AKIN}
            for form in self._english.forms(entry.english[0]):
                families[form].add(word)
        for family in families.values():
            for word, root in product(family, repeat=2):
                if (len(root), root) < (len(word), word) and _begin_alike(plain(word), plain(root)):
                    roots[word].add(root)
        return roots

    def _splits(self, word: str) -> Iterator[tuple[str, str]]:
        # A word of two letters may be a half too, as in EIGELB and SPIEGELEI.
        for halves in ((word[:2], word[2:]), (word[:-2], word[-2:])):
            if len(word) >= 2 + SHORTEST_PART and self._entries.keys() >= set(halves):
                yield halves
        for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if (last := word[at:]) in self._entries:
                # A letter may join the halves.
                for start in (word[:at], word[: at - 1]):
                    firsts = {start} & self._entries.keys() or self._lemmas.get(start, ())
                    yield from ((first, last) for first in firsts if len(start) >= SHORTEST_PART)

    def _within(self, word: str) -> set[str]:
        bare, parts = plain(word), self.parts(word)
        starts = (bare[:at] for at in range(max(SHORTEST_PART, len(bare) - _LONGEST_AFFIX), len(bare) + 1))
        ends = (word[at:] for at in range(1, _LONGEST_AFFIX) if len(word) - at >= _LONGER)
        found = {
            root for start in starts for root in self._stems.get(start, ())
        } | self._entries.keys() & ends
        return {root for root in found - parts if len(root) <= len(word) and root != word and not parts}

    def _closeness(self, word: str, other: str) -> float:
        pairs = product(self._entries[word].english, self._entries[other].english)
        return max(float(self._gists[one] @ self._gists[two]) for one, two in pairs)


def _begin_alike(word: str, root: str) -> bool:
    """Their vowels may differ, as in FLUG and FLIEGEN."""
    skeletons = ["".join(letter for letter in one if letter not in VOWELS) for one in (word, root)]
    return max(len(commonprefix([word, root])), len(commonprefix(skeletons))) >= SHORTEST_PART  # noqa: RUF071
