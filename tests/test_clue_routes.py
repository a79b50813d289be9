"""Guesses and clues through the routes and the commands, with the real word model."""

import json

import pytest
from clues_support import KEY, RED, TABLE, WORDS, covering, word_model  # noqa: F401

pytestmark = pytest.mark.usefixtures("word_model")

SWEDISH = ["Slott", "Häst", "Kyrka", "Lök", "Bro", "Sked", "Orm", "Bank"]
BLUE = ["PIANO", "DOCTOR", "MOON", "SNOW", "FLUTE", "NURSE", "STAR", "CHAIR"]


@pytest.fixture(autouse=True)
def _no_language_model(monkeypatch):
    monkeypatch.delenv("KEYSPOTTER_LLM_URL", raising=False)


@pytest.fixture
def post(client):
    def answer(path, **body):
        reply = client.post(f"/api/{path}", json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    return answer


def codes(result):
    return [warning["code"] for warning in result["warnings"]]


@pytest.mark.parametrize(
    ("clue", "words", "expected"),
    [
        ("hospital", WORDS, {"DOCTOR", "NURSE"}),
        ("Instruments", WORDS, {"PIANO", "FLUTE"}),
        ("dessert", "ice cream; glove; train", {"ICE CREAM"}),
        ("sci-fi", ["robot", "bread", "chair"], {"ROBOT"}),
        ("007", ["spy", "bread", "whale"], {"SPY"}),
        ("marsupial", ["wombat", "spreadsheet", "kombucha"], {"WOMBAT"}),
    ],
)
def test_guess_finds_the_meant_words(post, clue, words, expected):
    ranking = post("guess", clue=clue, words=words)["ranking"]
    assert {ranked["word"] for ranked in ranking[: len(expected)]} == expected
    chances = [ranked["chance"] for ranked in ranking]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)


def test_a_words_chance_does_not_depend_on_the_order(post):
    forward, backward = (
        post("guess", clue="ocean", words=words)["ranking"] for words in (WORDS, WORDS[::-1])
    )
    assert [r["chance"] for r in forward] == pytest.approx([r["chance"] for r in backward], abs=1e-5)


@pytest.mark.parametrize("clue", ["🙂", "?", "海", "<b>", "\u0301"])
def test_any_clue_is_ranked_with_a_warning(post, clue):
    result = post("guess", clue=clue, words=["ship", "ёж"], number=9)
    assert len(result["ranking"]) == 2
    assert "unknown_words" in codes(result)


def test_other_languages_and_slips_are_pointed_out(post):
    assert codes(post("guess", clue="djur", words=SWEDISH)) == ["not_english"]
    assert codes(post("guess", clue="hospitl", words=WORDS)) == ["respelt"]
    assert codes(post("guess", clue="hospital", words=WORDS)) == []


def test_guess_with_a_board_combines_both_kinds_of_evidence(post):
    words, board = [None, None, *WORDS[2:]], "R" + "." * 24
    result = post("guess", clue="hospital", number=2, words=words, board=board, team="red", start="red")
    tiles = {odds["tile"]: odds for odds in result["tiles"]}
    solved = post("solve", board=board, start="red")["chances"]
    assert sorted(tiles) == list(range(1, 25))
    assert all(odds["layout_chance"] == pytest.approx(solved[tile]["red"]) for tile, odds in tiles.items())
    assert all(tiles[tile]["chance"] > tiles[tile]["layout_chance"] + 0.1 for tile in (3, 16))
    assert sum(odds["chance"] for odds in tiles.values()) == pytest.approx(8, abs=1e-4)
    assert sum(odds["assassin"] for odds in tiles.values()) == pytest.approx(1, abs=1e-4)
    assert codes(result) == ["words_missing"]


def test_clues_are_ranked_and_groups_cover_my_words_once(post):
    result = post("clues", **TABLE)
    wins = [clue["win_chance"] for clue in result["clues"]]
    assert len(wins) == 5
    assert wins == sorted(wins, reverse=True)
    assert {"LION", "TIGER"} <= set(result["clues"][0]["targets"])
    assert sorted(word for group in result["groups"] for word in group["targets"]) == sorted(RED)
    assert len({group["word"] for group in result["groups"]}) == len(result["groups"]) <= 6
    for clue in result["clues"] + result["groups"]:
        assert clue["number"] == len(clue["targets"]) == len(clue["chances"])
        assert clue["danger"]["word"] in set(WORDS) - set(RED)
        assert all(word in clue["explanation"] for word in clue["targets"])


def test_another_clue_keeps_the_group(post):
    first = post("clues", **TABLE, targets=["lion", "Tiger"])
    said = [clue["word"].lower() for clue in first["clues"]]
    second = post("clues", **TABLE, targets=["lion", "tiger"], exclude=said)
    assert not {clue["word"].lower() for clue in second["clues"]} & set(said)
    assert all(set(clue["targets"]) == {"LION", "TIGER"} for clue in first["clues"] + second["clues"])
    assert second["groups"] == second["clues"][:1]


def test_it_reaches_further_when_behind(post):
    found = ["LION", "TIGER", "SPIDER", "GOLD", "GLOVE", "ROBOT"]
    ahead, behind = (
        post("clues", **TABLE, board=covering(found + lost))["clues"][0] for lost in ([], BLUE[1:])
    )
    assert behind["number"] == 3 >= ahead["number"]
    assert behind["win_chance"] < ahead["win_chance"]


def test_trying_an_offered_clue_gives_the_same_figures(post):
    offered = post("clues", **TABLE)["clues"][0]
    tried = post("clues/try", **TABLE, clue=offered["word"], number=offered["number"])
    assert tried["legal"]
    assert tried["clue"] == offered | {"source": "player"}


def test_trying_shows_the_assassin_and_the_rules(post):
    tried = post("clues/try", **TABLE, clue="bakery")
    assert tried["ranking"][0]["role"] == tried["clue"]["danger"]["role"] == "assassin"
    assert tried["clue"]["assassin_risk"] > 0.4
    assert "SNOW" in post("clues/try", **TABLE, clue="snowy")["objection"]
    assert post("clues/try", **TABLE, clue="snowy", board=covering(["SNOW"]))["legal"]
    assert (tried["caution"], post("clues/try", **TABLE, clue="hong kong")["legal"]) == (None, False)
    assert post("clues/try", **TABLE, clue="hong kong", two_word_names=True)["legal"]
    assert "LION" in post("clues/try", **TABLE, clue="million")["caution"]


@pytest.mark.parametrize(
    ("path", "change", "code", "named"),
    [
        ("clues", {"words": WORDS[:24]}, "bad_words", "24 words"),
        ("clues", {"words": [*WORDS[:24], "wave"]}, "bad_words", "WAVE is repeated"),
        ("clues", {"words": [None, *WORDS[1:]]}, "bad_words", "Word 1 is blank"),
        ("clues", {"targets": ["piano"]}, "bad_words", "PIANO is not one of your"),
        ("clues", {"key": "R" * 25}, "bad_board", "25 red"),
        ("clues", {"board": "B" + "." * 24}, "bad_board", "A1 is blue on the board but red"),
        ("clues", {"board": covering(["BREAD"])}, "bad_board", "assassin is covered"),
        ("clues", {"board": covering(BLUE)}, "bad_board", "Every blue word"),
        ("clues", {"accuracy": 2}, "bad_request", "accuracy"),
        ("clues/try", {"clue": "sea", "number": 10}, "bad_request", "1 to 9"),
        ("guess", {"clue": " "}, "bad_words", "clue is blank"),
        ("guess", {"clue": "sea", "words": ["ship"]}, "bad_words", "2 to 25"),
        ("guess", {"clue": "sea", "board": "." * 25, "team": None}, "bad_request", "which team"),
        ("guess", {"clue": "sea", "board": KEY}, "bad_board", "Every tile is covered"),
    ],
)
def test_bad_input_is_named(client, path, change, code, named):
    reply = client.post(f"/api/{path}", json=TABLE | change)
    assert 400 <= reply.status_code < 500
    assert reply.json()["error"]["code"] == code
    assert named in reply.json()["error"]["message"]


def test_the_commands_give_what_the_routes_give(cli, post, tmp_path):
    (tmp_path / "words.txt").write_text("\r\n".join(WORDS).lower(), encoding="utf-16")
    _, out, _ = cli("clues", "--words", tmp_path / "words.txt", "--key", KEY, "--team", "RED", "--json")
    assert json.loads(out) == post("clues", **TABLE)
    _, out, _ = cli("guess", "ocean", "--words", "; ".join(WORDS), "--json")
    assert json.loads(out) == post("guess", clue="ocean", words=WORDS)


def test_the_commands_print_words_as_text(cli):
    status, out, _ = cli("guess", "ocean", "--words", "x[bold]ship,piano")
    assert (status, "X[BOLD]SHIP" in out) == (0, True)
    _, out, _ = cli("clues", "--words", ",".join(WORDS), "--key", KEY, "--team", "red", "--try", "lions")
    assert "Not legal: LIONS is a form of LION" in out
