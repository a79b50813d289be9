"""Other languages in the page: on a laptop, and on a phone alone with no connection."""

import re

import pytest
from clues_support import KEY, word_model  # noqa: F401
from player import STEADY, Player
from static_site import hosting
from test_languages import GERMAN, TURKISH
from whole_games import check_review, my_move, pick, uncovered

pytestmark = pytest.mark.usefixtures("word_model")
PATIENCE_MS = 120_000
SPEAKS = """async () => {
  const said = [];
  speechSynthesis.getVoices = () => ["en-US", "de-DE"].map((lang) => ({ lang, localService: true }));
  speechSynthesis.speak = ({ text, lang }) => said.push(`${lang}: ${text}`);
  self.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const app = { table: { id: "", events: [], edition: "classic" } };
  (await import("./watch/seat.js")).takeSeat(app, new AbortController().signal, () => {});
  app.watch.tell({ type: "clue", side: "red", clue: "SEGELN", number: 3 }, "de");
  return said;
}"""


def test_the_language_is_told_shown_and_set(player, axe):
    player.page.set_default_timeout(PATIENCE_MS)
    player.type_words(GERMAN)
    player.note_clue("Segeln, für drei")
    player.sees(re.compile("^Pick (SCHIFF|BOOT|MAST), then"))
    assert "SEGELN 3" in player.log()[0]
    player.press("Playing in German")
    player.sees("The words look German.")
    axe(player.page)
    player.press("Russian")
    player.sees("Not in the Russian dictionary")
    player.reload()
    assert player.game()["language"] == "ru"
    assert player.page.evaluate(SPEAKS) == ["en-US: red's clue is", "de-DE: segeln, 3."]


def test_a_language_that_cannot_be_played_keeps_its_capitals_and_gets_no_advice(player):
    player.type_words(TURKISH)
    assert player.words()[:6] == ["KEDİ", "KÖPEK", "AĞAÇ", "DENİZ", "KIR", "KİR"]
    player.note_clue("sahil 2")
    player.sees("gives no advice from the clue")
    assert player.button("Set the language").is_visible() and "SAHİL 2" in player.log()[0]
    assert not re.search("Pick |With the clue|Best guess: [A-ZİĞ]{3}", player.page.inner_text("main"))


def test_offline_a_german_photo_gets_a_clue_and_a_dealt_game_its_review(open_page, packs, shared, tmp_path):
    page = open_page(service_workers="allow")
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(STEADY)
    with hosting(tmp_path, packs) as host:
        player = Player(page).open(host.address)
        page.get_by_role("button", name="Make available offline").click()
        player.sees("Everything is on this device")
    player.reload()
    player.snap(shared / "photos/boards/staged-german-render.jpg")
    player.open_key(key_of(player.board()), "Use it for this game")
    player.sees("Playing in German")
    assert page.get_by_role("article").first.locator(".chips b").first.inner_text() in player.words()

    player.visit("Board")
    player.menu("New game")
    player.choose("Table", "On this screen")
    player.choose("Red spymaster", "Keyspotter")
    player.choose("Blue spymaster", "Keyspotter")
    page.get_by_label("Language").select_option("de")
    player.press("Start the game")
    my_move(player)
    game = player.game()
    assert game["language"] == "de"
    for tile in [game["turns"][0]["meant"][0], *uncovered(player, game["key"], "A")]:
        pick(player, tile)
    check_review(player)


def key_of(board):
    """A key that agrees with these covers."""
    spare = list(KEY.replace("/", ""))
    for letter in re.findall("[RBN]", board):
        spare.remove(letter)
    return "".join(spare.pop() if letter == "." else letter for letter in board)
