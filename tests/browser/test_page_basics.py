"""What holds on every visit."""

import json

import pytest
from player import MIDGAME, SAMPLES, Player

FIRST_LOAD_BYTES = 150_000


def test_the_accessibility_check_finds_a_fault(player, axe, axe_script):
    if axe_script is None:
        pytest.skip("axe-core is not installed, so no test checks accessibility: run `npm install`.")
    player.page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    with pytest.raises(AssertionError, match="label"):
        axe(player.page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_state_of_the_board_is_accessible(open_page, server, axe, scheme):
    player = Player(open_page(color_scheme=scheme)).open(server)
    page = player.page
    assert player.status.inner_text() == "160 layouts left"
    assert page.get_by_role("dialog").count() == 0
    assert "unofficial" in page.get_by_role("contentinfo").inner_text()

    def check():
        assert player.fits_the_screen()
        axe(page)

    player.tap_in("RR.../.B.../...../...N./.....")
    check()
    player.snap("midgame.jpg")
    player.sees_photo()
    check()
    player.choose("View", "Grid")
    check()
    player.tile("A1").click()
    player.sees("No key fits")
    check()
    for opener in (lambda: player.tile("B1").click(button="right"), lambda: player.press("More")):
        opener()
        check()
        player.press("Close")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 640), (740, 360), (1280, 720)])
def test_the_whole_board_is_in_view_with_large_targets(open_page, server, width, height):
    player = Player(open_page(viewport={"width": width, "height": height})).open(server)
    assert player.fits_the_screen()
    last = player.tile("E5").bounding_box()
    assert last["y"] + last["height"] <= height
    sizes = player.page.locator("button, label, nav a").evaluate_all(
        "all => all.filter(e => e.offsetWidth).map(e => Math.min(e.offsetWidth, e.offsetHeight))"
    )
    assert len(sizes) > 30
    assert min(sizes) >= 44


def test_tiles_never_move_under_the_thumb(player):
    places = set()
    for tile in [0, 1, 2, 3, 4, 6, 6, 6, 6]:  # Through open, solved, no match and game over.
        player.tile(tile).click()
        places.add(tuple(player.tile("C3").bounding_box().values()))
    assert len(places) == 1


def test_the_first_load_is_small_and_from_one_host(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request))
    Player(page).open(server)
    assert [request.url for request in requests if request.response() is None] == []
    assert all(request.url.startswith(server) for request in requests)
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"First load: {total} bytes in {len(requests)} requests")
    assert 20_000 < total < FIRST_LOAD_BYTES


def test_plain_http_on_the_lan_lacks_only_the_live_view(open_page, server):
    player = Player(open_page(service_workers="allow")).open(server.replace("127.0.0.1", "laptop.lan"))
    assert player.page.evaluate("isSecureContext") is False
    assert player.page.get_by_role("button", name="Live").count() == 0
    player.snap("midgame.jpg")
    player.sees_photo()
    player.press("More")
    player.sees("--https")
    player.page.reload()
    player.sees_photo()
    assert player.board() == MIDGAME


def test_the_page_takes_its_grid_and_counts_from_the_editions_file(page, server):
    editions = json.loads((SAMPLES.parent / "editions.json").read_text())
    counts = {"bystander": 2, "assassin": 1}
    editions["editions"]["classic"].update(
        grid=[3, 4],
        symmetries=[0, 2],
        counts={"red": {"red": 5, "blue": 4, **counts}, "blue": {"red": 4, "blue": 5, **counts}},
    )
    script = f"self.KEYSPOTTER_EDITIONS = {json.dumps(editions)};"
    site = {"server": False, "deck": {"name": "small", "cards": [{"number": 1, "layout": "RRRR/RBBB/BNNA"}]}}
    page.route("**/editions.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.route("**/site.json", lambda route: route.fulfill(json=site))
    page.goto(server)
    player = Player(page)
    player.sees("2 layouts left")
    assert [name[:2] for name in player.names()] == [row + column for row in "ABC" for column in "1234"]
    assert player.tile("B1").bounding_box()["x"] == player.tile("A1").bounding_box()["x"]
    player.tile("A1").click()
    player.press("Turn")
    assert player.names()[-1].startswith("C4, red")
    assert "assassin in the key" in player.names()[0]
    assert page.get_by_role("group", name="Agents left").text_content() == "Red: 4 leftBlue: 4 left"
