"""The chances on the other face of a Duet key, its deal, and its clues and guesses."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from clues_support import WORDS, word_model  # noqa: F401
from games_support import FACE, ONE_FACE, after, tiles_of
from keyspotter.assistant import (
    KeyspotterError,
    deal,
    duet_odds,
    guess,
    new_game,
    play,
    suggest_clues,
    try_clue,
)
from keyspotter.clues.guesser.partner import OtherFace
from keyspotter.engine.board import Board, Key
from keyspotter.engine.duet_race import PARTNERS, chance_to_finish
from keyspotter.engine.edition import DUET

PAIRS = {"G": (3, 1), "N": (5, 1), "A": (1, 1)}
"""By the rulebook: how many of my tiles of each kind are agents, and assassins, on the other face."""
ROLES = "GNA"


@cache
def backs_of(letter):
    """Every way in which the other face can fill my tiles of one kind."""
    size, (agents, assassins) = FACE.count(letter), PAIRS[letter]
    return [
        ["G" if at in green else "A" if at in black else "N" for at in range(size)]
        for green in combinations(range(size), agents)
        for black in combinations(sorted(set(range(size)) - set(green)), assassins)
    ]


def counted(allows):
    """[tile, role], by counting the faces that `allows(tile, letter)`. The three kinds are independent."""
    chances = np.zeros((25, 3))
    for letter in ROLES:
        tiles = tiles_of(FACE, letter)
        fitting = np.array([back for back in backs_of(letter) if all(map(allows, tiles, back))])
        chances[tiles] = np.transpose([(fitting == role).mean(axis=0) for role in ROLES])
    return chances


def as_array(chances):
    return np.array([[tile.agent, tile.bystander, tile.assassin] for tile in chances])


@pytest.mark.parametrize("seed", range(12))
def test_the_chances_agree_with_a_count_of_all_the_faces(seed):
    dice, position = np.random.default_rng(seed), new_game("duet", key=FACE, words=WORDS)
    back = "".join(
        np.concatenate([backs_of(letter)[dice.integers(len(backs_of(letter)))] for letter in ROLES])
    )
    picks, faces = {"me": [], "partner": []}, {"me": FACE.replace("/", ""), "partner": back}
    for tile in dice.integers(25, size=2 * seed).tolist():
        side = ("me", "partner")[dice.integers(2)]
        letter, covered = faces[side][tile], Board.parse(position.board, DUET).covered
        if letter != "A" and tile not in picks[side] + covered and position.turns_left > 1:
            picks[side].append(tile)
            move = {"type": "pick", "tile": tile, "side": side, "role": DUET.state_of[letter]}
            position = play(position.game, move)

    expected = counted(lambda tile, letter: tile not in picks["partner"] or letter == back[tile])
    asked = duet_odds(FACE, position.board, my_picks=picks["partner"], partner_picks=picks["me"])
    assert as_array(position.chances) == pytest.approx(expected)
    assert as_array(asked.chances) == pytest.approx(expected)

    board, own = position.board.replace("/", ""), faces["me"]
    by_covers = counted(lambda tile, letter: board[tile] in (".", letter) or board[tile] == own[tile] == "G")
    assert as_array(duet_odds(FACE, position.board).chances) == pytest.approx(by_covers)


def test_without_clues_the_guessers_chances_are_the_exact_ones():
    face = OtherFace(
        Board("G".ljust(25, "."), DUET), Key.parse(FACE, DUET), {1: "bystander", 9: "bystander"}, []
    )
    assert face.chances == pytest.approx(
        counted(lambda tile, letter: tile not in (1, 9) or letter == "N"), abs=1e-5
    )


def test_the_route_and_the_command_give_the_same(client, cli):
    reply = client.post("/api/duet", json={"key": FACE.lower(), "board": "." * 22 + "G.."}).json()
    assert reply["chances"][23] == {"agent": 0, "bystander": 0.5, "assassin": 0.5}
    status, out, _ = cli("duet", FACE, "--board", "." * 22 + "G..", "--my-picks", "a1")
    assert status == 0 and "0% / 50%" in out and "38% / 13%" in out


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"key": "G" + FACE[1:].replace("N", "G", 1)}, "10 agent"),
        ({"key": FACE.replace("G", "R")}, "Use G"),
        ({"key": FACE, "board": "." * 22 + "GG."}, "Only 1 of your assassins can be agent"),
        ({"key": FACE, "board": "G" * 16 + "." * 9}, "at most 15"),
        ({"key": FACE, "partner_picks": [0]}, "A1, which is agent on your face"),
    ],
)
def test_what_no_key_allows_is_refused(client, fields, cause):
    error = client.post("/api/duet", json=fields).json()["error"]
    assert error["code"] == "bad_board" and cause in error["message"]


def test_two_faces_of_different_keys_are_refused():
    with pytest.raises(KeyspotterError, match="not the two faces of one key"):
        new_game("duet", words=WORDS, key=FACE, other_key=FACE)


def test_a_deal_gives_each_side_a_code_with_its_own_face_alone(client, cli):
    dealt = client.post("/api/deal", json={"edition": "duet", "address": "https://a.example/"}).json()
    key, other = dealt["key"].replace("/", ""), dealt["other_key"].replace("/", "")
    pairs = list(zip(key, other, strict=True))
    assert {mine: (pairs.count((mine, "G")), pairs.count((mine, "A"))) for mine in ROLES} == PAIRS
    assert [dealt["qr_text"], dealt["other_qr_text"]] == [
        f"https://a.example/#duet={face}" for face in (key, other)
    ]
    assert dealt["qr"] != dealt["other_qr"] and deal().other_key is None
    assert "second player alone" in cli("deck", "deal", "--edition", "duet")[1]


def test_more_turns_and_fewer_agents_never_hurt():
    table = np.array(
        [[chance_to_finish(PARTNERS, agents, turns) for turns in range(12)] for agents in range(16)]
    )
    assert (
        (np.diff(table, axis=1) >= 0).all() and (np.diff(table, axis=0) < 0).all() and (table[0] == 1).all()
    )


@pytest.mark.usefixtures("word_model")
class TestWords:
    def test_clues_are_for_my_agents_and_mind_all_three_assassins(self, client):
        asked = {"edition": "duet", "words": WORDS, "key": FACE}
        clues = client.post("/api/clues", json=asked).json()["clues"]
        assert clues and {word for clue in clues for word in clue["targets"]} <= set(WORDS[:9])
        for clue in ("seat", "aviator", "mitten"):
            tried = client.post("/api/clues/try", json=asked | {"clue": clue, "number": 1}).json()
            assert tried["clue"]["assassin_risk"] > 0.4

    def test_a_clue_is_worth_the_chance_to_finish_in_time(self):
        def top(turns):
            board = "G" * 5 + "." * 4 + "G" * 5 + "." * 8 + "G.."
            return suggest_clues(WORDS, FACE, edition="duet", board=board, turns=turns).clues[0]

        assert top(1).win_chance < 0.4 < top(8).win_chance
        assert top(1).number > top(8).number

    def test_a_word_with_the_partners_token_is_no_danger_but_still_bars_clues(self):
        free, missed = (
            try_clue("frost", WORDS, FACE, edition="duet", number=1, partner_picks=picks)
            for picks in ([], [9])
        )
        assert (free.ranking[0].word, missed.ranking[-1].word) == ("SNOW", "SNOW")
        assert not try_clue("snowman", WORDS, FACE, edition="duet", partner_picks=[9]).legal

    def test_a_guess_joins_the_clue_to_my_face(self):
        def odds(word, **more):
            tiles = guess("aviator", WORDS, 1, edition="duet", key=FACE, **more).tiles
            return next((tile for tile in tiles if tile.word == word), None)

        assert odds("PILOT").chance > 2 / 3 and odds("PILOT").layout_chance == pytest.approx(1 / 3)
        assert odds("PILOT", board="." * 22 + "G..").chance < 1e-6
        assert odds("PILOT", my_picks=[23]) is None

    def test_a_guess_needs_no_face_and_no_teams(self, client):
        history = [{"clue": "ocean", "number": 2}, {"team": "me", "clue": "music", "number": 2}]
        asked = {"edition": "duet", "clue": "aviator", "number": 1, "words": WORDS, "history": history}
        assert client.post("/api/guess", json=asked).json()["ranking"][0]["word"] == "PILOT"
        tiles = client.post("/api/guess", json=asked | {"board": "." * 25}).json()["tiles"]
        assert {tile["earlier_clue"] for tile in tiles} == {None, "OCEAN"}

    def test_the_commands_take_the_edition(self, cli):
        table = ("--words", ",".join(WORDS), "--edition", "duet", "--key", FACE)
        assert "Pick PILOT" in cli("guess", "aviator", "--number", 1, *table)[1]
        assert "Best clues" in cli("clues", *table, "--turns", 4, "--partner-picks", "B5")[1]
        assert "No turns are left" in cli("clues", *table, "--turns", 0)[2]


def test_a_pick_that_no_other_face_allows_is_refused():
    moves = [{"type": "pick", "tile": tile, "side": "partner", "role": "agent"} for tile in range(4)]
    with pytest.raises(KeyspotterError, match=r"DOCTOR cannot be agent.*Only 3 of your agents"):
        after(ONE_FACE, *moves)
