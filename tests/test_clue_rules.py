"""Legal clues and the shipped tables. MiniLM is not needed."""

import numpy as np
import pytest
from keyspotter.clues.language.english import English
from keyspotter.clues.language.lexicon import Lexicon
from keyspotter.clues.language.rules import Ruling, lookalikes, objection, rule_on
from keyspotter.clues.vectors import unpack_text
from keyspotter.seam.assets import read_tables
from keyspotter.seam.models import LEXICON, LISTS, VOCABULARY
from keyspotter.training.associations.lists import list_tables, read_lists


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
        ("snowshoe", "HORSESHOE", "shares SHOE with"),
        ("firemen", "SNOWMAN", "shares MAN with"),
        ("unhorsed", "HORSESHOE", "a form of part of"),
        ("sky", "SKYSCRAPER", "part of"),
        ("cup", "CUPBOARD", "part of"),
        ("airport", "AIR", "contains"),
        ("cowboys", "COW", "contains"),
        ("unlock", "LOCK", "a form of"),
        ("replayed", "PLAY", "a form of"),
        ("appear", "DISAPPEAR", "a form of"),
        ("centre", "CENTER", "a form of"),
        ("colors", "COLOUR", "a form of"),
        ("grey", "GRAY", "a form of"),
        ("deep sea", "SHIP", "more than one word"),
        *((f"ocean{mark}boat", "SHIP", "more than one word") for mark in ",;/+&_.|"),
    ],
)
def test_an_illegal_clue_is_named(lexicon, clue, card, reason):
    assert reason in (objection(clue, ["TABLE", card], English(lexicon)) or "legal")


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("ocean", "WAVE"),
        ("sci-fi", "ROBOT"),
        ("007", "SPY"),
        ("U.S.A.", "FLAG"),
        ("vacation", "STATION"),
        ("ocean!", "WAVE"),
    ],
)
def test_a_plain_clue_needs_no_ruling(lexicon, clue, card):
    assert rule_on(clue, [card], English(lexicon)) == Ruling()


@pytest.mark.parametrize(
    ("clue", "card", "doubt"),
    [
        ("police", "ICE", "letters of ICE"),
        ("corner", "CORN", "letters of CORN"),
        ("report", "PORT", "letters of PORT"),
        ("delivery", "LIVER", "letters of LIVER"),
        ("thinking", "KING", "letters of KING"),
        ("season", "SEA", "letters of SEA"),
        ("car", "CARPET", "inside CARPET"),
        ("parrot", "CARROT", "partly like CARROT"),
        ("die", "DEATH", "a form of DEATH"),
        ("solar", "SUN", "a form of SUN"),
        ("ocean-boat", "SHIP", "made up"),
        ("oceanboat", "SHIP", "made up"),
    ],
)
def test_any_other_overlap_is_legal_with_a_caution(lexicon, clue, card, doubt):
    ruling = rule_on(clue, ["TABLE", card], English(lexicon))
    assert ruling.objection is None
    assert doubt in ruling.caution


def test_the_house_rule_allows_two_word_names_and_no_more(lexicon):
    def ruling(clue):
        return rule_on(clue, ["APPLE", "NEWT"], English(lexicon), two_word_names=True)

    assert "house rule" in objection("Loch Ness", ["APPLE"], English(lexicon))
    assert ruling("Hong Kong") == Ruling()
    assert "only if it is a name" in ruling("wet boat").caution
    assert "contains APPLE" in ruling("Big Apple").objection
    assert "more than one word" in ruling("ocean, boat").objection
    assert "more than one word" in ruling("Joan of Arc").objection


def test_the_search_also_avoids_what_a_table_might_argue_about(lexicon):
    clues = ["police", "car", "die", "scientific", "ocean"]
    marked = lookalikes(["ICE", "CARPET", "DEATH", "SCIENTIST"], English(lexicon, (), clues))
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
    assert {"zelda", "pikachu", "gandalf", "new york"} <= vocabulary
    assert all(word.isascii() and word.replace(" ", "", 1).isalpha() for word in vocabulary)


def test_the_lists_are_whole_and_are_the_ones_shipped(lexicon):
    lists = read_lists()
    assert len(lists) >= 1000
    assert min(map(len, lists.values())) >= 120
    built = list_tables(lists, unpack_text(read_tables(VOCABULARY)["words"]), lexicon)
    shipped = read_tables(LISTS)
    assert all(np.array_equal(table, shipped[name]) for name, table in built.items())
