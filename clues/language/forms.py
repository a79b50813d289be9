"""How English words are built: the forms of a word, and the parts of a compound."""

import re
from functools import lru_cache

from .lexicon import Lexicon, Link

_PREFIXES = ("un", "re", "dis", "mis", "non", "pre", "in", "im", "anti")

_SECOND_SPELLINGS = (
    ("our", "or"), ("re$", "er"), ("s(?=e$|ation$)", "z"), ("ce$", "se"), ("ll", "l"), ("[ao]e", "e"),
    ("ogue$", "og"), ("mme$", "m"), ("que$", "ck"), ("ough$", "ow"), ("ough", "o"), ("oul", "ol"),
    ("^aero", "air"), ("^mou", "mu"), ("^py", "pa"), ("^ty", "ti"), ("ey$", "ay"), ("ey$", "y"),
    ("sc", "sk"), ("^ke", "cu"), ("inium$", "inum"), ("llery$", "lry"), ("xe$", "x"),
)  # fmt: skip
"""British to American. A change counts only where the dictionary says that both words mean the same."""
_ANY_BRITISH = re.compile("|".join(british for british, _ in _SECOND_SPELLINGS))

_SHORT_PARTS = frozenset(
    """air arm bag bed bee bow box boy cat cow cup cut day dog ear egg eye fly fox gas god gun hog hot ice ink
    jaw jet key law lip log mad man net nut off oil out pan pay pig pin pop pot run sea set sky sun tea toe
    top war wax way web zoo""".split()  # noqa: SIM905
)
"""Words of three letters that form compounds freely. Most others turn up by accident, as in CARPET."""
_NOT_COMPOUNDS = frozenset(
    """cabinet capable carnation cartridge caterpillar catholic champion donkey earnest generally german
    hammock legend literally manage mandate manslaughter marshall massacre monkey mushroom mustache
    notable offend office outrage pantry passage pigeon portion roman scarcity season sonnet warden
    warrant warsaw""".split()  # noqa: SIM905
)
_ENDINGS = frozenset(
    "ability able ages ally ance ants fully hips ions less ling mental ness sion sure tory very".split()  # noqa: SIM905
)
"""The dictionary has these as words, but at the end of another they are only endings."""
_COMMON_ZIPF, _KNOWN_ZIPF = 3.3, 2.6


@lru_cache(maxsize=2048)
def forms_of(word: str, lexicon: Lexicon) -> frozenset[str]:
    """The word, and those that it comes from or is another spelling of."""
    forms = _without_ending(word, lexicon)
    for root in _without_prefix(word, lexicon):
        forms |= {root, *lexicon.bases(root)}
    return frozenset(forms).union(*(_other_spellings(form, lexicon) for form in forms))


@lru_cache(maxsize=2048)
def parts_of(word: str, lexicon: Lexicon) -> frozenset[str]:
    """The words that a compound, or a form of one, is made of."""
    return frozenset().union(*(_halves(whole, lexicon) for whole in (word, *lexicon.bases(word))))


def _halves(word: str, lexicon: Lexicon) -> set[str]:
    pieces = word.split()
    splits = [(piece[:at], piece[at:]) for piece in pieces for at in range(3, len(piece) - 2)]
    halves = {
        half for first, second in splits if _is_compound(first, second, lexicon) for half in (first, second)
    }
    return halves | set(pieces if len(pieces) > 1 else ())


def derived_from(word: str, lexicon: Lexicon, same_letters: int) -> set[str]:
    """The dictionary's relatives of a word that start with as many of its letters."""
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


def _without_ending(word: str, lexicon: Lexicon) -> set[str]:
    """A link must vouch for an ending: a corner is no corn."""
    forms = {word, *lexicon.bases(word)}
    for base in lexicon.bases(word, derived=True):
        if not lexicon.is_headword(word) or _comes_from(word, base, lexicon):
            forms.add(base)
    return forms | derived_from(word, lexicon, same_letters=2)


def _without_prefix(word: str, lexicon: Lexicon) -> set[str]:
    """The dictionary must explain the word by its root, as UNLOCK by LOCK. REPORT is no PORT."""
    roots = set()
    for form in (word, *lexicon.bases(word)):
        for rest in {form.removeprefix(prefix) for prefix in _PREFIXES} - {form}:
            if form not in lexicon.index:  # Nobody lists UNHORSED: it was made on the spot.
                roots |= {rest} if len(rest) > 3 and lexicon.entries(rest) else set()
            elif len(rest) > 2 and rest in _linked(form, lexicon, Link.OPPOSITE, Link.DEFINED_BY):
                roots.add(rest)
    return roots


def _linked(word: str, lexicon: Lexicon, *wanted: Link) -> set[str]:
    if word not in lexicon.index:
        return set()
    others, kinds, _ = lexicon.links(lexicon.index[word])
    return {
        lexicon.words[row]
        for row, kind in zip(others.tolist(), kinds.tolist(), strict=True)
        if kind in wanted
    }


def _comes_from(word: str, root: str, lexicon: Lexicon) -> bool:
    return _leads_to(word, root, lexicon) or _leads_to(root, word, lexicon)


def _leads_to(word: str, other: str, lexicon: Lexicon) -> bool:
    others, kinds, _ = lexicon.links(lexicon.index[word])
    return other in lexicon.index and lexicon.index[other] in others[kinds != Link.COMES_BEFORE]


def _other_spellings(word: str, lexicon: Lexicon) -> set[str]:
    if not _ANY_BRITISH.search(word):
        return set()
    respelt = {re.sub(british, american, word) for british, american in _SECOND_SPELLINGS}
    return respelt & _linked(word, lexicon, Link.SYNONYM)


def _is_compound(first: str, second: str, lexicon: Lexicon) -> bool:
    whole, halves = first + second, (first, second)
    if not all(map(lexicon.entries, halves)) or second in _ENDINGS or whole in _NOT_COMPOUNDS:
        return False
    # THINKING is no THIN + KING, though EARRINGS is EAR + RINGS.
    seconds = {second, *lexicon.bases(second, derived=True)}
    if any(base.removeprefix(first) not in seconds for base in lexicon.bases(whole, derived=True)[:1]):
        return lexicon.is_headword(whole) and all(_leads_to(whole, half, lexicon) for half in halves)
    rarest = min(map(lexicon.commonness, halves))
    if whole not in lexicon.index:
        return rarest >= _COMMON_ZIPF
    if rarest >= _COMMON_ZIPF and any(_leads_to(whole, half, lexicon) for half in halves):
        return True
    short = [half for half in halves if len(half) == 3]
    if short:
        return rarest >= _KNOWN_ZIPF and _SHORT_PARTS.issuperset(short)
    return rarest >= _COMMON_ZIPF
