"""A game played by tapping alone."""

import random

import pytest
from keyspotter.assistant.decks.store import named_deck
from keyspotter.assistant.solving.solve import solve
from keyspotter.engine.board import Board
from keyspotter.engine.edition import CLASSIC
from player import EMPTY, MIDGAME


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_card_at_a_random_turn_is_identified(player, seed):
    rng = random.Random(seed)
    layout = rng.choice(named_deck().layouts)
    player.page.context.set_offline(True)
    board = Board()
    for tile in rng.sample([tile for tile in range(25) if layout.key.tiles[tile] != "A"], 24):
        player.tap_in(str(Board().with_tile(tile, layout.key.states[tile])))
        board = board.with_tile(tile, layout.key.states[tile])
        wanted = solve(board, team="red")
        assert player.status.inner_text().split()[0] == str(wanted.layouts)
        assert player.marked("best guess") == [CLASSIC.place(wanted.best_guess)]
        if wanted.layouts == 1:
            break
        assert player.marked("certainly yours") == [CLASSIC.place(tile) for tile in wanted.certain]
    player.sees(f"card {layout.card}.")
    names = player.names()
    assert all(f"{layout.key.states[tile]} in the key" in names[tile] for tile in board.hidden)


def test_a_key_is_only_likely_until_enough_tiles_agree(player):
    few = "RR.../.B.../..R../...N./....."
    assert solve(few).status == "solved"
    player.tap_in(few)
    player.sees("Perhaps card")
    assert player.marked("likely assassin in the key") == ["D5"]
    likely = paint(player, "A5")
    player.tap_in("...../...N./....N/..B../B....")
    player.sees("This is the key")
    assert player.marked("assassin in the key") == ["D5"]
    assert (likely, paint(player, "A5")) == ("dashed", "none")
    assert len(player.marked("best guess")) == 1
    player.tile("D5").press("a")
    assert player.marked("best guess") == []
    assert player.page.locator("[data-best]").count() == 0


def paint(player, tile):
    return player.tile(tile).locator(".face").evaluate("face => getComputedStyle(face).borderStyle")


def test_a_tap_cycles_and_a_long_press_picks(player):
    states = []
    for _ in range(5):
        player.tile("B2").tap()
        states.append(player.names()[6].split(", ")[1])
    assert states == ["red", "blue", "bystander", "assassin", "hidden"]

    box = player.tile("E3").bounding_box()
    finger = player.page.context.new_cdp_session(player.page)
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    player.sees("What is on E3?")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.press("Bystander")
    assert player.board() == "...../...../...../...../..N.."


def test_the_keyboard_sets_tiles_and_undoes(player):
    player.tile("A1").focus()
    for key in ["b", "ArrowDown", "ArrowRight", "n", "ArrowRight", "r", "Control+z"]:
        player.page.keyboard.press(key)
    assert player.board() == "B..../.N.../...../...../....."


def test_turning_and_a_new_game_can_be_undone(player):
    player.tap_in("RB.../...../...../...../.....")
    before = player.board()
    player.press("Turn")
    after = player.board()
    assert after == "....R/....B/...../...../....."
    player.press("New game")
    seen = [player.board()]
    for action in ["Undo", "Undo", "Redo"]:
        player.press(action)
        seen.append(player.board())
    assert seen == [EMPTY, after, before, after]


def test_the_teams_change_the_count_the_score_and_the_ending(player):
    score = player.page.get_by_role("group", name="Agents left")
    player.choose("Went first", "Blue")
    assert player.status.inner_text() == "80 layouts left"
    assert score.text_content() == "Red: 8 leftBlue: 9 left"
    key = next(layout.key for layout in named_deck().layouts if layout.key.start == "blue")
    player.tap_in("".join(letter if letter == "R" else "." for letter in key.tiles))
    player.sees("You won!")
    player.choose("My team", "Blue")
    player.sees("You lost.")
    player.press("New game")
    player.tile("C3").click(click_count=4)
    player.sees("The team that picked the assassin has lost")


def test_a_wrong_tile_is_offered_as_a_one_tap_fix(player):
    player.tap_in("B" + MIDGAME[1:])
    assert player.status.inner_text() == "0 layouts left"
    player.sees("your box has other keys")
    player.press("Make A1 red")
    assert player.board() == MIDGAME
    player.choose("Went first", "Blue")
    player.press("Say red went first")
    assert player.status.inner_text() == "1 layout left"
