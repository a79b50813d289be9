"""Decks, and dealt keys."""

import json

import cv2
import numpy as np
import pytest
from keyspotter.engine.board import Board
from player import EMPTY, LABELS, MIDGAME, SAMPLES, Player

KEY = LABELS["midgame.jpg"]["key"]


@pytest.fixture
def decks(server_data):
    """The server's folder, with a deck of three cards and a faulty one."""
    folder = server_data / "decks"
    folder.mkdir()
    base = json.loads((SAMPLES.parent / "decks/base.json").read_text())
    (folder / "mine.json").write_text(
        json.dumps({**base, "title": "<b>Mine</b>", "cards": base["cards"][:3]})
    )
    (folder / "torn.json").write_text("{")
    yield folder
    for path in folder.iterdir():
        path.unlink()
    folder.rmdir()


def deck_button(player, name):
    player.press("More")
    player.press("Choose the deck")
    return player.page.get_by_role("button", name=name)


def test_a_deck_is_chosen_kept_and_follows_its_file(player, decks, axe):
    mine = deck_button(player, "<b>Mine</b>")
    assert player.page.get_by_role("button", name="torn.json").is_disabled()
    axe(player.page)
    mine.click()
    player.sees("12 layouts left")
    assert player.page.locator(".field circle").count() == 12
    player.press("New game")
    deck = json.loads((decks / "mine.json").read_text())
    (decks / "mine.json").write_text(json.dumps({**deck, "cards": deck["cards"][:2]}))
    player.page.reload()
    player.sees("8 layouts left")
    (decks / "mine.json").unlink()
    player.page.reload()
    player.sees("There is no deck 'mine'")
    deck_button(player, "base game").click()
    player.sees("160 layouts left")


def test_no_deck_gives_the_plain_odds_for_a_photo_too(player):
    deck_button(player, "No deck").click()
    player.snap("midgame.jpg")
    player.sees("The chances are the plain odds")
    assert player.status.inner_text() == "No deck"
    hidden = [name for name in player.names() if ", hidden" in name]
    assert len({name.split(", ")[3] for name in hidden}) == 1
    assert not any("in the key" in name for name in hidden)


def scanned_code(player):
    picture = player.page.get_by_role("img", name="QR code of the key").screenshot()
    pixels = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.QRCodeDetectorAruco().detectAndDecode(pixels)[0]


def test_a_dealt_key_reaches_the_second_spymaster_by_its_code(open_page, server, axe):
    address = server.replace("127.0.0.1", "laptop.lan")
    first = Player(open_page(color_scheme="dark", device_scale_factor=2)).open(address)
    first.visit("Spymaster")
    first.press("Deal a fresh key")
    link = scanned_code(first)
    axe(first.page)
    first.press("Close")
    key = first.key()
    assert link == f"{address}#key={Board.parse(key).tiles}"

    first.visit("Board")
    first.press("Turn")
    first.visit("Spymaster")
    first.press("Show the key")
    first.menu("Show the QR code")
    turned_link = scanned_code(first)
    first.press("Close")
    assert turned_link == f"{address}#key={Board.parse(first.key()).tiles}" != link

    second = Player(open_page()).open(address)
    second.tap_in("R" + EMPTY[1:])
    for board in (EMPTY, key[0] + EMPTY[1:]):  # The same link again leaves the game alone.
        second.page.goto(link)
        second.sees("The key is hidden")
        assert second.page.url == f"{address}#spymaster"
        second.press("Show the key")
        assert (second.key(), second.board()) == (key, board)
        second.tile("A1").click()

    first.visit("Board")
    first.sees("No deck")
    first.press("New game")
    first.sees("160 layouts left")


def test_on_loopback_the_code_holds_the_key_itself(player):
    player.visit("Spymaster")
    with player.page.expect_response("**/api/deal") as reply:
        player.press("Deal a fresh key")
    deal = reply.value.json()
    assert "http" not in deal["qr_text"]
    player.sees("coloured squares")
    player.page.reload()
    player.press("Show the key")
    assert player.key() == deal["key"]
    player.press("More")
    player.press("Show the QR code")
    player.page.get_by_role("img", name="QR code of the key").wait_for()


def test_a_failed_deal_or_a_damaged_link_changes_nothing(player, server):
    player.snap("midgame.jpg")
    player.visit("Spymaster")
    player.page.route("**/api/deal", lambda route: route.abort())
    player.press("Deal a fresh key")
    player.sees("not answering")
    for letters in ("R" * 25, KEY[:20], "%3Cb%3E"):
        player.visit("Board")
        player.page.goto(f"{server}#key={letters}")
        player.sees("That link holds no whole key")
    player.visit("Board")
    assert player.board() == MIDGAME
