"""Online games: screenshots, photos of monitors, and what must never pass for one."""

import json
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from keyspotter.assistant import scan
from keyspotter.engine.edition import CLASSIC, DUET
from keyspotter.errors import KeyspotterError
from keyspotter.seam.decoder.decode import decode
from keyspotter.training.screens.capture import photo_of_monitor
from keyspotter.training.screens.surrounds import in_long_capture, in_phone, on_desktop
from keyspotter.vision.crops import Cropper
from keyspotter.vision.detect import detect_whole
from keyspotter.vision.screens.deciding import find_screen
from keyspotter.vision.screens.keys import could_be_covers, fit_key
from keyspotter.vision.screens.opinions import Evidence
from keyspotter.vision.screens.thresholds import Weighing
from keyspotter.vision.screens.views import COLOURS, HIDDEN, UNSEEN, summarise
from keyspotter.vision.screens.weighing import weigh
from photo_files import saved
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).parents[1]
KEY = "RBNRBNRRBANBRNBRBNRBNRBNR"
DUET_KEY = "GNNGANGNNGNANGNGNNGANGNGN"
COVERS = "R...B..R...B.N......N...."
FRESH = "." * 25
WORDS = (
    "ANCHOR", "APPLE", "BALLOON", "BRIDGE", "CANDLE", "CASTLE", "CLOUD", "COMET", "DESERT", "DRUM",
    "EAGLE", "ENGINE", "FOREST", "GARDEN", "GLOVE", "HONEY", "ISLAND", "JACKET", "KETTLE", "LADDER",
    "LEMON", "MAGNET", "MIRROR", "NEEDLE", "OCEAN",
)  # fmt: skip
PAINT = {"R": "#d33a35", "B": "#3577cf", "N": "#e3d0a0", "A": "#1a1a1a", "G": "#4ea33c", ".": "#ececec"}


def site(covers, key=None, tint="words", columns=5, paint=PAINT, words=WORDS):
    """A plain site, drawn here so that it owes nothing to the training screens."""
    rows = len(covers) // columns
    page = Image.new("RGB", (160 + 150 * columns, 200 + 100 * rows), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(20)
    for tile, cover in enumerate(covers):
        left, top = 85 + 150 * (tile % columns), 105 + 100 * (tile // columns)
        shown = key[tile] if key and cover == "." else "."
        filled = shown if tint == "cards" or shown == "A" else "."
        filled = filled if cover == "." else cover
        ink = "white" if filled in "RBAG" else paint[shown] if shown in "RBG" else "black"
        draw.rectangle((left, top, left + 140, top + 90), paint[filled])
        draw.text((left + 70, top + 45), words[tile % 25], ink, font, "mm", align="center", stroke_width=0.5)
    return page


def covers_of(result):
    return str(result.board.as_board()).replace("/", "")


def key_of(result):
    return result.key_card and result.key_card.layout


def test_a_guessers_view_gives_covers_and_words_with_no_deck():
    result = scan(saved(site(COVERS)))
    assert (result.source, result.edition, covers_of(result)) == ("screen", "classic", COVERS)
    assert [tile.word for tile in result.board.tiles] == [
        word if cover == "." else None for word, cover in zip(WORDS, COVERS, strict=True)
    ]
    assert (result.key_card, result.masks, result.deduction.key) == (None, [], None)


@pytest.mark.parametrize(
    ("covers", "key", "tint"), [(COVERS, KEY, "words"), (FRESH, KEY, "cards"), (FRESH, DUET_KEY, "cards")]
)
def test_a_spymasters_view_gives_the_key_and_keeps_it_from_the_guessers(covers, key, tint):
    result = scan(saved(site(covers, key, tint)), words=False)
    assert (covers_of(result), result.key_card.layout.replace("/", "")) == (covers, key)
    assert result.edition == ("duet" if "G" in key else "classic")
    assert result.masks == [[(0, 0), (1, 0), (1, 1), (0, 1)]]


@pytest.mark.parametrize("surround", [on_desktop, in_phone, in_long_capture])
def test_a_board_reads_the_same_with_more_round_it(surround):
    result = scan(surround(np.random.default_rng(0), np.asarray(site(COVERS, KEY))), words=False)
    assert (result.source, covers_of(result), key_of(result).replace("/", "")) == ("screen", COVERS, KEY)


@pytest.mark.parametrize("own", [{".": "#d9b8f0"}, {".": "#f2e6c8", "N": "#9a9a9a"}, {"N": "#f5c518"}])
def test_a_sites_own_colours_are_worked_out(own):
    assert covers_of(scan(saved(site(COVERS, paint=PAINT | own)), words=False)) == COVERS


def test_one_pale_cover_does_not_make_a_screen_black_and_white():
    result = scan(saved(site(f"B{FRESH[1:]}", paint=PAINT | {"B": "#89b4fa"})), words=False)
    assert (covers_of(result), result.warnings) == (f"B{FRESH[1:]}", result.deduction.warnings)


@pytest.mark.parametrize("key", [KEY.replace("A", "N"), KEY.replace("R", "N", 2).replace("B", "N", 2)])
def test_a_house_rule_key_is_read_as_it_is_with_a_warning(key):
    result = scan(saved(site(FRESH, key, "cards")), words=False)
    assert (covers_of(result), key_of(result).replace("/", "")) == (FRESH, key)
    assert any(each.code == "key_card_counts" and "house rule" in each.message for each in result.warnings)


def marked(page, tiles, box, colours):
    """With a rectangle on each of these tiles. `box` counts from a card's corner."""
    for tile, colour in zip(tiles, colours, strict=True):
        corner = (85 + 150 * (tile % 5), 105 + 100 * (tile // 5))
        ImageDraw.Draw(page).rectangle(np.add(box, corner * 2).tolist(), colour)
    return page


def test_a_key_is_read_from_bars_that_reach_into_the_gaps():
    page = marked(site(FRESH), range(25), (0, 87, 140, 96), [PAINT[letter] for letter in KEY])
    result = scan(saved(page), words=False)
    assert (covers_of(result), key_of(result).replace("/", "")) == (FRESH, KEY)


def test_no_struck_word_of_a_late_game_passes_for_part_of_the_key():
    tiles = [tile for tile in range(25) if tile % 3]
    lines = ["black" if KEY[tile] == "N" else "white" for tile in tiles]
    result = scan(saved(marked(site(FRESH, KEY, "cards"), tiles, (28, 45, 112, 46), lines)), words=False)
    said = covers_of(result)
    assert (set(said[::3]), key_of(result).replace("/", "")) == ({"."}, KEY)
    assert all(said[tile] in (KEY[tile], "?") for tile in tiles)
    assert said.count("?") <= len(tiles) / 4


@pytest.mark.parametrize(("other", "shown"), [("#808080", ""), ("#e3d0a0", "RBN")])
def test_covers_show_no_colour_if_they_could_be_a_short_key(other, shown):
    result = scan(saved(site("R.B..B..R...N..R..B...R..", paint=PAINT | {"N": other})), words=False)
    assert set(covers_of(result)) & set(COLOURS) == set(shown)
    assert bool(result.masks) == (not shown)


def test_words_are_read_on_two_lines_and_on_the_assassins_tile():
    words = ["NEW\nYORK", "ICE\nCREAM", "UNDERTA\nKER", *WORDS[3:]]
    result = scan(saved(site(FRESH, KEY, paint=PAINT | {"A": "#777777"}, words=words)))
    assert [tile.word for tile in result.board.tiles] == ["NEW YORK", "ICE CREAM", "UNDERTAKER", *WORDS[3:]]


def test_a_word_on_two_lines_does_not_pass_for_a_cover():
    result = scan(
        saved(site(FRESH, KEY, "cards", words=["NEW\nYORK", "LOCH\nNESS", *WORDS[2:]])), words=False
    )
    assert (covers_of(result), key_of(result).replace("/", "")) == (FRESH, KEY)


def test_corners_placed_on_a_screen_read_it_as_a_screen():
    corners = np.array([(80, 100), (830, 100), (830, 600), (80, 600)]) / (910, 700)
    result = scan(saved(site(FRESH, KEY, "cards")), words=False, corners=corners.tolist())
    assert (result.source, covers_of(result), key_of(result).replace("/", "")) == ("screen", FRESH, KEY)


def test_a_photo_of_a_monitor_is_read():
    pixels, _ = photo_of_monitor(np.random.default_rng(0), np.asarray(site(COVERS)), 1100, harshness=0.3)
    result = scan(saved(Image.fromarray(pixels)), words=False)
    assert (result.source, covers_of(result)) == ("screen", COVERS)


@pytest.mark.parametrize(
    ("page", "code"),
    [
        (lambda: site(COVERS).crop((0, 0, 910, 498)), "partial_board"),
        (lambda: site(COVERS + ".....", columns=6), "unsupported_board"),
        (lambda: site(COVERS[:20]), "unsupported_board"),
        (lambda: site(COVERS[:20]).crop((0, 0, 910, 535)), "unsupported_board"),
        (lambda: site(FRESH).crop((0, 0, 910, 535)), "partial_board"),
        (lambda: site(COVERS[:16], columns=4), "unsupported_board"),
    ],
    ids=[
        "a row cut off",
        "six columns",
        "four rows",
        "four rows, cut close",
        "a sliver of a row",
        "four by four",
    ],
)
def test_what_cannot_be_read_is_refused(page, code):
    with pytest.raises(KeyspotterError) as refusal:
        scan(saved(page()), words=False)
    assert refusal.value.code == code
    assert "black and white" not in str(refusal.value)


@pytest.mark.parametrize("veil", [0.55, 0.7])
def test_faded_covers_never_make_the_other_cards_pass_for_covers(veil):
    page, covered = site(FRESH, KEY, "cards"), [tile for tile in range(25) if tile % 3]
    mask = marked(Image.new("L", page.size), covered, (0, 0, 140, 90), [round(255 * veil)] * len(covered))
    page.paste("white", mask=mask)
    try:
        said = covers_of(scan(saved(page), words=False))
    except KeyspotterError as error:
        assert error.code == "no_board"
    else:
        assert not set(said[::3]) & set(COLOURS)


def is_screen(pixels):
    photo = Cropper(pixels)
    return find_screen(photo, detect_whole(photo, 512)) is not None


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (640, 480)])
def test_noise_is_no_screen(size):
    assert not is_screen(np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8))


def taken_for_screens(paths):
    assert paths
    return [path.name for path in paths if is_screen(decode(path.read_bytes()).pixels)]


def test_no_sample_table_is_taken_for_a_screen():
    assert taken_for_screens(sorted((ROOT / "data/samples").glob("*.jpg"))) == []


def test_no_real_table_or_key_card_is_taken_for_a_screen(shared, sweep):
    # That one is a screenshot of the Pictures edition.
    paths = [path for path in sorted(shared.glob("*photos/**/*.jpg")) if path.name != "pictures-board.jpg"]
    assert taken_for_screens(paths[:: sweep(5, 1)]) == []


def test_real_screens_are_exact_or_else_flagged_or_refused(shared):
    exact = 0
    for label in json.loads((shared / "screens/labels.json").read_text("utf-8")):
        try:
            result = scan(shared / "screens" / label["photo"], words=False)
        except KeyspotterError:
            continue
        truth, tiles = label["board"].replace("/", ""), result.board.tiles
        misread = [
            tile for tile, one, other in zip(tiles, covers_of(result), truth, strict=True) if one != other
        ]
        assert all(tile.doubtful or tile.state == "unseen" for tile in misread), label["photo"]
        assert (result.source, result.key_card and result.key_card.layout) == (
            "screen",
            label.get("key_card"),
        )
        exact += not misread and [n for n, tile in enumerate(tiles) if tile.token] == label.get("tokens", [])
    assert exact == 13


def test_hard_real_screens_get_the_right_answer(shared):
    right = 0
    for label in json.loads((shared / "hard-screens/labels.json").read_text("utf-8")):
        try:
            result = scan(shared / "hard-screens" / label["photo"], words=False)
        except KeyspotterError as error:
            right += not label["board"] and error.code == "unsupported_board"
            continue
        assert result.source == "screen", label["photo"]
        if label.get("key_card"):
            pairs = zip(covers_of(result), label["board"].replace("/", ""), strict=True)
            assert not any(said in COLOURS and truth == "." for said, truth in pairs), label["photo"]
        right += (str(result.board.as_board()), key_of(result)) == (label["board"], label.get("key_card"))
    assert right >= 12


@pytest.mark.parametrize(
    ("name", "original"),
    [
        ("desktop-dark-late.png", "horsepaste-dark-guesser-late.png"),
        ("phone-dark-late.png", "horsepaste-dark-guesser-late.png"),
        ("long-duet.png", "official-duet-side-a.jpg"),
        ("hdr-pq-spymaster.png", "official-spymaster-late.jpg"),
    ],
)
def test_a_real_screen_reads_the_same_however_it_was_captured(shared, name, original):
    one, other = (
        scan(path, words=False)
        for path in (shared / "hard-screens/composed" / name, shared / "screens" / original)
    )
    assert (one.source, covers_of(one), key_of(one)) == ("screen", covers_of(other), key_of(other))


def chances_of(key):
    return np.eye(len(COLOURS))[[COLOURS.index(letter) for letter in key]]


def evidence(key, spymaster=1.0, covered_for_guessers=FRESH):
    covered = np.column_stack([[cover != "." for cover in covered_for_guessers], np.zeros(25)])
    return Evidence(covered, chances_of(key), np.zeros(25), np.zeros(25), spymaster, duet=0)


def test_a_cover_that_may_be_a_tint_does_not_show_its_colour():
    seen = evidence(KEY)
    seen.covered[[0, 3], 1] = 0.8, 0.3
    chances = weigh(seen).chances
    assert not chances[:, HIDDEN + 1 : UNSEEN].any()
    assert chances[[0, 3]].argmax(axis=1).tolist() == [UNSEEN, HIDDEN]


@pytest.mark.parametrize("covered", [0.02, 0.4, 0.85])
def test_no_doubt_points_to_the_assassin_in_a_spymasters_view(covered):
    seen, tile = evidence(KEY), KEY.index("A")
    seen.covered[tile, 1] = covered
    chances = weigh(seen).chances
    assert (chances == chances[tile]).all()


def test_a_view_that_may_be_the_spymasters_shows_no_colour():
    plain, unsure = (weigh(evidence(KEY, spymaster, COVERS)) for spymaster in (0, 0.3))
    assert (plain.chances.argmax(axis=1) != HIDDEN).tolist() == [cover != "." for cover in COVERS]
    assert not unsure.chances[:, HIDDEN + 1 : UNSEEN].any()
    assert (plain.may_show_key, unsure.may_show_key) == (False, True)


def test_a_whole_key_is_never_reported_as_covers():
    verdict = weigh(evidence(KEY, spymaster=0.05, covered_for_guessers=KEY.replace("N", ".")))
    assert (verdict.key.layout, set(verdict.chances.argmax(axis=1))) == (KEY, {HIDDEN})
    assert not could_be_covers(DUET_KEY.replace("N", "."), DUET)
    assert could_be_covers(COVERS, CLASSIC)


def test_the_counts_settle_a_doubt_but_not_a_plain_colour():
    seen = evidence(KEY)
    seen.colours[0] = 0.4, 0, 0.6, 0, 0
    assert weigh(seen).key.layout == KEY
    assert weigh(evidence(f"N{KEY[1:]}")).key.layout == f"N{KEY[1:]}"


def test_the_counts_weigh_a_keys_doubtful_tiles_as_a_full_search_does(monkeypatch):
    monkeypatch.setattr(Weighing, "HOUSE_RULE", 1e-12)
    weights, doubtful = chances_of(DUET_KEY), [0, 1, 2, 4]
    weights[doubtful] = np.random.default_rng(0).dirichlet(np.full(5, 30), 4)
    expected = np.zeros((4, 5))
    for letters in set(permutations("GNNA")):
        expected += chances_of(letters) * (weights[doubtful] * chances_of(letters)).sum(axis=1).prod()
    key = fit_key(weights, np.ones(25), DUET)
    assert key.fit == pytest.approx(expected[0].sum(), rel=1e-4)
    assert key.chances[doubtful] == pytest.approx(expected / expected[0].sum(), abs=1e-4)


def test_a_summary_keeps_the_colour_of_a_hairline():
    crops = np.full((1, 64, 96, 3), 240, np.uint8)
    crops[0, :, 5] = (200, 0, 0)
    assert summarise(crops)[0, 0, 1].tolist() == [[230, 180, 180], [200, 0, 0], [240, 240, 240]]
