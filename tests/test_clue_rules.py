"""Legal clues and the shipped tables. MiniLM is not needed."""

import pytest
from keyspotter.clues.language.lexicon import Lexicon
from keyspotter.clues.language.rules import lookalikes, objection
from keyspotter.clues.vectors import unpack_text
from keyspotter.seam.assets import read_tables
from keyspotter.seam.models import LEXICON, VOCABULARY


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(read_tables(LEXICON))


@pytest.fixture(scope="module")
def vocabulary():
    return set(unpack_text(read_tables(VOCABULARY)["words"]))


@pytest.mark.parametrize(
    ("clue", "card", "reason"),
    [
        ("Break", "BREAK", "is on the table"),
        ("icecream", "ICE CREAM", "is on the table"),
        ("cafe", "CAFÉ", "is on the table"),
        ("broken", "BREAK", "a form of"),
        ("breakage", "BREAK", "a form of"),
        ("mice", "MOUSE", "a form of"),
        ("tooth", "TEETH", "a form of"),
        ("swimming", "SWIM", "a form of"),
        ("teach", "TEACHER", "a form of"),
        ("icy", "ICE", "a form of"),
        ("strength", "STRONG", "a form of"),
        ("french", "FRANCE", "a form of"),
        ("horse", "HORSESHOE", "part of"),
        ("shoes", "HORSESHOE", "part of"),
        ("diving", "SCUBA DIVER", "part of"),
        ("york", "NEW YORK", "part of"),
        ("snowman", "SNOW", "contains"),
        ("deep sea", "SHIP", "more than one word"),
    ],
)
def test_an_illegal_clue_is_named(lexicon, clue, card, reason):
    assert reason in (objection(clue, ["TABLE", card], lexicon) or "legal")


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("ocean", "WAVE"),
        ("police", "ICE"),
        ("corner", "CORN"),
        ("car", "CARPET"),
        ("solar", "SUN"),
        ("sci-fi", "ROBOT"),
        ("007", "SPY"),
    ],
)
def test_shared_letters_alone_are_legal(lexicon, clue, card):
    assert objection(clue, [card], lexicon) is None


def test_the_search_also_avoids_what_a_table_might_argue_about(lexicon):
    clues = ["police", "car", "die", "scientific", "ocean"]
    marked = lookalikes(clues, ["ICE", "CARPET", "DEATH", "SCIENTIST"], lexicon)
    assert marked.tolist() == [True, True, True, True, False]


@pytest.mark.parametrize(
    ("typed", "read"),
    [("realestate", "real estate"), ("dectective", "detective"), ("ships", "ships"), ("xqzzy", "xqzzy")],
)
def test_respelling(lexicon, typed, read):
    assert lexicon.respell(typed) == read


def test_the_vocabulary_is_plain_english(vocabulary):
    assert {"ocean", "animal", "music", "christmas", "japan", "dog", "red"} <= vocabulary
    assert not vocabulary & {
        "the",
        "dogs",
        "ran",
        "aug",
        "anti",
        "der",
        "bonjour",
        "fibre",
        "shit",
        "gypsy",
        "john",
    }
    assert all(word.isascii() and word.isalpha() for word in vocabulary)
