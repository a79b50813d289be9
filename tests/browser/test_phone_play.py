"""What the whole site does on a phone alone. tests/other_browsers/ compares its answers with the laptop's."""

import gzip
import re

import pytest
import test_screens as screens
from clues_support import KEY, WORDS
from key_photos import key_card, saved
from keyspotter.engine.board import Board
from PIL import Image
from player import LABELS, MIDGAME, SAMPLES, Player
from playwright.sync_api import expect
from static_site import hosting, megabytes
from test_page_live import with_camera
from test_page_other_pictures import send
from test_page_photos import drag_corners, outline


@pytest.fixture(scope="module")
def host(packs, tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("site"), packs) as host:
        yield host


@pytest.fixture
def player(open_page, host):
    page = open_page()
    page.set_default_timeout(120_000)
    return Player(page).open(host.address)


def test_the_downloads_are_small_and_all_from_one_host(page, host, packs, axe):
    asked = []
    page.context.on("request", lambda request: asked.append((request.method, request.url)))
    page.context.route("**/*.bin", lambda route: None)
    player = Player(page).open(host.address)
    player.tap_in(MIDGAME)
    player.sees("This is the key")
    player.sees("Downloading the reader: 0 of")
    axe(page)
    assert all(method == "GET" and url.startswith(host.address) for method, url in asked)
    files = {url.removeprefix(host.address) or "index.html" for _, url in asked if not url.endswith(".bin")}
    assert "worker/main.js" in files
    first_load = sum(len(gzip.compress((host.folder / file).read_bytes())) for file in files)
    print(f"First load, with the worker's scripts: {first_load} bytes in {len(files)} files")
    assert first_load < 150_000
    assert megabytes(packs, "reader") < 25 and megabytes(packs, "clues") < 50
    assert max(file.stat().st_size for file in host.folder.rglob("*")) < 25e6


def test_photos_corners_a_key_card_and_every_spymaster_tab(player, host, packs, tmp_path, axe):
    page, host.asked = player.page, []
    player.send("midgame.jpg")
    page.get_by_role("button", name="A5, hidden, DRUM").wait_for()
    assert (player.board(), player.words()) == (MIDGAME, LABELS["midgame.jpg"]["words"])
    assert set(host.pieces_asked()) <= {piece["path"] for piece in packs.pieces_of("reader")}
    player.menu("Move the grid on the photo")
    drag_corners(player, outline("midgame.jpg", rows_down=-1))
    player.press("Read this grid")
    expect(player.tile("B1")).to_have_accessible_name(re.compile("^B1, red"))
    player.press("New game")

    player.type_words(WORDS)
    player.visit("Spymaster")
    player.send(saved(key_card(KEY), tmp_path))
    page.get_by_role("list", name="Assassin words").wait_for()
    assert player.key() == KEY
    player.press("It faces the board")
    cards = page.get_by_role("article")
    player.choose("Show", "Clues")
    player.sees("Getting the clue model ready")
    # The worker is computing, and the page still answers.
    player.press("More")
    player.press("Close")
    cards.first.wait_for()
    player.choose("Show", "Groups")
    player.sees("Another clue")
    player.choose("Show", "Pick")
    for name in ("LION", "TIGER", "Find clues"):
        player.press(name)
    expect(cards.first).to_contain_text("TIGER")
    player.choose("Show", "Try")
    page.get_by_label("Your own clue").fill("toast")
    player.press("Try it")
    expect(page.get_by_role("list", name="What it would draw")).to_contain_text("BREAD assassin")
    axe(page)


def test_the_live_view_finds_the_key(open_page, launch, host, tmp_path):
    camera = with_camera(launch, Image.open(SAMPLES / "midgame.jpg"), tmp_path)
    player = Player(open_page(camera, permissions=["camera"])).open(host.address)
    player.press("Live")
    expect(player.page.get_by_role("dialog").get_by_role("status")).to_have_text(
        "1 layout left", timeout=120_000
    )
    player.press("Done")
    assert player.board() == MIDGAME


def test_a_spymasters_screenshot_gives_its_key(player):
    send(player, screens.site(screens.COVERS, screens.KEY))
    player.sees("its key is on the Spymaster screen")
    player.visit("Spymaster")
    player.press("Show the key")
    assert player.key() == str(Board(screens.KEY))


def test_plain_http_lacks_only_the_live_view_and_use_offline(page, host):
    page.set_default_timeout(120_000)
    player = Player(page).open(host.address.replace("127.0.0.1", "laptop.lan"))
    player.send("midgame.jpg")
    player.sees("This is the key")
    player.sees("At an address without https")
    player.visit("Spymaster")
    player.press("Deal a fresh key")
    player.sees("Their camera opens the key in this app")
