"""Photos, read by the real server."""

import io
import json
import zipfile

import cv2
import numpy as np
import pillow_heif
import pytest
from keyspotter.engine.board import Board
from PIL import ExifTags, Image
from player import EMPTY, LABELS, MIDGAME, SAMPLES

LATER = LABELS["midgame-opposite-seat.jpg"]["board"]
CORNERS = ["Top left", "Top right", "Bottom right", "Bottom left"]


def drag_corners(player, corners):
    page = player.page
    photo = page.get_by_role("img", name="The photo").bounding_box()
    for name, (x, y) in zip(CORNERS, corners, strict=True):
        page.get_by_role("button", name=f"{name} corner").hover()
        page.mouse.down()
        page.mouse.move(photo["x"] + x * photo["width"], photo["y"] + y * photo["height"], steps=2)
        page.mouse.up()


def read_this_grid(player):
    with player.page.expect_response("**/api/scan"):
        player.press("Read this grid")
    player.waits()


def outline(photo, rows_down=0):
    cells = np.float32([(tile % 5, tile // 5) for tile in range(25)])
    to_photo, _ = cv2.findHomography(cells, np.float32(LABELS[photo]["points"]))
    square = np.float32([[(-0.5, -0.5), (4.5, -0.5), (4.5, 4.5), (-0.5, 4.5)]]) + np.float32([0, rows_down])
    return cv2.perspectiveTransform(square, to_photo)[0].tolist()


def test_photo_correction_undo(player):
    player.snap("midgame.jpg")
    player.sees_photo()
    assert player.board() == MIDGAME
    player.sees("The assassin is LADDER (D5)")
    player.tile("A1").click()
    assert player.board() == "B" + MIDGAME[1:]
    player.press("Undo")
    assert player.board() == MIDGAME
    player.choose("View", "Grid")
    assert player.page.locator(".board canvas").is_hidden()
    player.press("Undo")
    assert player.board() == EMPTY


def test_a_photo_from_the_opposite_seat_is_turned_and_its_changes_shown(player):
    player.snap("midgame.jpg")
    player.snap("midgame-opposite-seat.jpg")
    player.sees("Taken from the opposite seat, and turned to match. Newly covered: A5 and C4.")
    assert player.board() == LATER
    assert player.marked("new") == ["A5", "C4"]
    player.press("View from that seat")
    assert player.board() == str(Board.parse(LATER).turned(2))


def test_a_later_photo_asks_before_undoing_a_correction_or_a_cover(player):
    player.snap("midgame.jpg")
    player.tile("A1").press("h")
    player.tile("E2").press("n")
    corrected = player.board()
    player.snap("midgame.jpg")
    assert player.board() == corrected
    assert {"A1", "E2"} <= set(player.marked("check this tile"))
    player.press("Make A1 red")
    player.press("Keep bystander")
    assert player.board() == MIDGAME[:-4] + "N..."
    assert not {"A1", "E2"} & set(player.marked("check this tile"))


def test_an_ambiguous_seat_is_asked_about(player, axe):
    player.tap_in("...../...../..R../...../.....")
    player.snap("midgame.jpg")
    player.sees("Where was this photo taken?")
    axe(player.page)
    player.press("From the left side")
    assert player.board() == str(Board.parse(MIDGAME).turned(1))


def test_another_deal_offers_a_new_game(player, axe):
    player.snap("midgame.jpg")
    player.snap("endgame.jpg")
    player.sees("Is this a new game?")
    assert player.page.get_by_role("dialog").locator(".miniature, canvas").count() == 3
    axe(player.page)
    player.press("Ignore this photo")
    assert player.board() == MIDGAME
    player.snap("endgame.jpg")
    player.press("Start a new game")
    assert player.board() == LABELS["endgame.jpg"]["board"]
    player.press("Undo")
    assert player.board() == MIDGAME


def test_a_doubtful_tile_offers_its_runner_up(player):
    def blur_a3(route):
        scan = route.fetch().json()
        for tile in scan["board"]["tiles"]:
            tile["doubtful"] = False
        a3 = scan["board"]["tiles"][2]
        a3["chances"] = dict.fromkeys(a3["chances"], 0) | {"hidden": 0.6, "bystander": 0.4}
        a3["doubtful"] = True
        route.fulfill(json=scan)

    player.page.route("**/api/scan", blur_a3)
    player.snap("midgame.jpg")
    assert player.marked("check this tile") == ["A3"]
    player.press("Make A3 bystander")
    assert player.board() == "RRN" + MIDGAME[3:]
    assert player.marked("check this tile") == []


def test_corners_rescue_a_missed_grid_and_replace_a_misplaced_one(player, axe):
    missed = {"error": {"code": "no_board", "message": "No board was found."}}
    player.page.route("**/api/scan", lambda route: route.fulfill(status=422, json=missed), times=1)
    player.snap("midgame.jpg")
    player.press("Place the corners")
    player.sees("Drag the rings")
    axe(player.page)
    drag_corners(player, outline("midgame.jpg", rows_down=-1))
    read_this_grid(player)
    player.sees_photo()
    assert player.board()[6:] == MIDGAME[:-6]

    player.press("More")
    player.press("Move the grid on the photo")
    drag_corners(player, outline("midgame.jpg"))
    read_this_grid(player)
    assert player.board() == MIDGAME
    assert player.words() == LABELS["midgame.jpg"]["words"]  # None is left over from the misplaced grid.

    player.press("More")
    player.press("Move the grid on the photo")
    drag_corners(player, [(0.9, 0.1), (0.1, 0.3), (0.9, 0.9), (0.1, 0.9)])
    assert player.page.get_by_role("button", name="Read this grid").is_disabled()


@pytest.mark.parametrize("way", ["drop", "paste"])
def test_a_photo_can_be_dropped_or_pasted(player, way):
    player.page.evaluate(
        """([way, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "table.jpg", {type: "image/jpeg"}));
          const options = {dataTransfer: data, clipboardData: data, bubbles: true};
          document.body.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, options));
        }""",
        [way, list((SAMPLES / "midgame.jpg").read_bytes())],
    )
    player.sees_photo()
    assert player.board() == MIDGAME


@pytest.mark.parametrize("kind", ["jpg", "heic"])
def test_a_phone_photo_is_exported_small_upright_and_without_its_place(player, tmp_path, cli, kind):
    picture = Image.open(SAMPLES / "midgame.jpg")
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    original = tmp_path / f"phone.{kind}"
    if kind == "jpg":
        exif[ExifTags.Base.Orientation] = 6
        picture.resize((4000, 3000)).rotate(90, expand=True).save(original, exif=exif)
    else:  # Chromium cannot decode HEIC, so the original goes to the server.
        pillow_heif.from_pillow(picture).save(
            original, exif=exif.tobytes(), enc_params={"preset": "ultrafast"}
        )
    player.snap(original)
    player.sees_photo()
    player.tile("A3").press("n")
    player.tile("E5").press("r")
    player.press("Turn")
    player.press("More")
    player.press("Export as a sample")
    player.page.get_by_role("checkbox", name="E1 is red").uncheck()
    with player.page.expect_download() as download:
        player.press("Download")

    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path / "sample")
        exported = Image.open(io.BytesIO(archive.read("table.jpg")))
        (label,) = json.loads(archive.read("labels.json"))
    assert exported.height < exported.width <= 2048
    assert not exported.getexif()
    assert label["board"] == "RRN" + MIDGAME[3:]
    assert label["key"] == LABELS["midgame.jpg"]["key"]
    assert np.abs(np.subtract(label["points"], LABELS["midgame.jpg"]["points"])).max() < 0.04
    status, out, _ = cli("evaluate", tmp_path / "sample", "--json")
    assert status == 0
    # The grid is found, and the one correction is the one tile that the reader disputes.
    assert json.loads(out)["tiles_right"] == {"count": 24, "total": 25}
