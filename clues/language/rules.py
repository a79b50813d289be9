"""Which clues are legal: one word, and no visible word, form of one or part of one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...seam.arrays import Flags
from .language import Language
from .spelling import capitals, plain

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


def rule_on(clue: str, visible: Sequence[str], language: Language, two_word_names: bool = False) -> Ruling:
    """What the rules say of a clue while these words are uncovered. `two_word_names` is the house rule."""
    if fault := objection(clue, visible, language, two_word_names):
        return Ruling(objection=fault)
    said, shown = language.spelt(clue), capitals(clue.strip())
    doubts = [_joining(said, shown, language), *(_overlap(said, shown, word, language) for word in visible)]
    found = [doubt for doubt in doubts if doubt]
    return Ruling(caution=" ".join([*found[:3], "Ask the other spymaster."]) if found else None)


def objection(
    clue: str, visible: Sequence[str], language: Language, two_word_names: bool = False
) -> str | None:
    """Why the rules forbid a clue while these words are uncovered, or None if they allow it."""
    said, shown = language.spelt(clue), capitals(clue.strip())
    count = len([word for word in _BETWEEN_WORDS.split(clue) if any(map(str.isalnum, word))])
    may_be_name = count == len(clue.split()) == 2 and not re.search(r"[,;/+&]", clue)
    if count > 1 and not (may_be_name and two_word_names):
        cure = " Two-word names are a house rule, which you can turn on." if may_be_name else ""
        return f"{shown} is more than one word.{cure}"
    forms = language.forms(said)
    halves = _forms_of_parts(said, language)
    for word in visible:
        card = language.spelt(word)
        if said.replace(" ", "") == card.replace(" ", ""):
            return f"{shown} is on the table."
        card_forms, card_halves = language.forms(card), _forms_of_parts(card, language)
        if forms & card_forms:
            return f"{shown} is a form of {word}, which is on the table."
        if forms & card_halves:
            how = "part" if said in card_halves else "a form of part"
            return f"{shown} is {how} of {word}, which is on the table."
        if card_forms & halves:
            return f"{shown} contains {word}, which is on the table."
        if shared := halves & card_halves:
            return f"{shown} shares {capitals(min(shared))} with {word}, which is on the table."
    return None


def lookalikes(visible: Sequence[str], language: Language) -> Flags:
    """Marks the clue words that a table might argue about. Stricter than `objection`, and quick."""
    letters = language.clue_letters
    marked = np.zeros(len(letters), bool)
    related: set[str] = set()
    for card in map(language.spelt, visible):
        joined = plain(card).replace(" ", "")
        related |= {joined[start:end] for end in range(len(joined) + 1) for start in range(end - 2)}
        if len(joined) == 2:  # Too short to matter in the middle of a word.
            marked |= np.strings.startswith(letters, joined) | np.strings.endswith(letters, joined)
        anywhere, at_start = language.echoes(card)
        related = related.union(*map(language.relatives, anywhere))
        for echo in _telling(anywhere):
            marked |= np.strings.find(letters, echo) >= 0
        for echo in _telling(at_start):
            marked |= np.strings.startswith(letters, echo)
    return marked | np.array([word in related for word in letters.tolist()])


def _telling(echoes: set[str]) -> set[str]:
    """The starts that are long enough to catch the ear, without those that a shorter one covers."""
    starts = {echo[:_SHARED_RUN] for echo in echoes if len(echo) > 2}
    return {start for start in starts if not any(start[:length] in starts for length in range(len(start)))}


def _forms_of_parts(said: str, language: Language) -> frozenset[str]:
    return frozenset().union(*map(language.forms, language.parts(said)))


def _joining(said: str, shown: str, language: Language) -> str | None:
    """Two words may be joined only as the language already joins them."""
    if language.is_word(said) or language.is_word(said.replace(" ", "")):
        return None
    if " " in shown:
        return f"{shown} is allowed only if it is a name."
    parts = said.split() if " " in said else language.parts(said)
    if sum(len(part) > 2 and language.is_word(part) for part in parts) > 1:
        return f"{shown} joins words, and a compound may not be made up."
    return None


def _overlap(said: str, shown: str, word: str, language: Language) -> str | None:
    clue, card = plain(said).replace(" ", ""), plain(word).replace(" ", "")
    if len(card) > 2 and card in clue:
        return f"{shown} has the letters of {word} in it."
    if len(clue) > 2 and clue in card:
        return f"{shown} is spelt inside {word}."
    if card in language.relatives(said) or said in language.relatives(card):
        return f"{shown} may be taken for a form of {word}."
    stem = _USUAL_ENDING.sub("", clue)
    runs = (stem[at : at + _SHARED_RUN] for at in range(len(stem) - _SHARED_RUN + 1))
    starts_alike = len(clue) >= _SHARED_START and card.startswith(clue[:_SHARED_START])
    if starts_alike or any(run in card for run in runs):
        return f"{shown} is spelt partly like {word}."
    return None
