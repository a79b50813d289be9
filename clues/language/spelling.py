"""English spelling: the plain form of a typed word, and the words that it may be a form of."""

import re
import unicodedata
from functools import lru_cache

_INFLECTIONS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ed", ""), ("ed", "e"), ("ied", "y"),
    ("ing", ""), ("ing", "e"), ("ying", "ie"),
)  # fmt: skip
_DERIVATIONS = (
    ("er", ""), ("er", "e"), ("ier", "y"), ("est", ""), ("est", "e"), ("iest", "y"), ("ly", ""), ("ily", "y"),
    ("y", ""), ("y", "e"), ("ness", ""), ("iness", "y"), ("ful", ""), ("less", ""), ("ish", ""), ("en", ""),
    ("ment", ""), ("able", ""), ("able", "e"),
)  # fmt: skip
_LONGEST_WORD = 40


@lru_cache(maxsize=2048)
def plain(text: str) -> str:
    """Lower case, without accents or apostrophes, and with single spaces between the parts."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f" and letter not in "'’")
    return " ".join(re.sub(r"[-_.,!?\"“”‐–—/]", " ", bare).split()) or text.strip()


def is_wordlike(text: str) -> bool:
    """Whether this could be said as a clue in some language: no sentence, and no markup."""
    letters = all(unicodedata.category(letter)[0] in "LMN" or letter in " -'’\u200c" for letter in text)
    return letters and 0 < len(text) <= _LONGEST_WORD


def stems(word: str, derived: bool = False) -> list[str]:
    """What is left after taking off a regular ending, longest first. Not all of them are words."""
    found = []
    for ending, restored in _INFLECTIONS + (_DERIVATIONS if derived else ()):
        stem = word.removesuffix(ending)
        if stem == word or len(stem + restored) < 3 or (ending == "s" and stem.endswith("s")):
            continue
        found.append(stem + restored)
        if not restored and ending[0] in "aeiy" and stem[-1] == stem[-2]:
            found.append(stem[:-1])
    return sorted(found, key=len, reverse=True)
