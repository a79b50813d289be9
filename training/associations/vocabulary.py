"""Chooses the words that may be given as clues: common, English, whole, and fit for any table."""

import re
from importlib.metadata import distribution
from pathlib import Path

from wordfreq import zipf_frequency

from ...clues.language.lexicon import Lexicon
from ...clues.language.spelling import plain
from .lists import Lists, listings
from .wordnet import Synset, WordNet

# WordNet's usage labels: disparagement, ethnic slur, obscenity.
_OFFENSIVE_USAGES = {"n06717170", "n06718862", "n07124340"}
_OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name|word|slang)|ethnic slur|derogatory|disparaging|vulgar slang"
)
_TRADE_NAMES = {"n06845599", "n06851742"}
# Names that everyone knows are fair: continents, planets, oceans, months and days.
# Lesser countries and cities are not: they score as clues for any other place.
_FAIR_NAMES = re.compile(r"continent|planet|ocean|calendar month|weekday|holiday")
_JARGON = re.compile(
    r"(tion|sion|ism|ity|ness|ment|[ae]nce|ncy|ics?|ical|ase|ide|ene|tor|ner|[aeo]te|phy|sis|ist|ive)$"
)
# FIBRE beside FIBER would be the same clue twice.
_SECOND_SPELLINGS = (
    ("our", "or"),
    ("re$", "er"),
    ("is(e|ation)", r"iz\1"),
    ("ce$", "se"),
    ("ll(?=[eo]r)", "l"),
)
_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
_EVERYDAY_ZIPF = 4.0
"""A rarer word that no list has is one that nobody gives as a clue, such as PROSPECTUS."""
_KNOWN_ZIPF = 2.5
_BEST_PLACE = {2: 20, 3: 60}
"""A word that is in so many lists must be this high in one of them."""


def clue_words(wordnet: WordNet, lexicon: Lexicon, lists: Lists) -> list[str]:
    """Commonest first."""
    refused, allowed = _listed("refused.txt") | _profanity(), _listed("allowed.txt")
    listed = {form for clue in listings(lists) for form in (clue, *lexicon.bases(clue))}
    words = {
        word
        for word in lexicon.words[: lexicon.singles]
        if (word in listed or lexicon.commonness(word) >= _EVERYDAY_ZIPF) and _is_fit(word, wordnet, lexicon)
    }
    words |= _well_known(lists, words | allowed, wordnet, lexicon)
    return sorted((words - refused) | allowed, key=lambda word: (-lexicon.commonness(word), word))


def _well_known(lists: Lists, known: set[str], wordnet: WordNet, lexicon: Lexicon) -> set[str]:
    """The names, brands and homely words that several lists agree on."""
    counts = listings(lists)
    high = {
        clue
        for clues in lists.values()
        for place, clue in enumerate(clues)
        if place < _BEST_PLACE.get(min(counts[clue], max(_BEST_PLACE)), 0)
    }

    def is_fit(word: str) -> bool:
        senses = wordnet.senses.get(word, [])[:1]
        return (
            bool(re.fullmatch("[a-z]{3,}", word))
            and zipf_frequency(word, "en") >= _KNOWN_ZIPF
            and not any(base in known or counts[base] > counts[word] for base in lexicon.bases(word))
            and not any(_is_offensive(wordnet.synsets[key]) for key, _ in senses)
        )

    return set(filter(is_fit, high))


def _is_fit(word: str, wordnet: WordNet, lexicon: Lexicon) -> bool:
    zipf, uses = lexicon.commonness(word), wordnet.uses.get(word, 0)
    if word not in wordnet.senses or len(word) < 3 or not re.search("[aeiouy]", word):
        return False
    synsets = [wordnet.synsets[key] for key, _ in wordnet.senses[word]]
    main = synsets[0]
    # Short strings are often frequent as names or abbreviations, so they must also be in the tagged corpus.
    if zipf < (3.0 if main.key[0] == "n" else 3.3) or (len(word) == 3 and uses < 2) or main.key[0] == "r":
        return False
    if zipf < 3.4 and uses < 3 and len(word) > 9 and _JARGON.search(word):
        return False
    if any(re.sub(*change, word) in set(main.names) - {word} for change in _SECOND_SPELLINGS):
        return False
    if (
        any(map(_is_offensive, synsets[:2]))
        or _usages(main) & _TRADE_NAMES
        or main.definition.startswith("the cardinal")
    ):
        return False
    if word not in main.names:
        return zipf >= 3.7 and word.capitalize() in main.names and _is_fair_name(main, wordnet)
    # Frequent in text but never in the tagged corpus: the frequency belongs to a name, such as Warren.
    if not uses and zipf >= 3.6 and any(word not in synset.names for synset in synsets):
        return False
    if any(_is_inflection(word, base, main, wordnet) for base in lexicon.bases(word, derived=True)):
        return False
    return bool(uses) or all(zipf_frequency(word, language) < zipf + 0.8 for language in _LANGUAGES)


def _is_inflection(word: str, base: str, main: Synset, wordnet: WordNet) -> bool:
    """ "Ran", "bigger" and "dogs" add nothing to their bases, but "building" and "glasses" do."""
    if base == word or wordnet.uses[base] <= wordnet.uses[word]:
        return False
    if word.endswith("ing"):
        return main.key[0] != "n" or wordnet.uses[word] < 2
    if word.endswith(("er", "est")):
        return main.key[0] == "a"
    irregular = base in wordnet.irregular.get(word, ()) and (main.key[0] != "n" or wordnet.uses[word] < 3)
    return irregular or (word.endswith(("ed", "s")) and not word.endswith(("eed", "ss")))


def _usages(synset: Synset) -> set[str]:
    return {target for symbol, target, _, _ in synset.pointers if symbol == ";u"}


def _is_offensive(synset: Synset) -> bool:
    return bool(_usages(synset) & _OFFENSIVE_USAGES or _OFFENSIVE_GLOSS.search(synset.definition))


def _is_fair_name(synset: Synset, wordnet: WordNet) -> bool:
    parents = (wordnet.synsets[target] for symbol, target, _, _ in synset.pointers if symbol in ("@", "@i"))
    return any(_FAIR_NAMES.search(parent.names[0]) for parent in parents)


def _listed(name: str) -> set[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {plain(word) for line in lines if not line.startswith("#") for word in line.split()}


def _profanity() -> set[str]:
    path = distribution("better-profanity").locate_file("better_profanity/profanity_wordlist.txt")
    return set(Path(str(path)).read_text(encoding="utf-8").lower().splitlines())
