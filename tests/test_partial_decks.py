"""A deck that lacks some of its box's cards."""

import json
from dataclasses import replace

import numpy as np
import pytest
from keyspotter.assistant import solve
from keyspotter.assistant.decks.reports import check_deck
from keyspotter.assistant.decks.store import load_deck
from keyspotter.assistant.solving.solve import TRUSTED
from keyspotter.engine.deck import Card, Deck, DeckError
from keyspotter.engine.deck_format import format_deck, parse_deck
from keyspotter.training.traps.positions import revealed

BASE = load_deck()
SEVEN = Deck("mine", BASE.cards[:7])


def trusted_keys(key, deck, rng, most=25):
    order = rng.permutation(25).tolist()
    answers = (solve(revealed(key, order[:count]), deck=deck) for count in range(3, most))
    return {answer.key for answer in answers if answer.key and answer.trust > TRUSTED}


def test_a_key_that_the_deck_lacks_is_not_taken_for_one_that_it_has():
    rng, missing = np.random.default_rng(0), BASE.layouts[28::2]
    assert not any(trusted_keys(layout.key, SEVEN, rng, most=11) for layout in missing)
    assert any(trusted_keys(layout.key, replace(SEVEN, box=7), rng, most=11) for layout in missing)


def test_not_even_the_two_likest_cards_of_the_box_pass_for_each_other():
    tiles = np.array([list(layout.key.tiles) for layout in BASE.layouts])
    agrees = tiles[:, None] == tiles[::4]
    for played, held in np.argwhere((agrees.sum(axis=2) >= 15) & ~agrees.all(axis=2)).tolist():
        others = [card for at, card in enumerate(BASE.cards) if at not in (played // 4, held)]
        deck = Deck("mine", (BASE.cards[held], *others[:6]))
        board = revealed(BASE.layouts[played].key, np.flatnonzero(agrees[played, held]).tolist())
        answer = solve(board, deck=deck)
        assert answer.key and answer.trust < TRUSTED


def test_eleven_reveals_are_never_enough_for_seven_cards():
    rng = np.random.default_rng(0)
    assert not any(trusted_keys(layout.key, SEVEN, rng, most=12) for layout in SEVEN.layouts)


def test_a_key_that_it_has_is_trusted_in_the_end():
    rng = np.random.default_rng(0)
    assert all(trusted_keys(card.key, SEVEN, rng, most=19) == {str(card.key)} for card in SEVEN.cards)


def test_the_owner_is_told_what_is_missing_and_that_the_box_looks_standard():
    warnings = solve("." * 25, deck=SEVEN).warnings
    assert [warning.code for warning in warnings] == ["deck_incomplete", "standard_box"]
    assert "7 of the box's 40" in warnings[0].message
    assert check_deck(SEVEN).warnings == warnings and check_deck(BASE).warnings == []
    other_box = Deck("other", (*SEVEN.cards, Card(8, SEVEN.cards[0].key.mirrored())), box=8)
    assert check_deck(other_box).warnings == []


def test_the_box_is_stored_only_where_it_was_stated():
    assert "box" not in json.loads(format_deck(SEVEN))
    assert parse_deck(format_deck(replace(SEVEN, box=12)), "mine").missing == 5
    assert parse_deck(f"Box: 3\n1 red {BASE.cards[0].key}", "typed").missing == 2


@pytest.mark.parametrize("box", [0, -4, 2.5, "many", True, 5000])
def test_an_impossible_box_is_refused(box):
    with pytest.raises(DeckError, match="1 to 1000 key cards"):
        parse_deck(json.dumps(json.loads(format_deck(SEVEN)) | {"box": box}), "mine")
