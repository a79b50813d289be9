"""The optional language model, against a fake on loopback."""

import base64
import json
import logging
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import pytest
from clues_support import RED, TABLE, word_model  # noqa: F401
from keyspotter.assistant import scan
from keyspotter.assistant.evaluation.evaluate import SAMPLES
from keyspotter.errors import LanguageModelError
from keyspotter.vision.words.by_language_model import can_read_cards, read_cards

SECRET = "sk-test-0123456789"
GROUPS = [
    {"reason": f"big cats {SECRET}", "words": ["LION", "TIGER"]},
    {"reason": "", "words": ["LION", "SHIP"]},
]


def said(content):
    text = content if isinstance(content, str) else json.dumps(content)
    return 200, json.dumps({"choices": [{"message": {"content": text}}]})


def answering(*clues):
    """Groups as GROUPS does, and gives the same clues for every group."""
    return lambda body: said(
        {"groups": GROUPS} if body["response_format"]["json_schema"]["name"] == "Groups" else {"clues": clues}
    )


class Fake(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers["Authorization"], body))
        answer = self.server.answer(body)
        if answer == "stall":
            self.server.finished.wait(30)
        elif answer != "hang up":
            self.send_response(answer[0])
            self.end_headers()
            self.wfile.write(answer[1].encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def fake(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Fake) as server:
        server.asked, server.finished = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        settings = {"URL": f"http://127.0.0.1:{server.server_port}/v1/", "MODEL": "m", "VISION_MODEL": "v"}
        for name, value in (settings | {"KEY": SECRET, "TIMEOUT": "30"}).items():
            monkeypatch.setenv(f"KEYSPOTTER_LLM_{name}", value)
        monkeypatch.setenv("NO_PROXY", "*")
        yield server
        server.finished.set()
        server.shutdown()


@pytest.fixture
def ask(client, word_model, caplog):  # noqa: F811
    def clues(**change):
        with caplog.at_level(logging.DEBUG):
            reply = client.post("/api/clues", json=TABLE | change)
        assert SECRET not in reply.text + caplog.text + client.get("/api/clues/model").text
        return reply.json()

    return clues


def test_its_groups_and_clues_are_checked_scored_and_completed(fake, ask):
    fake.answer = answering("lions", "jungle", "bakery")
    result = ask()
    [advised] = [group for group in result["groups"] if group["source"] == "language_model"]
    assert (advised["word"], set(advised["targets"])) == ("JUNGLE", {"LION", "TIGER"})
    assert "big cats" in advised["explanation"]
    assert sorted(word for group in result["groups"] for word in group["targets"]) == sorted(RED)
    assert "SHIP were too unlikely" in result["warnings"][0]["message"]
    assert {(path, key) for path, key, _ in fake.asked} == {("/v1/chat/completions", f"Bearer {SECRET}")}
    assert [json.loads(body["messages"][-1]["content"])["targets"] for *_, body in fake.asked[1:]] == [
        ["LION", "TIGER"],
        ["SHIP"],
    ]


FAULTS = {
    "error": (lambda _: (500, SECRET), "answered 500"),
    "wrong key": (lambda _: (401, f"Bad key {SECRET}"), "KEYSPOTTER_LLM_KEY"),
    "hang up": (lambda _: "hang up", "could not be reached"),
    "stall": (lambda _: "stall", "took over 0.5 seconds"),
    "html": (lambda _: (200, "<html>"), "made no sense"),
    "prose": (lambda _: said("Sure! Here are some clues"), "made no sense"),
    "no content": (lambda _: (200, '{"choices": [{"message": {"content": null}}]}'), "made no sense"),
    "endless": (lambda _: said("x" * 300_000), "too long"),
    "their word": (lambda _: said({"groups": [{"reason": "", "words": ["BREAD"]}]}), "made no sense"),
    "illegal": (answering("tiger", "big cats", "catzilla"), "not legal"),
    "assassin": (answering("bakery"), "too unlikely"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_falls_back_on_the_local_clues_and_says_so(fake, ask, monkeypatch, fault):
    fake.answer, named = FAULTS[fault]
    if fault == "stall":
        monkeypatch.setenv("KEYSPOTTER_LLM_TIMEOUT", "0.5")
    result = ask()
    [warning] = result["warnings"]
    assert warning["code"] == "language_model_failed"
    assert named in warning["message"]
    assert {clue["source"] for clue in result["clues"] + result["groups"]} == {"local"}
    assert sorted(word for group in result["groups"] for word in group["targets"]) == sorted(RED)


def test_it_is_off_by_default_and_no_request_turns_it_on(fake, ask, monkeypatch):
    assert ask(language_model=False)["warnings"] == []
    monkeypatch.delenv("KEYSPOTTER_LLM_URL")
    address = f"http://127.0.0.1:{fake.server_port}/v1"
    assert ask(language_model=True, url=address, llm_url=address)["warnings"] == []
    assert not can_read_cards()
    assert fake.asked == []


def test_cards_are_read_one_by_one(fake):
    replies = [
        said({"word": "ёж"}),
        said({"word": None}),
        (500, ""),
        said({"word": "<b>"}),
        said({"word": "किला"}),
    ]

    def answer(body):
        picture = body["messages"][0]["content"][1]["image_url"]["url"]
        return replies[base64.b64decode(picture.removeprefix("data:image/jpeg;base64,"))[0]]

    fake.answer = answer
    assert can_read_cards()
    assert read_cards([bytes([n]) for n in range(5)]) == ["ЁЖ", None, None, None, "किला"]
    assert {body["model"] for *_, body in fake.asked} == {"v"}
    with pytest.raises(LanguageModelError, match="answered 500"):
        read_cards([bytes([2])])


def test_a_scan_asks_the_vision_model_only_for_words_that_it_cannot_read(fake):
    fake.answer = lambda _: said({"word": "ёж"})
    photo = SAMPLES / "midgame.jpg"
    assert "ЁЖ" not in {tile.word for tile in scan(photo).board.tiles}
    assert fake.asked == []

    illegible = cv2.imencode(".jpg", cv2.GaussianBlur(cv2.imread(str(photo)), (0, 0), 4))[1].tobytes()
    result = scan(illegible)
    assert all((tile.word == "ЁЖ") == (tile.state == "hidden") for tile in result.board.tiles)
    assert len(fake.asked) == 16

    fake.answer = lambda _: (500, "")
    result = scan(illegible)
    assert {tile.word for tile in result.board.tiles} == {None}
    assert {"words_unreadable", "language_model_failed"} <= {warning.code for warning in result.warnings}
    assert result.deduction.card == 22
