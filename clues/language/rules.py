"""Which clues are legal: one word, and no visible word, form of one or part of one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .lexicon import Lexicon, Link
from .spelling import plain


def objection(clue: str, visible: Sequence[str], lexicon: Lexicon) -> str | None:
    """Why the rules forbid a clue while these words are uncovered, or None if they allow it."""
    said, shown = plain(clue), clue.strip().upper()
    if len(clue.split()) > 1:
        return f"{shown} is more than one word."
    forms = _forms(said, lexicon)
    halves = _parts(said, lexicon)
    for word in visible:
        card = plain(word)
        if said.replace(" ", "") == card.replace(" ", ""):
            return f"{shown} is on the table."
        if forms & _forms(card, lexicon):
            return f"{shown} is a form of {word}, which is on the table."
        if any(forms & _forms(part, lexicon) for part in _parts(card, lexicon)):
            return f"{shown} is part of {word}, which is on the table."
        if any(_forms(card, lexicon) & _forms(half, lexicon) for half in halves):
            return f"{shown} contains {word}, which is on the table."
    return None


def lookalikes(candidates: Sequence[str], visible: Sequence[str], lexicon: Lexicon) -> NDArray[np.bool_]:
    """Marks the candidates that a table might argue about. Stricter than `objection`, and quick."""
    words = np.array(candidates)
    marked = np.zeros(len(words), bool)
    related: set[str] = set()
    for card in map(plain, visible):
        joined = card.replace(" ", "")
        related |= {joined[start:end] for end in range(len(joined) + 1) for start in range(end - 2)}
        for part in {joined, *card.split(), *lexicon.respell(card).split()}:
            for form in _forms(part, lexicon):
                related |= _derived(form, lexicon, same_letters=1)
                if len(form) > 2:
                    marked |= np.strings.find(words, form[:5]) >= 0
    return marked | np.array([word in related for word in candidates])


def _forms(word: str, lexicon: Lexicon) -> set[str]:
    """The word and those that it comes from. A link must vouch for an ending: a corner is no corn."""
    forms = {word, *lexicon.bases(word)}
    for base in lexicon.bases(word, derived=True):
        if not lexicon.is_headword(word) or _leads_to(word, base, lexicon) or _leads_to(base, word, lexicon):
            forms.add(base)
    return forms | _derived(word, lexicon, same_letters=2)


def _leads_to(word: str, other: str, lexicon: Lexicon) -> bool:
    others, kinds, _ = lexicon.links(lexicon.index[word])
    return lexicon.index[other] in others[kinds != Link.COMES_BEFORE]


def _derived(word: str, lexicon: Lexicon, same_letters: int) -> set[str]:
    if word not in lexicon.index:
        return set()
    others, kinds, _ = lexicon.links(lexicon.index[word])
    # The dictionary files STRENGTH under STRONG as a topic. Shared letters tell FRENCH from LUNAR.
    return {
        lexicon.words[row]
        for kind, letters in ((Link.DERIVED, same_letters), (Link.TOPIC, same_letters + 1))
        for row in others[kinds == kind]
        if lexicon.words[row][:letters] == word[:letters]
    }


def _parts(word: str, lexicon: Lexicon) -> set[str]:
    """The words that a compound is made of."""

    def is_compound(halves: tuple[str, str]) -> bool:
        if not all(lexicon.commonness(half) >= 3.3 and lexicon.entries(half) for half in halves):
            return False
        # Short words turn up inside others by accident, as in CARPET, so the dictionary must agree.
        whole = "".join(halves)
        is_plain = min(map(len, halves)) > 3 or not lexicon.is_headword(whole)
        return is_plain or any(_leads_to(whole, half, lexicon) for half in halves)

    pieces = word.split()
    splits = [(piece[:at], piece[at:]) for piece in pieces for at in range(3, len(piece) - 2)]
    halves = {half for pair in splits if is_compound(pair) for half in pair}
    return halves | set(pieces if len(pieces) > 1 else ())
