"""Which clues are legal: one word, and no visible word, form of one or part of one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .forms import derived_from, forms_of, parts_of
from .lexicon import Lexicon
from .spelling import plain

_BETWEEN_WORDS = re.compile(r"[\s,;:/\\|+&_，、]+|(?<=[^\W\d_]{2})[.!?]+(?=[^\W\d_]{2})")
"""A full stop separates only whole words, so U.S.A. and 3.14 are one each."""
_USUAL_ENDING = re.compile(r"(?:[aeiou]?[st]ions?|ments?|ness|[ai]ble|ings?|[ae]nce|ical|ers?)$")
_SHARED_START, _SHARED_RUN = 4, 5
"""So many letters in common catch the ear, at the start of two words or anywhere in them."""


@dataclass(frozen=True)
class Ruling:
    objection: str | None = None
    """Why the rules forbid the clue."""
    caution: str | None = None
    """What the table should rule on, in a clue that the rules do not plainly forbid."""


def rule_on(clue: str, visible: Sequence[str], lexicon: Lexicon, two_word_names: bool = False) -> Ruling:
    """What the rules say of a clue while these words are uncovered. `two_word_names` is the house rule."""
    if fault := objection(clue, visible, lexicon, two_word_names):
        return Ruling(objection=fault)
    said, shown = plain(clue), clue.strip().upper()
    doubts = [_joining(said, shown, lexicon), *(_overlap(said, shown, word, lexicon) for word in visible)]
    found = [doubt for doubt in doubts if doubt]
    return Ruling(caution=" ".join([*found[:3], "Ask the other spymaster."]) if found else None)


def objection(
    clue: str, visible: Sequence[str], lexicon: Lexicon, two_word_names: bool = False
) -> str | None:
    """Why the rules forbid a clue while these words are uncovered, or None if they allow it."""
    said, shown = plain(clue), clue.strip().upper()
    count = len([word for word in _BETWEEN_WORDS.split(clue) if any(map(str.isalnum, word))])
    may_be_name = count == len(clue.split()) == 2 and not re.search(r"[,;/+&]", clue)
    if count > 1 and not (may_be_name and two_word_names):
        cure = " Two-word names are a house rule, which you can turn on." if may_be_name else ""
        return f"{shown} is more than one word.{cure}"
    forms = forms_of(said, lexicon)
    halves = _forms_of_parts(said, lexicon)
    for word in visible:
        card = plain(word)
        if said.replace(" ", "") == card.replace(" ", ""):
            return f"{shown} is on the table."
        card_forms, card_halves = forms_of(card, lexicon), _forms_of_parts(card, lexicon)
        if forms & card_forms:
            return f"{shown} is a form of {word}, which is on the table."
        if forms & card_halves:
            how = "part" if said in card_halves else "a form of part"
            return f"{shown} is {how} of {word}, which is on the table."
        if card_forms & halves:
            return f"{shown} contains {word}, which is on the table."
        if shared := halves & card_halves:
            return f"{shown} shares {min(shared).upper()} with {word}, which is on the table."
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
            for form in forms_of(part, lexicon):
                related |= derived_from(form, lexicon, same_letters=1)
                if len(form) > 2:
                    marked |= np.strings.find(words, form[:5]) >= 0
    return marked | np.array([word in related for word in candidates])


@lru_cache(maxsize=2048)
def _forms_of_parts(word: str, lexicon: Lexicon) -> frozenset[str]:
    parts = {part for whole in (word, *lexicon.bases(word)) for part in parts_of(whole, lexicon)}
    return frozenset(form for part in parts for form in forms_of(part, lexicon))


def _joining(said: str, shown: str, lexicon: Lexicon) -> str | None:
    """Two words may be joined only as the language already joins them."""
    if said in lexicon.index or said.replace(" ", "") in lexicon.index or lexicon.bases(said):
        return None
    if " " in shown:
        return f"{shown} is allowed only if it is a name."
    parts = said.split() if " " in said else parts_of(said, lexicon)
    if sum(len(part) > 2 and lexicon.is_headword(part) for part in parts) > 1:
        return f"{shown} joins words, and a compound may not be made up."
    return None


def _overlap(said: str, shown: str, word: str, lexicon: Lexicon) -> str | None:
    clue, card = said.replace(" ", ""), plain(word).replace(" ", "")
    if len(card) > 2 and card in clue:
        return f"{shown} has the letters of {word} in it."
    if len(clue) > 2 and clue in card:
        return f"{shown} is spelt inside {word}."
    if card in derived_from(said, lexicon, same_letters=1) or said in derived_from(card, lexicon, 1):
        return f"{shown} may be taken for a form of {word}."
    stem = _USUAL_ENDING.sub("", clue)
    runs = (stem[at : at + _SHARED_RUN] for at in range(len(stem) - _SHARED_RUN + 1))
    starts_alike = len(clue) >= _SHARED_START and card.startswith(clue[:_SHARED_START])
    if starts_alike or any(run in card for run in runs):
        return f"{shown} is spelt partly like {word}."
    return None
