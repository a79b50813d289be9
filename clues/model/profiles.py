"""Everything that the lexicon and MiniLM know about a list of words, laid out for matrix products."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...seam.arrays import Floats
from ..language.lexicon import Lexicon, Link
from ..vectors import Ints, unit
from .sparse import SparseRows


@dataclass(frozen=True)
class Profiles:
    words: list[str]
    minilm: Floats
    static: Floats
    as_sense: Floats  # the MiniLM vector, in the senses' space
    gist: Floats  # the senses' weighted mean
    senses: Floats  # all the words' senses, word after word
    sense_starts: Ints
    sense_rarity: Floats  # log of a sense's share over that of the word's commonest
    zipf: Floats
    names: SparseRows  # word x lexicon: the rows that stand for the word itself
    links: SparseRows  # (kind of link, word) x lexicon
    context: SparseRows  # all links together, weighted by rarity, of unit length

    @property
    def dense(self) -> Floats:
        """The association network's input."""
        return np.hstack([self.minilm, self.static, self.gist])

    def without_senses(self) -> "Profiles":
        """Enough for the quick measurements, in half the memory."""
        none = self.senses[:0].copy()
        return replace(self, as_sense=none, gist=none, senses=none)

    @property
    def literal(self) -> Floats:
        return literal_vectors(self.minilm, self.static)


def literal_vectors(minilm: Floats, static: Floats) -> Floats:
    """Unit vectors whose product is the mean closeness by both sources."""
    return np.hstack([minilm, static]) * np.float32(0.5**0.5)


def profile(lexicon: Lexicon, words: Sequence[str], minilm: Floats) -> Profiles:
    """`words` are plain and respelt, and `minilm` has a row for each."""
    as_sense = lexicon.in_sense_space(minilm)
    entries = [lexicon.entries(word) for word in words]
    vectors, shares = [], []
    for rows, fallback in zip(entries, as_sense, strict=True):
        # A word outside the dictionary has one sense: itself.
        found = [lexicon.senses(row) for row in rows] or [(np.rint(127 * fallback[None]), np.ones(1))]
        vectors.append(np.vstack([vector for vector, _ in found]))
        shares.append(np.concatenate([share for _, share in found]))
    senses = unit(np.vstack(vectors))
    starts = np.r_[0, np.cumsum([len(share) for share in shares])]
    weighted = senses * np.concatenate(shares).astype(np.float32)[:, None]
    names = _names(lexicon, words, entries)
    links, any_link = _links(lexicon, entries)
    context = any_link + names
    return Profiles(
        words=list(words),
        minilm=minilm,
        static=unit(np.array([lexicon.static(word, row) for word, row in zip(words, minilm, strict=True)])),
        as_sense=as_sense,
        gist=unit(np.add.reduceat(weighted, starts[:-1])),
        senses=senses,
        sense_starts=starts[:-1],
        sense_rarity=np.concatenate([np.log(share / share.max()) for share in shares]).astype(np.float32),
        zipf=np.array([lexicon.commonness(word) or 2.5 for word in words], np.float32),
        names=names,
        links=links,
        context=context.with_values(np.sqrt(context.values) * lexicon.rarity[context.columns]).unit(),
    )


def _names(lexicon: Lexicon, words: Sequence[str], entries: list[list[int]]) -> SparseRows:
    cells = {}
    for at, (word, rows) in enumerate(zip(words, entries, strict=True)):
        if " " in word:
            cells |= {(at, lexicon.index[part]): 0.6 for part in word.split() if part in lexicon.index}
        else:
            cells |= {(at, row): 1.0 for row in rows if row < lexicon.singles}
    owners, others = np.array(list(cells), np.int32).reshape(-1, 2).T
    return SparseRows.of(len(words), owners, others, np.array(list(cells.values())))


def _links(lexicon: Lexicon, entries: list[list[int]]) -> tuple[SparseRows, SparseRows]:
    """The links kind by kind, and all kinds added up."""
    found = [(at, *lexicon.links(row)) for at, rows in enumerate(entries) for row in rows]
    owners = np.repeat([at for at, *_ in found], [len(others) for _, others, _, _ in found]).astype(np.int32)
    others, kinds, strengths = (
        np.concatenate([np.zeros(0, np.int32), *(links[column] for links in found)]) for column in (1, 2, 3)
    )
    count, strengths = len(entries), strengths.astype(np.float32)
    return (
        SparseRows.of(len(Link) * count, kinds * count + owners, others, strengths),
        SparseRows.of(count, owners, others, strengths),
    )
