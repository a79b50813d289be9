import io
import json
import re
import tempfile

import pytest
from keyspotter.vision.reading import PartialBoardError
from photo_files import saved
from PIL import Image
from staged_table import GAME, KEY, PHOTO, TABLE


def post(client, photo=PHOTO, route="/api/scan", name="table.jpg", **fields):
    return client.post(route, files={"photo": (name, photo)}, data=fields)


def test_a_scan_has_the_documented_shape(client, reader):
    scan = post(client, team="Red", start="", words="false").json()
    assert (scan["photo"], scan["size"], scan["key_card"], scan["warnings"]) == (
        "table.jpg",
        [600, 400],
        None,
        [],
    )
    tile = scan["board"]["tiles"][3]
    assert (tile["state"], tile["word"], tile["doubtful"]) == ("red", None, False)
    assert tile["confidence"] == tile["chances"]["red"] == 0.9995
    assert tile["corners"] == [[0.6, 0.06], [0.76, 0.06], [0.76, 0.22], [0.6, 0.22]]
    deduction = scan["deduction"]
    assert (deduction["key"], deduction["card"], deduction["certain"]) == (KEY, 31, [4, 5, 10, 19, 20, 24])
    assert {"decode", "detect", "deduce", "total"} <= set(scan["timing_ms"])


def test_doubtful_and_unseen_tiles_are_named_and_lower_the_trust(client, reader):
    sure = post(client).json()["deduction"]["trust"]
    reader.sees("?" + GAME[1:])
    reader.chances[3] = (0, 0.55, 0, 0.45, 0, 0)
    scan = post(client).json()
    assert [(w["code"], re.search(r"[A-E]\d", w["message"])[0]) for w in scan["warnings"][:2]] == [
        ("tile_unseen", "A1"),
        ("tile_doubtful", "A4"),
    ]
    assert "could be bystander" in scan["warnings"][1]["message"]
    assert scan["deduction"]["trust"] < sure


def test_a_greyscale_photo_is_never_trusted(client, reader):
    scan = post(client, saved(TABLE.convert("L"))).json()
    assert scan["warnings"][0]["code"] == "greyscale"
    assert scan["deduction"]["trust"] < 0.5
    assert scan["deduction"]["key"] == KEY


@pytest.mark.parametrize("step", [1, -1])
def test_dragged_corners_reach_the_reader_clockwise(client, reader, step):
    corners = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]
    assert post(client, corners=json.dumps(corners[::step])).status_code == 200
    assert reader.outline.tolist() == corners


@pytest.mark.parametrize(
    "corners",
    [
        "nonsense",
        "{}",
        "[[0,0],[1,0],[1,1]]",
        "[[0,0],[1,1],[1,0],[0,1]]",
        "[[0,0],[0,0],[0,0],[0,0]]",
        "[[0,0],[640,0],[640,480],[0,480]]",
        "[[NaN,0],[1,0],[1,1],[0,1]]",
    ],
)
def test_bad_corners_are_refused(client, reader, corners):
    error = post(client, corners=corners).json()["error"]
    assert (error["code"], "corners" in error["message"]) == ("bad_request", True)


def test_the_image_route_returns_a_jpeg(client, reader):
    reply = post(client, route="/api/scan/image")
    assert reply.headers["content-type"] == "image/jpeg"
    assert Image.open(io.BytesIO(reply.content)).format == "JPEG"


@pytest.mark.parametrize("route", ["/api/scan", "/api/scan/image"])
def test_refusals_take_the_error_form(client, reader, route):
    reader.sees(PartialBoardError("Step back."))
    replies = [
        (post(client, route=route), 422, "partial_board"),
        (post(client, b"text", route), 415, "not_an_image"),
        (post(client, b"", route), 415, "not_an_image"),
        (post(client, route=route, team="green"), 422, "bad_request"),
        (post(client, route=route, deck="no such deck"), 422, "bad_deck"),
        (client.post(route), 422, "bad_request"),
        (client.post(route, data={"photo": "table.jpg"}), 422, "bad_request"),
        (
            client.post(route, content=b"x", headers={"content-type": "multipart/form-data"}),
            400,
            "bad_request",
        ),
        (client.get(route), 405, "method_not_allowed"),
        (client.post(route + "s"), 404, "not_found"),
    ]
    for reply, status, code in replies:
        assert (reply.status_code, reply.json()["error"]["code"]) == (status, code)
        assert reply.json()["error"]["message"]


def test_a_large_upload_never_touches_the_disk(client, reader, monkeypatch):
    monkeypatch.setattr(tempfile.SpooledTemporaryFile, "rollover", lambda _: pytest.fail("Written to disk"))
    assert post(client, PHOTO + bytes(20_000_000)).status_code == 200


def test_the_api_docs_load_from_this_server_alone(client):
    page = client.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) >= 2
    assert all(re.match("/[^/]", asset) and client.get(asset).status_code == 200 for asset in assets)
    paths = client.get("/openapi.json").json()["paths"]
    assert {"/api/scan", "/api/scan/image", "/api/solve", "/api/health"} <= set(paths)


def test_the_page_is_served_but_not_the_python_beside_it(client):
    assert "text/html" in client.get("/").headers["content-type"]
    assert client.get("/__init__.py").status_code == 404
