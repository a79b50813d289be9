"""Pictures that are not a plain photo of the base game: screens, mirror images, Duet."""

from key_photos import KEY, key_card
from keyspotter.engine.board import Board
from photo_files import saved
from PIL import Image, ImageOps
from player import LABELS, SAMPLES
from playwright.sync_api import expect
from test_screens import COVERS, WORDS, site
from test_screens import KEY as SCREEN_KEY


def send(player, picture):
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": saved(picture, "PNG")}
    player.page.locator("input[type=file]").first.set_input_files(file)


def test_a_screenshot_gives_its_covers_and_words_with_no_deck(player):
    send(player, site(COVERS))
    player.sees("This is an online game, so no deck applies.")
    assert player.board() == str(Board(COVERS))
    expect(player.page.get_by_role("status")).to_contain_text("No deck")
    expect(player.tile("A2")).to_contain_text(WORDS[1])


def test_a_spymasters_screen_sends_its_key_to_the_spymaster_alone(player):
    send(player, site(COVERS, SCREEN_KEY))
    player.sees("its key is on the Spymaster screen")
    assert player.board() == str(Board(COVERS)) and WORDS[1] in player.names()[1]
    assert not any("in the key" in name for name in player.names())
    assert player.page.locator("img[src^='blob:']").count() == 0
    player.visit("Spymaster")
    player.press("Show the key")
    assert player.key() == str(Board(SCREEN_KEY))


def test_a_selfie_is_turned_the_right_way_round(player):
    send(player, ImageOps.mirror(Image.open(SAMPLES / "midgame.jpg")))
    player.sees("mirror image")
    assert player.board() == LABELS["midgame.jpg"]["board"]


def test_a_mirrored_key_card_is_not_loaded(player):
    player.visit("Spymaster")
    send(player, key_card(str(Board.parse(KEY).mirrored())))
    player.sees("This key card is a mirror image")
    assert not any("in the key" in name for name in player.names())
