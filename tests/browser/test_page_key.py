"""The key is the spymaster's alone, and it outlasts all but an explicit change."""

import pytest
from key_photos import KEY, key_card, saved
from keyspotter.engine.board import Board
from player import EMPTY, LABELS, MIDGAME

OTHER_KEY = LABELS["endgame.jpg"]["key"]


def turns_of(key):
    return [str(Board.parse(key).turned(turns)) for turns in range(4)]


def shown_key(player):
    player.visit("Spymaster")
    player.press("Show the key")
    return player.key()


def boards_by_undo_and_redo(player):
    player.visit("Board")
    boards = {player.board()}
    for action in ("Redo", "Undo", "Redo"):
        while player.page.get_by_role("button", name=action, exact=True).is_enabled():
            player.press(action)
            boards.add(player.board())
    return boards


@pytest.mark.parametrize("way", ["tap", "Undo"])
def test_a_cover_that_the_spymaster_took_back_never_returns(player, way):
    player.open_key(KEY)
    player.tile("A1").click()
    player.tile("D5").click()
    player.page.reload()
    player.press("Show the key")
    (player.tile("D5") if way == "tap" else player.page.get_by_role("button", name="Undo")).click()
    player.tile("A2").click()
    assert boards_by_undo_and_redo(player) == {EMPTY, "R" + EMPTY[1:], "RR" + EMPTY[2:]}


def test_undo_on_the_board_leaves_the_key_even_across_games(player):
    player.set_tiles("B" + EMPTY[1:])
    player.open_key(KEY)
    assert boards_by_undo_and_redo(player) == {EMPTY, "B" + EMPTY[1:]}
    player.press("Undo")
    player.sees("This is the game before")
    assert shown_key(player) == KEY


def test_turning_or_replacing_a_key_asks_and_can_be_taken_back(player, tmp_path, axe):
    player.open_key(KEY)
    player.press("Turn key")
    axe(player.page)
    player.press("Leave it as it is")
    for replace in (
        lambda: player.menu("Deal a fresh key"),
        lambda: player.snap(saved(key_card(OTHER_KEY), tmp_path)),
    ):
        replace()
        player.press("Keep this key")
        assert player.key() == KEY

    player.page.evaluate("key => location.hash = `#key=${key}`", OTHER_KEY.replace("/", ""))
    player.press("Replace the key")
    player.press("Show the key")
    assert player.key() == OTHER_KEY
    player.menu("Bring back the last key")
    player.press("Replace the key")
    for action in ("Turn key", "Turn it", "Turn key"):
        player.press(action)
    assert player.key() == turns_of(KEY)[2]
    player.press("More")
    player.sees("It can still work a key from the box out from those covers")


def test_a_dealt_key_outlasts_the_photo_of_its_new_table(player):
    player.snap("fresh-board.jpg")
    player.open_key(KEY)
    player.snap("opening.jpg")
    player.press("Start a new game")
    player.sees("This key came before this table")
    assert player.key() == KEY
    player.visit("Board")
    assert player.status.inner_text() == "No deck"


def test_a_snapped_key_outlasts_it_too_but_a_played_one_does_not(player, tmp_path):
    player.snap("endgame.jpg")
    player.visit("Spymaster")
    player.snap(saved(key_card(), tmp_path))
    player.snap("midgame.jpg")
    player.press("Start a new game")
    player.press("It is this game's")
    assert (player.board(), player.key()) == (MIDGAME, KEY)
    player.snap("opening.jpg")
    player.press("Start a new game")
    player.sees("Bring in your key card")
    player.press("Bring back the last key")
    assert player.key() in turns_of(KEY)
