"""The networks on rendered tables that are not plain classic ones. Everything here is our own drawing."""

import numpy as np
import pytest
from keyspotter.engine.board import Board
from keyspotter.engine.edition import CLASSIC, DUET
from keyspotter.training.canvas import Canvas
from keyspotter.training.faces import draw_word_card
from keyspotter.training.key_faces import draw_key_card, random_duet_layout, random_layout
from keyspotter.training.key_sheet import render_key_photo
from keyspotter.training.scenes import Setup, game_scene
from keyspotter.training.stage import View
from keyspotter.training.stock import make_stock
from keyspotter.vision.geometry import UNIT_QUAD, contains
from keyspotter.vision.key_cards import find_key_cards
from keyspotter.vision.table import read_table

GAME = "R..B./.N.../..R.B/B...N/.R..."
DUET_GAME = "G..G./.G.../....G/G..../.G..A"


@pytest.fixture(scope="module")
def stock():
    return make_stock(np.random.default_rng(0), 8)


def table(stock, board, tokens=(), fill=0.9):
    words = [
        draw_word_card(np.random.default_rng(1), word, None)
        for word in ["OWL", "BRIDGE", "LEMON", "DRUM", "ISLAND"] * 5
    ]
    view = View(0.05, 0.3, 800, 0, (1000, 750))
    return game_scene(
        np.random.default_rng(2), stock, list(board.states), words, view, fill, 0, Setup(tokens=tokens)
    )


def test_duet_agents_and_tokens_are_read(stock):
    board = Board.parse(DUET_GAME, DUET)
    read = read_table(table(stock, board, tokens=(2, 12, 12, 18)).pixels).board
    assert (read.edition, read.states, read.tokens) == (DUET, list(board.states), (2, 12, 18))


def test_a_mirror_image_is_told_from_the_photo(stock):
    pixels = table(stock, Board.parse(GAME)).pixels
    plain, selfie = (read_table(np.ascontiguousarray(each)).board for each in (pixels, pixels[:, ::-1]))
    assert (plain.mirrored, selfie.mirrored) == (False, True)
    assert plain.edition == selfie.edition == CLASSIC


@pytest.mark.parametrize(
    "colour", [(190, 35, 30), (35, 80, 180), (20, 20, 22), (70, 145, 50), (200, 185, 150)]
)
def test_a_plain_thing_on_a_word_is_unseen(stock, colour):
    scene = table(stock, Board.parse(GAME))
    canvas, quad = Canvas(scene.pixels), scene.tiles[7].quad
    canvas.lay(np.full((43, 67, 4), (*colour, 255), np.uint8), quad + 0.06 * (quad - quad.mean(axis=0)))
    assert read_table(canvas.pixels).board.states == list(Board.parse(GAME).with_tile(7, "unseen").states)


@pytest.mark.parametrize("oblong", [False, True])
def test_a_key_cards_edition_and_grid_are_told(stock, oblong):
    rng = np.random.default_rng(3)
    kinds = []
    for layout in (random_layout(rng), random_duet_layout(rng), random_layout(rng, 20)):
        pixels, _ = render_key_photo(rng, stock, draw_key_card(rng, layout, oblong=oblong), 0.3)
        kinds += [(key.edition, key.five_by_five) for key in find_key_cards(pixels, (512, 160))]
    assert kinds == [(CLASSIC, True), (DUET, True), (CLASSIC, False)]


def test_a_key_card_mostly_out_of_frame_is_masked_and_not_read(stock):
    rng = np.random.default_rng(4)
    canvas = Canvas(table(stock, Board.parse(GAME), fill=0.7).pixels)
    canvas.lay(draw_key_card(rng, random_layout(rng)).texture, UNIT_QUAD * 70 + (1012, 375))
    reading = read_table(canvas.pixels)
    assert not any(key.corners[:, 0].max() > 0.95 for key in reading.key_cards)
    assert any(contains(mask, np.array([0.985, 0.5])) for mask in reading.masks)
