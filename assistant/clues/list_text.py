"""Finds the words in a list as people type, paste or save it. web/rules/words/text.js is its twin.

The page must read a list with no server, so tests/test_js_words.py holds the two to the same answers.
"""

import re
import unicodedata

from ...clues.language.spelling import capitals, with_dots
from ...engine.edition import CLASSIC
from .list_labels import Rows, read_label, split_at_labels, without_labels

UNKNOWN = "?"
"""Stands in a list for a word that is not known."""
GROUP = re.compile(r"(?:(?:RED|BLUE)(?: TEAM)?|ASSASSIN|BYSTANDERS?|NEUTRAL|COL(?:UMN)? ?[1-5A-E]):")
"""A title that shows that the words are not in the table's order."""
_MOST_HEADING_LINES = 5
"""A title, a date, a blank line, column names and a rule."""

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_COMMENT = re.compile(r"#(?![0-9])|SEP=.$|```")
_SEPARATOR = re.compile(r"[,;|/\t、]| (?:[-–—•·=→]|->) ")
_QUOTES = "\"'“”„‘’«»[]*` "
_BULLET = re.compile(r"(?:\+ |\[[ X]\]|[-–—•·◦▪●○☐>→* ])*")
_ROW_NAME = re.compile(r"(?:(?:ROW|LINE|WORD|CARD) ?#?\d\d?|ROW [A-E])(?:[-.):] *| +|$)", re.ASCII)
_TITLE = re.compile(r"[^:]*(?:[^:\d]:|\d:(?!\d)) *", re.ASCII)  # It spares 10:30.
_HEADING = re.compile(r"(?:(?:THE|MY|OUR|BOARD|CODENAMES|25) )*(?:WORDS?|WORD LIST|CARDS|CODENAMES)")
_NUMBER_COLUMNS = ("NO", "NR", "NUMBER", "POSITION", "PLACE")
_TITLE_WORD = re.compile(r"\b(?:WORDS?|CARDS|CODENAMES|GAME|BOARD|ROUND|LIST|TABLE)\b", re.ASCII)
# 1 to 5 or A to E, each after the same name or none, and perhaps after a corner cell.
_COLUMN_NAMES = re.compile(r"(?:\S+ )?(\S{0,12} ?)[1A] \1[2B] \1[3C] \1[4D] \1[5E]")
_AND = re.compile(r"(?:^| )(?:AND|&) ")
# A space separates cards only in a list that has no other separator. These stay whole even then.
_SPACED_CARD = re.compile(
    r"(?:ICE CREAM|LOCH NESS|NEW YORK|SCUBA DIVER|BIG BANG|BIG BEN|BLACK HOLE|ICE AGE|NOTRE DAME"
    r"|ST\.? PATRICK|JOAN OF ARC|KING ARTHUR)(?:['’]S)?(?![^ ])|[^ ]+"
)


def split_words(text: str) -> list[str | None]:
    """The cards of a list, without its heading, labels and bullets. None stands for a `?`."""
    lines = [shown(line).strip() for line in _LINE_BREAK.split(with_dots(text))]
    lines = [line for line in lines if not _COMMENT.match(line)]
    lines = lines[_sure_heading_lines(lines) :]
    words = _read(lines)
    for skipped in range(1, _MOST_HEADING_LINES + 1):
        if len(words) != CLASSIC.tiles and _may_be_heading(lines[:skipped], lines[skipped:]):
            below = _read(lines[skipped:])
            words = below if len(below) == CLASSIC.tiles else words
    return [None if word == UNKNOWN else word for word in words]


def shown(text: str) -> str:
    """Upper case, in one Unicode form, with nothing invisible but plain spaces and tabs."""
    spaced = _LINE_BREAK.sub(" ", text).replace("\u1680", " ")
    visible = "".join(c for c in spaced if c == "\t" or unicodedata.category(c)[0] != "C")
    # Upper-casing parts a few Greek letters from their accents.
    return unicodedata.normalize("NFC", capitals(unicodedata.normalize("NFKC", visible)))


def _read(lines: list[str]) -> list[str]:
    rows = _trimmed(_without_titles([row for line in lines if (row := _cells(line))]))
    rows = _trimmed(
        without_labels([[part for cell in row for part in split_at_labels(cell)] for row in rows])
    )
    rows = _split_spaces(rows) if _is_spaced(rows) else _without_and(rows)
    return [word for row in rows for word in row]


def _cells(line: str) -> list[str]:
    return _cards(_SEPARATOR.split(line))


def _cards(cells: list[str]) -> list[str]:
    """The cells that hold something, without bullets, quotes or a full stop."""
    bare = (_BULLET.sub("", cell, count=1).lstrip(_QUOTES).rstrip(_QUOTES + ".") for cell in cells)
    return [cell for cell in bare if cell.startswith(UNKNOWN) or any(c.isalnum() for c in cell)]


def _trimmed(rows: Rows) -> Rows:
    return [cards for row in rows if (cards := _cards(row))]


def _sure_heading_lines(lines: list[str]) -> int:
    """How many lines at the top are a heading, whatever the count of words below."""
    filled = [at for at, line in enumerate(lines) if _cells(line)]
    count, only_headings = 0, True
    for seen, at in enumerate(filled[:-1][:_MOST_HEADING_LINES], 1):
        if GROUP.match(_cells(lines[at])[0]):
            break
        below = [lines[other] for other in filled[seen:]]
        only_headings = only_headings and _is_heading(lines[at], below[0])
        tops_marked_list = (
            len(below) >= CLASSIC.rows and not _is_marked(lines[at]) and all(map(_is_marked, below))
        )
        if only_headings or tops_marked_list:
            count = at + 1
    return count


def _is_heading(line: str, below: str) -> bool:
    """Whether a line says that it is one: `Words`, `Tonight's game:` or `1,2,3,4,5`."""
    cells = _cells(line)
    if _COLUMN_NAMES.fullmatch(" ".join(" ".join(cells).split())):
        return any(read_label(cell).rest for cell in _cells(below))  # Else it is a board of numbers.
    names = [cell for cell in cells if cell not in _NUMBER_COLUMNS]
    return (len(names) == 1 and bool(_HEADING.fullmatch(names[0]))) or cells[-1].endswith(":")


def _is_marked(line: str) -> bool:
    """Whether a line that holds a card starts with a bullet or with what may be a label."""
    return line[0] in "-–—•·◦▪●○☐" or line.startswith("* ") or read_label(_cells(line)[0]).rank is not None


def _may_be_heading(top: list[str], rest: list[str]) -> bool:
    """Whether the top lines look unlike the rest. One card too many must not pass for a heading."""
    titles, rows = ([cells for line in lines if (cells := _cells(line))] for lines in (top, rest))
    if not rows:
        return False
    if len(rows) == CLASSIC.rows:
        return not any(_is_a_row(line, rows[0]) for line in top)
    ends_in_gap = not _cells(top[-1]) and all(map(_cells, rest[: len(rows)]))
    is_set_apart = len(rows) == 1 or ends_in_gap
    return all(len(cells) == 1 and (is_set_apart or _reads_as_title(cells[0])) for cells in titles)


def _is_a_row(line: str, row: list[str]) -> bool:
    """Whether a line could be a sixth row of the grid."""
    is_alike = len(_cells(line)) == len(row) and len(_read([line])) == CLASSIC.columns
    return is_alike and not _is_heading(line, ",".join(row))


def _reads_as_title(cell: str) -> bool:
    return len(cell.split()) > (1 if _TITLE_WORD.search(cell) else 2)


def _without_titles(rows: Rows) -> Rows:
    """Takes off `Row 1`, and `Anything:` where it opens the list or every row."""
    rows = [[_after(_ROW_NAME, cell) for cell in row] for row in rows]
    titled = len(rows) if all(_has_title(row[0]) for row in rows) else 1
    return [
        [_after(_TITLE, first) if at < titled and _has_title(first) else first, *others]
        for at, (first, *others) in enumerate(rows)
    ]


def _has_title(cell: str) -> bool:
    found = _TITLE.match(cell)
    return bool(found and read_label(found[0]).rest and not GROUP.match(cell))


def _after(start: re.Pattern[str], cell: str) -> str:
    found = start.match(cell)
    return cell[found.end() :] if found else cell


def _is_spaced(rows: Rows) -> bool:
    """Whether lines hold several words each, as a typed 5 x 5 grid does, and not one card each."""
    return all(len(row) == 1 and (len(rows) == 1 or len(row[0].split()) > 2) for row in rows)


def _split_spaces(rows: Rows) -> Rows:
    rows = _trimmed([_spaced_cards(line) for (line,) in rows])
    if sum(map(len, rows)) == CLASSIC.tiles:
        return rows
    return [[*row[:-2], row[-1]] if row[-2:-1] == ["AND"] else row for row in rows]


def _spaced_cards(line: str) -> list[str]:
    if len(columns := re.split(" {2,}", line)) == CLASSIC.columns:
        return columns
    return [card.replace("_", " ") for card in _SPACED_CARD.findall(" ".join(line.split()))]


def _without_and(rows: Rows) -> Rows:
    """Reads `ship, and glove` and `ship and glove`. A full list's ROCK AND ROLL stays one card."""
    is_short = sum(map(len, rows)) < CLASSIC.tiles
    mended = []
    for at, row in enumerate(rows, 1):
        parts = _AND.split(row[-1])
        is_last = at == len(rows)
        opens_with_and = not parts[0] and (is_last or len(row) > 1)
        joins_two = is_short and len(row) > 1 and (is_last or len(row) == CLASSIC.columns - 1)
        mended.append([*row[:-1], *parts] if len(parts) == 2 and (opens_with_and or joins_two) else row)
    return _trimmed(mended)
