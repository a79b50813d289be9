"""Nothing is lost, and storage that misbehaves breaks nothing."""

import json

from player import EMPTY, MIDGAME, Player

KEY = "keyspotter.game"
ONE_RED = "R" + EMPTY[1:]


def reopened_with(player, server, text):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    return player.open(server)


def test_the_game_its_photo_and_its_history_outlive_the_tab(player, server):
    player.choose("My team", "Blue")
    player.snap("midgame.jpg")
    player.sees_photo()
    player.tile("A5").click()
    names = player.names()
    player.page.reload()
    player.sees_photo()
    assert player.names() == names

    context = player.page.context
    player.page.close()
    player = Player(context.new_page()).open(server)
    player.sees_photo()
    assert player.names() == names
    player.press("Undo")
    assert player.board() == MIDGAME


def test_two_tabs_share_one_game(player, server):
    other = Player(player.page.context.new_page()).open(server)
    player.tile("A1").click()
    other.page.get_by_role("button", name="A1, red").wait_for()
    other.tile("A2").click()
    assert other.board() == "RR" + EMPTY[2:]


def test_unreadable_storage_is_set_aside(player, server):
    player.tile("A1").click()
    good = player.page.evaluate("key => localStorage.getItem(key)", KEY)
    damaged = [
        good[:200],
        "null",
        good.replace('"version":2', '"version":3'),
        good.replace('"at":1,', '"at":7,'),
        good.replace('"state":"red"', '"state":"green"'),
        good.replace('"chances":null', '"chances":[0,0,0,0,0,0]'),
        good.replace('"corners":null', '"corners":[1,2,3,4]'),
        good.replace('"keys":[]', '"keys":[{"cells":[{"colour":"green"}]}]'),
        good.replace('"turns":[]', '"turns":[{"team":"red","clue":7}]'),
        good.replace('"ending":null', '"ending":{}'),
        good.replace('"edition":"classic"', '"edition":"later"'),
        good.replace('"id":1', '"id":2'),
        json.dumps({"version": 1, "at": 0, "games": [{"tiles": [{"state": "green"}] * 25}]}),
        json.dumps({"version": 1, "at": 3, "games": []}),
    ]
    for text in damaged:
        assert reopened_with(player, server, text).board() == EMPTY
        player.sees("could not be read")
        assert player.page.evaluate("key => localStorage.getItem(key + '.unreadable')", KEY) == text


def test_version_1_stays_readable_and_keeps_unknown_fields(player, server):
    tiles = [{"state": "red"}] + [{"state": "hidden"}] * 24
    saved = {"version": 1, "at": 0, "games": [{"tiles": tiles, "team": "blue", "later": 5}]}
    assert reopened_with(player, server, json.dumps(saved)).board() == ONE_RED
    player.tile("A2").click()
    assert (
        json.loads(player.page.evaluate("key => localStorage[key]", KEY))["history"]["steps"][1]["later"] == 5
    )


def test_blocked_storage_leaves_a_working_page(page, server):
    page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"])
             Object.defineProperty(window, name, {get() { throw new DOMException("Blocked"); }});"""
    )
    player = Player(page).open(server)
    player.snap("midgame.jpg")
    player.sees("blocks storage")
    player.sees_photo()
    assert player.board() == MIDGAME
