"""`keyspotter watch` and `watch()`, on files as people have them."""

import json
import struct
from itertools import chain

import cv2
import numpy as np
import pytest
from keyspotter.assistant import KeyspotterError, watch, watch_evening
from keyspotter.assistant.games import files
from keyspotter.engine.play.game_file import parse_game
from keyspotter.laptop.video import Video
from keyspotter.training.videos.writing import write_video
from PIL import ExifTags, Image
from watching_support import SHORT, composer, picks_of

PICKS = SHORT[:2]
AFTER_FIRST = 24
"""A frame with the first cover, and no hand."""


@pytest.fixture(scope="module")
def frames():
    return list(composer(PICKS).frames(brisk=True))


@pytest.fixture(scope="module")
def video(frames, tmp_path_factory):
    write_video(path := tmp_path_factory.mktemp("videos") / "spel på 100%d.mp4", frames)
    return path


def test_an_evening_prints_a_line_for_each_game_and_replaces_no_file(cli, frames, tmp_path):
    write_video(
        tmp_path / "evening.mp4", chain(frames, composer(SHORT[2:], is_redealt=True).frames(brisk=True))
    )
    (tmp_path / "game-2.json").write_text("mine")
    status, out, err = cli("watch", tmp_path / "evening.mp4", "--json", "--out", tmp_path / "game.json")
    games = [parse_game(line) for line in out.splitlines()]
    assert (status, [picks_of(game) for game in games]) == (0, [PICKS, SHORT[2:]])
    assert [parse_game((tmp_path / name).read_text()) for name in ("game.json", "game-3.json")] == games
    assert (tmp_path / "game-2.json").read_text() == "mine"
    assert "Watching" in err and "Red won." in err


def test_a_file_that_exists_is_refused_before_any_watching(cli, video):
    before = video.read_bytes()
    status, _, err = cli("watch", video, "--out", video)
    assert status == 1 and "exists" in err and "Watching" not in err
    assert video.read_bytes() == before


def test_a_game_that_cannot_be_saved_is_printed(cli, video, tmp_path, monkeypatch):
    def full(*_):
        raise KeyspotterError("No space left.")

    monkeypatch.setattr(files, "write_text", full)
    status, out, err = cli("watch", video, "--out", tmp_path / "game.json")
    assert (status, picks_of(parse_game(out))) == (1, PICKS)
    assert "No space left" in err


@pytest.mark.parametrize(("turns", "matrix"), [(1, (0, 1, -1, 0)), (2, (-1, 0, 0, -1)), (3, (0, -1, 1, 0))])
def test_a_phone_video_is_turned_as_it_says(frames, tmp_path, turns, matrix):
    write_video(
        path := tmp_path / "IMG_1.MOV", [np.ascontiguousarray(np.rot90(x, turns)) for x in frames[:3]]
    )
    data = bytearray(path.read_bytes())
    at, (a, b, c, d) = data.rindex(b"tkhd") + 44, matrix
    data[at : at + 20] = struct.pack(">5i", a << 16, b << 16, 0, c << 16, d << 16)
    path.write_bytes(data)
    _, shown = next(Video(path).frames(lambda: 0.5))
    assert np.abs(shown.astype(int) - frames[0]).mean() < 6


def test_a_gif_may_show_one_frame_for_a_long_time(frames, tmp_path):
    # Neither cover's frame begins when a frame is wanted.

    pictures = [Image.fromarray(frames[at]) for at in (0, AFTER_FIRST, -1)]
    pictures[0].save(tmp_path / "a.gif", save_all=True, append_images=pictures[1:], duration=[2130, 7010, 40])
    assert picks_of(watch(tmp_path / "a.gif")) == PICKS


def test_a_file_that_is_cut_short_gives_the_game_so_far(cli, frames, tmp_path):
    write_video(path := tmp_path / "cut.avi", frames + frames[-1:] * 40)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    status, out, err = cli("watch", path, "--json")
    assert (status, picks_of(parse_game(out))) == (0, PICKS)
    assert "cut short" in err
    with pytest.warns(UserWarning, match="cut short"):
        watch(path)


def matroska(path, frames):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"VP80"), 4, (160, 120))
    for frame in frames:
        writer.write(cv2.resize(frame, (160, 120)))
    writer.release()
    return bytearray(path.read_bytes())


def cut_at(path, data):
    path.write_bytes(data)
    list((video := Video(path)).frames(lambda: 0.5))
    return video.cut_at


def test_a_streamed_webm_is_known_to_be_cut_though_it_states_no_length(frames, tmp_path):
    data = matroska(path := tmp_path / "tab.webm", frames)
    segment, duration = data.index(b"\x18\x53\x80\x67") + 4, data.index(b"\x44\x89\x88")
    data[segment : segment + 8] = b"\x01" + b"\xff" * 7
    data[duration : duration + 11] = b"\xec\x89" + bytes(9)  # Padding.
    assert cut_at(path, data) is None
    assert 0 < cut_at(path, data[: len(data) * 2 // 3]) < len(frames) / 4


def test_an_mkv_whose_sound_outlasts_its_picture_is_whole(frames, tmp_path):
    data = matroska(path := tmp_path / "game.mkv", frames)
    duration = data.index(b"\x44\x89\x88") + 3
    data[duration : duration + 8] = struct.pack(">d", 60_000)
    assert cut_at(path, data) is None
    assert cut_at(path, data[: len(data) * 2 // 3]) > 0


def test_a_slow_cameras_frame_is_shown_once(frames, tmp_path):
    write_video(path := tmp_path / "slow.mp4", frames[:4], rate=2)
    assert [at for at, _ in Video(path).frames(lambda: 0.25) if at <= 1.5] == [0, 0.5, 1, 1.5]


def test_a_damaged_stretch_is_skipped(video, tmp_path):
    data = bytearray(video.read_bytes())
    start, length = len(data) // 3, len(data) // 10
    data[start : start + length] = bytes(length)
    (tmp_path / "hole.mp4").write_bytes(data)
    evening = watch_evening(tmp_path / "hole.mp4")
    assert {pick[:2] for pick in picks_of(evening.games[0])} == {pick[:2] for pick in PICKS}
    assert [notice.code for notice in evening.warnings] == ["damaged"]


def test_a_whole_file_has_no_warning_though_a_phone_added_notes(video, tmp_path):
    (tmp_path / "noted.mp4").write_bytes(video.read_bytes() + b"\0\0\x01\x0aImage_UTC_Data")
    evening = watch_evening(tmp_path / "noted.mp4")
    assert ([picks_of(game) for game in evening.games], evening.warnings) == ([PICKS], [])


def bad_files(video, frames):
    return {
        "empty.mp4": (b"", "not a video"),
        "notes.txt": (b"ocean 2\n" * 500, "not a video"),
        "half.mp4": (video.read_bytes()[:50_000], "cut short"),
        "photo.jpg": (cv2.imencode(".jpg", frames[0])[1].tobytes(), "single picture"),
    }


@pytest.mark.parametrize("name", ["empty.mp4", "notes.txt", "half.mp4", "photo.jpg"])
def test_what_is_no_video_gets_an_error_that_says_why(cli, video, frames, tmp_path, name):
    data, cause = bad_files(video, frames)[name]
    (tmp_path / name).write_bytes(data)
    status, out, _ = cli("watch", tmp_path / name, "--json", "--out", tmp_path / "game.json")
    error = json.loads(out)["error"]
    assert (status, error["code"]) == (1, "not_a_video")
    assert name in error["message"] and cause in error["message"]
    assert not (tmp_path / "game.json").exists()


def test_no_board_no_photos_and_no_file_get_their_own_errors(tmp_path):
    for source, cause in ((tmp_path, "holds no photos"), (tmp_path / "gone.mp4", "Cannot read")):
        with pytest.raises(KeyspotterError, match=cause):
            watch(source)
    write_video(tmp_path / "wall.mp4", [np.full((240, 320, 3), 150, np.uint8)] * 8)
    with pytest.raises(KeyspotterError, match="shows no whole board"):
        watch(tmp_path / "wall.mp4")


def test_photos_go_by_the_cameras_clock_from_any_side(frames, tmp_path):
    for name, pixels, minute in (
        ("c", frames[0], 0),
        ("b", frames[AFTER_FIRST], 1),
        ("a", np.rot90(frames[-1], 2), 2),
    ):
        exif = Image.Exif()
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"2024:05:01 20:0{minute}:00"
        Image.fromarray(pixels).save(tmp_path / f"{name}.jpg", exif=exif, quality=90)
    (tmp_path / "broken.jpg").write_bytes(b"not a photo")
    evening = watch_evening(tmp_path)
    assert [picks_of(game) for game in evening.games] == [PICKS]
    assert [pick.at for pick in evening.games[0].turns[0].picks] == [60, 120]
    assert ["broken.jpg" in notice.message for notice in evening.warnings] == [True]


@pytest.mark.parametrize(
    ("last", "order"),
    [
        ("0000:00:00 00:00:00,2024:06:09 10:00:00,2024:05:01 20:00:00", [(1, "20:00:00"), (0, "20:05:00")]),
        ("", [(0, None), (1, None)]),
    ],
)
def test_the_page_gets_the_same_order_by_each_photos_earliest_time(client, last, order):
    reply = client.post("/api/order", json={"notes": ["2024:05:01 20:05:00", last]}).json()
    assert reply == [{"photo": photo, "at": at and f"2024-05-01T{at}"} for photo, at in order]
