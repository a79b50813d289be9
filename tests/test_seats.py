"""Keyspotter in a seat."""

import io
from pathlib import Path

import numpy as np
import pytest
from clues_support import KEY, WORDS, word_model  # noqa: F401
from games_support import BACK, CLASSIC_GAME, FACE, ONE_FACE, after, played_out, tiles_of
from keyspotter.assistant import KeyspotterError, hint, new_game, play
from keyspotter.assistant.clues.ruling import ruling
from keyspotter.assistant.clues.word_list import distinct_words
from keyspotter.assistant.decks.store import load_deck
from keyspotter.assistant.games.files import open_game
from keyspotter.assistant.games.seat import seat_move
from keyspotter.engine.board import Key
from keyspotter.engine.edition import DUET
from keyspotter.engine.faces import random_other_face

pytestmark = pytest.mark.usefixtures("word_model")
ROOT = Path(__file__).parents[1]
STRENGTHS = ("beginner", "regular", "expert")


def next_action(game):
    last = play(game, {"type": "computer"}).game.turns[-1]
    return "stop" if last.stopped else (last.picks[-1].tile, last.picks[-1].why)


def actions(game):
    """Keyspotter's moves to the end of its turn, each with the game before it."""
    position = play(game)
    while position.computer_to_move:
        yield position.game, next_action(position.game)
        position = play(position.game, {"type": "computer"})


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_guessers_picks_do_not_change_with_the_hidden_key(strength):
    # The covers give this card of the box away, so a guesser with the deck would know it all.
    key, dice = (
        next(layout.key for layout in load_deck().layouts if layout.key.start == "red"),
        np.random.default_rng(0),
    )
    shown = [
        {"tile": tile, "role": key.states[tile]} for tile in range(15, 25) if key.states[tile] != "assassin"
    ]
    begun = new_game(words=WORDS, key=key, guesses_for=["red"], strength=strength).game.model_dump()
    game = begun | {"turns": [{"picks": shown}, {"side": "red", "clue": "ocean", "number": 3}]}
    assert key.count("red") > sum(pick["role"] == "red" for pick in shown)
    seen = 0
    for before, action in actions(game):
        picked = {pick.tile for turn in before.turns for pick in turn.picks}
        hidden = [tile for tile in range(25) if tile not in picked]
        for _ in range(4):
            letters = np.array(list(key.tiles))
            letters[hidden] = dice.permutation(letters[hidden])
            assert next_action(before.changed(key="".join(letters))) == action
            seen += "".join(letters) != key.tiles
    assert seen >= 4


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_duet_partners_picks_do_not_change_with_my_face(strength):
    seats = {"clues_for": ["partner"], "guesses_for": ["me"], "start": "me", "strength": strength}
    game = after(new_game("duet", words=WORDS, key=FACE, other_key=BACK, **seats).game, "ocean 2").game
    faces = {str(random_other_face(np.random.default_rng(seed), Key.parse(BACK, DUET))) for seed in range(5)}
    assert len(faces) == 5
    assert {next_action(game.changed(key=face)) for face in faces} == {next_action(game)}


def test_the_duet_partners_clue_does_not_change_with_my_face():
    game = new_game(
        "duet", words=WORDS, key=FACE, other_key=BACK, clues_for=["partner"], guesses_for=["me"]
    ).game
    face = str(random_other_face(np.random.default_rng(1), Key.parse(BACK, DUET)))
    assert after(game, "computer").game.turns == after(game.changed(key=face), "computer").game.turns


@pytest.mark.parametrize(("edition", "sides"), [("classic", ["red", "blue"]), ("duet", ["me", "partner"])])
def test_it_plays_every_seat_to_the_end_and_can_say_why(edition, sides):
    end = played_out(new_game(edition, clues_for=sides, guesses_for=sides, seed=2))
    clued = [turn for turn in end.game.turns if turn.clue]
    assert end.phase == "over" and len({turn.clue for turn in clued}) == len(clued) > 2
    assert all(len(turn.meant) == turn.number and turn.why and turn.picks for turn in clued)
    assert all("% right" in pick.why for turn in end.game.turns for pick in turn.picks)


def test_a_weaker_spymaster_asks_for_less(sweep):
    def opening(strength, seed):
        return after(new_game(clues_for=["red", "blue"], strength=strength, seed=seed).game, "computer").game

    seeds = range(sweep(2, 6))
    totals = [sum(opening(strength, seed).turns[0].number for seed in seeds) for strength in STRENGTHS]
    assert totals[0] < totals[1] <= totals[2]


def test_it_guesses_on_in_sudden_death():
    seats = {"clues_for": ["partner"], "guesses_for": ["me"], "start": "me", "turns": 1}
    position = played_out(
        after(new_game("duet", words=WORDS, key=FACE, other_key=BACK, **seats).game, "melody 1")
    )
    assert (position.phase, position.side, position.may_stop) == ("sudden_death", "partner", True)
    end = played_out(after(position.game, "stop"))
    assert end.phase == "over" and end.game.turns[-1].picks


@pytest.mark.parametrize(
    ("seats", "moves", "cause"),
    [
        ({"clues_for": ["red"]}, [0], "not your move"),
        ({"clues_for": ["red"]}, ["computer", "stop"], "must pick"),
        ({"clues_for": ["red"]}, ["computer", "ocean 2"], "still being guessed"),
        ({"clues_for": ["red"]}, ["computer", "undo"], "no move of yours"),
        ({"clues_for": ["blue"]}, ["computer"], "not Keyspotter's move"),
        ({"clues_for": ["blue"]}, [{"type": "pick", "tile": 1, "side": "blue"}], "not your move"),
        ({"guesses_for": ["red"]}, ["waves 2"], "form of WAVE"),
        ({"guesses_for": ["red"]}, [0], "Keyspotter does the guessing"),
    ],
)
def test_it_keeps_the_order_and_the_rules(seats, moves, cause):
    with pytest.raises(KeyspotterError, match=cause):
        after(new_game(words=WORDS, key=KEY, **seats).game, *moves)


def test_undo_takes_back_keyspotters_answer_too():
    game = new_game(words=WORDS, key=KEY, clues_for=["blue"], guesses_for=["red", "blue"]).game
    answered = played_out(after(game, "ocean 2"))
    assert len(answered.game.turns) == 2 and after(answered.game, "undo").game == game


@pytest.mark.parametrize(
    ("clues_for", "guesses_for", "own_key"),
    [(["red", "blue"], [], "never"), (["blue"], [], "on_request"), (["blue"], ["red", "blue"], "always")],
)
def test_the_key_may_be_shown_only_to_a_spymaster(clues_for, guesses_for, own_key):
    assert new_game(words=WORDS, key=KEY, clues_for=clues_for, guesses_for=guesses_for).own_key == own_key


def test_a_hint_is_for_the_person_whose_move_it_is():
    game = new_game(words=WORDS, key=KEY, clues_for=["blue"]).game
    assert set(hint(game).clues[0].targets) <= {WORDS[tile] for tile in tiles_of(KEY, "R")}
    guessing = after(game, "ocean 2").game
    other_key = guessing.changed(key=str(Key.parse(KEY).turned(2)))
    assert hint(guessing).plan and not hint(guessing).clues and hint(guessing) == hint(other_key)
    with pytest.raises(KeyspotterError, match="partner's move"):
        hint(new_game("duet", words=WORDS, key=FACE, other_key=BACK, start="partner").game)


def at_a_table(key, *turns):
    """A game whose first photo came after three covers, so that the words under them are not known."""
    covers = {"picks": [{"tile": 0, "role": "red"}, {"tile": 1, "role": "blue"}, {"tile": 2, "role": "red"}]}
    seats = {"clues_for": ["red"], "guesses_for": ["red"]}
    fields = {"words": [None] * 3 + WORDS[3:], "key": key, "turns": [covers, *turns]}
    return open_game(CLASSIC_GAME | seats | fields)


def test_a_seat_taken_in_mid_game_gives_a_clue_for_what_is_left():
    move = seat_move(at_a_table(KEY), "red")
    assert move.type == "clue" and len(move.meant) == move.number
    assert set(move.meant) <= set(tiles_of(KEY, "R")) - {0, 2}
    with pytest.raises(KeyspotterError, match="needs the key") as refusal:
        seat_move(at_a_table(None), "red")
    assert refusal.value.code == "key_needed"


def test_a_seat_taken_in_mid_game_guesses_alike_with_and_without_a_key():
    clue = {"side": "red", "clue": "stripes", "number": 1}
    move = seat_move(at_a_table(None, clue), "red")
    assert (move.type, WORDS[move.tile]) == ("pick", "TIGER")
    assert seat_move(at_a_table(KEY, clue), "red").tile == move.tile
    with pytest.raises(KeyspotterError, match="no clue to guess at"):
        seat_move(at_a_table(KEY, clue, {"side": "red", "picks": [{"tile": 18, "role": "red"}]}), "red")


def test_a_turn_that_the_other_side_left_open_is_not_keyspotters_to_guess_in():
    earlier = {"side": "red", "clue": "stripes", "number": 1, "stopped": True}
    left_open = {"side": "blue", "clue": "hospital", "number": 1, "picks": [{"tile": 3, "role": "blue"}]}
    move = seat_move(at_a_table(KEY, earlier, left_open), "red")
    assert move.type == "clue"
    assert move == seat_move(at_a_table(KEY, earlier, left_open | {"stopped": True}), "red")


def test_the_face_that_it_draws_in_mid_game_fits_the_play():
    turns = [
        {"picks": [{"tile": 10, "role": "agent"}, {"tile": 2, "role": "bystander"}]},
        {"side": "partner", "picks": [{"tile": 9, "role": "agent"}, {"tile": 1, "role": "bystander"}]},
    ]
    game = open_game(ONE_FACE | {"turns": turns, "clues_for": ["partner"]})
    moves = [seat_move(game, "partner") for _ in range(4)]
    for move in moves:
        face = Key.parse(move.other_key, DUET).tiles
        assert [face[tile] for tile in (10, 2, 9, 1, *move.meant)] == [*"GNGN", *"G" * move.number]
        assert seat_move(game.changed(other_key=move.other_key), "partner").other_key is None
    assert len({move.other_key for move in moves}) > 1


@pytest.mark.parametrize(
    ("clue", "doubts"),
    [
        ("ocean", []),
        ("bird drink", ["BIRD DRINK is more than one word", "BIRD DRINK is allowed only if it is a name"]),
        ("anmial", ["ANMIAL is unknown"]),
        ("hospitl", ["HOSPITL was read as HOSPITAL"]),
    ],
)
def test_it_asks_for_a_ruling_before_it_guesses_at_a_doubtful_clue(clue, doubts):
    asked = ruling(clue, WORDS).doubts
    assert len(asked) == len(doubts) and all(map(str.startswith, asked, doubts))
    game = new_game(words=WORDS, key=KEY, guesses_for=["red"]).game
    assert [warning.message for warning in after(game, f"{clue} 2").warnings] == asked


def test_a_form_of_a_word_is_forbidden_only_while_that_word_is_in_view():
    with pytest.raises(KeyspotterError, match="form of WAVE"):
        ruling("waves", WORDS)
    assert ruling("waves", WORDS[1:]).doubts == []


def test_it_needs_every_word_and_a_language_that_it_plays():
    with pytest.raises(KeyspotterError, match="Word 25 is blank"):
        new_game(words=[*WORDS[:24], None], clues_for=["red"])
    with pytest.raises(KeyspotterError, match="takes no seat"):
        new_game(words=[f"СЛОВО{letter}" for letter in "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩ"], clues_for=["red"])


def test_every_noun_that_it_deals_has_a_list_of_clues():
    def lines(path):
        return [line for line in (ROOT / path).read_text("utf-8").splitlines() if not line.startswith("#")]

    nouns = lines("data/nouns.txt")
    assert len(nouns) >= 1000 and distinct_words(nouns) == [noun.upper() for noun in nouns]
    assert set(nouns) <= {line.partition(":")[0] for line in lines("training/associations/likely-clues.txt")}
    assert set(new_game(seed=0).game.words) <= {noun.upper() for noun in nouns}


def test_the_terminal_game_hides_the_key_saves_and_goes_on(cli, monkeypatch, tmp_path):
    file = tmp_path / "game.json"
    monkeypatch.setattr("sys.stdin", io.StringIO("/key\nnonsense\nwave\n"))
    status, out, err = cli("play", file, "--words", ",".join(WORDS), "--key", KEY)
    assert status == 0 and "WAVE is red" in out and "[R WAVE]" in out and "R SHIP" not in out
    assert "stays hidden" in err and "no card here" in err
    saved = file.read_bytes()
    assert cli("play", file, "--seed", 3)[0] == 1 and file.read_bytes() == saved
    monkeypatch.setattr("sys.stdin", io.StringIO("c4\n"))
    assert "Blue won: red picked the assassin, BREAD." in cli("play", file)[1]
