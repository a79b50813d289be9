"""What a released page stored must open whole."""

import json
from pathlib import Path

from player import EMPTY, LABELS, MIDGAME

RELEASED = Path(__file__).parents[1] / "released/e5326bc"
KEY = "RRNBR/NBNNB/RRRRN/RBBNA/BNBBR"


def stored(name):
    return json.loads((RELEASED / f"storage-{name}.json").read_text())


def reopen_with(player, storage):
    player.page.evaluate("storage => Object.assign(localStorage, storage)", storage)
    player.page.reload()
    player.tile("E5").wait_for()


def test_the_guessers_game_opens_with_its_covers_words_clue_and_history(player):
    storage = stored("guesser")
    words = [tile["word"] for tile in json.loads(storage["keyspotter.game"])["games"][-1]["tiles"]]
    assert set(words) == set(LABELS["midgame.jpg"]["words"])
    player.page.route("**/api/clues/model", lambda route: route.abort())
    reopen_with(player, storage)
    clue = player.page.get_by_role("heading", name="BIRD")
    tapped = "RR..R" + MIDGAME[5:]
    assert (player.board(), player.words(), clue.count()) == (tapped, words, 1)
    assert player.status.inner_text() == "1 layout left"

    boards = []
    for action in ["Undo", "Undo", "Redo", "Redo"]:
        player.press(action)
        boards.append(player.board())
    assert boards == [MIDGAME, EMPTY, MIDGAME, tapped]

    assert json.loads(player.page.evaluate("localStorage['keyspotter.game']"))["version"] == 2
    reopen_with(player, {})
    assert (player.board(), player.words(), player.log()[-1]) == (tapped, words, "Red: BIRD")


def test_the_spymasters_game_opens_with_its_dealt_key_and_history(player):
    reopen_with(player, stored("spymaster"))
    player.sees("No deck")
    assert player.page.get_by_role("group", name="Agents left").text_content() == "Red: 9 leftBlue: 8 left"
    player.visit("Spymaster")
    player.press("Show the key")
    assert (player.key(), player.board()) == (KEY, EMPTY)
    player.sees("A dealt key. Red starts. Tap a card to cover it.")
    player.press("Undo")
    assert player.page.get_by_role("button", name="Undo").is_disabled()
    player.page.reload()
    player.press("Show the key")
    assert player.key() == KEY


def test_a_deck_choice_of_version_1_opens_without_the_server(player):
    cards = json.loads((RELEASED / "deck.json").read_text())["cards"]
    player.page.route("**/api/decks/*", lambda route: route.abort())
    reopen_with(player, {"keyspotter.deck": json.dumps({"version": 1, "name": "mybox", "cards": cards})})
    assert player.status.inner_text() == "20 layouts left"
    player.tap_in(EMPTY[:18] + cards[0]["layout"][18:])
    # Five cards of a box's 40: the key in play could be one of the others.
    player.sees("Perhaps card 1.")
    assert player.status.inner_text() == "1 layout left"
