import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from keyspotter.assistant.words.word_list import parse_words
from keyspotter.cli.words import words_text
from keyspotter.clues.errors import BadWordsError

WORDS = [
    "APPLE", "ICE CREAM", "BANK", "WAVE", "SHIP", "NEW YORK", "LION", "PIANO", "MOON", "DOCTOR", "CASTLE",
    "TRAIN", "SNOW", "HORSESHOE", "BREAK", "GOLD", "CAFÉ", "TIGER", "NURSE", "KING", "FLUTE", "ROBOT",
    "BREAD", "WHALE", "STAR",
]  # fmt: skip
ROWS = [WORDS[at : at + 5] for at in range(0, 25, 5)]
GRID = "\n".join(",".join(row) for row in ROWS)

TYPED = {
    "commas": ", ".join(WORDS).lower() + ".",
    "semicolons": ";".join(WORDS).title() + ";",
    "lines": "\r\n\r\n".join(WORDS),
    "numbered": "\n".join(f"{at}. {word}" for at, word in enumerate(WORDS, 1)),
    "bullets": "\n".join(f"- {word}" for word in WORDS),
    "spaces": " ".join(WORDS),
    "spaced grid": "\n".join(" ".join(row) for row in ROWS),
    "aligned grid": "\n".join("".join(word.ljust(12) for word in row) for row in ROWS),
    "tabs": GRID.replace(",", "\t"),
    "markdown": "\n".join("| **" + "** | **".join(row) + "** |" for row in ROWS),
    "json": str(WORDS),
    "title": "Friday's game,,,,\n" + GRID,
    "column names": "1,2,3,4,5\n" + GRID,
    "heading": "Word\n" + "\n".join(WORDS),
    "invisible": GRID.replace(" ", "\u00a0").replace("É", "E\u0301").replace("MOON", "MOON\u200b"),
}


@pytest.mark.parametrize("name", TYPED)
def test_every_way_of_typing_reads_the_same(name):
    assert parse_words(TYPED[name]) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_every_way_of_saving_reads_the_same(tmp_path, encoding):
    (tmp_path / "words.csv").write_bytes(GRID.encode(encoding))
    assert parse_words(words_text(str(tmp_path / "words.csv"))) == WORDS


def test_any_two_word_card_stays_whole_on_its_own_line():
    assert parse_words("polar bear\nhot dog", 2) == ["POLAR BEAR", "HOT DOG"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (",".join(WORDS[:24]), "has 24 words .APPLE to WHALE. and needs 25"),
        ("\n".join([*WORDS, "EXTRA"]), "has 26 words"),
        ("\n".join(["CARD", *WORDS]), "has 26 words"),
        ("\n".join(WORDS[:24]), "has 24 words"),
        (",".join([*WORDS[:24], "ice-cream"]), r"ICE CREAM is repeated \(words 2 and 25\)"),
        ("", "has 0 words"),
        ("a" * 41 + ",b", "Word 1, A+..., is over 40"),
    ],
)
def test_a_fault_is_named(text, named):
    with pytest.raises(BadWordsError, match=named):
        parse_words(text)


def test_a_missing_word_is_not_made_up_by_splitting_a_card():
    with pytest.raises(BadWordsError, match="has 24 words"):
        parse_words("\n".join([*WORDS[:23], "POLAR BEAR"]))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text())
def test_any_text_gives_words_or_a_named_fault(text):
    try:
        words = parse_words(text, 2)
    except BadWordsError:
        return
    assert 2 <= len(set(words)) == len(words) <= 25
