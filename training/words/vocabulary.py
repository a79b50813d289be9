"""Each language's words, from wordfreq, spelt in capitals as a card would print them."""

import re
import unicodedata
from collections.abc import Iterator

from ...vision.words.alphabet import Script

_SERBIAN_PAIRS = {"LJ": "Љ", "NJ": "Њ", "DŽ": "Џ"}
_SERBIAN = str.maketrans("ABVGDĐEŽZIJKLMNOPRSTĆUFHCČŠ", "АБВГДЂЕЖЗИЈКЛМНОПРСТЋУФХЦЧШ")
_GREEK_STRESS = "\u0301"


def capitals(word: str, language: str) -> str:
    if language == "tr":
        word = word.replace("i", "İ")
    word = word.upper().replace("Ð", "Đ")
    if language == "el":
        word = unicodedata.normalize("NFD", word).replace(_GREEK_STRESS, "")
    if language == "sr":
        word = re.sub("|".join(_SERBIAN_PAIRS), lambda pair: _SERBIAN_PAIRS[pair[0]], word)
        word = word.translate(_SERBIAN)
    return unicodedata.normalize("NFC", word)


def ranked_words(language: str, script: Script) -> Iterator[tuple[str, float]]:
    """Each word once, the commonest first, with its Zipf frequency: the log10 of its uses in a billion."""
    import wordfreq

    # wordfreq holds Serbian in Latin letters, as Serbo-Croatian.
    bands = wordfreq.get_frequency_list("sh" if language == "sr" else language)
    allowed, seen = {*script.letters, "'"}, set()
    for band, words in enumerate(bands):
        for word in (capitals(word, language) for word in words):
            if word not in seen and allowed.issuperset(word):
                seen.add(word)
                yield word, 9 - band / 100
