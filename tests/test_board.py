import doctest
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st
from keyspotter.assistant import solve
from keyspotter.engine import board as board_module
from keyspotter.engine import edition
from keyspotter.engine.board import Board, BoardError, Fault, Key
from keyspotter.engine.edition import CLASSIC
from keyspotter.errors import KeyspotterError

GAME = "...R./.N.../.B.NB/R.RB./...B."
KEY = "BNNRR/RNABN/RBBNB/RNRBR/RBNBR"
boards = st.text(".RBNA?", min_size=25, max_size=25).map(Board)


@pytest.mark.parametrize(
    "module", [board_module, edition, import_module("keyspotter.assistant.solving.solve")]
)
def test_examples_in_docstrings(module):
    result = doctest.testmod(module)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    "text",
    [
        GAME.lower(),
        GAME.replace("/", ""),
        GAME.replace("/", "\r\n"),
        GAME.replace("/", "\u00a0"),
        GAME.replace("...", "…"),
        ", ".join(GAME.replace("/", "")),
        f"\ufeff {GAME}\t\n",
    ],
)
def test_notation_as_people_type_it(text):
    assert str(Board.parse(text)) == GAME


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "has 0"), (GAME[:-1], "has 24"), (GAME + ".", "has 26"), (GAME.replace("N", "X"), "'X' at B2")],
)
def test_bad_notation_names_the_cause(text, cause):
    with pytest.raises(BoardError, match=cause):
        Board.parse(text)


@given(st.text() | st.text(".RBNArbna?/ ,xß", min_size=24, max_size=34))
def test_any_text_is_a_board_or_a_board_error(text):
    try:
        board = Board.parse(text)
    except BoardError as error:
        assert error.code == "bad_board"
    else:
        assert len(board.states) == 25


@given(boards)
def test_notation_states_and_turns_round_trip(board):
    assert Board.parse(str(board)) == Board.from_states(board.states) == board.turned(3).turned() == board


def test_turning_is_clockwise_and_never_mirrors():
    assert str(Board.parse("RB" + "." * 23).turned()) == "....R/....B/...../...../....."


def test_places_are_row_then_column():
    assert [CLASSIC.place(tile) for tile in (0, 4, 5, 24)] == ["A1", "A5", "B1", "E5"]


@pytest.mark.parametrize(
    ("tiles", "start", "faults"),
    [
        ("R" * 9 + "B" * 8 + "N" * 7 + "A", None, []),
        ("B" * 9, None, []),
        ("B" * 9, "red", ["9 tiles are blue, but a key has at most 8 when red starts."]),
        ("R" * 9 + "B" * 9, None, ["Both teams have 9 agents, but only the starting team has that many."]),
        (
            "N" * 8 + "AA",
            "blue",
            [
                "8 tiles are bystander, but a key has at most 7.",
                "2 tiles are assassin, but a key has at most 1.",
            ],
        ),
    ],
)
def test_every_impossible_count_is_worded(tiles, start, faults):
    warnings = solve(tiles.ljust(25, "."), start).warnings
    said = [warning.message for warning in warnings if warning.code == "impossible_counts"]
    assert said == [f"{fault} Check the covered tiles." for fault in faults]


def test_faults_are_codes():
    assert Board("AA".ljust(25, ".")).faults() == [Fault("too_many", "assassin", 2, 1)]
    assert Board(("RB" * 9).ljust(25, ".")).faults() == [Fault("both_start", "blue", 9, 8)]


def test_a_key_is_whole_and_has_the_right_counts():
    assert Key.parse(KEY).start == "red"
    with pytest.raises(BoardError, match="no colour at A1"):
        Key.parse(GAME)
    with pytest.raises(BoardError, match="8 bystander, 0 assassin"):
        Key.parse(KEY.replace("A", "N"))


def test_teams_take_any_case():
    assert CLASSIC.parse_team(" Blue ") == "blue"
    with pytest.raises(KeyspotterError, match="red or blue"):
        CLASSIC.parse_team("green")
