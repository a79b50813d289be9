"""Read the words on the cards."""

import unicodedata
from dataclasses import dataclass
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

from ...seam.arrays import Floats, Pixels
from ..crops import Cropper
from .recogniser import Line, recognise
from .strips import BOLD, FAINT, cut_strip
from .word_lists import WordList, word_list_for

_NARROW, _WIDE = 96, 192
_CLEAR = 0.9
"""A reading whose every letter is this sure stands, listed or not."""
_FAINT_LIMIT = 5.0
"""The most that the faint copy can count against a word: it is often not legible at all."""
_WORST_TOTAL = -4.5
_FAINT_ACCENT = 0.002
_STROKED = str.maketrans("ŁØĐ", "LOD")


@dataclass(frozen=True)
class WordsReading:
    words: list[str | None]
    unreadable: bool = False
    """The cards are in a script that the recogniser does not know, or far too unclear."""


def read_words(pixels: Pixels, corners: Floats) -> WordsReading:
    """Read the cards at `corners`: fractions of the photo's size, with the top of the print first."""
    if not len(corners):
        return WordsReading([])
    photo = Cropper(pixels)
    cards = corners * photo.size
    # Narrow strips are quick, and enough for most words.
    lines = recognise(np.stack([cut_strip(photo, card, BOLD, _NARROW) for card in cards]))
    first = [line.best() for line in lines]
    word_list = word_list_for([text for text, _ in first if len(text) > 2])
    listed = word_list.knows([text for text, _ in first])
    if _is_foreign(first, listed):
        return WordsReading([None] * len(cards), unreadable=True)
    words: list[str | None] = [text for text, _ in first]
    again = [
        i for i, (text, sure) in enumerate(first) if sure < _CLEAR or not listed[i] or not 2 < len(text) < 11
    ]
    wide = recognise(np.stack([cut_strip(photo, cards[i], BOLD, _WIDE) for i in again])) if again else []
    for index, line in zip(again, wide, strict=True):
        words[index] = _look_again(photo, cards[index], [lines[index], line], word_list)
    accented = [word and _accented(word, line, word_list) for word, line in zip(words, lines, strict=True)]
    return WordsReading(accented)


def _look_again(photo: Cropper, card: Floats, bold: list[Line], word_list: WordList) -> str | None:
    (narrow, narrow_sure), (wide, wide_sure) = (line.best() for line in bold)
    agreed = narrow == wide and min(narrow_sure, wide_sure) >= _CLEAR
    if len(wide) > 1 and (agreed or (wide_sure >= _CLEAR and narrow in wide and word_list.knows([wide])[0])):
        return wide
    views = [(card, FAINT), (np.roll(card, 2, axis=0), BOLD)]
    faint, other_way = recognise(np.stack([cut_strip(photo, *view, _WIDE) for view in views]))
    return _settle(bold, faint, word_list) or _settle([other_way], bold[1], word_list)


def _settle(bold: list[Line], faint: Line, word_list: WordList) -> str | None:
    """The text that best fits both printings, with a bonus for listed words. None if nothing fits."""
    seen = {line.best()[0] for line in (*bold, faint)}
    seen |= {_accented(text, bold[0], word_list) for text in seen}
    near = sorted({edit for text in seen for edit in _edits(text, bold[-1].letters[1:])})
    listed = {text for text, known in zip(near, word_list.knows(near), strict=True) if known}
    texts = sorted(text for text in seen | listed if len(text) > 1)
    if not texts:
        return None
    fits = np.array([[line.log_chance(text) for text in texts] for line in (*bold, faint)])
    fit = np.logaddexp.reduce(fits[:-1]) - np.log(len(bold))
    totals = fit + np.maximum(fits[-1], -_FAINT_LIMIT) + _bonus(texts, word_list)
    best = int(totals.argmax())
    # A word that is far from the best reading, or has close rivals, would be a guess.
    alike = [[*map(_bare, text)] == [*map(_bare, texts[best])] for text in texts]
    clear_of_rivals = np.logaddexp.reduce(totals[alike]) - np.logaddexp.reduce(totals) > np.log(0.7)
    return texts[best] if totals[best] > _WORST_TOTAL and clear_of_rivals else None


def _bonus(texts: list[str], word_list: WordList) -> Floats:
    """What being listed is worth, in log chance. Cards hold nouns, so the commonest words gain no more."""
    return np.minimum(word_list.commonness(texts), 7) * 0.4 + 2 * word_list.knows(texts)


def _accented(word: str, line: Line, word_list: WordList) -> str:
    """The recogniser is unsure of accents. Among those that it half saw, let the language choose."""
    seen = [
        letter
        for letter, peak in zip(line.letters, line.chances.max(axis=0), strict=True)
        if peak > _FAINT_ACCENT
    ]
    choices = [
        dict.fromkeys([letter, *(o for o in seen if o and _bare(o) == _bare(letter))]) for letter in word
    ]
    texts = ["".join(letters) for letters in islice(product(*choices), 500)]
    if len(texts) == 1:
        return word
    bonus = _bonus(texts, word_list)
    listed = [index for index in range(len(texts)) if index == 0 or bonus[index]]
    if len(listed) == 1:
        return word
    return texts[max(listed, key=lambda index: line.log_chance(texts[index]) + bonus[index])]


def _bare(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].translate(_STROKED)


def _edits(text: str, letters: tuple[str, ...]) -> set[str]:
    """Texts one letter away, using the letters that the recogniser thought possible."""
    cuts = [(text[:at], text[at:]) for at in range(len(text) + 1)]
    changed = {
        head + letter + tail[skip:] for head, tail in cuts for letter in ("", *letters) for skip in (0, 1)
    }
    return {
        " ".join(edit.split()) for edit in changed if len(edit) > 1 and edit.count(" ") <= text.count(" ")
    }


def _is_foreign(readings: list[tuple[str, float]], listed: NDArray[np.bool_]) -> bool:
    """Another script comes out as Latin look-alikes that are unsure and in no language."""
    clear = np.array([sure >= _CLEAR and len(text) > 1 for text, sure in readings])
    long = np.array([len(text) > 3 for text, _ in readings])
    greek = sum(any("GREEK" in unicodedata.name(letter, "") for letter in text) for text, _ in readings)
    return bool(greek > 0.2 * len(readings) or ((listed & long).mean() < 0.3 and clear.mean() < 0.8))
