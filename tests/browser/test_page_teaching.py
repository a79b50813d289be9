"""Teaching the laptop a box from the page."""

import json
import shutil

import cv2
import numpy as np
import pytest
from keyspotter.assistant.decks.store import load_deck
from keyspotter.engine.board import Key
from keyspotter.training.key_sheet import render_key_sheet
from keyspotter.training.labelling import jpeg
from player import Player
from playwright.sync_api import expect

BASE = load_deck()
KEYS = [
    Key("".join(np.random.default_rng(seed).permutation(list(BASE.cards[0].key.tiles)))) for seed in range(4)
]


def photo(layouts, seed=1):
    picture = jpeg(render_key_sheet(layouts, seed, size=(900, 600)))
    return {"name": "keys.jpg", "mimeType": "image/jpeg", "buffer": picture}


@pytest.fixture
def deck_folder(server_data):
    """Removed afterwards, since other tests share the server."""
    yield server_data / "decks"
    shutil.rmtree(server_data / "decks", ignore_errors=True)


def test_a_box_is_taught_over_several_goes_corrected_and_played(player, deck_folder, axe):
    page = player.page

    def open_teaching():
        player.menu("Choose the deck")
        player.press("Teach it your box")

    def card(position, number):
        return page.get_by_role("group", name=f"card {position} of photo {number}")

    def press(name):
        # By the keyboard, since the page takes two quick taps in one place for a double tap.
        page.get_by_role("button", name=name, exact=True).press("Enter")

    assert page.evaluate("performance.getEntries().filter(({name}) => name.includes('/teach/'))") == []
    open_teaching()
    choose = page.get_by_label("Choose photos of key cards")
    ten_reds = KEYS[1].tiles.replace("N", "R", 1)
    blank = cv2.imencode(".jpg", np.full((300, 400, 3), 128, np.uint8))[1].tobytes()
    nothing = {"name": "<b>wall.jpg", "mimeType": "image/jpeg", "buffer": blank}
    choose.set_input_files([nothing, photo([KEYS[0].tiles, ten_reds, KEYS[2].tiles])])
    player.sees("2 new cards and 1 unclear.")
    player.sees("<b>wall.jpg: No key card was found")
    expect(card(2, 1)).to_contain_text("9, 8, 7 and 1")
    axe(page)

    press("Fix card 2 of photo 1")
    fixer = page.get_by_role("dialog", name="Fix card 2")
    expect(fixer.get_by_role("button", name="Use this key")).to_be_disabled()
    axe(page)
    shown = [name.split(", ")[2][:3] for name in player.names()[-25:]]
    turn = next(
        key
        for key in map(KEYS[1].turned, range(4))
        if sum(colour != state[:3] for colour, state in zip(shown, key.states, strict=True)) == 1
    )
    wrong = next(tile for tile in range(25) if shown[tile] != turn.states[tile][:3])
    fixer.locator(".tile").nth(wrong).press("Enter")
    press("Use this key")
    press("Drop card 3 of photo 1")
    player.sees("2 new cards and 1 skipped.")

    page.reload()
    open_teaching()
    expect(card(2, 1)).to_contain_text("New (fixed)")
    assert "data:image" not in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_label("Snap key cards").set_input_files(photo([KEYS[0].tiles, KEYS[3].tiles]))
    expect(card(1, 2)).to_contain_text("Duplicate")
    choose.set_input_files(photo([KEYS[0].mirrored().tiles, KEYS[2].mirrored().tiles]))
    player.sees("mirror image")
    assert page.get_by_role("dialog").last.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")

    press("Save and play")
    player.sees("The box has no name yet")
    page.get_by_label("Name of the box").fill("Taught")
    page.get_by_label("Key cards in it").fill("3")
    path = deck_folder / "taught.json"
    assert not path.exists()
    press("Save and play")
    expect(player.status).to_have_text("12 layouts left")
    expect(page.get_by_role("dialog")).to_have_count(0)
    taught = load_deck(path)
    assert (taught.box, [bool(taught.find(key)) for key in KEYS]) == (3, [True, True, False, True])

    open_teaching()
    choose.set_input_files(photo([each.key.tiles for each in BASE.cards[:2]]))
    player.sees("looks standard")
    press("Play with the base deck")
    expect(player.status).to_have_text("160 layouts left")


def test_a_page_with_no_server_does_not_offer_it(page, server):
    site = page.request.get(f"{server}site.json").json()
    page.route("**/site.json", lambda route: route.fulfill(body=json.dumps({**site, "server": False})))
    player = Player(page).open(server)
    player.menu("Choose the deck")
    player.sees("No deck")
    assert page.get_by_role("button", name="Teach it your box").count() == 0
