"""The live view, on a fake camera that shows a sample."""

import pytest
from PIL import Image
from player import EMPTY, MIDGAME, SAMPLES, Player


@pytest.fixture(scope="module")
def camera_browser(launch, tmp_path_factory):
    film = tmp_path_factory.mktemp("camera") / "table.mjpeg"
    Image.open(SAMPLES / "midgame.jpg").save(film, "JPEG", quality=92)
    film.write_bytes(film.read_bytes() * 2)
    return launch("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}")


@pytest.fixture
def filmer(open_page, camera_browser, server):
    return Player(open_page(camera_browser, permissions=["camera"])).open(server)


class Frames:
    """Holds each frame's request until the test answers it."""

    def __init__(self, page):
        self.page, self.waiting = page, []
        page.route("**/api/scan", lambda route: self.waiting.append(route))

    def next(self):
        for _ in range(600):
            if self.waiting:
                return
            self.page.wait_for_timeout(50)
        pytest.fail("The live view sent no frame.")

    def answer(self, a3=None):
        """Passes the real answer on, with A3 misread if asked, and waits for the next frame."""
        self.next()
        route = self.waiting.pop()
        scan = route.fetch().json()
        if a3:
            tile = scan["board"]["tiles"][2]
            tile.update(state=a3, chances=dict.fromkeys(tile["chances"], 0) | {a3: 1})
        route.fulfill(json=scan)
        self.next()


def test_the_key_is_drawn_once_frames_agree(filmer, axe):
    page = filmer.page
    frames = Frames(page)
    count = page.get_by_role("dialog").get_by_role("status")
    filmer.press("Live")
    frames.next()
    page.wait_for_timeout(700)
    assert len(frames.waiting) == 1

    for _ in range(2):
        frames.answer()
        assert count.inner_text() == "160 layouts left"
    frames.answer()
    assert count.inner_text() == "1 layout left"
    assert page.locator(".marks polygon").count() == 25
    assert page.locator(".marks span[data-state=assassin]").first.is_visible()
    axe(page)

    for misread in ["blue", "blue", None, "blue", "bystander", "bystander"]:
        frames.answer(misread)
        assert count.inner_text() == "1 layout left"
        assert "Newly covered" not in page.get_by_role("dialog").inner_text()
    frames.answer("bystander")
    filmer.sees("Newly covered: A3.")

    track = page.evaluate_handle("document.querySelector('video').srcObject.getTracks()[0]")
    filmer.press("Done")
    filmer.sees_photo()
    assert filmer.board() == "RRN" + MIDGAME[3:]
    page.get_by_role("dialog", include_hidden=True).wait_for(state="detached")
    assert track.evaluate("track => track.readyState") == "ended"
    for board in (MIDGAME, EMPTY):
        filmer.press("Undo")
        assert filmer.board() == board


def test_another_game_in_view_changes_nothing_until_asked(filmer):
    filmer.snap("endgame.jpg")
    filmer.press("Live")
    filmer.sees("This looks like another game")
    filmer.press("Use this view")
    filmer.press("Start a new game")
    assert filmer.board() == MIDGAME


def test_a_blocked_camera_says_so(open_page, camera_browser, server):
    player = Player(open_page(camera_browser, permissions=[])).open(server)
    player.press("Live")
    player.sees("The camera is blocked")
