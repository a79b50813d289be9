"""Interruptions, slips of the finger, and small or unusual screens."""

import pytest
from held import Held
from PIL import Image
from player import EMPTY, LABELS, MIDGAME, SAMPLES, Player

KEY = LABELS["midgame.jpg"]["key"]
SMALL = {"width": 375, "height": 553}
# What Firefox does under privacy.resistFingerprinting: whatever is read from a canvas is noise.
SCRAMBLE = """
const {toBlob} = HTMLCanvasElement.prototype;
const noise = (width, height) => new ImageData(
  new Uint8ClampedArray(width * height * 4).map((_, i) => (i % 4 === 3 ? 255 : (i * 97) % 251)), width);
CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => noise(width, height);
HTMLCanvasElement.prototype.toBlob = function (...options) {
  const other = Object.assign(document.createElement("canvas"), {width: this.width, height: this.height});
  other.getContext("2d").putImageData(noise(this.width, this.height), 0, 0);
  toBlob.apply(other, options);
};"""


def test_every_screen_opens_styled_once_the_laptop_has_gone(open_page, server):
    player = Player(open_page()).open(server.replace("127.0.0.1", "laptop.lan"))
    player.page.context.set_offline(True)
    player.visit("Odds")
    player.sees("chance to win")
    assert player.page.locator(".odds-verdict").evaluate("e => getComputedStyle(e).display") == "grid"
    player.visit("Spymaster")
    player.tap_key(KEY)
    assert player.page.locator(".spy-table").evaluate("e => getComputedStyle(e).display") == "grid"


def test_a_reload_takes_up_the_words_and_a_photo_that_was_being_read(player):
    held = Held(player.page, after=1, times=1)
    player.send("midgame.jpg")
    held.wait()
    player.page.reload()
    player.page.get_by_role("button", name="A5, hidden, DRUM").wait_for()
    assert player.words() == LABELS["midgame.jpg"]["words"]

    held = Held(player.page, times=1)
    player.send("endgame.jpg")
    held.wait()
    player.page.reload()
    player.sees("Newly covered")
    assert player.board() == LABELS["endgame.jpg"]["board"]
    assert player.page.evaluate("localStorage['keyspotter.waiting']") is None


def test_a_photo_that_keeps_killing_the_tab_is_given_up(player):
    held = Held(player.page)
    player.send("midgame.jpg")
    for _ in range(4):
        held.take()
        player.page.reload()
    player.sees("The page was closed before it had read your photo")


def test_a_failed_deal_is_told_on_the_screen(open_page, server):
    player = Player(open_page(viewport=SMALL)).open(server)
    player.open_key(KEY)
    player.page.route("**/api/deal", lambda route: route.abort())
    player.page.get_by_role("contentinfo").scroll_into_view_if_needed()
    player.menu("Deal a fresh key")
    player.press("Replace the key")
    assert player.in_view(player.page.get_by_text("not answering"))
    assert player.key() == KEY


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_double_tap_acts_once(open_page, server, pointer):
    player = Player(open_page(viewport={"width": 375, "height": 667})).open(server)
    page = player.page

    def twice(name):
        button = page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # Events carry their own times, so a busy machine cannot pull the two taps apart.
        tools, now = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
        for count in (1, 2):
            at = {"timestamp": now + 0.15 * count}
            if pointer == "finger":
                point = {"x": x + 4 * count, "y": y}
                tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point], **at})
                tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **at})
            for kind in ("mousePressed", "mouseReleased") if pointer == "mouse" else ():
                click = {"x": x, "y": y, "button": "left", "clickCount": count}
                tools.send("Input.dispatchMouseEvent", {"type": kind, **click, **at})
        page.evaluate("new Promise(requestAnimationFrame)")

    player.open_key(KEY)
    player.press("Hide")
    twice("Show the key")
    assert player.board() == EMPTY
    player.tile("A1").press("Enter")
    player.visit("Board")
    twice("New game")
    assert player.board() == EMPTY
    player.page.keyboard.press("Control+z")
    assert player.board() == "R" + EMPTY[1:]


def test_back_closes_a_sheet(player):
    player.visit("Odds")
    player.visit("Board")
    player.press("More")
    player.page.go_back()
    player.page.locator(".odds").wait_for()
    assert player.page.get_by_role("dialog").count() == 0


def test_a_scrambled_canvas_sends_the_original(page, server):
    page.add_init_script(SCRAMBLE)
    player = Player(page).open(server)
    player.snap("midgame.jpg")
    assert (player.board(), player.words()) == (MIDGAME, LABELS["midgame.jpg"]["words"])
    assert page.locator(".board canvas").is_hidden()


def test_on_a_short_screen_a_wrong_tile_is_marked_with_its_fix_in_view(open_page, server, axe):
    player = Player(open_page(viewport=SMALL)).open(server)
    player.set_tiles("B" + MIDGAME[1:])
    player.page.evaluate("scrollTo(0, 0)")
    assert player.marked("check this tile") == ["A1"]
    assert player.in_view(player.page.get_by_role("button", name="Make A1 red"))
    axe(player.page)
    player.press("Other fixes")
    assert player.in_view(player.page.get_by_role("button", name="Make A1 hidden"))


def test_a_doubt_between_two_colours_offers_hidden_too(player):
    def blur_a1(route):
        scan = route.fetch().json()
        a1 = scan["board"]["tiles"][0]
        a1.update(doubtful=True, chances=dict.fromkeys(a1["chances"], 0) | {"red": 0.6, "blue": 0.4})
        route.fulfill(json=scan)

    player.page.route("**/api/scan", blur_a1)
    player.snap("midgame.jpg")
    player.press("Make A1 hidden")
    assert player.board() == "." + MIDGAME[1:]


def test_large_text_keeps_each_word_whole_and_on_its_card(launch, open_page, server):
    large = launch("--blink-settings=defaultFontSize=26,minimumFontSize=16")
    player = Player(open_page(large)).open(server)
    player.type_words(["SKYSCRAPER", "WASHINGTON", "SCUBA DIVER", *LABELS["fresh-board.jpg"]["words"][3:]])
    faults = """words => words.filter(word => {
      const [inner, outer] = [word, word.parentElement].map(element => element.getBoundingClientRect());
      const text = document.createRange();
      text.selectNodeContents(word);
      const lines = new Set([...text.getClientRects()].map(line => line.top)).size;
      const broken = lines > word.textContent.split(" ").length;
      return broken || inner.width > outer.width || inner.bottom > outer.bottom + 2;
    }).map(word => word.textContent)"""
    assert player.page.locator(".word").evaluate_all(faults) == []
    assert player.fits_the_screen()
    player.open_key(KEY)
    assert player.page.locator(".word").evaluate_all(faults) == []


def test_corners_round_no_board_invent_none(player, tmp_path):
    # Cards that are strewn about: a table cut into pieces, each of them turned.
    table = Image.open(SAMPLES / "midgame.jpg")
    strewn = Image.new("RGB", table.size, "#b9a272")
    for index, (x, y) in enumerate(LABELS["midgame.jpg"]["points"][::2]):
        left, top = int(x * table.width) - 70, int(y * table.height) - 45
        card = table.crop((left, top, left + 140, top + 90)).convert("RGBA").rotate(index * 37, expand=True)
        strewn.paste(card, (left - 20, top - 30), card)
    strewn.save(tmp_path / "strewn.jpg", quality=92)
    player.snap(tmp_path / "strewn.jpg")
    player.press("Place the corners")
    player.press("Read this grid")
    player.sees("Put one on each outer corner of the grid")
    assert player.board() == EMPTY


@pytest.mark.parametrize("name", ["loose-cards.jpg", "close-up-of-a-corner.jpg"])
def test_corners_on_a_real_photo_of_no_board_invent_none(player, shared, name):
    player.snap(shared / "photos/not-boards" / name)
    player.press("Place the corners")
    player.press("Read this grid")
    player.sees("Put one on each outer corner of the grid")
    assert player.board() == EMPTY
