"""A typed word in either case and in plain letters, and the English words that it may be a form of."""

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
_UNJOINED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae"})
"""Letters whose marks Unicode does not take apart."""
_ONLY_TURKISH = re.compile("[ıİğĞ]")


def capitals(text: str) -> str:
    """Upper case that keeps words apart: MAẞE is not MASSE."""
    return text.replace("ß", "ẞ").upper()


def with_dots(text: str, context: str = "", language: str | None = None) -> str:
    """Makes each small i a capital İ, if the text or the words around it are Turkish."""
    is_turkish = language == "tr" or _ONLY_TURKISH.search(unicodedata.normalize("NFC", text + context))
    return text.replace("i", "İ") if is_turkish else text


def lower(text: str) -> str:
    """Lower case, without apostrophes, and with single spaces between the parts."""
    letters = re.sub("['’]", "", unicodedata.normalize("NFC", text.lower()))
    return " ".join(re.sub(r"[-_.,!?\"“”‐–—/]", " ", letters).split()) or text.strip()


@lru_cache(maxsize=2048)
def plain(text: str) -> str:
    """As `lower`, and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNJOINED))
    return lower("".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")) or text.strip()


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
