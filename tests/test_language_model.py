"""The optional language model, against a fake on loopback."""

import base64
import json
import logging
import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import pytest
from clues_support import RED, TABLE, word_model  # noqa: F401
from keyspotter.assistant import scan
from keyspotter.errors import LanguageModelError
from keyspotter.evaluation.evaluate import SAMPLES
from keyspotter.seam.caller import CALLER_LEFT
from keyspotter.vision.words.by_language_model import can_read_cards, read_cards

SECRET = "sk-test-0123456789"
GROUPS = [
    {"reason": f"big cats {SECRET}", "words": ["LION", "TIGER"]},
    {"reason": "", "words": ["LION", "SHIP"]},
]


CATS = {"targets": ["lion", "tiger"]}
JUNGLE = '{"clues": ["jungle"]}'


def said(content, finish="stop", **more):
    text = json.dumps(content) if isinstance(content, dict) else content
    return 200, json.dumps({"choices": [{"message": {"content": text, **more}, "finish_reason": finish}]})


def refused(status, message, **headers):
    return status, json.dumps({"error": {"message": f"{message} {SECRET}"}}), headers


def failed_late(code, in_choice=False):
    """As OpenRouter reports what goes wrong once a model has begun."""
    error = {"error": {"code": code, "message": f"Provider returned error {SECRET}"}}
    return 200, json.dumps({"choices": [{"message": {"content": "{"}, **error}]} if in_choice else error)


def answering(*clues):
    """Groups as GROUPS does, and gives the same clues for every group."""
    return lambda body: said(
        {"groups": GROUPS} if body["response_format"]["json_schema"]["name"] == "Groups" else {"clues": clues}
    )


class Fake(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers["Authorization"], body))
        self.server.headers = self.headers
        answer = self.server.answer(body)
        if answer == "stall":
            self.server.finished.wait(30)
        elif answer != "hang up":
            self.send_response(answer[0])
            for name, value in dict(*answer[2:]).items():
                self.send_header(name.replace("_", "-"), value)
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
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setattr("keyspotter.seam.laptop.chat._dialects", {})
        monkeypatch.setattr("openai._base_client.INITIAL_RETRY_DELAY", 0.001)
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
    "hang up": (lambda _: "hang up", "hung up"),
    "no model": (lambda _: refused(404, "model 'm' not found"), "no such model"),
    "no path": (lambda _: (404, "404 page not found"), "ends in /v1"),
    "no credit": (lambda _: refused(429, "insufficient_quota"), "no credit"),
    "long wait": (lambda _: refused(429, "Slow down", Retry_After="120"), "in 120 seconds"),
    "ever busy": (lambda _: refused(503, "Loading model", Retry_After="0"), "still loading"),
    "provider down": (lambda _: failed_late(502), "reported error 502: the model or its provider is down"),
    "broke off": (lambda _: failed_late("server_error", in_choice=True), "then reported error 502"),
    "late, no credit": (lambda _: failed_late(402), "reported error 402: the account has no credit"),
    "moved": (lambda _: (307, "", {"Location": "/elsewhere"}), "has moved"),
    "refusal": (lambda _: said(None, refusal="No."), "declined"),
    "cut off": (lambda _: said('{"groups": [{"rea', "length"), "cut off"),
    "only thought": (lambda _: said("", "length", reasoning=json.dumps({"groups": GROUPS})), "REASONING"),
    "open thought": (lambda _: said("<think>Let me see", "length"), "thinking"),
    "stall": (lambda _: "stall", "took over 0.5 seconds"),
    "html": (lambda _: (200, "<html>"), "made no sense"),
    "prose": (lambda _: said("Sure! Here are some clues"), "made no sense"),
    "no content": (lambda _: (200, '{"choices": [{"message": {"content": null}}]}'), "was empty"),
    "endless": (lambda _: said("x" * 300_000), "too long"),
    "their word": (lambda _: said({"groups": [{"reason": "", "words": ["BREAD"]}]}), "none of your words"),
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


def advised(result):
    return [clue["word"] for clue in result["groups"] if clue["source"] == "language_model"]


@pytest.mark.parametrize(
    "reply",
    [
        said('<think>Perhaps {"clues": ["bakery"]}? No.</think>\n' + JUNGLE),
        said("Perhaps {bakery}.</think>" + JUNGLE),
        said(JUNGLE, reasoning_content='{"clues": ["bakery"]}'),
        said("", reasoning_content=JUNGLE),
        said(None, reasoning=JUNGLE),
        said(f"Here you are:\n```json\n{JUNGLE}\n```\nGood luck!"),
        said([{"type": "text", "text": JUNGLE}]),
        said({"clues": ["tiger", "lions", "bakery", "jungle"], "why": "cats"}),
    ],
)
def test_the_answer_is_found_wherever_a_model_puts_it(fake, ask, reply):
    fake.answer = lambda _: reply
    assert advised(ask(**CATS)) == ["JUNGLE"]


def test_a_stray_word_does_not_spoil_the_groups(fake, ask):
    groups = [{"reason": "x" * 500, "words": ["BREAD", "lion", "Tiger", "LION"]}]
    fake.answer = lambda body: said({"groups": groups, "clues": ["jungle"]})
    assert advised(ask()) == ["JUNGLE"]


def test_fields_that_a_server_refuses_are_dropped_once_and_for_all(fake, ask):
    def reasoning_model(body):
        if "max_tokens" in body:
            return refused(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return refused(400, "Unsupported value: 'temperature' does not support 0.2 with this model.")
        if body["response_format"]["type"] == "json_schema":
            return refused(400, "This response_format type is unavailable now")
        return said(JUNGLE)

    fake.answer = reasoning_model
    assert advised(ask(**CATS)) == advised(ask(**CATS)) == ["JUNGLE"]
    first, *_, last = bodies = [body for *_, body in fake.asked]
    assert len(bodies) == 5
    assert first["max_tokens"] == last["max_completion_tokens"] > 2000


def test_thinking_is_limited_only_on_request(fake, ask, monkeypatch):
    fake.answer = lambda _: said(JUNGLE)
    ask(**CATS)
    monkeypatch.setenv("KEYSPOTTER_LLM_REASONING", "None")
    ask(**CATS)
    assert [body.get("reasoning_effort") for *_, body in fake.asked] == [None, "none"]


@pytest.mark.parametrize("status", [408, 429, 502, 503])
def test_a_fault_that_may_pass_is_retried_even_inside_a_200(fake, status):
    replies = iter([refused(status, "Not now"), failed_late(status), said({"word": "ёж"})])
    fake.answer = lambda _: next(replies)
    assert read_cards([b""]) == ["ЁЖ"]


@pytest.mark.parametrize(
    "reply", [refused(429, "insufficient_quota"), refused(503, "Busy", Retry_After="60"), failed_late(401)]
)
def test_what_cannot_pass_in_time_is_asked_once(fake, reply):
    fake.answer = lambda _: reply
    with pytest.raises(LanguageModelError, match=r"no credit|in 60 seconds|refused the key"):
        read_cards([b""])
    assert len(fake.asked) == 1


@pytest.mark.parametrize("key", [SECRET, ""])
def test_nothing_that_is_meant_for_openai_is_sent(fake, monkeypatch, closed_port, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "WEBHOOK_SECRET"):
        monkeypatch.setenv(f"OPENAI_{name}", "theirs")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: Bearer theirs\nX-Api-Key: theirs")
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{closed_port}/v1")
    monkeypatch.setenv("KEYSPOTTER_LLM_KEY", key)
    fake.answer = lambda _: said({"word": "ёж"})
    assert read_cards([b""]) == ["ЁЖ"]
    assert "theirs" not in str(fake.headers)
    assert fake.headers["Authorization"] == (f"Bearer {key}" if key else None)


def test_a_whole_address_with_a_query_is_kept(fake, monkeypatch):
    path = "/v1/chat/completions?api-version=1"
    monkeypatch.setenv("KEYSPOTTER_LLM_URL", f"http://127.0.0.1:{fake.server_port}{path}")
    fake.answer = lambda _: said({"word": "ёж"})
    read_cards([b""])
    assert fake.asked[0][0] == path


def test_questions_stop_when_the_caller_leaves(fake):
    left = threading.Event()
    fake.answer = lambda _: left.set() or "stall"
    before = CALLER_LEFT.set(left)
    try:
        with pytest.raises(LanguageModelError, match="Nobody is waiting"):
            read_cards([b""] * 25)
    finally:
        CALLER_LEFT.reset(before)
    assert len(fake.asked) <= 4


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks"])
def test_a_proxy_never_catches_loopback(fake, ask, monkeypatch, closed_port, scheme):
    fake.answer = lambda _: said(JUNGLE)
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{closed_port}")
    assert advised(ask(**CATS)) == ["JUNGLE"]


def test_any_other_address_goes_through_the_proxy(fake, ask, monkeypatch, closed_port):
    fake.answer = lambda _: said(JUNGLE)
    monkeypatch.setenv("KEYSPOTTER_LLM_URL", "http://model.invalid/v1")
    monkeypatch.setenv("ALL_PROXY", f"http://127.0.0.1:{fake.server_port}")
    assert advised(ask(**CATS)) == ["JUNGLE"]
    assert fake.asked[0][0] == "http://model.invalid/v1/chat/completions"
    for scheme, cause in (("socks5", "proxy did not get through"), ("socks", "proxy cannot be used")):
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{closed_port}")
        assert cause in ask(**CATS)["warnings"][0]["message"]


def test_a_wrong_address_is_named(fake, ask, monkeypatch, closed_port):
    for url, cause in (
        (f"http://127.0.0.1:{closed_port}/v1", "nothing answers"),
        (f"127.0.0.1:{fake.server_port}/v1", "not an address"),
    ):
        monkeypatch.setenv("KEYSPOTTER_LLM_URL", url)
        assert cause in ask(**CATS)["warnings"][0]["message"]


GERMAN = """Welle Klavier Schiff Arzt Apfel Schloss Mond Zug Löwe Schnee Bank Flöte Roboter Brot Wal König
Pfleger Gold Tiger Stern Eis Spinne Stuhl Pilot Handschuh"""


def test_its_clue_in_a_known_language_is_checked(fake, ask):
    groups = [{"reason": "Katzen", "words": ["LÖWE", "TIGER"]}]
    fake.answer = lambda _: said({"groups": groups, "clues": ["Löwen", "cat", "Zoo"]})
    advised = [clue for clue in ask(words=GERMAN)["groups"] if clue["source"] == "language_model"]
    assert [(clue["word"], clue["unchecked"]) for clue in advised] == [("ZOO", False)]
    assert "language and script" in fake.asked[-1][2]["messages"][0]["content"]


def test_a_language_that_cannot_be_played_gets_only_unchecked_clues(fake, ask, cli):
    alone = ask(words=GERMAN, language="lb", language_model=False)
    assert (alone["clues"], alone["groups"]) == ([], [])
    assert [warning["code"] for warning in alone["warnings"]] == ["not_english"]

    groups = [{"reason": "Katzen", "words": ["LÖWE", "TIGER"]}]
    fake.answer = lambda _: said({"groups": groups, "clues": ["Löwen", "<b>", "große Katze", "Raubkatze"]})
    result = ask(words=GERMAN, language="lb")
    [clue] = result["clues"]
    assert (clue["word"], clue["targets"], clue["unchecked"]) == ("RAUBKATZE", ["LÖWE", "TIGER"], True)
    assert (clue["chances"], clue["win_chance"], clue["danger"]) == ([], None, None)
    assert "language and script" in fake.asked[-1][2]["messages"][0]["content"]
    status, out, _ = cli(
        "clues", "--language", "lb", "--words", GERMAN, "--key", TABLE["key"], "--team", "red"
    )
    assert (status, "RAUBKATZE 2" in out, "Unchecked" in out) == (0, True, True)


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
