"""Watch, on Chromium's fake camera."""

import io
import re

import numpy as np
import pytest
from camera import LOCKSTEP, Camera, film
from clues_support import word_model  # noqa: F401
from phone_site import READY_OFFLINE
from pictures import BESIDE, beside_the_board, key_showing
from PIL import Image, ImageDraw
from player import KEY, LABELS, MIDGAME, STEADY, Player

DEVICE = """{
  self.locks = 0;
  self.spoken = [];
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  self.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const remote = { name: "remote", lang: "en-US", localService: false, default: true };
  self.voices = [remote, { name: "German", lang: "de", localService: true }];
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => text && spoken.push(`${voice.name}: ${text}`);
}"""
ADD_A_VOICE = """voices.push({ name: "own", lang: "en-GB", localService: true });
speechSynthesis.dispatchEvent(new Event("voiceschanged"))"""
TRACK = "document.querySelector('video.unseen').srcObject.getTracks()[0]"
KEPT_PHOTOS = "import('./game/database.js').then(({ photoNames }) => photoNames())"
GRACE = 20
"""Seconds in which the review of a finished game opens."""
SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera"))


@pytest.fixture(scope="module")
def browser(launch, camera):
    return launch(*camera.arguments)


@pytest.fixture
def player(open_page, server):
    page = open_page(permissions=["camera"])
    page.set_default_timeout(120_000)
    page.add_init_script(LOCKSTEP + DEVICE + STEADY)
    return Player(page).open(server)


def watch(player, camera, picture):
    camera.point_at(picture)
    player.press("Watch")
    camera.stay(player.page, 2)


def score(player):
    return " ".join(player.page.get_by_role("region", name="The score").inner_text().split())


def picks(player):
    return [
        (pick["tile"], pick["role"], turn["side"])
        for turn in player.game()["turns"]
        for pick in turn["picks"]
    ]


def dotted_between_the_cards(sample):
    photo = beside_the_board(sample)
    centres = np.reshape(LABELS[sample]["points"], (5, 5, 2)) * (BESIDE[0], photo.height)
    for crossing in ((centres[1:, 1:] + centres[:-1, :-1]) / 2).reshape(-1, 2):
        ImageDraw.Draw(photo).circle(tuple(crossing), 4, "magenta")
    return photo


def dots_in(picture):
    red, green, blue = np.asarray(picture.convert("RGB"), int).T
    return (np.minimum(red, blue) - green > 90).sum()


def play_to_the_review(player, camera):
    truth, scenes = film()
    watch(player, camera, scenes[0][0])
    assert player.page.get_by_role("switch", name="No spoilers").is_checked()
    for scene in scenes:
        camera.play(player.page, scene)
    player.sees("The review opens in a moment")
    assert "Red won" in score(player) and not player.shows_a_key()
    camera.stay(player.page, GRACE, step=4)
    player.page.get_by_role("img", name="chance to win").wait_for()
    assert picks(player) == [(pick.tile, pick.role, pick.side) for pick in truth.picks]
    assert (player.game()["words"], player.game()["key"]) == (truth.words, KEY)
    assert player.page.evaluate(KEPT_PHOTOS) == []


def test_a_whole_game_reaches_its_review_with_no_tap_and_a_new_deal_begins_the_next(player, camera, axe):
    page = player.page
    play_to_the_review(player, camera)
    player.sees("Still watching")
    axe(page)
    camera.play(page, [beside_the_board("midgame.jpg")] * 8, seconds=1)
    page.get_by_role("region", name="The score").wait_for()
    assert player.board() == MIDGAME
    player.visit("Games")
    assert player.games().all_inner_texts() == ["On the table", "Red won"]
    track = page.evaluate_handle(TRACK)
    assert page.evaluate("locks") == 1
    player.press("Stop")
    assert (track.evaluate("track => track.readyState"), page.evaluate("locks")) == ("ended", 0)


def test_a_whole_game_on_a_phone_alone_with_its_host_gone(visit, site, camera):
    player = visit(LOCKSTEP, permissions=["camera"])
    player.sees(READY_OFFLINE)
    site.vanish()
    player.page.context.set_offline(True)
    player.reload()
    sent = []
    player.page.context.on("request", lambda request: request.method == "GET" or sent.append(request.url))
    play_to_the_review(player, camera)
    assert sent == []


def test_aiming_and_the_key_show_no_key_card_and_covers_from_before_have_no_order(player, camera, axe):
    page, photo = player.page, dotted_between_the_cards("midgame.jpg")
    stage = page.locator(".stage")
    half = np.asarray(photo).copy()
    half[:, :500] = 90
    watch(player, camera, half)
    assert page.get_by_label("The camera's view, blurred").is_visible()
    assert key_showing(stage.screenshot(), BESIDE) == 0 < key_showing(photo, BESIDE)
    axe(page)

    camera.play(page, [photo] * 8)
    player.sees("Watching the table")
    assert stage.is_hidden() and not player.shows_a_key() and "%" not in page.inner_text("main")
    assert (player.board(), player.words()) == (MIDGAME, LABELS["midgame.jpg"]["words"])
    assert player.log()[0].endswith("Order unknown")
    for width, height in [(375, 553), (667, 375), (390, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.locator(".scores b").first.evaluate(SIZE) >= 56
        for part in (page.get_by_role("timer").first, page.get_by_label("Clue you heard")):
            assert part.bounding_box()["y"] + part.bounding_box()["height"] <= height - 70 * (height > width)
        axe(page, dark_too=width == 390)

    page.get_by_role("switch", name="No spoilers").uncheck()
    assert player.status.inner_text() == "1 layout left"
    assert dots_in(Image.open(io.BytesIO(stage.screenshot()))) < 10 < 500 < dots_in(photo)
    assert page.locator(".marks polygon").count() == 25
    assert page.locator(".stage > span[data-state=assassin]").is_visible()
    axe(page)


def test_clues_corrections_a_lock_and_a_reload(player, camera, axe):
    page, (truth, scenes) = player.page, film()
    word = truth.words
    watch(player, camera, scenes[0][0])
    player.note_clue("Water, for 3.")
    assert "Red's turn" in score(player) and "WATER 3" in score(player)
    for scene in scenes[:3]:
        camera.play(page, scene)
    camera.stay(page, 2)
    assert player.board()[:8] == "RR.../.B"

    # The blue card was red's miss or blue's first pick, and one tap says the other.
    sides = [picks(player)[2][2]]
    player.press("Log")
    player.sees(f"{word[6]} in this turn is a guess")
    axe(page)
    player.click(page.get_by_role("button", name=re.compile("^Move to")))
    player.press("Close")
    player.tile("A1").press("n")
    for scene in scenes[3:5]:
        camera.play(page, scene)
    camera.stay(page, 2)
    player.press("Undo")
    player.sees(f"Took back the cover on {word[12]}")
    camera.stay(page, 3)
    assert player.board()[:17] == "NR.../.B.N./....."
    assert {*sides, picks(player)[2][2]} == {"red", "blue"}

    # A locked phone loses its camera, and play goes on.
    page.evaluate(f"{TRACK}.stop()")
    camera.point_at(scenes[7][0])
    page.evaluate("goOn(60)")
    camera.stay(page, 4)
    assert player.board()[:23] == "NR.../.B.N./....N/..B.."
    assert "Order unknown" in player.log()[-1]

    player.visit("Odds")
    player.reload()
    player.sees("Still watching")
    player.visit("Board")
    camera.play(page, [*scenes[7], *scenes[8], *scenes[9]])
    assert player.board().endswith("..B.A/B....")
    player.press("Not yet")
    camera.stay(page, GRACE, step=4)
    player.press("Stop")
    player.reload()
    assert player.button("Watch").is_visible() and player.game()["key"] is None


@pytest.mark.usefixtures("word_model")
def test_keyspotter_speaks_with_the_devices_own_voice_and_waits_for_the_table(player, camera, axe):
    page, scenes = player.page, film()[1]
    watch(player, camera, scenes[0][0])
    player.open_key(KEY)
    player.visit("Board")
    player.give_seat("Red guesser", "Keyspotter")
    player.give_seat("Blue spymaster", "Keyspotter")
    player.sees("no English voice of its own")
    page.evaluate(ADD_A_VOICE)
    player.note_clue("horse 1")
    player.sees("Keyspotter picks SADDLE")
    assert "SADDLE" in score(player) and picks(player) == []
    axe(page)
    camera.play(page, scenes[0])
    camera.stay(page, 2)
    player.sees("Blue to guess")
    first, second = player.game()["turns"]
    assert [(pick["tile"], bool(pick["why"])) for pick in first["picks"]] == [(0, True)]
    clue = f"blue's clue is {second['clue'].lower()}, {second['number']}."
    said = ["i pick saddle. it is red.", "i stop here.", clue]
    assert page.evaluate("spoken") == [f"own: {text}" for text in said]

    # Red's people find a card and then pause, which is all that says that they have stopped.
    page.get_by_role("switch", name="Mute").check()
    player.give_seat("Red guesser", "Person")
    player.choose("Whose turn", "Red")
    camera.play(page, scenes[1])
    camera.stay(page, 3)
    assert len(player.game()["turns"]) == 3
    camera.stay(page, 90, step=6)
    player.sees("Blue to guess")
    assert [turn["side"] for turn in player.game()["turns"]] == ["red", "blue", "red", "blue"]
    assert len(page.evaluate("spoken")) == 3


def test_a_blocked_camera_and_a_lost_laptop_say_so(player, camera, axe):
    page = player.page
    page.context.clear_permissions()
    page.context.grant_permissions([])
    player.press("Watch")
    player.sees("The camera is blocked")
    axe(page)
    assert not page.get_by_role("switch", name="No spoilers").is_checked()
    page.context.grant_permissions(["camera"])
    page.route("**/api/watch", lambda route: route.abort())
    camera.point_at(beside_the_board("midgame.jpg"))
    player.press("The camera")
    camera.stay(page, 0.5)
    player.sees("not answering")
    page.unroute("**/api/watch")
    camera.stay(page, 3)
    assert (player.board(), page.get_by_text("not answering").count()) == (MIDGAME, 0)
