import json
import subprocess
import sys
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from keyspotter.assistant.decks.store import load_deck
from keyspotter.assistant.solving.solve import solve
from keyspotter.engine.board import Board, BoardError
from keyspotter.engine.deduction import deduce, plain_odds
from keyspotter.engine.edition import CLASSIC
from keyspotter.engine.trust import _mean_weight, tile_fits

DECK = load_deck()
GAME = Board.parse("...R./.N.../.B.NB/R.RB./...B.")
KEY = "BNNRR/RNABN/RBBNB/RNRBR/RBNBR"
teams = st.sampled_from(["red", "blue"])


def showing(key, tiles):
    return Board("".join(letter if tile in tiles else "." for tile, letter in enumerate(key.tiles)))


def photo_of(board, confidence=1.0):
    return (
        np.eye(6)[[CLASSIC.states.index(state) for state in board.states]] * confidence + (1 - confidence) / 6
    )


def codes(deduction):
    return [warning.code for warning in deduction.warnings]


@pytest.mark.parametrize("turns", range(4))
def test_a_real_game_is_solved_from_any_seat(turns):
    found = solve(GAME.turned(turns))
    assert (found.status, found.card, found.key) == ("solved", 31, str(Board.parse(KEY).turned(turns)))
    assert found.trust > 0.99
    assert (found.certain, found.best_guess, found.warnings) == ([], None, [])


def test_a_fresh_board_leaves_every_layout():
    assert [solve(Board(), start).layouts for start in (None, "red", "blue")] == [160, 80, 80]
    assert solve("?" * 25) == solve("." * 25)


@given(st.sampled_from(DECK.layouts), st.sets(st.integers(0, 24), max_size=6), st.booleans(), teams)
def test_deduction_agrees_with_plain_counting(layout, tiles, start_known, team):
    start = layout.key.start if start_known else None
    keys = [other.key for other in DECK.layouts if start in (None, other.key.start)]
    keys = [key.states for key in keys if all(key.tiles[tile] == layout.key.tiles[tile] for tile in tiles)]
    counts = [
        {colour: [key[tile] for key in keys].count(colour) for colour in CLASSIC.roles} for tile in range(25)
    ]
    hidden = [tile for tile in range(25) if tile not in tiles]
    ranks = [
        (-counts[t][team], sum(n * n for n in counts[t].values()), counts[t]["assassin"], t) for t in hidden
    ]

    found = solve(showing(layout.key, tiles), start, team)
    assert found.layouts == len(keys)
    assert found.certain == [tile for tile in hidden if counts[tile][team] == len(keys)]
    assert found.best_guess == min(ranks)[-1]
    for chances, count in zip(found.chances, counts, strict=True):
        assert chances.model_dump() == pytest.approx({colour: n / len(keys) for colour, n in count.items()})


@given(st.text(".RBNA?", min_size=25, max_size=25), st.none() | teams, teams)
def test_any_board_gets_chances_that_add_up(tiles, start, team):
    found = deduce(Board(tiles), DECK, start, team)
    assert found.chances.sum(axis=1) == pytest.approx(np.ones(25))
    assert 0 <= found.trust <= 1


def test_advice_goes_on_after_the_assassin_and_ends_with_the_last_agent():
    assert solve(GAME.with_tile(7, "assassin"), team="red").certain == [4, 5, 10, 19, 20, 24]
    won = solve(KEY.replace("B", "."), team="red")
    assert (won.certain, won.best_guess) == ([], None)


def test_no_match_lists_exactly_the_corrections_that_restore_one():
    board = GAME.with_tile(3, "blue")
    found = solve(board, team="red")
    assert (found.status, found.trust, found.key, codes(found)) == ("no_match", 0, None, ["no_match"])
    assert (found.suspects[0].tile, found.suspects[0].state) == (3, "red")
    working = {(t, s) for t in range(25) for s in CLASSIC.states[:5] if solve(board.with_tile(t, s)).layouts}
    assert {(fix.tile, fix.state) for fix in found.suspects} == working
    assert found.chances[0].model_dump() == pytest.approx(
        dict(zip(CLASSIC.roles, plain_odds(board)[0], strict=True))
    )


def test_the_runner_up_of_a_doubtful_tile_is_the_first_suspect():
    board = GAME.with_tile(0, "bystander")
    reading = photo_of(board, 0.99)
    reading[0] = [0.4, 0, 0, 0.6, 0, 0]
    assert deduce(board, DECK, reading=reading).suspects[0] == (0, "hidden")


def test_impossible_counts_and_a_wrong_start_are_flagged():
    assert codes(solve("AA" + "." * 23)) == ["impossible_counts", "no_match"]
    assert codes(solve(GAME, "blue")) == ["no_match", "other_start"]


def test_plain_odds_weigh_the_unknown_start():
    assert plain_odds(Board("RRN" + "." * 22), "blue")[5] == pytest.approx(np.array([6, 9, 6, 1]) / 22)
    # One red cover makes a red start likelier by 9 to 8.
    assert plain_odds(Board("R" + "." * 24))[5, 0] == pytest.approx((9 * 8 + 8 * 7) / 17 / 24)


def test_no_deck_gives_the_plain_odds_without_complaint():
    found = solve(GAME, "red", "red", deck="none")
    assert (found.layouts, found.suspects, found.warnings, found.best_guess) == (0, [], [], None)
    assert found.chances[0].red == pytest.approx(6 / 16)


def test_a_doubtful_tile_weighs_layouts_but_does_not_change_the_count():
    board = Board.parse(".B.RR/.B.../R..../...../..B..")
    reading = photo_of(board)
    sure = solve(board, team="red", reading=reading)
    reading[3] = [0, 0.51, 0, 0.49, 0, 0]
    reading[4] = [0.49, 0.51, 0, 0, 0, 0]
    doubtful = solve(board, team="red", reading=reading)
    assert (doubtful.layouts, doubtful.key, doubtful.best_guess) == (1, sure.key, sure.best_guess)
    assert doubtful.trust < sure.trust - 0.1
    assert set(doubtful.certain) < set(sure.certain)


@pytest.mark.parametrize(
    "reading", [[[1.0] * 6] * 24, np.full((25, 6), np.nan), photo_of(Board()), [[1], []]]
)
def test_a_reading_that_does_not_fit_is_refused(reading):
    with pytest.raises(BoardError, match="reading"):
        solve(GAME, reading=reading)


def test_a_key_that_rests_on_four_reveals_gets_modest_trust():
    # The assassin is left out: foretelling its one tile is worth several reveals.
    boards = [(showing(layout.key, {0, 6, 13, 21}), layout.key.start) for layout in DECK.layouts]
    found = [solve(board, start) for board, start in boards if not board.count("assassin")]
    solved = [one for one in found if one.status == "solved"]
    assert np.mean([one.trust for one in solved]) < 0.87 and max(one.trust for one in solved) < 0.95
    assert all(codes(one) == ["key_unconfirmed"] * (one.trust <= 0.9) for one in solved)


def test_the_mean_weight_of_all_keys_matches_drawing_without_replacement():
    reading = photo_of(Board())
    reading[:3] = np.random.default_rng(0).dirichlet(np.ones(6), 3)
    fits = tile_fits(reading, 0.07)
    draws = permutations([0] * 9 + [1] * 8 + [2] * 7 + [3], 3)
    expected = np.mean([fits[0, a] * fits[1, b] * fits[2, c] for a, b, c in draws])
    assert _mean_weight(fits, CLASSIC.totals("red")) == pytest.approx(expected)


def test_photos_trust_right_keys_from_eight_reveals():
    rng = np.random.default_rng(1)
    boards = [
        showing(layout.key, set(rng.permutation(25)[:n])) for layout in DECK.layouts for n in (8, 9, 10)
    ]
    found = [solve(board, reading=photo_of(board, 0.995)) for board in boards]
    assert np.mean([one.trust > 0.9 for one in found if one.key]) >= 0.95


def test_a_sure_misread_in_a_photo_fakes_keys_but_not_trust_up_to_six_reveals():
    rng = np.random.default_rng(2)
    faked = []
    for layout in DECK.layouts:
        for reveals in (4, 5, 6):
            tiles = rng.permutation(25)[:reveals]
            wrong = "red" if layout.key.states[tiles[0]] != "red" else "bystander"
            board = showing(layout.key, set(tiles)).with_tile(tiles[0], wrong)
            found = solve(board, reading=photo_of(board))
            faked += [found.trust] if found.key else []
    assert len(faked) > 50 and max(faked) < 0.9


def test_the_command_and_the_route_give_the_same_answer(cli, client):
    status, out, _ = cli("solve", *str(GAME).lower().split("/"), "--team", "Red", "--json")
    reply = client.post("/api/solve", json={"board": str(GAME), "team": "Red"})
    assert status == 0 and json.loads(out) == reply.json() == solve(GAME, team="red").model_dump()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"board": "RB"}, "bad_board"),
        ({"board": str(GAME), "team": "green"}, "bad_request"),
        ({"board": str(GAME), "deck": "data/decks/base.json"}, "bad_deck"),
        ({}, "bad_request"),
    ],
)
def test_the_route_refuses_in_the_usual_form(client, body, code):
    reply = client.post("/api/solve", json=body)
    assert (reply.status_code // 100, reply.json()["error"]["code"]) == (4, code)


def test_the_terminal_board_reads_without_colour(cli):
    out = cli("solve", GAME, "--team", "red")[1]
    assert f"Key: {KEY} (card 31" in out and "(R)" in out and "Best guess: A5" in out
    assert "A4 red" in cli("solve", GAME.with_tile(3, "blue"))[1]
    assert "7 layouts left" in cli("solve", "...R./.N.../.B.../...../.....")[1]


def test_solve_loads_no_vision_library():
    script = (
        "import sys; from keyspotter.cli.main import run; run(['solve', '.' * 25]); "
        "print('loaded', sorted({'cv2', 'onnxruntime', 'PIL', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).rstrip().endswith(b"loaded []")
