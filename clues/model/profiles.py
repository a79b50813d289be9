"""Everything that the lexicon and MiniLM know about a list of words, laid out for matrix products."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..language.lexicon import Lexicon, Link
from ..vectors import Floats, Ints, unit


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
    names: sparse.csr_array  # word x lexicon: the rows that stand for the word itself
    links: sparse.csr_array  # (kind of link, word) x lexicon
    context: sparse.csr_array  # all links together, weighted by rarity, of unit length

    @property
    def dense(self) -> Floats:
        """The association network's input."""
        return np.hstack([self.minilm, self.static, self.gist])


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
    mixing = sparse.csr_array((np.concatenate(shares).astype(np.float32), np.arange(len(senses)), starts))
    names = _names(lexicon, words, entries)
    links, any_link = _links(lexicon, entries)
    context = sparse.csr_array((any_link + names).power(0.5).multiply(lexicon.rarity))
    lengths = np.sqrt(context.multiply(context).sum(axis=1))
    return Profiles(
        words=list(words),
        minilm=minilm,
        static=unit(np.array([lexicon.static(word, row) for word, row in zip(words, minilm, strict=True)])),
        as_sense=as_sense,
        gist=unit(mixing @ senses),
        senses=senses,
        sense_starts=starts[:-1],
        sense_rarity=np.concatenate([np.log(share / share.max()) for share in shares]).astype(np.float32),
        zipf=np.array([lexicon.commonness(word) or 2.5 for word in words], np.float32),
        names=names,
        links=links,
        context=sparse.csr_array(context.multiply(1 / np.maximum(lengths, 1e-6)[:, None])),
    )


def _names(lexicon: Lexicon, words: Sequence[str], entries: list[list[int]]) -> sparse.csr_array:
    cells = {}
    for at, (word, rows) in enumerate(zip(words, entries, strict=True)):
        if " " in word:
            cells |= {(at, lexicon.index[part]): 0.6 for part in word.split() if part in lexicon.index}
        else:
            cells |= {(at, row): 1.0 for row in rows if row < lexicon.singles}
    places = np.array(list(cells), np.int32).reshape(-1, 2).T
    return sparse.csr_array(
        (np.array(list(cells.values()), np.float32), places), (len(words), lexicon.singles)
    )


def _links(lexicon: Lexicon, entries: list[list[int]]) -> tuple[sparse.csr_array, sparse.csr_array]:
    """The links kind by kind, and all kinds added up."""
    found = [(at, *lexicon.links(row)) for at, rows in enumerate(entries) for row in rows]
    owners = np.repeat([at for at, *_ in found], [len(others) for _, others, _, _ in found]).astype(np.int32)
    others, kinds, strengths = (
        np.concatenate([np.zeros(0, np.int32), *(links[column] for links in found)]) for column in (1, 2, 3)
    )
    count, strengths = len(entries), strengths.astype(np.float32)
    return (
        sparse.csr_array((strengths, (kinds * count + owners, others)), (len(Link) * count, lexicon.singles)),
        sparse.csr_array((strengths, (owners, others)), (count, lexicon.singles)),
    )
