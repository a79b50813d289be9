"""The model-labelled texts: each language's dictionary, and the meanings of ambiguous English words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ...clues.language.dictionary import MOST_SENSES
from ...clues.language.spelling import lower, plain
from ...errors import KeyspotterError

FOLDER = Path(__file__).parent
_LINE = re.compile(r"(\+?)(-?)([^:]+): *(\S.*)")

Anchors = dict[str, dict[str, list[str]]]
"""For each English word, its meanings by name, each with the words that belong to it."""


@dataclass
class Entry:
    senses: dict[str, list[str]] = field(default_factory=dict)
    """Each English word, with the meanings of it that the headword has."""
    is_noun: bool = False
    is_unfit: bool = False

    @property
    def english(self) -> list[str]:
        return list(self.senses)[:MOST_SENSES]

    def __str__(self) -> str:
        return ",".join(".".join([word, *self.senses[word]]) for word in self.english)


def read_anchors() -> Anchors:
    anchors: Anchors = {}
    for _, line in _lines(FOLDER / "meanings.txt"):
        word, meanings = line.split(":")
        anchors[word] = {meaning.split()[0]: meaning.split() for meaning in meanings.split("|")}
    return anchors


def dictionary_path(code: str) -> Path:
    return FOLDER / "dictionaries" / f"{code}.txt"


def read_dictionary(code: str, anchors: Anchors) -> dict[str, Entry]:
    """A headword's lines are added together."""
    entries: dict[str, Entry] = {}
    for place, line in _lines(dictionary_path(code)):
        if not (found := _LINE.fullmatch(line)):
            raise KeyspotterError(f"{place}: write `headword: sense, sense`.")
        entry = entries.setdefault(unicodedata.normalize("NFC", found[3].strip().lower()), Entry())
        entry.is_noun |= bool(found[1])
        entry.is_unfit |= bool(found[2])
        for sense in found[4].split(","):
            word, _, meaning = sense.strip().partition(".")
            known = anchors.get(word := plain(word), {})
            if (known or meaning) and meaning not in known:
                raise KeyspotterError(
                    f"{place}: {word} takes {' or '.join(known) or 'no meaning'} after a full stop."
                )
            named = entry.senses.setdefault(word, [])
            named += [meaning] * bool(meaning and meaning not in named)
    return {word: entry for word, entry in entries.items() if lower(word)}


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path.name}, line {number}", line.strip()
