"""Lists of board words, as people type, paste or save them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from string import ascii_lowercase, digits

from ...clues.errors import BadWordsError
from ...clues.language.spelling import plain
from ...engine.edition import CLASSIC

MOST_LETTERS = 40

# A space separates cards only in a list that has no other separator. These stay whole even then.
_TWO_WORD_CARDS = re.compile(
    r"\b(ice cream|loch ness|new york|scuba diver|big bang|big ben|black hole|ice age|notre dame"
    r"|st\.? patrick|joan of arc|king arthur)\b",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:\d{1,2}[.):](?!\d)|[A-Ea-e][1-5][.):]|[-*•–](?=\s))\s*")
_SEPARATOR = re.compile(r"[,;|/\t，、；]")
_QUOTES = "\"'“”‘’«»[]*` "
_HEADINGS = frozenset({"word", "words", "cards", "codenames"})


def parse_words(text: str, fewest: int = CLASSIC.tiles) -> list[str]:
    """The upper-case words of a list separated by commas, semicolons, tabs or lines, or by spaces alone.

    >>> parse_words("apple; Ice Cream\\nbank", 2)
    ['APPLE', 'ICE CREAM', 'BANK']
    """
    lines = [line.strip() for line in text.splitlines()]
    lines = [line for line in lines if line and not re.match(r"#|sep=.$", line)]
    rows = [row for line in lines if (row := _cells(line))]
    if not any(len(row) > 1 for row in rows) and _is_spaced([row[0] for row in rows]):
        rows = [_split_spaces(row[0]) for row in rows]
    count = sum(map(len, rows))
    if rows and count - len(rows[0]) == CLASSIC.tiles and _is_heading(rows):
        rows = rows[1:]
    return check_words([word for row in rows for word in row], fewest)


def check_words(
    words: Sequence[str | None], fewest: int = CLASSIC.tiles, blanks: Collection[int] = ()
) -> list[str]:
    """The words, tidied and in upper case. Names a blank, overlong or repeated word, or a wrong count.

    The words at the places in `blanks`, counted from 0, may be missing, and then come back empty.
    """
    tidied = [tidy_word(word or "") for word in words]
    for at, word in enumerate(tidied, 1):
        if not word and at - 1 not in blanks:
            raise BadWordsError(f"Word {at} is blank. Type it in.")
        if len(word) > MOST_LETTERS:
            raise BadWordsError(
                f"Word {at}, {word[:MOST_LETTERS]}..., is over {MOST_LETTERS} letters. "
                "Put commas between the words."
            )
    faults = []
    if not fewest <= len(tidied) <= CLASSIC.tiles:
        wanted = str(fewest) if fewest == CLASSIC.tiles else f"{fewest} to {CLASSIC.tiles}"
        ends = f" ({tidied[0]} to {tidied[-1]})" if len(tidied) > 1 else ""
        faults.append(
            f"The list has {len(tidied)} word{'s' * (len(tidied) != 1)}{ends} and needs {wanted}. "
            "Separate the words with commas, semicolons or new lines."
        )
    # Accents tell words apart in other languages, so only spacing and hyphens are ignored.
    keys = [re.sub(r"[ -]", "", word) for word in tidied]
    for key, count in Counter(filter(None, keys)).most_common(3):
        if count > 1:
            places = [str(at) for at, other in enumerate(keys, 1) if other == key][:5]
            faults.append(
                f"{tidied[keys.index(key)]} is repeated (words {' and '.join(places)}). "
                "Each word is on the table once: correct the other."
            )
    if faults:
        raise BadWordsError(" ".join(faults))
    return tidied


def tidy_word(word: str) -> str:
    """Upper case, with single spaces and nothing invisible."""
    shown = "".join(c for c in unicodedata.normalize("NFKC", word) if c.isprintable() or c.isspace())
    return " ".join(shown.split()).upper()


def _cells(line: str) -> list[str]:
    cells = (_BULLET.sub("", cell.strip().strip(_QUOTES)).strip(_QUOTES) for cell in _SEPARATOR.split(line))
    return [cell.removesuffix(".") for cell in cells if any(letter.isalnum() for letter in cell)]


def _is_spaced(lines: list[str]) -> bool:
    """Whether lines hold several words each, as a typed 5 x 5 grid does, and not one card each."""
    return len(lines) == 1 or all(len(line.split()) > 2 for line in lines)


def _split_spaces(line: str) -> list[str]:
    if len(columns := re.split(r"\s{2,}", line)) == CLASSIC.columns:
        return columns
    joined = _TWO_WORD_CARDS.sub(lambda card: card[0].replace(" ", "_"), " ".join(line.split()))
    return [word.replace("_", " ") for word in joined.split()]


def _is_heading(rows: list[list[str]]) -> bool:
    """Whether the first row is a title, or a spreadsheet's column names."""
    first = [plain(cell) for cell in rows[0]]
    if len(first) == 1:
        return first[0] in _HEADINGS or all(len(row) == CLASSIC.columns for row in rows[1:])
    return first in (list(digits[1 : CLASSIC.columns + 1]), list(ascii_lowercase[: CLASSIC.columns]))
