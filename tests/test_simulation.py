import json

import numpy as np
import pytest
from keyspotter.assistant.decks.store import load_deck
from keyspotter.assistant.solving.simulate import simulate
from keyspotter.engine.board import Board
from keyspotter.engine.deck import Deck
from keyspotter.engine.deduction import deduce
from keyspotter.engine.simulation import follow_best_guess, random_reveals


@pytest.fixture(scope="module")
def result():
    return simulate(orders=40)


def test_random_reveals_match_the_reference_figures(result):
    known, unknown = result.start_known.to_one_layout, result.start_unknown.to_one_layout
    assert (known.mean, unknown.mean) == pytest.approx((4.6, 5.2), abs=0.06)
    assert (known.median, unknown.median, result.truth_eliminated) == (4, 5, 0)
    assert 9 <= known.worst <= 17
    assert result.start_known.to_my_tiles_certain.mean <= known.mean


def test_correct_guess_rates_match_the_reference_figures(result):
    rates = [
        (team.settled_by_three, team.settled_by_four) for team in (result.starting_team, result.other_team)
    ]
    assert np.round(rates, 4).tolist() == [[0.0461, 0.4923], [0.1353, 0.6707]]


def test_trust_is_calibrated(result):
    assert len(result.trust) == 4
    for band in result.trust:
        assert abs(band.observed - band.stated) < 3.5 * np.sqrt(band.stated * (1 - band.stated) / band.games)


@pytest.mark.parametrize(("reveals", "fooled"), [(4, 0.34), (5, 0.18), (6, 0.06), (8, 0.005)])
def test_one_misread_fools_exact_matching_as_often_as_the_reference_says(reveals, fooled):
    deck, rng = load_deck(), np.random.default_rng(0)
    wrong = []
    for layout in deck.layouts * 5:
        tiles = rng.permutation(25)[:reveals].tolist()
        letters = [letter if tile in tiles else "." for tile, letter in enumerate(layout.key.tiles)]
        letters[tiles[0]] = rng.choice(list("RBN".replace(letters[tiles[0]], "")))
        wrong.append(len(deduce(Board("".join(letters)), deck, layout.key.start).layouts) == 1)
    assert np.mean(wrong) == pytest.approx(fooled, abs=3 * np.sqrt(fooled / len(wrong)))


def test_the_best_guess_game_is_the_one_that_a_player_would_have():
    deck = load_deck()
    for key in [layout.key for layout in deck.layouts[::7]]:
        board = Board()
        while board.count("red") < key.count("red") and not board.count("assassin"):
            tile = deduce(board, deck, key.start, "red").best_guess
            board = board.with_tile(tile, key.states[tile])
        game = follow_best_guess(deck, key, "red")
        assert (game.misses, game.hit_assassin) == (
            len(board.covered) - board.count("red"),
            "A" in board.tiles,
        )


def test_a_deck_of_one_card_can_be_simulated():
    deck = Deck("one", load_deck().cards[:1])
    assert random_reveals(deck, True, 5, np.random.default_rng(0)).to_one_layout.min() >= 1
    assert simulate(deck, orders=2).games == 8


def test_the_command(cli):
    assert "49.23%" in cli("simulate", "--orders", 1)[1]
    status, out, _ = cli("simulate", "--orders", 0, "--json")
    assert (status, json.loads(out)["error"]["code"]) == (1, "bad_request")
