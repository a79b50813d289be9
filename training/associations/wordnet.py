"""Reads WordNet 3.0's database files, as Debian's wordnet-base installs them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Synset:
    """One meaning. Its key is the part of speech and the offset, such as "n02084071"."""

    key: str
    names: tuple[str, ...]
    definition: str
    examples: str
    # (symbol, target's key, source name, target name); the names count from 1, and 0 means all.
    pointers: tuple[tuple[str, str, int, int], ...]


@dataclass(frozen=True)
class WordNet:
    synsets: dict[str, Synset]
    # For each lower-case lemma, its synsets with the share of uses that each has, commonest first.
    senses: dict[str, list[tuple[str, float]]]
    uses: dict[str, int]
    irregular: dict[str, list[str]]


def read_wordnet(folder: Path) -> WordNet:
    counts = _sense_counts(folder)
    synsets: dict[str, Synset] = {}
    weights: dict[str, list[tuple[str, float]]] = defaultdict(list)
    uses: dict[str, int] = defaultdict(int)
    irregular: dict[str, list[str]] = defaultdict(list)
    for part, name in PARTS.items():
        for line in _lines(folder / f"data.{name}"):
            synset = _synset(part, line)
            synsets[synset.key] = synset
        for line in _lines(folder / f"index.{name}"):
            fields = line.split()
            lemma = fields[0].replace("_", " ")
            for rank, offset in enumerate(fields[-int(fields[2]) :], 1):
                count = counts.get((lemma, part, rank), 0)
                uses[lemma] += count
                # The tagged corpus is small, so the order of the senses fills in. Cards are read as nouns.
                weight = (count + 2 / rank) ** 0.75 * (1.0 if part == "n" else 0.6)
                weights[lemma].append((part + offset, weight))
        for line in _lines(folder / f"{name}.exc"):
            form, *bases = line.split()
            irregular[form] += bases
    senses = {}
    for lemma, pairs in weights.items():
        total = sum(weight for _, weight in pairs)
        senses[lemma] = sorted(((key, weight / total) for key, weight in pairs), key=lambda pair: -pair[1])
    return WordNet(synsets, senses, dict(uses), dict(irregular))


def _lines(path: Path) -> list[str]:
    # The licence at the top of each file is indented.
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]


def _sense_counts(folder: Path) -> dict[tuple[str, str, int], int]:
    counts = {}
    for line in _lines(folder / "cntlist.rev"):
        key, rank, count = line.split()
        lemma, rest = key.split("%")
        counts[lemma.replace("_", " "), "nvara"[int(rest[0]) - 1], int(rank)] = int(count)
    return counts


def _synset(part: str, line: str) -> Synset:
    head, gloss = line.split(" | ", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    names = tuple(re.sub(r"\(\w+\)$", "", name).replace("_", " ") for name in fields[4:end:2])
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, other, ends = fields[at : at + 4]
        pointers.append((symbol, other.replace("s", "a") + offset, int(ends[:2], 16), int(ends[2:], 16)))
    definition, _, examples = gloss.partition('"')
    return Synset(part + fields[0], names, definition.strip("; "), examples, tuple(pointers))
