"""Reading words, on cards that we render."""

from pathlib import Path

import numpy as np
import pytest
from keyspotter.training.faces import draw_word_card
from keyspotter.training.paint import font_files
from keyspotter.training.scenes import game_scene
from keyspotter.training.stage import View
from keyspotter.training.stock import make_stock
from keyspotter.vision.words.read import read_words
from keyspotter.vision.words.recogniser import Line

FONT = next((path for path in font_files() if path.name == "DejaVuSans-Bold.ttf"), None)
needs_font = pytest.mark.skipif(FONT is None, reason="DejaVu Sans Bold is not installed")


def read(text, flip=False, font: Path | None = FONT):
    words = (text.split(",") * 25)[:25]
    rng = np.random.default_rng(5)
    cards = [draw_word_card(np.random.default_rng(1), word, font) for word in words]
    view = View(0.1, 0.4, 800, 0, (1200, 900))
    scene = game_scene(rng, make_stock(rng, 1), ["hidden"] * 25, cards, view, 0.9, 0.05)
    count = len(text.split(","))
    corners = np.array([tile.quad for tile in scene.tiles[:count]]) / view.size
    return read_words(scene.pixels, np.roll(corners, 2 * flip, axis=1))


@needs_font
@pytest.mark.parametrize(
    "text",
    [
        "LOCH NESS,ICE CREAM,SCUBA DIVER,MILLIONAIRE,OX,APPLE,MISSISSIPPI,HORSESHOE",
        "LÖSUNG,KÄSE,BRÜCKE,SCHLOSS,ZWERG,MÜHLE,APFEL,LÖWE",
        "ÉTOILE,FORÊT,GARÇON,CHÂTEAU,POMME,RIVIÈRE,CAFÉ,LUNE",
        "ŁÓDŹ,KSIĘŻYC,ŻABA,DRZEWO,MIÓD,KORONA,ZAMEK,ŚNIEG",
        "HORSF,APPLF,TIGER,ZORBLAX,PIANO,RIVER,OCEAN,QUEEN",
    ],
)
def test_clear_words_are_read_as_printed_whether_listed_or_not(text):
    assert read(text).words == text.split(",")


@needs_font
@pytest.mark.xfail(reason="The recogniser can be sure of a letter and miss the hook under it.")
def test_a_hook_under_a_letter_is_kept():
    assert read("ŁÓDŹ,KSIĘŻYC,ŻABA,DRZEWO,MIÓD,RĘKA,ZAMEK,ŚNIEG").words[5] == "RĘKA"


@needs_font
def test_a_card_taken_the_wrong_way_up_is_still_read():
    text = "TIGER,PIANO,RIVER,OCEAN,QUEEN,APPLE,CASTLE,BRIDGE"
    assert read(text, flip=True).words == text.split(",")


@needs_font
@pytest.mark.parametrize(
    "text",
    [
        "КОТ,РАКЕТА,МОСКВА,ЯБЛОКО,ЗВЕЗДА,ЛОШАДЬ,ТОРТ,МОРЕ,ПОЕЗД,КАРТА,СОВА,ВЕТЕР",
        "ΘΑΛΑΣΣΑ,ΜΗΛΟ,ΝΕΡΟ,ΣΠΙΤΙ,ΓΑΤΑ,ΤΡΕΝΟ,ΒΟΥΝΟ,ΨΩΜΙ,ΚΑΡΤΑ,ΗΛΙΟΣ",
        "תפוח,סוס,ירח,שמש,רכבת,מלך,גשר,ספר,כוכב,מים",
    ],
)
def test_another_script_gives_no_look_alikes(text):
    reading = read(text)
    assert reading.unreadable
    assert set(reading.words) == {None}


def test_a_texts_chance_sums_over_its_alignments():
    line = Line(("", "A"), np.array([[0.4, 0.6], [0.7, 0.3], [0.5, 0.5]]))
    # A-A is the only way to get two letters, and --- the only way to get none.
    assert np.exp(line.log_chance("AA")) == pytest.approx(0.6 * 0.7 * 0.5, abs=1e-4)
    assert np.exp(line.log_chance("A")) == pytest.approx(1 - 0.21 - 0.4 * 0.7 * 0.5, abs=1e-4)
