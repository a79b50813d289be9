"""Lists of board words, checked. web/rules/words/list.js is its twin."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from ...clues.errors import BadWordsError
from ...clues.language.spelling import plain, with_dots
from ...engine.edition import CLASSIC
from .list_text import GROUP, UNKNOWN, shown, split_words

MOST_LETTERS = 40
MOST_LIST_CHARACTERS = 50_000
"""Far more than any board, and few enough to read at once."""


def read_words(
    words: Sequence[str | None] | str,
    fewest: int = CLASSIC.tiles,
    blanks: Collection[int] = (),
    language: str | None = None,
) -> list[str]:
    """The checked words of a list, or of a text with commas, semicolons, tabs, lines or spaces between them.

    >>> read_words("apple; Ice Cream\\nbank", 2)
    ['APPLE', 'ICE CREAM', 'BANK']
    """
    if isinstance(words, str) and len(words) > MOST_LIST_CHARACTERS:
        raise BadWordsError(
            f"The list is over {MOST_LIST_CHARACTERS:,} characters. Give only the board's words."
        )
    return check_words(cards_of(words, language), fewest, blanks)


def cards_of(words: Sequence[str | None] | str, language: str | None = None) -> list[str | None]:
    """The entries of a list or a text, with the capitals of its language. They are not checked."""
    if isinstance(words, str):
        return split_words(with_dots(words, language=language))
    marks = "".join({letter for word in words for letter in unicodedata.normalize("NFC", word or "")})
    return [word and with_dots(word, marks, language) for word in words]


def card_named(name: str, cards: Sequence[str | None]) -> str | None:
    """The card that was typed. Its accents may be left out, unless they tell it from another."""
    words = [card for card in cards if card]
    typed = tidy_word(with_dots(name, "".join(words)))
    alike = [word for word in words if plain(word) == plain(typed)]
    return typed if typed in words else alike[0] if len(alike) == 1 else None


def check_words(
    words: Sequence[str | None], fewest: int = CLASSIC.tiles, blanks: Collection[int] = ()
) -> list[str]:
    """The words, tidied and in upper case. Names a blank, overlong or repeated word, or a wrong count.

    The words at the places in `blanks`, counted from 0, may be missing or `?`, and then come back empty.
    """
    tidied = ["" if word == UNKNOWN else word for word in (tidy_word(word or "") for word in words)]
    for at, word in enumerate(tidied, 1):
        if not word and at - 1 not in blanks:
            raise BadWordsError(f"Word {at} is blank or {UNKNOWN}. Type it in.")
        if len(word) > MOST_LETTERS:
            raise BadWordsError(
                f"Word {at}, {word[:MOST_LETTERS]}..., is over {MOST_LETTERS} letters. "
                "Put commas between the words."
            )
        if group := GROUP.match(word):
            raise BadWordsError(f"The list is grouped ({group[0]}). Give the words row by row, as they lie.")
    faults = []
    if not fewest <= len(tidied) <= CLASSIC.tiles:
        wanted = str(fewest) if fewest == CLASSIC.tiles else f"{fewest} to {CLASSIC.tiles}"
        ends = f" ({tidied[0]} to {tidied[-1]})" if len(tidied) > 1 else ""
        cure = (
            "Take out what is not a card, or end a heading with a colon."
            if len(tidied) > CLASSIC.tiles
            else "Separate the words with commas, semicolons or new lines."
        )
        count = f"{len(tidied)} word{'s' * (len(tidied) != 1)}"
        faults.append(f"The list has {count}{ends} and needs {wanted}. {cure}")
    keys = [_identity(word) for word in tidied]
    for key, times in Counter(filter(None, keys)).most_common(3):
        if times > 1:
            places = [str(at) for at, other in enumerate(keys, 1) if other == key][:5]
            faults.append(
                f"{tidied[keys.index(key)]} is repeated (words {' and '.join(places)}). "
                "Each word is on the table once: correct the other."
            )
    if faults:
        raise BadWordsError(" ".join(faults))
    return tidied


def distinct_words(entries: Sequence[str | None]) -> list[str]:
    """A list of any length, checked, without its blanks and repeats."""
    checked = (check_words([entry], fewest=1, blanks=[0])[0] for entry in entries)
    return list({_identity(word): word for word in checked if word}.values())


def _identity(word: str) -> str:
    """Accents tell words apart in other languages, so only spacing and hyphens are ignored."""
    return word.replace(" ", "").replace("-", "")


def tidy_word(word: str) -> str:
    """Upper case, with single spaces and nothing invisible."""
    return " ".join(shown(word).split())
