"""What the word model knows, and which clues the spymaster chooses."""

import random
import re
from collections import Counter

import numpy as np
import pytest
from clues_support import KEY, TABLE, WORDS, word_model  # noqa: F401
from keyspotter.assistant import guess, suggest_clues, try_clue
from keyspotter.clues.guesser.picking import pick_chances
from keyspotter.errors import KeyspotterError
from keyspotter.training.associations.games import read_turns
from keyspotter.training.associations.lists import read_lists

pytestmark = pytest.mark.usefixtures("word_model")

PLAIN = re.findall(
    r"\w+",
    """CHAIR GLOVE BANK TRAIN PIANO CLOCK SPOON LAWYER TOWEL ROBOT CANDLE LADDER PENCIL WALLET PILLOW TENNIS
    BRICK CAMERA ZIPPER SOAP DESK HELMET RADIO TAXI NEEDLE""",
)


def table(mine, theirs=()):
    """A board with these words for red and blue, and dull ones elsewhere."""
    dull, red, blue = iter(PLAIN), iter(mine), iter(theirs)
    sides = {"R": red, "B": blue}
    words = [next(sides.get(letter, dull), None) or next(dull) for letter in KEY.replace("/", "")]
    return {"words": words, "key": KEY, "team": "red"}


@pytest.fixture(scope="module")
def openings(word_model, sweep):  # noqa: F811
    dice, nouns = random.Random(0), [noun.upper() for noun in read_lists()]
    tables = [TABLE | {"words": dice.sample(nouns, 25)} for _ in range(sweep(4, 8))]
    return [(one, suggest_clues(**one).clues) for one in tables]


@pytest.mark.parametrize(
    ("clue", "meant", "rival"),
    [
        ("zelda", "LINK", "AZTEC"),
        ("canada", "MAPLE", "MEXICO"),
        ("polar", "BEAR", "RAY"),
        ("frodo", "RING", "FROG"),
    ],
)
def test_names_and_compounds_are_known(clue, meant, rival):
    result = guess(clue, [rival, *PLAIN[:20], meant])
    assert (result.ranking[0].word, result.warnings) == (meant, [])


@pytest.mark.parametrize(
    ("clue", "same", "related"), [("physician", "DOCTOR", "NURSE"), ("automobile", "CAR", "ENGINE")]
)
def test_a_synonym_beats_a_related_word(clue, same, related):
    assert guess(clue, [related, same]).ranking[0].word == same


def test_an_unknown_clue_is_named_and_flattened():
    result = guess("whalzorq", WORDS)
    assert "WHALZORQ is unknown" in result.warnings[0].message
    assert result.ranking[0].chance < 0.2


def test_a_board_of_names_is_english():
    names = "pikachu zelda mario gandalf yoda batman shrek hogwarts xbox netflix ikea nike lego pixar frodo"
    assert suggest_clues(**TABLE | {"words": [*names.split(), *PLAIN[:10]]}).clues


def test_openings_are_for_several_words_and_never_padded(openings):
    tops = [clues[0] for _, clues in openings]
    assert np.mean([top.number for top in tops]) >= 1.8
    assert min(min(top.chances) for top in tops) > 0.4


def test_no_wrong_word_fits_better_than_a_target(openings):
    for one, clues in openings:
        drawn = try_clue(clues[0].word, **one, number=clues[0].number).ranking
        assert {word.role for word in drawn[: clues[0].number]} == {"mine"}


def test_the_best_clues_are_several_ideas(openings):
    for _, clues in openings:
        assert len({frozenset(clue.targets) for clue in clues}) == 5
        assert max(Counter(word for clue in clues for word in clue.targets).values()) <= 3


def test_a_bolder_style_calls_higher_numbers(openings):
    careful, bold = (
        sum(suggest_clues(**one, style=style).clues[0].number for one, _ in openings)
        for style in ("careful", "Bold")
    )
    assert careful < sum(clues[0].number for _, clues in openings) < bold
    with pytest.raises(KeyspotterError, match="careful, normal, bold"):
        suggest_clues(**TABLE, style="wild")


@pytest.mark.parametrize(
    ("targets", "wrong"),
    [(["CARROT"], "PARROT"), (["KETCHUP", "KIWI"], "KHAKI"), (["CALF"], "CAVALRY"), (["BERRY"], "VEGETABLE")],
)
def test_spelling_and_a_neighbouring_category_make_no_clue(targets, wrong):
    assert wrong not in [clue.word for clue in suggest_clues(**table(targets), targets=targets).clues]


@pytest.mark.parametrize(
    ("targets", "good"), [(["PLATYPUS", "BILL"], "DUCK"), (["OLYMPUS", "CLIFF"], "CLIMB")]
)
def test_a_plain_good_clue_is_among_the_best(targets, good):
    assert good in [clue.word for clue in suggest_clues(**table(targets, ["VIOLIN"])).clues]


@pytest.mark.parametrize(
    ("clue", "card", "is_true"),
    [("whistle", "FLUTE", False), ("person", "AGENT", False), ("fruit", "APPLE", True)],
)
def test_a_kind_is_claimed_only_where_people_would_agree(clue, card, is_true):
    assert ("dictionary files" in try_clue(clue, **table([card]), targets=[card]).clue.explanation) == is_true


def test_a_target_with_no_real_link_is_given_only_its_chance():
    clue = try_clue("tea", **table(["KETTLE"]), targets=["KETTLE"]).clue
    assert clue.explanation == f"The chance is {clue.chances[0]:.0%} for KETTLE."
    assert "kind of" not in try_clue("foam", **table(["BUBBLE"]), targets=["BUBBLE"]).clue.explanation


def test_a_neighbouring_category_does_not_swell_a_number():
    assert set(try_clue("fruit", **table(["LEMON", "KIWI", "CARROT"])).clue.targets) == {"LEMON", "KIWI"}


def test_two_word_names_are_given_only_under_the_house_rule():
    def clues(allowed):
        result = suggest_clues(
            **table(["JEDI"]), targets=["JEDI"], exclude=["sith", "force"], two_word_names=allowed
        )
        return [clue.word for clue in result.clues]

    assert "STAR WARS" in clues(True)
    assert not any(" " in word for word in clues(False))


def test_the_guesser_still_agrees_with_people(shared, word_model):  # noqa: F811
    """Floors for the shipped blend, which has seen these turns. docs/benchmarks.md has held-out figures."""
    turns = read_turns(shared / "words", word_model)
    heard = [(turn, word_model.blend.heard(turn.measures, turn.number)) for turn in turns]
    firsts = [scores.argmax() == turn.picks[0] for turn, scores in heard if turn.source == "cultural-codes"]
    pairs = [
        set(np.argsort(-scores)[:2]) == set(turn.targets)
        for turn, scores in heard
        if turn.source == "connector"
    ]
    sure = [
        chance - (word in turn.picks[: turn.number])
        for turn, scores in heard
        if turn.source == "machine-clues"
        for word, chance in enumerate(pick_chances(scores, turn.number))
        if chance > 0.8
    ]
    assert np.mean(firsts) >= 0.71
    assert np.mean(pairs) >= 0.38
    assert abs(np.mean(sure)) <= 0.06


def covered(mine_left, theirs_left):
    """KEY's board with only so many of each team's words left."""
    left = {"R": mine_left, "B": theirs_left, "N": 7, "A": 1}
    letters = KEY.replace("/", "")
    return "".join(
        "." if letters[:at].count(letter) < left[letter] else letter for at, letter in enumerate(letters)
    )


def test_against_a_team_that_needs_one_word_it_calls_for_all(openings):
    tops = [suggest_clues(**one, board=covered(2, 1)).clues[0] for one, _ in openings]
    assert {top.number for top in tops} == {2}


@pytest.mark.parametrize("left", [(9, 8), (6, 5), (3, 7)])
def test_try_rates_no_clue_above_the_first(openings, left):
    for one, _ in openings[:2]:
        asked = one | {"board": covered(*left)}
        normal, bold = suggest_clues(**asked), suggest_clues(**asked, style="bold")
        rivals = {clue.word for clue in normal.clues + normal.groups + bold.clues}
        best = max(try_clue(word, **asked).clue.win_chance for word in rivals)
        assert best == pytest.approx(normal.clues[0].win_chance, abs=1e-4)


def test_duet_gambles_only_when_the_turns_demand_it_and_says_so(openings):
    face, late = "GNNGA/NGNNG/NAGNN/GNNGN/NGAGN", []
    for one, _ in openings:
        opening = suggest_clues(one["words"], face, edition="duet").clues[0]
        assert not opening.gamble and min(opening.chances) >= 0.4 and "faint" not in opening.explanation
        late.append(suggest_clues(one["words"], face, edition="duet", turns=6).clues[0])
    gambles = [clue for clue in late if clue.gamble]
    assert gambles and all("It is a gamble on" in clue.explanation for clue in gambles)
    assert any("The turns left demand it." in clue.explanation for clue in gambles)


def test_duets_last_clue_is_for_all_the_agents_left(openings):
    face, board = "GNNGA/NGNNG/NAGNN/GNNGN/NGAGN", "GGGGG/GGGGG/..G../G..G./....."
    tops = [
        suggest_clues(one["words"], face, edition="duet", board=board, turns=1).clues[0]
        for one, _ in openings
    ]
    assert {top.number for top in tops} == {2}
