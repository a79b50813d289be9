"""The sums behind guesses and clues, against plain enumeration. No word model is needed."""

from itertools import permutations

import numpy as np
import pytest
from keyspotter.assistant.decks.store import load_deck
from keyspotter.clues.guesser.layouts import combine
from keyspotter.clues.guesser.memory import Heard
from keyspotter.clues.guesser.picking import MISREAD, pick_chances
from keyspotter.clues.spymaster.grouping import best_partition
from keyspotter.clues.spymaster.table import Table
from keyspotter.engine.board import Board
from keyspotter.engine.deck import NO_DECK
from keyspotter.engine.deduction import deduce
from keyspotter.engine.edition import CLASSIC
from keyspotter.engine.race import BY_NUMBER, Position
from keyspotter.engine.race_solver import Race

SCORES = np.array([3.0, -1.0, 0.5, 9.0, 0.0, 1.5, -4.0])
ROLES = ("mine", "theirs", "mine", "mine", "assassin", "bystander", "theirs")


def orders(scores, number):
    """Every sequence of picks with its chance."""
    for weights, share in ((np.exp(scores), 1 - MISREAD), (np.ones(len(scores)), MISREAD)):
        for order in permutations(range(len(scores)), number):
            taken = weights[list(order)]
            yield order, share * np.prod(taken / (weights.sum() - taken.cumsum() + taken))


@pytest.mark.parametrize("number", [1, 2, 3, 6, 7])
def test_pick_chances_equal_enumeration(number):
    expected = np.zeros(len(SCORES))
    for order, chance in orders(SCORES, number):
        expected[list(order)] += chance
    assert pick_chances(SCORES, number) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_win_chance_and_endings_equal_enumeration(number):
    table = Table(tuple("ABCDEFG"), ROLES)
    win, endings = 0.0, np.zeros(len(SCORES))
    for order, chance in orders(SCORES, number):
        found = next((n for n, word in enumerate(order) if ROLES[word] != "mine"), number)
        win += chance * table.chance_after(found, ROLES[order[found]] if found < number else None)
        endings[list(order[found : found + 1])] += chance
    assert table.prospects(SCORES[None], 3)[0][0, number - 1] == pytest.approx(win)
    assert table.endings(SCORES, number) == pytest.approx(endings)


def test_a_clue_that_says_nothing_is_worth_what_the_race_says():
    table = Table(tuple("ABCDEFG"), ROLES)
    expected = Race(BY_NUMBER, BY_NUMBER).clue(Position(3, 2, 1), [3 / 7, 2 / 6])
    assert table.prospects(np.zeros((1, 7)), 2)[0][0, 1] == pytest.approx(expected)


def test_the_same_clue_is_called_higher_when_behind():
    def best_number(theirs):
        roles = ("mine",) * 3 + ("assassin",) + ("bystander",) * 3 + ("theirs",) * theirs
        scores = np.array([[6, 0.5, 0] + [0] * (4 + theirs)])
        return Table(tuple(map(str, range(len(roles)))), roles).prospects(scores, 3)[0].argmax() + 1

    assert (best_number(theirs=8), best_number(theirs=1)) == (1, 3)


def test_the_best_partition_beats_the_greedy_one():
    fits = {(0,): 0, (1,): 0, (2,): 0, (3,): 0, (1, 2): -0.1, (0, 1): -0.5, (2, 3): -0.5, (0, 3): -9}
    assert sorted(best_partition([0, 1, 2, 3], fits, 2.1)) == [(0, 1), (2, 3)]


def heard(board, tiles, deck, start="red", number=None):
    board = Board.parse(board)
    found = deduce(board, deck, start)
    scores = np.array([9.0 * (tile in tiles) for tile in board.hidden])
    return found, combine([Heard.now(0, scores, number or len(tiles))], board, found, start)


@pytest.mark.parametrize("start", ["red", None])
def test_without_a_deck_the_colours_still_add_up(start):
    before, after = heard("RB.N." + "." * 20, [2, 4], NO_DECK, start)
    assert after.chances.sum(axis=1) == pytest.approx(1)
    assert after.chances.sum(axis=0) == pytest.approx([9, 8, 7, 1] if start else [8.5, 8.5, 7, 1], abs=1e-5)
    assert after.chances[2, 0] > 0.9
    assert after.chances[5, 0] < before.chances[5, 0]


def test_a_clue_that_says_nothing_leaves_the_layout_odds():
    found, after = heard("R" + "." * 24, [], load_deck(), number=2)
    assert after.trust == pytest.approx(found.trust)
    assert after.chances == pytest.approx(found.chances, abs=1 - found.trust)


def test_a_clue_reveals_tiles_that_it_is_not_about():
    """Averaged over real keys, a clue for two red tiles also says where the other red tiles are."""
    deck, gains = load_deck(), []
    for layout in [layout for layout in deck.layouts if layout.key.start == "red"][::8]:
        red = [tile for tile, state in enumerate(layout.key.states) if state == "red"]
        with_deck, without = (heard("." * 25, red[:2], known)[1].chances for known in (deck, NO_DECK))
        gains.append((with_deck - without)[red[2:], CLASSIC.roles.index("red")].mean())
    assert np.mean(gains) > 0.04


def test_a_clue_against_a_solved_key_lowers_the_trust():
    key = next(layout.key for layout in load_deck().layouts if layout.key.start == "red")
    blue = [tile for tile in range(8, 25) if key.states[tile] == "blue"][:2]
    found, after = heard(key.tiles[:8] + "." * 17, blue, load_deck())
    assert len(found.layouts) == 1
    assert 1 - after.trust > 5 * (1 - found.trust)
