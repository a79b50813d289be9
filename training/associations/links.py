"""Derives weighted links between words from WordNet: which words, and how strongly, but none of its text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...clues.language.lexicon import Link
from ...clues.language.spelling import plain, stems
from .wordnet import WordNet

_POINTERS = {
    "#p": Link.PART_OF, "#m": Link.PART_OF, "#s": Link.PART_OF, "!": Link.OPPOSITE, "+": Link.DERIVED,
    "\\": Link.DERIVED, "=": Link.TOPIC, ";c": Link.TOPIC, "&": Link.SYNONYM,
    "*": Link.TOPIC, ">": Link.TOPIC,
}  # fmt: skip
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an the of or and in on to for with by as at from that which who is are was were be been being it
        its his her their he she they not no any some one having has have had used especially usually
        something someone etc e g into when than such other very this these those there so but if can may your
        you i we my me our him them do does did will would s t typically often various""",
    )
)
_MOST_LINKS = 250


def link_tables(
    wordnet: WordNet, words: list[str], lemmas: list[str], zipf: list[float]
) -> dict[str, NDArray]:
    """`lemmas` are WordNet's spellings of `words`. Links lead only to single words."""
    single = {word: row for row, word in enumerate(words) if " " not in word}

    @cache
    def headword(token: str) -> int | None:
        if token in _FILLER:
            return None
        forms = [token, *wordnet.irregular.get(token, ()), *stems(token)]
        known = [form for form in forms if form in single and form in wordnet.senses]
        return single[max(known, key=lambda form: wordnet.uses[form])] if known else None

    compounds = _compounds(wordnet, single, zipf)
    rows = []
    for row, lemma in enumerate(lemmas):
        best = {(other, Link.COMES_BEFORE): strength for other, strength in compounds.get(row, {}).items()}
        senses = wordnet.senses.get(lemma, [])
        for key, share in senses:
            weight = (share / senses[0][1]) ** 0.5
            for text, kind, strength in _sense_links(wordnet, lemma, key):
                tokens = re.findall("[a-z]+", text.lower())
                for token in tokens:
                    other = single.get(token) if kind != Link.DEFINED_BY else headword(token)
                    if other is None or other == row or token in _FILLER:
                        continue
                    # "Sea" is not a synonym of "seal" just because "sea dog" is.
                    exact = len(tokens) == 1 or (kind == Link.KIND_OF and token == tokens[-1])
                    link = (other, kind if exact else Link.DEFINED_BY)
                    best[link] = max(best.get(link, 0), min(1, weight * strength * (1 if exact else 0.8)))
        strongest = sorted(best, key=lambda link: -best[link])[:_MOST_LINKS]
        rows.append(sorted((kind, other, max(1, round(15 * best[other, kind]))) for other, kind in strongest))
    flat = np.array([link for links in rows for link in links])
    return {
        "link_counts": np.array([len(links) for links in rows], np.uint8),
        "link_kinds": flat[:, 0].astype(np.uint8),
        "link_words": flat[:, 1].astype(np.uint16),
        "link_strengths": flat[:, 2].astype(np.uint8),
    }


def _sense_links(wordnet: WordNet, lemma: str, key: str) -> Iterator[tuple[str, Link, float]]:
    synset = wordnet.synsets[key]
    yield synset.definition, Link.DEFINED_BY, 1.2
    yield synset.examples, Link.DEFINED_BY, 0.5
    for name in synset.names:
        yield name, Link.SYNONYM, _typical(wordnet, name, key)
    for symbol, target, source, end in synset.pointers:
        if symbol in _POINTERS and (not source or synset.names[source - 1].lower() == lemma):
            names = wordnet.synsets[target].names
            for name in names[end - 1 : end] if end else names:
                yield name, _POINTERS[symbol], _typical(wordnet, name, target) * (0.7 if symbol == "&" else 1)
    level, broader = [key], Link.KIND_OF if key[0] == "n" else Link.WAY_TO
    for depth in range(7):
        pointers = (pointer for child in level for pointer in wordnet.synsets[child].pointers)
        level = [target for symbol, target, _, _ in pointers if symbol in ("@", "@i")]
        for parent in level:
            # "Entity" and "artifact" are above almost everything.
            if _depth(wordnet, parent) >= (5 if depth and parent[0] == "n" else 0):
                for name in wordnet.synsets[parent].names[:3]:
                    yield name, broader, 0.82**depth * _typical(wordnet, name, parent)


def _depth(wordnet: WordNet, key: str) -> int:
    parents = [target for symbol, target, _, _ in wordnet.synsets[key].pointers if symbol in ("@", "@i")]
    return 1 + _depth(wordnet, parents[0]) if parents and key[0] == "n" else 0


def _typical(wordnet: WordNet, name: str, key: str) -> float:
    """How readily a name brings this sense to mind, from 0 to 1."""
    senses = wordnet.senses[name.lower()]
    return (dict(senses)[key] / senses[0][1]) ** 0.5


def _compounds(wordnet: WordNet, single: dict[str, int], zipf: list[float]) -> dict[int, dict[int, float]]:
    found: dict[int, dict[int, float]] = defaultdict(dict)

    def is_part(word: str) -> bool:
        return len(word) > 2 and word not in _FILLER and word in wordnet.senses and word in single

    for lemma in wordnet.senses:
        parts = plain(lemma).split()
        if len(parts) == 2:
            splits, strength = [parts], 1.0 if wordnet.uses[lemma] else 0.5
        elif lemma in single:
            splits = [[lemma[:at], lemma[at:]] for at in range(3, len(lemma) - 2)]
            splits = [pair for pair in splits if all(wordnet.uses.get(part, 0) >= 2 for part in pair)]
            strength = min(1.0, zipf[single[lemma]] / 3.5)
        else:
            continue
        for first, second in splits:
            if is_part(first) and is_part(second):
                after = found[single[first]]
                after[single[second]] = max(after.get(single[second], 0), strength)
    return found
