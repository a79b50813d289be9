import io

import numpy as np
import pytest
from keyspotter.assistant import annotate, scan
from keyspotter.engine.board import Board
from keyspotter.laptop.draw import Mark, draw_marks
from keyspotter.laptop.draw_symbols import DOUBT, INKS, RING
from photo_files import oriented
from PIL import Image
from staged_table import CORNERS, GAME, KEY, PHOTO, TABLE


def drawn(**options):
    result = scan(PHOTO, **options)
    return result, np.asarray(Image.open(io.BytesIO(annotate(PHOTO, result, quality=98)))).astype(int)


def amounts(picture, ink):
    """For each card, how many of its pixels have this ink."""
    inked = np.abs(picture - ink).max(axis=2) < 25
    boxes = (CORNERS[:, ::2] * (1200, 800)).astype(int)
    return np.array([inked[top:bottom, left:right].sum() for (left, top), (right, bottom) in boxes])


def test_each_hidden_card_shows_its_colour_in_the_key(reader):
    _, picture = drawn()
    shown = np.argmax([amounts(picture, ink) for ink in INKS.values()], axis=0)
    for tile in Board.parse(GAME).hidden:
        assert list(INKS)[shown[tile]] == Board.parse(KEY).states[tile]


def test_badges_on_a_screens_tall_cards_go_above_and_below_the_word():
    corners = np.array([[0.45, 0.4], [0.55, 0.4], [0.55, 0.51], [0.45, 0.51]])
    mark = Mark(corners, "red", chance=0.4, assassin_chance=0.2)
    picture = np.asarray(draw_marks(np.full((1200, 1200, 3), 255, np.uint8), [mark], "", []))
    assert picture[535:557, 550:650].min() > 200 and picture[485:525, 550:650].min() < 100


def test_the_best_guess_is_ringed_and_doubt_is_marked(reader):
    reader.sees("...R./.N.../...../...../.....")
    reader.chances[12] = (0.6, 0, 0, 0.4, 0, 0)
    result, picture = drawn(team="blue")
    assert amounts(picture, RING).argmax() == result.deduction.best_guess
    assert np.flatnonzero(amounts(picture, DOUBT) > 200).tolist() == [12]


@pytest.mark.parametrize("corners", [CORNERS * 3 - 1, CORNERS * 0.01, CORNERS * 0])
def test_cards_outside_the_frame_or_tiny_still_draw(reader, corners):
    reader.sees("." * 25, corners)
    assert drawn(team="red")[1].shape[1] == 1200


def test_the_picture_is_upright_and_carries_no_metadata(reader):
    photo = oriented(TABLE, 6)
    picture = Image.open(io.BytesIO(annotate(photo, scan(photo))))
    assert picture.width > picture.height
    assert not picture.getexif()


def test_a_likely_key_is_painted_far_more_lightly_than_a_sure_one(reader):
    _, sure = drawn()
    reader.sees("...R./.N.../.B.NB/R..../.....")
    result, likely = drawn()
    assert result.deduction.key == KEY and result.deduction.trust < 0.9
    assert amounts(likely, INKS["blue"])[0] < 0.6 * amounts(sure, INKS["blue"])[0]
    middle_of_a1 = np.s_[125, 168]
    assert np.abs(likely[middle_of_a1] - TABLE.getpixel((0, 0))).max() < 5 < np.ptp(sure[middle_of_a1])


def test_no_guess_is_ringed_once_the_assassin_is_out(reader):
    reader.sees(Board.parse(GAME).with_tile(7, "assassin"))
    result, picture = drawn(team="blue")
    assert result.deduction.best_guess is not None and not amounts(picture, RING).any()
