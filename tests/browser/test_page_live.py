"""The live view, on a fake camera that shows a sample."""

import pytest
from held import Held
from key_photos import BESIDE, beside_the_board, key_card, key_showing
from PIL import Image
from player import EMPTY, LABELS, MIDGAME, SAMPLES, Player


def with_camera(launch, photo, folder):
    film = folder / "table.mjpeg"
    photo.save(film, "JPEG", quality=92)
    film.write_bytes(film.read_bytes() * 2)
    return launch("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}")


@pytest.fixture(scope="module")
def camera_browser(launch, tmp_path_factory):
    return with_camera(launch, Image.open(SAMPLES / "midgame.jpg"), tmp_path_factory.mktemp("camera"))


@pytest.fixture
def filmer(open_page, camera_browser, server):
    return Player(open_page(camera_browser, permissions=["camera"])).open(server)


class Frames(Held):
    """Holds each frame's request until the test answers it."""

    def answer(self, a3=None):
        """Passes the real answer on, with A3 misread if asked, and waits for the next frame."""
        route = self.take()
        scan = route.fetch().json()
        if a3:
            tile = scan["board"]["tiles"][2]
            tile.update(state=a3, chances=dict.fromkeys(tile["chances"], 0) | {a3: 1})
        assert len(self.routes) == self.taken, "Only one frame may be in flight."
        route.fulfill(json=scan)
        self.wait()


def test_the_key_is_drawn_once_frames_agree(filmer, axe):
    page = filmer.page
    page.clock.install()
    frames = Frames(page)
    count = page.get_by_role("dialog").get_by_role("status")
    filmer.press("Live")
    frames.wait()
    page.clock.run_for(5_000)

    for _ in range(2):
        frames.answer()
        assert count.inner_text() == "160 layouts left"
    frames.answer()
    assert count.inner_text() == "1 layout left"
    assert page.locator("video").evaluate("video => getComputedStyle(video).filter") == "none"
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


def test_the_same_words_with_covers_gone_are_another_game(filmer):
    filmer.snap("midgame.jpg")
    filmer.set_tiles("..NBR/N...B/RR.R./...../.....")
    filmer.press("Live")
    filmer.sees("This looks like another game")


def test_a_blocked_camera_says_so(open_page, camera_browser, server):
    player = Player(open_page(camera_browser, permissions=[])).open(server)
    player.press("Live")
    player.sees("The camera is blocked")


def filming(launch, open_page, server, photo, folder):
    return Player(open_page(with_camera(launch, photo, folder), permissions=["camera"])).open(server)


@pytest.mark.parametrize("with_board", [True, False])
def test_a_key_card_in_view_never_shows(launch, open_page, server, tmp_path, with_board):
    photo, box = (beside_the_board("fresh-board.jpg"), BESIDE) if with_board else (key_card(), None)
    player = filming(launch, open_page, server, photo, tmp_path)
    frames, stage = Frames(player.page), player.page.locator(".stage")
    player.press("Live")
    frames.wait()
    assert key_showing(stage.screenshot(), box) == 0  # Before the server has looked.
    for _ in range(3):
        frames.answer()
    player.sees("A key card in view is masked" if with_board else "Point the camera at all 25 cards")
    assert player.page.get_by_role("img", name="key card masked").is_visible()
    assert key_showing(stage.screenshot(), box) == 0 < key_showing(photo, box)


def test_the_view_gives_words_and_finds_its_seat_by_them(launch, open_page, server, tmp_path):
    words = LABELS["fresh-board.jpg"]["words"]
    player = filming(launch, open_page, server, Image.open(SAMPLES / "fresh-board.jpg"), tmp_path)
    player.type_words(["?"] * 5 + words[::-1][5:])  # As seen from the opposite seat.
    player.press("Live")
    player.sees("Following the table")
    player.press("Done")
    player.page.get_by_role("button", name=f"A1, hidden, {words[-1]}").wait_for()
    assert player.words() == words[::-1]
