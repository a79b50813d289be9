"""Telling the next game from this one."""

import pytest
from player import EMPTY, LABELS, MIDGAME

WON = "RR..R/...../RRRR./R..../....R"
LOST = "...../...../...../....A/....."


@pytest.mark.parametrize("board", [MIDGAME, WON, LOST])
def test_the_same_words_on_a_cleared_table_are_a_new_game(player, board):
    player.snap("fresh-board.jpg")
    player.set_tiles(board)
    player.snap("fresh-board.jpg")
    player.press("Start a new game")
    assert (player.board(), player.words()) == (EMPTY, LABELS["fresh-board.jpg"]["words"])
    assert player.status.inner_text() == "160 layouts left"


def test_a_real_table_that_was_cleared_is_a_new_game(player, shared):
    player.snap(shared / "photos/boards/dots-shadow.jpg")
    player.set_tiles(MIDGAME)
    player.snap(shared / "photos/boards/dots-close.jpg")
    player.sees("Is this a new game?")
    player.press("Add it to this game")
    assert player.board() == MIDGAME
    assert len(player.marked("check this tile")) >= 9


def test_moving_the_grid_keeps_later_covers_and_their_turn(player):
    player.snap("fresh-board.jpg")
    player.choose("Whose turn", "Blue's turn")
    player.note_clue("sky 3")
    player.set_tiles("BBB" + EMPTY[3:])
    log = player.log()
    player.menu("Move the grid on the photo")
    with player.page.expect_response("**/api/scan"):
        player.press("Read this grid")
    player.waits()
    assert player.page.get_by_role("dialog").count() == 0
    assert (player.board(), player.marked("check this tile")) == ("BBB" + EMPTY[3:], [])
    assert player.log() == log
