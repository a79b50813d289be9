"""Read the words on the cards."""

import unicodedata
from dataclasses import dataclass
from itertools import islice, product

import numpy as np

from .crops import Cropper
from .lexicon import Lexicon, lexicon_for
from .reading import Floats, Pixels
from .recogniser import Line, recognise
from .strips import BOLD, FAINT, cut_strip

_NARROW, _WIDE = 112, 192
_CLEAR = 0.9
"""A reading whose every letter is this sure stands, listed or not."""
_FAINT_LIMIT = 5.0
"""The most that the faint copy can count against a word: it is often not legible at all."""
_WORST_TOTAL = -5.5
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
    lexicon = lexicon_for([text for text, _ in first if len(text) > 2])
    listed = lexicon.knows([text for text, _ in first])
    if _is_foreign(first, listed):
        return WordsReading([None] * len(cards), unreadable=True)
    words: list[str | None] = [text for text, _ in first]
    again = [i for i, (text, sure) in enumerate(first) if sure < _CLEAR or not listed[i] or len(text) < 3]
    for index, word in zip(again, _look_again(photo, cards[again], lexicon), strict=True):
        words[index] = word
    return WordsReading(
        [word and _accented(word, line, lexicon) for word, line in zip(words, lines, strict=True)]
    )


def _look_again(photo: Cropper, cards: Floats, lexicon: Lexicon) -> list[str | None]:
    if not len(cards):
        return []
    bold = recognise(np.stack([cut_strip(photo, card, BOLD, _WIDE) for card in cards]))
    words = [text if sure >= _CLEAR and len(text) > 1 else None for text, sure in map(Line.best, bold)]
    for index in [index for index, word in enumerate(words) if word is None]:
        card, turned = cards[index], np.roll(cards[index], 2, axis=0)
        views = [(card, FAINT), (turned, BOLD)]
        faint, other_way = recognise(np.stack([cut_strip(photo, *view, _WIDE) for view in views]))
        words[index] = _settle(bold[index], faint, lexicon) or _settle(other_way, bold[index], lexicon)
    return words


def _settle(bold: Line, faint: Line, lexicon: Lexicon) -> str | None:
    """The text that best fits both printings, with a bonus for listed words. None if nothing fits."""
    seen = {text for text, _ in (bold.best(), faint.best()) if len(text) > 1}
    near = sorted({edit for text in seen for edit in _edits(text, bold.letters[1:])})
    texts = sorted(seen | {text for text, known in zip(near, lexicon.knows(near), strict=True) if known})
    if not texts:
        return None
    fits = np.array([[line.log_chance(text) for text in texts] for line in (bold, faint)])
    totals = fits[0] + np.maximum(fits[1], -_FAINT_LIMIT) + _bonus(texts, lexicon)
    best = int(totals.argmax())
    return texts[best] if totals[best] > _WORST_TOTAL and len(texts[best]) > 1 else None


def _bonus(texts: list[str], lexicon: Lexicon) -> Floats:
    """What being listed is worth, in log chance. Cards hold nouns, so the commonest words gain no more."""
    return np.minimum(lexicon.commonness(texts), 7) * 0.4 + 2 * lexicon.knows(texts)


def _accented(word: str, line: Line, lexicon: Lexicon) -> str:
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
    commonness = lexicon.commonness(texts)
    listed = [index for index in range(len(texts)) if index == 0 or commonness[index]]
    if len(listed) == 1:
        return word
    return texts[max(listed, key=lambda index: line.log_chance(texts[index]) + commonness[index])]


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


def _is_foreign(readings: list[tuple[str, float]], listed: Floats) -> bool:
    """Another script comes out as Latin look-alikes that are unsure and in no language."""
    clear = np.array([sure >= _CLEAR and len(text) > 1 for text, sure in readings])
    long = np.array([len(text) > 3 for text, _ in readings])
    greek = sum(any("GREEK" in unicodedata.name(letter, "") for letter in text) for text, _ in readings)
    return bool(greek > 0.2 * len(readings) or ((listed & long).mean() < 0.3 and clear.mean() < 0.8))
