"""The engine takes its grid, roles and counts from the edition, shown on one that no box has."""

from itertools import permutations

import numpy as np
import pytest
from keyspotter.engine.board import Board, BoardError, Fault, Key
from keyspotter.engine.dealing import random_key
from keyspotter.engine.deck import Card, Deck
from keyspotter.engine.deduction import deduce, plain_odds
from keyspotter.engine.edition import Edition
from keyspotter.engine.settling import settle
from keyspotter.engine.trust import OTHER_DECK, TAP_SLIP

SMALL = Edition.from_entry(
    "small",
    {
        "grid": [2, 3],
        "symmetries": [0, 2],
        "teams": ["red", "blue"],
        "roles": {"red": "X", "blue": "O", "assassin": "A"},
        "counts": {"red": {"red": 3, "blue": 2, "assassin": 1}, "blue": {"red": 2, "blue": 3, "assassin": 1}},
    },
)
EVERY_KEY = sorted({"".join(key) for letters in ("XXXOOA", "XXOOOA") for key in permutations(letters)})
DECK = Deck("small", (Card(1, Key("XXOAXO", SMALL)), Card(2, Key("OOXXOA", SMALL))), edition=SMALL)


def test_notation_places_and_turns():
    board = Board.parse("xo. ..a", SMALL)
    assert (str(board), str(board.turned(2)), SMALL.place(5)) == ("XO./..A", "A../.OX", "B3")
    with pytest.raises(BoardError, match=r"'R' at A1 .* X \(red\), O \(blue\), A \(assassin\)"):
        Board.parse("R.....", SMALL)


def test_counts():
    assert Board("OOO...", SMALL).faults("red") == [Fault("too_many", "blue", 3, 2)]
    with pytest.raises(BoardError, match="needs 3, 2 and 1"):
        Key("XXXXOA", SMALL)
    rng = np.random.default_rng(0)
    assert {random_key(rng, SMALL).tiles for _ in range(1500)} == set(EVERY_KEY)


def test_plain_odds_and_trust_agree_with_counting_every_key():
    board = Board("XX....", SMALL)
    fitting = [key for key in EVERY_KEY if key.startswith("XX")]
    expected = [[np.mean([key[tile] == letter for key in fitting]) for letter in "XOA"] for tile in range(6)]
    assert plain_odds(board) == pytest.approx(np.array(expected))

    def weight(key):
        return TAP_SLIP ** sum(letter != "X" for letter in key[:2])

    in_deck = [weight(layout.key.tiles) * (1 - OTHER_DECK) / 4 for layout in DECK.layouts]
    outside = OTHER_DECK * np.mean([weight(key) for key in EVERY_KEY])
    found = deduce(board, DECK, team="blue")
    assert ([layout.key.tiles for layout in found.layouts], found.certain) == (["XXOAXO"], (2, 5))
    assert found.trust == pytest.approx(in_deck[0] / (sum(in_deck) + outside))


def test_a_key_card_is_settled():
    cells = np.eye(3)[Key("AOXXOO", SMALL).roles] * 0.997 + 0.001
    cells[1] = [0.5, 0.499, 0.001]
    found = settle(cells, {"red": 0.1, "blue": 0.9}, DECK)
    assert (found.layout.tiles, found.card, found.start) == ("AOXXOO", 2, "blue")
