"""Words on the tiles."""

from held import Held
from keyspotter.engine.board import Board
from PIL import Image
from player import EMPTY, LABELS, MIDGAME, SAMPLES

WORDS = LABELS["fresh-board.jpg"]["words"]
MIDGAME_WORDS = LABELS["midgame.jpg"]["words"]


def on_word_scan(player, handle):
    def sort(route):
        return handle(route) if len(seen) == 1 else route.fallback()

    seen = []
    player.page.route("**/api/scan", lambda route: (sort(route), seen.append(route)))


def test_the_key_shows_first_and_the_words_are_no_step_of_their_own(player):
    held = Held(player.page, after=1, times=1)
    player.send("midgame.jpg")
    player.sees("This is the key")
    player.sees("Reading the words")
    assert player.words() == [None] * 25
    player.tile("A5").click()
    player.press("Turn")
    held.take().continue_()
    player.waits()
    assert player.words()[24] == "DRUM"  # A5, turned and covered meanwhile.
    player.press("Undo")
    player.press("Undo")
    assert (player.board(), player.words()) == (MIDGAME, MIDGAME_WORDS)
    player.sees(f"Best guess: {MIDGAME_WORDS[player.names().index(best_guess(player))]}.")
    player.press("Undo")
    assert (player.board(), player.words()) == (EMPTY, [None] * 25)


def best_guess(player):
    return next(name for name in player.names() if "best guess" in name)


def test_words_that_fail_to_come_leave_the_key_and_can_be_read_again(player):
    on_word_scan(player, lambda route: route.abort())
    player.snap("midgame.jpg")
    player.sees("The words were not read")
    assert player.board() == MIDGAME
    player.press("Read them again")
    player.waits()
    assert player.words() == MIDGAME_WORDS


def test_a_corrected_word_outlasts_its_cover_a_photo_and_a_reload(player):
    player.snap("midgame.jpg")
    player.tile("A5").click(button="right")
    player.page.get_by_role("textbox", name="Word").fill("lemon")
    player.press("Save")
    player.sees("LEMON is repeated (A4 and A5)")
    player.page.get_by_role("textbox", name="Word").fill(" bass  drum")
    player.page.keyboard.press("Enter")
    player.snap("midgame-opposite-seat.jpg")
    player.page.reload()
    player.page.get_by_role("button", name="A5, red, BASS DRUM").wait_for()
    player.page.get_by_role("button", name="C4, red, HARBOUR").wait_for()


def test_a_corrected_word_is_saved_with_a_state_as_one_step(player):
    player.type_words(WORDS)
    player.tile("A1").click(button="right")
    field = player.page.get_by_role("textbox", name="Word")
    field.fill(WORDS[1])
    player.press("Blue")
    player.sees("is repeated")
    field.fill("pony")
    player.press("Blue")
    assert player.names()[0] == "A1, blue, PONY"
    player.press("Undo")
    assert (player.board(), player.words()) == (EMPTY, WORDS)


def test_words_alone_tell_the_seat_and_the_deal(player, tmp_path):
    Image.open(SAMPLES / "fresh-board.jpg").rotate(180).save(tmp_path / "opposite.jpg", quality=92)
    player.snap("fresh-board.jpg")
    player.snap(tmp_path / "opposite.jpg")
    player.sees("Taken from the opposite seat")
    assert player.words() == WORDS
    player.snap("opening.jpg")
    player.press("Start a new game")
    assert player.board() == LABELS["opening.jpg"]["board"]
    assert player.words() == LABELS["opening.jpg"]["words"]


def test_a_typed_list_is_checked_kept_and_shown_as_text(player, axe):
    player.type_words([*WORDS[:23], "ocean"])
    player.sees("The list has 24 words (SADDLE to OCEAN) and needs 25.")
    player.sees("OCEAN is repeated (word 2 and word 24)")
    axe(player.page)
    player.press("Close")
    assert player.words() == [None] * 25
    player.press("More")
    player.press("Type or edit the words")
    assert player.page.get_by_label("The 25 words").input_value().endswith("RIVER, ocean")
    player.press("Close")

    words = ["<IMG SRC=X>", "W" * 40, *WORDS[2:]]
    player.type_words("\n".join(words).lower())
    assert player.words() == words
    assert player.page.locator("main img").count() == 0
    assert player.fits_the_screen()
    axe(player.page)


def test_the_best_guess_is_named_and_the_longest_advice_moves_no_tile(player):
    player.type_words([word.ljust(10, "S") for word in WORDS])
    places = set()
    for tile in Board.parse(MIDGAME).covered:
        player.tile(tile).press(Board.parse(MIDGAME).tiles[tile])
        places.add(player.tile("C3").bounding_box()["y"])
        assert (
            f"Best guess: {best_guess(player).split(', ')[2]}" in player.page.locator(".advice").inner_text()
        )
    assert len(places) == 1
