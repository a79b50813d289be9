"""Play at a real table: photos, Duet between friends, files, and reviews of the Board's games."""

import json

import pytest
from clues_support import KEY, WORDS, word_model  # noqa: F401
from gamer import STEADY, Gamer
from games_support import CLASSIC_GAME, FACE, after, tiles_of
from key_photos import key_card
from keyspotter.assistant import review
from keyspotter.engine.board import Board
from keyspotter.engine.edition import DUET
from player import LABELS, MIDGAME
from test_page_other_pictures import send
from test_screens import DUET_KEY, FRESH, site

pytestmark = pytest.mark.usefixtures("word_model")
(ASSASSIN,) = tiles_of(KEY, "A")


@pytest.fixture
def gamer(page, server):
    page.add_init_script(STEADY)
    return Gamer(page).open(server)


def with_face(gamer, face=FACE):
    gamer.page.evaluate("face => location.hash = `#duet=${face}`", face.replace("/", ""))
    gamer.start()


def test_it_clues_from_photos_and_never_shows_the_key(gamer):
    gamer.set_up("Two or three players")
    gamer.choose("Table", "Real cards")
    gamer.press("Start the game")
    gamer.sees("Keyspotter needs all the words. Snap")
    gamer.send("midgame.jpg")
    gamer.sees("Take the covers off")
    gamer.send("fresh-board.jpg")
    gamer.sees("All 25 words are in")
    send(gamer, key_card(KEY))
    gamer.sees("The key is read, and stays hidden")
    gamer.page.reload()
    gamer.sees("The key is read, and stays hidden")
    assert "in the key" not in gamer.page.content()
    gamer.start()
    assert "Red guesses" in gamer.my_move() and "in the key" not in gamer.page.content()
    assert (gamer.words(), gamer.game()["key"]) == (LABELS["fresh-board.jpg"]["words"], KEY)

    gamer.set_up("Two or three players")
    gamer.sees("Keyspotter deals a key, unless")


def test_a_spymaster_sees_the_key_only_on_asking_and_keyspotter_guesses(gamer):
    gamer.set_up("Two or three players")
    for seat, who in (("Red spymaster", "Person"), ("Red guesser", "Keyspotter"), ("Table", "Real cards")):
        gamer.choose(seat, who)
    gamer.press("Type the words")
    gamer.page.get_by_label("The 25 words").fill(", ".join(WORDS))
    gamer.press("Save")
    gamer.tap_key(KEY)
    gamer.start()
    assert "in the key" not in gamer.page.content()
    gamer.press("Spymaster: show the key")
    assert gamer.key() == KEY
    gamer.note_clue("waves 2")
    gamer.sees("WAVES is a form of WAVE")
    gamer.moving(lambda: gamer.note_clue("ocean 2"))
    assert "Blue guesses" in gamer.my_move() and "in the key" not in gamer.page.content()
    assert gamer.board().count("R") >= 2
    gamer.moving(lambda: gamer.press("Undo"))
    assert gamer.game()["turns"] == []


def test_a_short_list_is_refused_and_kept(gamer):
    gamer.set_up("Play alone")
    gamer.choose("Words", "My own list")
    gamer.page.get_by_label("Your list").fill("\n".join(WORDS[:24]))
    gamer.press("Start the game")
    gamer.sees("The list has 24 different words and needs at least 25")
    gamer.page.reload()
    box = gamer.page.get_by_label("Your list")
    box.fill(box.input_value() + "\n<b>glove")
    gamer.start()
    assert set(gamer.words()) == {*WORDS[:24], "<B>GLOVE"}


def test_duet_between_friends_follows_tokens_turns_and_sudden_death(gamer, axe):
    with_face(gamer)
    assert gamer.face() == FACE and "#duet" not in gamer.page.url
    gamer.say("D1", "Your partner", "Bystander")
    gamer.sees("8 turns left")
    gamer.say("E3", "You", "Agent")
    assert "0% right, 50% assassin" in gamer.names()[23] and "missed by partner" in gamer.names()[15]
    axe(gamer.page)
    gamer.say("D1", "You", "Bystander")
    assert gamer.names()[15].startswith("D1, bystander")
    gamer.tile("E4").click()
    gamer.page.get_by_role("group", name="You picked it").get_by_role("button", name="Agent").click()
    gamer.sees("Only 1 of your assassins can be agent")
    gamer.menu("Correct the turns left")
    gamer.moving(lambda: gamer.press("One fewer"))
    for _ in range(6):
        gamer.end_turn()
    gamer.sees("Sudden death: no more clues")
    gamer.say("C1", "Your partner", "Bystander")
    gamer.sees("You lost in sudden death: C1 was a bystander")
    gamer.review()
    gamer.sees("Add your partner's face")


def test_a_friends_clue_is_joined_to_the_odds(gamer):
    with_face(gamer)
    gamer.moving(lambda: gamer.type_words(WORDS))
    gamer.moving(lambda: gamer.press("My partner starts"))
    gamer.moving(lambda: gamer.note_clue("melody 2"))
    plan = gamer.page.get_by_text(", and stop").inner_text()
    assert "PIANO" in plan and "FLUTE" in plan
    assert int(gamer.names()[1].split("% right")[0].rpartition(" ")[2]) > 70


def test_a_dealt_duet_key_shows_me_my_face_and_my_partner_a_code(gamer):
    gamer.set_up("Duet with a friend")
    gamer.press("Start the game")
    gamer.sees("Your face of the key is missing")
    with gamer.page.expect_response("**/api/deal") as reply:
        gamer.press("Deal a fresh key")
    dealt = reply.value.json()
    code = gamer.page.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    assert code.count("M") == "".join(dealt["other_qr"]).count("1")
    gamer.press("Close")
    gamer.start()
    assert gamer.face() == dealt["key"]
    gamer.say(dealt["other_key"].replace("/", "").index("G"), "You", "Turn it over")
    gamer.sees("14 agents left")


def test_a_link_without_a_whole_face_is_refused(gamer):
    gamer.page.evaluate("location.hash = '#duet=GGG'")
    gamer.sees("That link holds no whole face")


def test_a_duet_photo_goes_from_the_board_to_its_own_page_and_later_ones_add_covers(gamer):
    gamer.tap_in("R" + "." * 24)
    send(gamer, site(FRESH, DUET_KEY, tint="cards"))
    gamer.press("Open it there")
    gamer.sees("It must lie as it does in its stand")
    gamer.start()
    assert gamer.face() == str(Board(DUET_KEY, DUET))
    covers = ["."] * 25
    covers[DUET_KEY.index("G")] = covers[DUET_KEY.index("N")] = "G"
    gamer.moving(lambda: send(gamer, site("".join(covers))))
    gamer.sees("13 agents left")
    gamer.visit("Board")
    assert gamer.board() == str(Board("R" + "." * 24))


def test_a_file_is_saved_opened_again_and_refused_if_damaged(gamer, tmp_path):
    file, game = tmp_path / "game.json", after(CLASSIC_GAME, "ocean 2", 0, ASSASSIN).game
    gamer.follow("Play")
    for text, cause in (
        (game.model_dump_json()[:90], "not a whole game"),
        (json.dumps(CLASSIC_GAME | {"version": 2}), "later"),
    ):
        file.write_text(text)
        gamer.send(file)
        gamer.page.get_by_role("alert").get_by_text(cause).wait_for()
    file.write_text(game.model_dump_json(), encoding="utf-16")
    gamer.send(file)
    gamer.sees("Blue won: red picked the assassin, BREAD")
    with gamer.page.expect_download() as saved:
        gamer.press("Save the game")
    assert review(saved.value.path(), clues=False).game == game
    gamer.follow("Another game")
    gamer.send(file)
    gamer.sees("The turning point was")
    assert len(gamer.kept()) == 1
    gamer.follow("Another game")
    gamer.press("Delete")
    gamer.moving(lambda: gamer.press("Delete for good"))
    assert gamer.kept() == []


def test_kept_games_that_cannot_be_read_are_set_aside(gamer):
    gamer.page.evaluate("localStorage['keyspotter.games'] = '{\"version\": 2}'")
    gamer.follow("Play")
    gamer.sees("have been set aside")
    assert gamer.page.evaluate("localStorage['keyspotter.games.unreadable']") == '{"version": 2}'


def test_the_boards_game_is_reviewed_by_its_deduced_key(gamer):
    gamer.tap_in(MIDGAME)
    assert gamer.page.get_by_role("link", name="Review").count() == 0
    gamer.tile(gamer.marked("assassin in the key")[0]).press("a")
    gamer.review()
    gamer.sees("The key could have been deduced at reveal")
    assert len(gamer.turn_cards()) == 26 - MIDGAME.count(".")


def test_a_past_game_asks_for_its_key_once(gamer):
    gamer.type_words(WORDS)
    gamer.note_clue("ocean 2")
    for tile, letter in ((0, "r"), (ASSASSIN, "a")):
        gamer.tile(tile).press(letter)
    gamer.press("New game")
    gamer.menu("Past games")
    gamer.follow("Review")
    gamer.sees("The review needs the key")
    send(gamer, key_card(str(Board.parse(KEY).turned(1))))
    gamer.sees("OCEAN points to")
    gamer.page.reload()
    gamer.sees("Blue won: red picked the assassin")


def test_an_assassin_tapped_by_mistake_does_not_open_the_spymasters_key(gamer):
    gamer.open_key(KEY)
    gamer.visit("Board")
    gamer.tile("A1").press("a")
    gamer.follow("Review")
    gamer.sees("The review needs the key")
    gamer.visit("Board")
    gamer.press("Undo")
    gamer.tile(ASSASSIN).press("a")
    gamer.review()
    assert gamer.key() == KEY
