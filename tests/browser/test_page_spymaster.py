"""The Spymaster screen: getting the key, turning it, and keeping it secret."""

import io
import zipfile

import pytest
from key_photos import BESIDE, KEY, beside_the_board, canvas_picture, key_card, key_showing, saved
from keyspotter.engine.board import Board
from player import EMPTY, LABELS, MIDGAME, Player

WORDS = LABELS["fresh-board.jpg"]["words"]
TURNS = [str(Board.parse(KEY).turned(turns)) for turns in range(4)]
OTHER_KEY = LABELS["endgame.jpg"]["key"]


def chips(player, colour):
    return player.page.get_by_role("list", name=f"{colour} words").get_by_role("listitem").all_inner_texts()


def test_a_snapped_key_is_turned_by_the_covers_and_lists_the_words(player, tmp_path):
    player.visit("Spymaster")
    player.snap("midgame.jpg")
    player.sees("Now snap the key card")
    player.snap(saved(key_card(), tmp_path))
    player.sees("Red starts. Turned to fit the covers.")
    assert player.key() == KEY
    assert chips(player, "Red") == ["DRUM", "EAGLE", "JACKET", "HARBOUR", "QUEEN", "ICE CREAM"]
    assert chips(player, "Assassin") == ["LADDER"]
    player.tile("B5").click()
    assert player.board() == "RR.../.B.NB" + MIDGAME[11:]
    assert chips(player, "Blue") == ["LEMON", "GARDEN", "NEEDLE", "TRAIN"]
    assert len(player.page.evaluate("import('./game/album.js').then(album => album.photoNames())")) == 1

    player.press("Turn key")
    player.press("Turn it")
    player.sees("covered cards disagree with the key")
    player.press("Turn the key to fit")
    assert player.key() == KEY
    player.tile("D5").click()
    player.sees("Game over")


def test_one_photo_gives_table_and_key_and_a_spare_card_replaces_nothing(player, tmp_path):
    player.visit("Spymaster")
    player.snap(saved(beside_the_board("midgame.jpg"), tmp_path))
    assert (player.board(), player.key()) == (MIDGAME, KEY)
    player.snap(saved(beside_the_board("midgame.jpg", OTHER_KEY), tmp_path))
    assert player.key() == KEY
    player.press("Use that key")
    player.press("Start a new game with this key")
    assert player.board() == EMPTY
    assert player.key() in [str(Board.parse(OTHER_KEY).turned(turns)) for turns in range(4)]


def test_a_doubtful_cell_is_asked_about(player, tmp_path):
    def blur(route):
        scan = route.fetch().json()
        scan["key_card"].update(layout="RB" + KEY[2:], doubtful=[2])
        route.fulfill(json=scan)

    player.page.route("**/api/scan", blur)
    player.visit("Spymaster")
    player.snap(saved(key_card(), tmp_path))
    player.sees("Check A3 against the key card")
    assert player.marked("check this tile") == ["A3"]
    player.press("Correct the key")
    player.tile("A1").click()
    assert player.page.get_by_role("button", name="Use this key").is_disabled()
    player.tile("A1").click()
    player.tile("A2").click()
    player.press("Use this key")
    assert (player.key(), player.marked("check this tile")) == (KEY, [])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_tapped_key_is_turned_by_hand_on_accessible_screens(open_page, server, axe, scheme):
    player = Player(open_page(color_scheme=scheme)).open(server)

    def check():
        assert player.fits_the_screen()
        axe(player.page)

    player.type_words(WORDS)
    player.visit("Spymaster")
    check()
    player.tap_key(TURNS[3])
    player.choose("Show", "Clues")
    player.sees("Clues follow once")
    player.choose("Show", "Words")
    player.press("Turn key")
    player.press("It faces the board")
    assert player.key() == KEY
    for place in ("A1", "A3", "A4"):
        player.tile(place).click()
    assert player.board() == "R.NB." + EMPTY[5:]
    check()
    player.press("More")
    player.press("Correct the key")
    check()
    player.press("Hide")
    check()


def test_the_key_hides_and_reopens_hidden(player, server):
    page = player.page

    def is_hidden():
        player.sees("The key is hidden")
        return page.locator("main [data-state]").count() == 0

    def leave_the_app():
        page.evaluate(
            """Object.defineProperty(document, "hidden", {value: true});
               document.dispatchEvent(new Event("visibilitychange"))"""
        )

    player.visit("Spymaster")
    player.tap_key(KEY)
    ways = (
        lambda: player.press("Hide"),
        lambda: (player.visit("Board"), page.go_back()),
        page.reload,
        leave_the_app,
    )
    for leave in ways:
        leave()
        assert is_hidden()
        player.press("Show the key")
        assert player.key() == KEY


def test_the_key_changes_nothing_on_the_guessers_screen(player):
    player.type_words(WORDS)
    player.tap_in("R" + EMPTY[1:])
    before = player.page.locator("main").inner_html()
    player.visit("Spymaster")
    player.tap_key(KEY)
    player.press("It faces the board")
    player.visit("Board")
    assert player.page.locator("main").inner_html() == before
    player.page.reload()
    player.tile("E5").wait_for()
    assert not any("in the key" in name for name in player.names())


def test_a_stray_key_card_is_masked_wherever_the_guesser_sees_the_photo(player, tmp_path):
    photo = beside_the_board("fresh-board.jpg")
    assert key_showing(photo, BESIDE) > 0.02
    player.snap(saved(photo, tmp_path))
    player.sees("A key card in the photo is masked")
    assert player.status.inner_text() == "160 layouts left"
    player.press("More")
    player.press("Export as a sample")
    with player.page.expect_download() as download:
        player.press("Download")
    with zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())) as archive:
        assert key_showing(archive.read("table.jpg"), BESIDE) == 0
    player.press("More")
    player.press("Move the grid on the photo")
    assert key_showing(canvas_picture(player.page.get_by_role("img", name="The photo")), BESIDE) == 0
    player.press("Close")
    player.visit("Spymaster")
    player.sees("Bring in your key card")


def test_a_key_card_alone_tells_the_guesser_nothing(player, tmp_path):
    assert key_showing(key_card()) > 0.02
    with player.page.expect_response("**/api/scan") as reply:
        player.send(saved(key_card(), tmp_path))
    advice = reply.value.json()["warnings"][-1]["message"]
    assert f"{advice} Key cards are read on the Spymaster" in player.page.get_by_role("alert").inner_text()
    assert player.board() == EMPTY
    player.press("Place the corners")
    assert key_showing(canvas_picture(player.page.get_by_role("img", name="The photo"))) == 0
