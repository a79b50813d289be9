"""Decide which text some views of one word show, or that it is too doubtful to say."""

from collections.abc import Sequence

import numpy as np

from ...seam.arrays import Floats
from .alphabet import bare, with_another_accent
from .recogniser import Line
from .search import listed_readings
from .word_lists import COMMONEST_ZIPF, WordList

CLEAR = 0.95
"""A reading this likely stands, listed or not."""
_SURE_ENOUGH = 0.85
"""The share of all the chance that the best text needs, once the list has had its say."""
_BONUS_A_LETTER, _BONUS_A_ZIPF, _BONUS_START = 1.6, 1.5, -6.5
"""What being listed adds to a text's log chance. A long text is seldom listed by luck, so it gains more."""
_FAIRLY_CLEAR, _LEAST_TO_OVERRULE = 0.6, 0.02
"""A fairly clear reading gives way only to a listed word that has at least this chance."""
_FAINT_DOUBT = 0.001
"""The faint copy is often not legible at all, so no text counts as less likely than this on it."""
_FAINTEST_ACCENT = 0.005
_SEEN_SYLLABLE, _SYLLABLE_SHARE = 0.3, 0.9
"""In a tonal language: the least chance of the best listed text, and its least share among the listed."""
WHOLE = 0.5
"""A view counts only if it is likelier than this to show the whole word."""


def settle(views: Sequence[Line], word_list: WordList, faint: Line | None = None) -> str | None:
    """`views` are of the same print. The `faint` copy is a second witness."""
    if np.mean([view.printed for view in views]) < WHOLE:
        return None
    if word_list.is_tonal:
        return _syllable(views, word_list)
    witnesses = [*views, faint] if faint and faint.printed > WHOLE else list(views)
    seen = sorted({line.best for line in witnesses})
    chances = _mean_chances(views, seen)
    likeliest = seen[int(chances.argmax())]
    if chances.max() >= CLEAR:
        return as_word(_with_listed_accents(likeliest, views, word_list))
    searched = [views[0], *witnesses[len(views) :]]
    texts = sorted({*seen, *(text for line in searched for text in listed_readings(line, word_list))})
    chances = _mean_chances(views, texts)
    # All the texts that were not tried are unlisted, and count against the best as one rival.
    others = max(1 - chances.sum(), 0)
    weights = (chances + _misaccented_chances(views, texts, word_list)) * np.exp(_bonus(texts, word_list))
    if len(witnesses) > len(views):
        weights *= 1 + _faint_chances(witnesses[-1], texts) / _FAINT_DOUBT
    best = int(weights.argmax())
    if chances.max() > _FAIRLY_CLEAR and chances[best] < _LEAST_TO_OVERRULE:
        return None
    support = weights[_spellings_of(texts[best], texts, word_list)].sum()
    return as_word(texts[best]) if support >= _SURE_ENOUGH * (weights.sum() + others) else None


def _syllable(views: Sequence[Line], word_list: WordList) -> str | None:
    """The print alone must choose the tone mark: the commoner word gets no bonus, and faint print no say."""
    texts = sorted({*(view.best for view in views), *listed_readings(views[0], word_list)})
    chances = _mean_chances(views, texts) * word_list.knows(texts)
    is_sure = chances.max() > max(_SEEN_SYLLABLE, _SYLLABLE_SHARE * chances.sum())
    return as_word(texts[int(chances.argmax())]) if is_sure else None


def _misaccented_chances(views: Sequence[Line], texts: Sequence[str], word_list: WordList) -> Floats:
    """That an accent is there is plainer than which it is, so the unlisted CAFĖ and CAFÈ speak for CAFÉ."""
    chances = np.zeros(len(texts))
    for index in np.flatnonzero(word_list.knows(texts)).tolist():
        if variants := with_another_accent(texts[index], views[0].letters):
            chances[index] = _mean_chances(views, variants)[~word_list.knows(variants)].sum()
    return chances


def _faint_chances(faint: Line, texts: Sequence[str]) -> Floats:
    """Accents vanish first from faint print, so a faint CAFE speaks for CAFÉ too."""
    chances = dict(zip(texts, faint.chance_of(texts), strict=True))
    return np.array([max(chances[text], chances.get(bare(text), 0)) for text in texts])


def _spellings_of(word: str, texts: Sequence[str], word_list: WordList) -> list[bool]:
    """Which texts are no rivals of `word`: itself with other spacing, or with accents that make no word."""
    return [
        text.replace(" ", "") == word.replace(" ", "")
        or (bare(text) == bare(word) and word_list.knows([text, word]).tolist() == [False, True])
        for text in texts
    ]


def _with_listed_accents(text: str, views: Sequence[Line], word_list: WordList) -> str:
    """An accent is a few pixels, and the network can be sure of the wrong one, such as Ž for Ż."""
    if word_list.knows([text])[0]:
        return text
    alike = [other for other in listed_readings(views[0], word_list) if bare(other) == bare(text)]
    if not alike:
        return text
    chances = _mean_chances(views, alike)
    return alike[int(chances.argmax())] if chances.max() > _FAINTEST_ACCENT else text


def as_word(text: str) -> str | None:
    word = text.strip("-' ")
    return word if len(word) > 1 else None


def _mean_chances(views: Sequence[Line], texts: Sequence[str]) -> Floats:
    return np.mean([view.chance_of(texts) for view in views], axis=0)


def _bonus(texts: Sequence[str], word_list: WordList) -> Floats:
    zipfs = np.minimum(word_list.commonness(texts), COMMONEST_ZIPF)
    # Two words fit by luck more often than one of the same length.
    lengths = np.array([len(text) - 3 * (text.count(" ") + text.count("-")) for text in texts])
    bonus = np.maximum(_BONUS_START + lengths * _BONUS_A_LETTER + zipfs * _BONUS_A_ZIPF, 1)
    return np.where(zipfs > 0, bonus, 0)
