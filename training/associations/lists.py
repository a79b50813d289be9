"""The model-labelled lists of likely clues for each noun."""

from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...clues.language.lexicon import Lexicon
from ...clues.language.spelling import plain
from ...clues.model.lists import key_of
from ...clues.vectors import pack_text

_OTHER_FORM_PLACES = 6
"""How far below a listed plural its singular is placed."""

Lists = dict[str, list[str]]
"""Each noun's clues, strongest first."""


def read_lists() -> Lists:
    lines = Path(__file__).with_name("likely-clues.txt").read_text("utf-8").splitlines()
    pairs = (line.split(":") for line in lines if not line.startswith("#"))
    return {plain(noun): list(dict.fromkeys(map(plain, clues.split()))) for noun, clues in pairs}


def listings(lists: Lists) -> Counter[str]:
    """In how many lists each clue is."""
    return Counter(clue for clues in lists.values() for clue in clues)


def list_tables(lists: Lists, vocabulary: list[str], lexicon: Lexicon) -> dict[str, NDArray]:
    """The lists as numbers. The entries begin with the vocabulary, so that one number serves both."""
    placed = [_places(clues, lexicon) for clues in lists.values()]
    keys = [key_of(word) for word in vocabulary]
    entries = keys + sorted({key for places in placed for key in places} - set(keys))
    index = {key: at for at, key in enumerate(entries)}
    return {
        "nouns": pack_text(list(lists)),
        "entries": pack_text(entries),
        "counts": np.array([len(places) for places in placed], np.uint8),
        "clues": np.array([index[key] for places in placed for key in places], np.uint16),
        "places": np.array([place for places in placed for place in places.values()], np.uint8),
    }


def _places(clues: list[str], lexicon: Lexicon) -> dict[str, int]:
    forms = [(place, key_of(clue)) for place, clue in enumerate(clues)]
    # A word with a meaning of its own, such as BUILDING, does not stand for its base. A plural does.
    forms += [
        (place + _OTHER_FORM_PLACES, base)
        for place, clue in enumerate(clues)
        if not lexicon.is_headword(clue) or (clue.endswith("s") and not clue.endswith("ss"))
        for base in lexicon.bases(clue)[:1]
    ]
    places: dict[str, int] = {}
    for place, key in sorted(forms):
        places.setdefault(key, place)
    return places
