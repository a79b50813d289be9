"""Nothing is lost from the browser's own storage, whatever tabs, reloads and a full disk do."""

import json
import shutil

from games_support import CLASSIC_GAME, after
from player import EMPTY, KEY, MIDGAME, SAMPLES, Player
from playwright.sync_api import expect

UNSAVED = "Your latest moves are not saved"
TAP_AND_RELOAD = "tile => { tile.click(); location.reload(); }"
FILL_LOCAL_STORAGE = """delete localStorage["keyspotter.undo"]; // It would give way to a move.
for (let size = 1 << 22, n = 0; size; n++)
  try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size >>= 1; }"""
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, {get() { throw new DOMException("Blocked"); }});"""


def test_two_tabs_share_their_games_which_outlive_both(player, server):
    player.set_in_more("My team", "Blue")
    player.snap("midgame.jpg")
    with player.page.expect_event("load"):
        player.tile("A4").evaluate(TAP_AND_RELOAD)
    player.sees_photo()
    player.sees_tile("A4, blue")

    context = player.page.context
    other = Player(context.new_page()).open(server)
    other.tile("A5").press("r")
    player.sees_tile("A5, red")
    player.tile("A3").press("n")
    other.sees_tile("A3, bystander")
    names = other.names()
    other.new_game()
    player.sees("160 layouts left")
    player.tap("C3")
    other.visit("Games")
    expect(other.games()).to_have_text(["On the table", "Not finished"])
    other.click(other.page.get_by_role("button", name="Delete").first)
    other.press("Delete for good")
    player.sees_tile("C3, hidden")
    other.press("Continue")
    player.sees_tile("A3, bystander")

    for tab in context.pages:
        tab.close()
    player = Player(context.new_page()).open(server)
    player.sees_photo()
    assert player.names() == names
    player.press("Undo")
    player.sees("Took back the cover on A3.")
    player.visit("Games")
    expect(player.games()).to_have_text(["On the table"])


def test_full_storage_is_told_until_there_is_room_and_then_nothing_is_missing(page, server):
    tools, origin = page.context.new_cdp_session(page), {"origin": server.rstrip("/")}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    player = Player(page).open(server)
    player.tile("A1").press("r")
    player.reload()
    player.sees_tile("A1, red")

    page.evaluate(FILL_LOCAL_STORAGE)
    player.tile("A2").press("r")
    player.sees(UNSAVED)
    player.press("Back them up")
    (game,) = json.loads(player.download("Back up").read_text("utf-8"))["games"]
    assert [pick["tile"] for turn in game["turns"] for pick in turn["picks"]] == [0, 1]
    player.sees(UNSAVED)

    tools.send("Storage.overrideQuotaForOrigin", origin)
    player.visit("Board")
    player.tile("A3").press("n")
    expect(page.get_by_text(UNSAVED)).to_have_count(0)
    page.evaluate("localStorage.clear()")
    player.reload()
    assert player.board() == "RRN" + EMPTY[3:]


def test_blocked_storage_leaves_a_working_page(page, server):
    page.add_init_script(BLOCK_STORAGE)
    player = Player(page).open(server)
    player.snap("midgame.jpg")
    player.sees(UNSAVED)
    player.sees_photo()
    assert player.board() == MIDGAME
    player.new_game()
    player.press("Undo")
    player.sees_tile("A1, red")
    player.visit("Games")
    expect(player.games()).to_have_text(["On the table"])


def test_a_backup_moves_the_games_the_photo_the_key_and_a_deck(
    player, open_page, server, server_data, tmp_path
):
    decks, file = server_data / "decks", tmp_path / "game.json"
    decks.mkdir(exist_ok=True)
    deck = json.loads((SAMPLES.parents[1] / "tests/released/e5326bc/deck.json").read_text())
    deck |= {"title": "Anna's mybox", "credit": "Typed by Anna"}
    (decks / "mybox.json").write_text(json.dumps(deck))
    player.page.route("**/api/clues/model", lambda route: route.abort())
    try:
        player.menu("Choose the deck")
        player.click(player.page.get_by_role("button", name="mybox"))
        player.page.locator("dialog").wait_for(state="detached")
        player.note_clue("sea 1")
        player.tile("A1").press("a")
        player.new_game()
        player.snap("midgame.jpg")
        names = player.names()
        player.visit("Spymaster")
        player.tap_key(KEY)
        player.visit("Games")
        backup = player.download("Back up")
        (decks / "mybox.json").unlink()

        other = Player(open_page()).open(server)
        other.visit("Games")
        other.send(backup)
        other.sees("Restored 2 games. The deck mybox is here.")
        assert json.loads((decks / "mybox.json").read_text()) == deck
        other.send(backup)
        other.sees("Restored 0 games. 2 were here already.")
        expect(other.games()).to_have_text(["On the table", "Blue won"])
        other.visit("Board")
        other.sees_photo()
        assert other.names() == names
        other.show_key()
        assert other.key() == KEY
    finally:
        shutil.rmtree(decks)

    other.visit("Games")
    game = after(CLASSIC_GAME, "ocean 2", 0, 13).game.model_dump_json()
    for text, cause in ((game[:90], "not a whole"), (json.dumps(CLASSIC_GAME | {"version": 2}), "later")):
        file.write_text(text)
        other.send(file)
        other.page.get_by_role("alert").get_by_text(cause).wait_for()
    file.write_text(game, encoding="utf-16")
    other.send(file)
    other.sees("Restored 1 game.")
    other.sees("This evening: Red 0, Blue 2")
