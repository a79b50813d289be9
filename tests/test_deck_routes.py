"""Teaching the server a box: reading photos, checking a draft, and saving it."""

from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from keyspotter.assistant.deck_import import draft
from keyspotter.assistant.decks.store import load_deck, user_deck_folder, user_decks
from keyspotter.engine.board import Key
from keyspotter.training.key_sheet import render_key_sheet
from keyspotter.training.labelling import jpeg

BASE = load_deck()
KEYS = [
    Key("".join(np.random.default_rng(seed).permutation(list(BASE.cards[0].key.tiles)))) for seed in range(8)
]
"""Of another box."""


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("KEYSPOTTER_DATA", str(tmp_path / "data"))


@pytest.fixture
def send(client):
    """Each photo is a list of keys, or of cards as the route takes them."""

    def post(*photos, name="box", save=True, **fields):
        cards = [[c if isinstance(c, dict) else {"layout": str(c)} for c in photo] for photo in photos]
        return client.post("/api/decks", json={"name": name, "photos": cards, "save": save, **fields}).json()

    return post


def statuses(result):
    return [[card["status"] for card in photo] for photo in result["photos"]]


def saved_keys(name="box"):
    return [card.key for card in load_deck(name).cards]


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_photo_is_read_and_not_kept_and_its_cards_can_be_played(client, send, tmp_path):
    ten_reds = BASE.cards[1].key.tiles.replace("N", "R", 1)
    photo = jpeg(render_key_sheet([KEYS[0].tiles, ten_reds], 1, size=(900, 600)))
    good, bad = client.post("/api/key-cards", files={"photo": photo}).json()["cards"]
    assert (good["reason"], good["doubtful"], bad["supported"]) == (None, [], True)
    assert "9, 8, 7 and 1" in bad["reason"]
    assert good["picture"].startswith("data:image/jpeg;base64,/9j/")
    assert files(tmp_path) == []

    result = send([good["layout"], {"layout": bad["layout"], "keep": False}], name=" Anna’s Box ", box=1)
    assert (result["deck"], statuses(result), result["warnings"]) == (
        "annas box",
        [["added", "left_out"]],
        [],
    )
    assert load_deck("annas box").title == "Anna’s Box"
    assert [path.name for path in files(tmp_path) if path.stat().st_size] == ["annas box.json"]
    solved = client.post("/api/solve", json={"board": str(KEYS[0]), "deck": "annas box"}).json()
    assert solved["card"] == 1


def test_a_photo_with_no_key_card_says_what_to_do(client):
    blank = cv2.imencode(".jpg", np.full((300, 400, 3), 128, np.uint8))[1].tobytes()
    assert "face up" in client.post("/api/key-cards", files={"photo": blank}).json()["error"]["message"]
    assert client.post("/api/key-cards", files={"photo": b"words"}).json()["error"]["code"] == "not_an_image"


def test_a_check_says_what_saving_would_do_and_writes_nothing(send, tmp_path):
    photos = KEYS[:2], [KEYS[1].turned(), KEYS[2]]
    checked = send(*photos, save=False)
    assert statuses(checked) == [["added", "added"], ["repeated", "added"]]
    assert statuses(send(*photos, save=False, name="")) == statuses(checked)
    assert files(tmp_path) == []
    assert send(*photos) == checked


def test_a_deck_is_only_ever_added_to(send):
    send(KEYS[:3], box=6)
    result = send(
        [KEYS[2].turned(2), {"layout": str(KEYS[0]), "keep": False}, KEYS[3]], name="BOX", replace=True
    )
    assert (statuses(result), result["had"], result["box"]) == ([["known", "left_out", "added"]], 3, 6)
    assert send()["total"] == 4
    assert saved_keys() == KEYS[:4]


def test_saves_at_once_lose_no_card(send):
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda key: send([key])["total"], KEYS)) == list(range(1, 9))
    assert set(saved_keys()) == set(KEYS)


@pytest.mark.parametrize("known", [KEYS[0], BASE.cards[0].key], ids=["an earlier photo", "the base deck"])
def test_dropping_the_card_that_shows_a_mirror_does_not_let_the_others_in(send, known):
    result = send([KEYS[0]], [{"layout": str(known.mirrored()), "keep": False}, KEYS[1].mirrored()])
    assert statuses(result) == [["added"], ["mirrored", "mirrored"]]
    assert saved_keys() == KEYS[:1]


def test_a_standard_box_is_named_before_it_is_saved(send):
    result = send([card.key for card in BASE.cards[:3]], save=False)
    assert [warning["code"] for warning in result["warnings"]] == ["deck_incomplete", "standard_box"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        *(({"name": name}, "Use letters") for name in ("../up", "a/b", "a\\b", "c:d", "box.json", "a\0")),
        ({"name": " Base"}, "comes with Keyspotter"),
        ({"name": "none"}, "comes with Keyspotter"),
        ({"name": "NUL"}, "device"),
        ({"name": "𠀀" * 64}, "shorter"),
        ({"name": " "}, "no name"),
        ({"box": 0}, "Count them"),
        ({"box": 1}, "has 2 cards"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(send, tmp_path, fields, cause):
    error = send(KEYS[:2], **fields)["error"]
    assert error["code"] == "bad_deck" and cause in error["message"]
    assert files(tmp_path) == []


def test_only_whole_keys_are_saved(send, tmp_path):
    assert send([KEYS[0], "R" * 25])["error"]["message"].startswith("Card 2 of photo 1: The key has 25 red")
    assert "no card to save" in send([{"layout": "R" * 25, "keep": False}])["error"]["message"]
    assert files(tmp_path) == []


def test_a_faulty_deck_is_left_alone(send):
    send(KEYS[:1])
    path = user_decks()["box"]
    path.write_text(edited := path.read_text()[:-9])
    assert "box.json" in send(KEYS[1:3])["error"]["message"]
    assert path.read_text() == edited


def test_decks_and_their_cards_are_bounded(send, monkeypatch):
    monkeypatch.setattr(draft, "MOST_DECKS", 2)
    monkeypatch.setattr(draft, "MOST_CARDS", 3)
    send(KEYS[:2])
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda name: send(KEYS[:1], name=name), "abcd"))
    assert sum("already holds 2 decks" in str(reply) for reply in replies) == 3
    before = files(user_deck_folder())
    assert "error" in send(KEYS[:1], name="another")
    assert files(user_deck_folder()) == before
    assert statuses(send(KEYS[1:4])) == [["known", "added", "full"]]
    assert saved_keys() == KEYS[:3]
