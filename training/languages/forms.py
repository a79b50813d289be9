"""The inflected forms of a dictionary's words, and how common each word is."""

from collections import Counter
from collections.abc import Collection
from math import log10
from os.path import commonprefix

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

_MOST_FORMS = 150_000
_MOST_ENDINGS = 400
_LONGEST_ENDING = 6
_IN_PLAIN_LETTERS = {"de": str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})}
"""How people type a letter that they lack, where they do more than leave its accent out."""

Forms = list[tuple[str, str]]
"""Each form with its headword."""


def inflections(code: str, headwords: Collection[str], nouns: Collection[str]) -> Forms:
    """Those that are in use, commonest first, and the irregular ones of the nouns to deal."""
    uses, lemmas = get_frequency_dict(code), DefaultDictionaryFactory(cache_max_size=1).get_dictionary(code)
    pairs = {(form.lower(), lemma.lower()) for form, lemma in lemmas.items() if lemma.lower() in headwords}
    pairs = sorted((form, lemma) for form, lemma in pairs if form != lemma and form.isalpha())
    used = sorted(
        (pair for pair in pairs if pair[0].casefold() in uses), key=lambda pair: -uses[pair[0].casefold()]
    )
    irregular = [(form, lemma) for form, lemma in pairs if lemma in nouns and not form.startswith(lemma[:-1])]
    return list(dict.fromkeys(used[:_MOST_FORMS] + irregular))


def other_spellings(code: str, forms: Forms) -> Forms:
    """Without their spaces and hyphens, and in plain letters."""
    letters = _IN_PLAIN_LETTERS.get(code, {})
    return [
        (other, word) for form, word in forms for other in (form.translate(letters), form.replace(" ", ""))
    ]


def usual_endings(forms: Forms) -> list[str]:
    """Each as `ending:what it replaces`, the longest first."""
    counts: Counter[tuple[str, str]] = Counter()
    for form, lemma in forms:
        shared = len(commonprefix([form, lemma]))  # noqa: RUF071
        if shared > 2 and 0 < len(form) - shared <= _LONGEST_ENDING:
            counts[form[shared:], lemma[shared:]] += 1
    usual = sorted(
        (change for change, _ in counts.most_common(_MOST_ENDINGS)), key=lambda change: -len(change[0])
    )
    return [f"{ending}:{own}" for ending, own in usual]


def zipfs(code: str, headwords: Collection[str], forms: Forms) -> dict[str, float]:
    """The log10 of each word's uses in a billion, with those of its forms that are no other headword."""
    uses = get_frequency_dict(code)
    totals = {word: uses.get(word.casefold(), 1e-9) for word in headwords}
    for form, lemma in forms:
        totals[lemma] += 0 if form in headwords else uses.get(form.casefold(), 0)
    return {word: log10(total) + 9 for word, total in totals.items()}
