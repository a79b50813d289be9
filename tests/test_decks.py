import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from keyspotter.assistant.common.text_files import read_text, write_text
from keyspotter.assistant.decks.reports import check_deck, list_decks
from keyspotter.assistant.decks.store import load_deck, named_deck, user_deck_folder
from keyspotter.engine.board import Key
from keyspotter.engine.deck import DeckError
from keyspotter.engine.deck_format import deck_document, format_deck, parse_deck
from keyspotter.errors import KeyspotterError

ONE = "RBBBN/RNRRN/RRBNR/BNNBR/BBRNA"
TWO = "BBNRB/BRBNB/NNNRB/BRNRR/RABRN"
LISTED = f"# Café edition\n1 red {ONE}\n\n2 blue {TWO}\n"


@pytest.fixture
def own_decks(tmp_path, monkeypatch):
    monkeypatch.setenv("KEYSPOTTER_DATA", str(tmp_path))
    return user_deck_folder()


def test_the_shipped_deck_is_the_published_transcription(shared):
    assert load_deck(shared / "game" / "key-cards.txt").cards == load_deck().cards


def test_the_base_deck_has_the_known_patterns():
    report = check_deck()
    assert (report.cards, report.red_starts, report.layouts, report.least_difference) == (40, 20, 160, 9)
    assert [line.card for line in report.lines] == [2, 13, 15, 18, 22, 31, 33]
    assert {(line.size, line.starts) for line in report.lines} == {(4, True)}
    assert [(group.card, group.team, group.size) for group in report.groups] == [(2, "red", 6)]
    assert "Elliott Claus" in report.credit


def test_the_stored_form_round_trips():
    assert parse_deck(format_deck(load_deck()), "base") == load_deck()


def test_a_layout_is_found_turned_but_not_mirrored():
    layout = load_deck().find(Key.parse(ONE).turned(3))
    assert (layout.card, layout.turns) == (1, 3)
    assert load_deck().find(Key.parse("/".join(row[::-1] for row in ONE.split("/")))) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has 0 cards"),
        (f"1 blue {ONE}", "Card 1: It says that blue starts"),
        (f"1 green {ONE}", "Card 1: There is no team 'green'"),
        (f"7 red {ONE[:-1]}", "Card 7: The grid needs 25 tiles and has 24"),
        (f"7 red {ONE[:-1]}N\n8 blue X{TWO[1:]}", "(?s)Card 7: .*0 assassin.*Card 8: 'X' at A1"),
        (f"1 red {ONE}\n2 red {Key.parse(ONE).turned()}", "Card 2 repeats card 1"),
        (f"1 red {ONE}\n1 blue {TWO}", "Card 1 is listed twice"),
        (f"1 red {ONE}\n{TWO}", "Line 2 is not a card"),
        ('{"version": 1,\n"cards": [}', "line 2"),
        ('{"version": 2, "cards": []}', "version 2"),
        ('// mine\n{"cards": []}', "JSON is broken at line 1"),
        ('{"cards": []}', "no version"),
        ('{"version": 1, "cards": [], "cards": []}', "appears twice"),
        ('{"version": 1, "grid": [4, 5], "cards": []}', r"grid is \[4, 5\]"),
        ('{"version": 1, "cards": [{"number": 3}]}', 'Card 3: It needs a "start"'),
        ('{"version": 1, "cards": [{"number": 1.5}]}', "Entry 1"),
        pytest.param("[" * 100_000, "not a deck", id="nested"),
    ],
)
def test_a_faulty_deck_names_the_card_and_the_fault(text, cause):
    with pytest.raises(DeckError, match=cause):
        parse_deck(text, "mine")


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["red", ONE]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["number", "start", "layout"]), inner),
    max_leaves=6,
)
edited_decks = st.builds(
    lambda field, value: json.dumps(deck_document(parse_deck(LISTED, "mine")) | {field: value}),
    st.sampled_from(["version", "title", "grid", "cards"]),
    json_values,
)
mistyped_decks = st.builds(
    lambda at, text: LISTED[:at] + text + LISTED[at + 1 :], st.integers(0, 90), st.text()
)


@given(st.text() | edited_decks | mistyped_decks)
def test_any_text_is_a_deck_or_a_deck_error(text):
    try:
        deck = parse_deck(text, "mine")
    except DeckError as error:
        assert error.code == "bad_deck"
    else:
        assert parse_deck(format_deck(deck), "mine") == deck


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "deck.txt"
    path.write_bytes(LISTED.replace("\n", newline).encode(encoding))
    assert read_text(path) == LISTED


@pytest.mark.parametrize("text", [LISTED.upper(), LISTED.replace(" ", ","), LISTED.replace(" ", "\t")])
def test_a_listed_deck_takes_any_case_and_separator(text):
    assert parse_deck(text, "mine") == parse_deck(LISTED, "mine")


def test_unreadable_files_are_named(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0\x00\x10JFIF" + bytes(range(256)))
    for name, cause in [("photo.jpg", "not a text file"), ("absent.json", "no file"), (".", "Cannot read")]:
        with pytest.raises(DeckError, match=cause):
            load_deck(tmp_path / name)


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(KeyspotterError, match="Cannot write"):
        write_text(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_own_decks_are_named_listed_and_reread_when_edited(own_decks):
    write_text(own_decks / "Holiday.json", format_deck(parse_deck(LISTED, "holiday")))
    write_text(own_decks / "broken.json", "{")
    assert len(load_deck("HOLIDAY").cards) == 2
    listed = [(deck.name, deck.cards, bool(deck.error)) for deck in list_decks().decks]
    assert listed == [("base", 40, False), ("holiday", 2, False), ("broken", 0, True), ("none", 0, False)]
    write_text(own_decks / "Holiday.json", f"1 red {ONE}")
    assert len(load_deck("holiday").cards) == 1


def test_a_name_is_never_a_path(tmp_path):
    write_text(tmp_path / "mine.json", LISTED)
    assert len(load_deck(str(tmp_path / "mine.json")).cards) == 2
    with pytest.raises(DeckError, match="Choose one of: base"):
        named_deck(str(tmp_path / "mine.json"))


def test_deck_commands(cli, tmp_path):
    assert "Five in a row: none" in cli("deck", "check")[1]
    assert "base game" in cli("deck", "list")[1]
    write_text(tmp_path / "mine.txt", f"1 blue {ONE}")
    status, out, _ = cli("deck", "check", "--deck", tmp_path / "mine.txt", "--json")
    assert (status, json.loads(out)["error"]["code"]) == (1, "bad_deck")
    assert "has no cards" in cli("deck", "check", "none")[2]


def test_deck_routes(client):
    assert client.get("/api/decks").json() == list_decks().model_dump()
    assert parse_deck(client.get("/api/decks/base").text, "base") == load_deck()
    assert client.get("/api/decks/absent").json()["error"]["code"] == "bad_deck"


@pytest.mark.parametrize(
    "line",
    [
        *(f"{cell},blue,{TWO}" for cell in ("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#SPILL!")),
        *(f"{cell};blue;{TWO}" for cell in ("#NV", "#WERT!", "#¿NOMBRE?", "#Н/Д", "#####")),
        f'"#NUM!"\t"blue"\t"{TWO}"',
        "#N/A",
        ",#REF!,#REF!",
        "#BEZUG!;#BEZUG!;#BEZUG!",
    ],
)
def test_a_spreadsheets_error_cell_is_no_comment(line):
    with pytest.raises(DeckError, match=r"Line 2 starts with #\S+, a spreadsheet's error"):
        parse_deck(f"1 red {ONE}\n{line}\n", "typed")


@pytest.mark.parametrize(
    "line",
    [
        f"#2 blue {TWO}",
        f"# blue {TWO}",
        "# N/A is lost",
        "#TODO!",
        "#NAME of the box",
        "### red cards ###",
        "#,start",
    ],
)
def test_a_comment_is_still_a_comment(line):
    assert len(parse_deck(f"1 red {ONE} #N/A\n{line}\n", "typed").cards) == 1
