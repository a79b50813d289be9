"""Watch, on a video file, on several photos and on a shared tab."""

import base64

import cv2
import pytest
import test_screens as screens
from camera import SIZE, STEP, film
from held import Held, was_dropped
from keyspotter.engine.board import Board
from photo_files import saved
from PIL import Image
from player import EMPTY, Player

DATE_TIME = 0x0132


@pytest.fixture(scope="module")
def browser(launch):
    return launch("--auto-select-tab-capture-source-by-title=An online game")


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / "game.webm"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"VP80"), 1 / STEP, SIZE)
    for scene in film()[1]:
        for picture in scene:
            writer.write(cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))
    writer.release()
    return path


@pytest.fixture
def player(page, server):
    """On plain HTTP, which has no camera."""
    page.set_default_timeout(120_000)
    return Player(page).open(server.replace("127.0.0.1", "laptop.lan"))


def open_chooser(player):
    """Its module is loaded on first use, so the sheet comes a moment after the tap."""
    player.menu("Watch a video, photos or a tab")
    player.page.get_by_role("dialog", name="What to watch").wait_for()


def choose(player, *files):
    """Each is a name, a type and the bytes."""
    if not player.page.get_by_role("dialog").count():
        player.press("Watch")
    chosen = [{"name": name, "mimeType": kind, "buffer": data} for name, kind, data in files]
    player.page.get_by_label("A video, or photos of one game").set_input_files(chosen)


def covers(player):
    return [(pick["tile"], pick["role"]) for turn in player.game()["turns"] for pick in turn["picks"]]


def true_covers():
    return [(pick.tile, pick.role) for pick in film()[0].picks]


def test_a_video_is_read_to_its_review_and_can_be_cancelled(player, video, axe):
    page = player.page
    choose(player, ("notes.mp4", "video/mp4", b"no video"))
    player.sees("notes.mp4 is damaged, or is no video")
    held = Held(page, "**/api/watch", after=3, times=1)
    choose(player, ("game.webm", "video/webm", video.read_bytes()))
    late = held.take()
    assert 0 < page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.2
    axe(page)
    player.press("Cancel")
    assert was_dropped(late) and page.locator("video").count() == 0

    choose(player, ("game.webm", "video/webm", video.read_bytes()))
    page.get_by_role("img", name="chance to win").wait_for()
    assert (covers(player), player.game()["words"]) == (true_covers(), film()[0].words)


def test_a_video_that_is_cut_short_keeps_the_game_so_far(player, video):
    whole = video.read_bytes()
    choose(player, ("game.webm", "video/webm", whole[: len(whole) // 2]))
    player.sees("game.webm is cut short")
    found = covers(player)
    assert 0 < len(found) < len(true_covers()) and found == true_covers()[: len(found)]


def test_photos_go_in_the_order_taken_and_one_without_a_board_is_named(player):
    def photo(name, picture, minute):
        exif = Image.Exif()
        exif[DATE_TIME] = f"2024:05:01 20:{minute:02}:00"
        return name, "image/jpeg", saved(picture, "JPEG", exif=exif, quality=90)

    blank = Image.new("RGB", SIZE, "grey")
    choose(player, photo("wall.jpg", blank, 0), photo("floor.jpg", blank, 1))
    player.sees("No board was found")
    assert player.board() == EMPTY

    scenes = film()[1]
    taken = [photo(f"{9 - at}.jpg", Image.fromarray(scenes[at][0]), at) for at in (0, 1, 2, 5)]
    choose(player, *taken[::-1], photo("wall.jpg", blank, 3))
    player.sees("No board could be read in wall.jpg")
    player.press("Close")
    assert covers(player)[:2] == true_covers()[:2] and sorted(covers(player)) == true_covers()[:5]
    assert "Order unknown" in player.log()[-1]


def test_a_shared_tab_and_a_gif_of_it_give_the_covers_and_none_of_a_spymasters_tints(open_page, server):
    def show(picture):
        data = base64.b64encode(saved(picture, "PNG")).decode()
        tab.evaluate("data => document.images[0].src = data", f"data:image/png;base64,{data}")

    page = open_page(is_mobile=False, has_touch=False, viewport={"width": 1100, "height": 700})
    page.set_default_timeout(120_000)
    site, tab, board = screens.site(screens.COVERS), page.context.new_page(), str(Board(screens.COVERS))
    tab.set_content("<title>An online game</title><img>")
    show(site)
    player = Player(page).open(server)
    open_chooser(player)
    player.press("A tab or window")
    player.sees("Watching the table")
    player.sees_tile("A1, red")
    assert (player.board(), player.game()["dealt"]) == (board, True)
    page.get_by_role("switch", name="No spoilers").uncheck()
    show(screens.site(screens.COVERS, screens.KEY, "cards"))
    for _ in range(10):
        page.wait_for_event("response")
    assert (player.board(), page.locator(".stage canvas").count()) == (board, 0)
    tab.close()
    player.sees("The sharing has ended")

    player.new_game()
    open_chooser(player)
    gif = saved(screens.site("." * 25), "GIF", save_all=True, append_images=[site], duration=2000)
    choose(player, ("game.gif", "image/gif", gif))
    player.sees("The recording is read")
    assert player.board() == board
    open_chooser(player)
    choose(player, ("cut.gif", "image/gif", gif[:-200]))
    player.sees("cut.gif is cut short")
