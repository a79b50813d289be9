"""The review of a finished game."""

import json
import re
from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest
from clues_support import KEY, WORDS, word_model  # noqa: F401
from games_support import BACK, BLANK, CLASSIC_GAME, DUET_GAME, ONE_FACE, after, tiles_of
from keyspotter.assistant import KeyspotterError, review, solve
from keyspotter.assistant.decks.store import load_deck
from keyspotter.assistant.games.review_page import review_page
from keyspotter.assistant.games.review_results import ReviewStep
from keyspotter.clues.model.loader import LOADER
from keyspotter.engine.board import Board, Key
from keyspotter.engine.edition import DUET
from keyspotter.engine.play.game_file import Names
from keyspotter.engine.play.rules import follow
from keyspotter.errors import ModelUnavailableError

RED, BLUE, (ASSASSIN,) = (tiles_of(KEY, letter) for letter in "RBA")
LOST = after(CLASSIC_GAME, "ocean 1", 0, "stop", "melody 2", 1, 11, "stop", "tarantula 1", ASSASSIN).game
BOXED = load_deck().layouts[5]


def covers_only(tiles, **more):
    turns = [{"picks": [{"tile": tile, "role": BOXED.key.states[tile]}]} for tile in tiles]
    return BLANK | {"turns": turns} | more


WINNING = [tile for tile in range(25) if BOXED.key.states[tile] == BOXED.key.start]


@pytest.mark.usefixtures("word_model")
class TestWithClues:
    def test_it_finds_the_better_number_and_the_risky_guess(self):
        found = review(LOST)
        first, _, last = found.turns
        assert (found.winner, len(found.chances), found.chances[-1]) == ("blue", 4, 0)
        assert [turn.chance_after for turn in found.turns] == found.chances[1:]
        assert first.given.number == 1 < first.best_number and "Had that come off" in first.notes[0]
        assert set(first.best.targets) <= {WORDS[tile] for tile in RED}
        assert [pick.word for turn in found.turns for pick in turn.picks if pick.risky] == ["BREAD"]
        assert last.notes[0] == "To our model, TARANTULA pointed to SPIDER." and "estimates" in found.caveat
        assert (
            found.highlights[0] == "The clue of the game was MELODY 2, in turn 2. It found PIANO and FLUTE."
        )

    def test_a_clue_that_worked_is_not_faulted_for_a_link_that_the_model_missed(self):
        game = after(CLASSIC_GAME, "grandma 2", 8, 17, "stop").game.changed(winner="red")
        found = review(game)
        (turn,) = found.turns
        assert max(pick.chance for pick in turn.picks) < 0.5 and not any(pick.risky for pick in turn.picks)
        assert "The guessers saw a link to LION" in turn.notes[0] and not any(p.notes for p in turn.picks)
        assert found.highlights[0].startswith("The clue of the game was GRANDMA 2")
        assert found.highlights[1].startswith("The bravest pick was")

    @pytest.mark.parametrize(("clue", "note"), [("zxqv 1", []), ("snowflake 1", ["SNOW was a fair guess"])])
    def test_a_miss_is_risky_only_where_the_clue_clearly_meant_another_word(self, clue, note):
        (pick,) = review(after(CLASSIC_GAME, clue, 9).game.changed(winner="blue")).turns[0].picks
        assert not pick.risky and [text.partition(":")[0] for text in pick.notes] == note

    def test_the_closest_call_is_an_assassin_that_the_clue_pointed_to(self):
        game = after(CLASSIC_GAME, "sandwich 1", RED[0], "stop").game.changed(winner="red")
        assert any("SANDWICH 1 also pointed to an assassin, BREAD" in one for one in review(game).highlights)

    def test_what_a_spymaster_meant_is_rated_and_named_once(self):
        first, *rest = LOST.turns
        told = LOST.changed(turns=(first.changed(meant=(2, BLUE[0])), *rest))
        turn = review(told.changed(names=Names(clues_for={"red": "Ann"}))).turns[0]
        assert (turn.title, turn.notes[0]) == ("Ann for red: OCEAN 1", "Ann meant SHIP.")
        assert turn.given.targets == ["SHIP"] and turn.could_mean == RED
        assert " ".join(turn.notes).count("SHIP") == 1

    @pytest.mark.parametrize("first_word", [WORDS[0], None])
    def test_steps_add_up_to_the_whole_review(self, first_word):
        game = after(CLASSIC_GAME, "ocean 1", 0, "stop", "lunar 1", 4, "tarantula 1", ASSASSIN).game
        game = game.changed(words=(first_word, *WORDS[1:]))
        so_far, turns = review(game, clues=False), []
        while step := so_far.next:
            so_far = review(game, step=step)
            assert not any(turn.best for at, turn in enumerate(so_far.turns) if at != step.turn)
            turns.append(so_far.turns[step.turn])
        assert so_far.model_copy(update={"turns": turns}) == review(game)
        assert any("APPLE (turn 2) and BREAD (turn 3)" in line for line in so_far.highlights)
        with pytest.raises(KeyspotterError, match="no turn for this step"):
            review(game, step=ReviewStep(turn=3))

    def test_earlier_clues_are_not_scored_again_at_each_turn(self):
        clues = ["ocean", "melody", "lunar", "forest", "winter", "metal"]
        moves = [
            move
            for pair in zip(clues, [0, 1, 2, 3, 8, 6], strict=True)
            for move in (f"{pair[0]} 1", pair[1], "stop")
        ]
        heard = LOADER.interpreter("en").heard
        heard.cache_clear()
        review(after(CLASSIC_GAME, *moves).game.changed(winner="red"))
        assert heard.cache_info().misses == len(clues)

    def test_each_turn_is_told_from_its_own_side(self):
        blue = review(LOST).turns[1]
        assert blue.swing.startswith("Blue's") and blue.swing.endswith(f" {1 - blue.chance_after:.0%}.")

    @pytest.mark.parametrize("number", [0, 9, "unlimited", None])
    def test_any_number_can_be_reviewed(self, number):
        game = after(
            CLASSIC_GAME,
            RED[0],
            "stop",
            "stop",
            {"type": "clue", "clue": "ocean", "number": number},
            ASSASSIN,
        )
        assert all(turn.best for turn in review(game.game).turns)

    def test_duet_weighs_the_partners_clues_once_that_face_is_known(self):
        game = after(
            ONE_FACE, "ocean 2", 0, "stop", "frost 1", {"type": "pick", "tile": 8, "role": "assassin"}
        ).game
        assert [bool(turn.best) for turn in review(game).turns] == [True, False]
        from_opposite = review(game, key=Key.parse(BACK, DUET).turned(2))
        assert all(turn.best for turn in from_opposite.turns) and from_opposite.game.other_key == BACK

    def test_a_missing_word_costs_only_the_turns_that_had_it_in_view(self):
        found = review(LOST.changed(words=(None, *WORDS[1:])))
        assert [bool(turn.best) for turn in found.turns] == [False, True, True]
        assert "turn 1." in found.warnings[0].message

    def test_the_page_keeps_text_as_text_and_fetches_nothing(self, cli, tmp_path):
        game = after(CLASSIC_GAME | {"words": ["<IMG SRC=X>", *WORDS[1:]]}, "<b>sea 1", 0, ASSASSIN).game
        (tmp_path / "game.json").write_text(game.model_dump_json())
        status, out, _ = cli("review", tmp_path / "game.json")
        page = (tmp_path / "game.html").read_text("utf-8")
        assert status == 0 and "Blue won" in out and "&lt;B&gt;SEA 1" in page and "<polyline" in page
        assert "<IMG" not in page and "<B>" not in page and "http" not in page.replace("http-equiv", "")


@pytest.mark.parametrize("game", [LOST, after(DUET_GAME, "ocean 2", 0, 9, "frost 1", 9, 3, "sky 1", 22).game])
def test_the_stages_are_those_of_the_game_cut_short(game):
    stages = [vars(stage) for stage in list(follow(game).stages())]
    assert stages == [vars(follow(game.before(at))) for at in range(3)]


def test_covers_alone_give_the_chart_and_the_reveal_that_gave_the_key_away():
    found = review(covers_only(WINNING))
    assert (found.game.key, found.winner, len(found.turns)) == (str(BOXED.key), BOXED.key.start, 9)

    def layouts(reveals):
        states = (
            state if tile in WINNING[:reveals] else "hidden" for tile, state in enumerate(BOXED.key.states)
        )
        return solve(Board.from_states(states), BOXED.key.start).layouts

    assert layouts(found.giveaway.reveal) == 1 < layouts(found.giveaway.reveal - 1)
    assert found.giveaway.card == BOXED.card and not found.warnings


def test_a_key_that_the_covers_do_not_prove_is_asked_for_and_may_come_any_way_round(client):
    game = covers_only([*WINNING[:2], BOXED.key.tiles.index("A")], dealt=True)
    assert client.post("/api/review", json={"game": game}).json()["error"]["code"] == "key_needed"
    for turns in range(4):
        assert review(game, key=BOXED.key.turned(turns)).game.key == str(BOXED.key)
    with pytest.raises(KeyspotterError, match="any way round"):
        review(game, key=KEY)
    undecided = review(game, key=BOXED.key)
    assert (undecided.winner, undecided.turning_point) == (None, None)
    assert review(game | {"winner": "red"}, key=BOXED.key).chances[-1] == 1


def test_one_photo_gives_no_order_and_no_turning_point():
    picks = [{"tile": tile, "role": BOXED.key.start} for tile in WINNING]
    found = review(BLANK | {"turns": [{"picks": picks}]})
    assert (found.giveaway.card, found.giveaway.reveal, found.giveaway.tile) == (BOXED.card, None, None)
    assert found.turning_point is None and not re.search("reveal|turn", " ".join(found.highlights))


def test_the_turning_point_is_the_turn_from_which_the_winner_led_and_never_the_last():
    moves = ["one 1", RED[0], "stop", "many 6", *BLUE[:6], "stop"]
    moves += ["one 1", RED[1], "stop", "rest 2", *BLUE[6:]]
    game = after(CLASSIC_GAME, *moves).game
    assert review(game, clues=False).turning_point == 1
    thrown_away = after(CLASSIC_GAME, *moves[:-2], ASSASSIN).game
    assert review(thrown_away, clues=False).turning_point is None
    first, second, third, last = game.turns
    guessed = third.changed(picks=(third.picks[0].changed(unsure=True),))
    watched = review(game.changed(turns=(first, second, guessed, last)), clues=False)
    assert watched.highlights[0].startswith("The turning point was probably turn 2")
    assert watched.turns[2].notes == ["SHIP may have been the other side's pick."]


@pytest.mark.parametrize(
    ("first_number", "unordered", "risky"),
    [(1, False, [False, True]), (2, False, [False] * 2), (1, True, [False] * 2)],
)
def test_a_pick_past_the_number_is_risky_if_nothing_was_left_over(first_number, unordered, risky):
    moves = [f"one {first_number}", RED[0], "stop", "two 1", BLUE[0], "stop", "three 1", *RED[1:3]]
    game = after(CLASSIC_GAME, *moves).game
    game = game.with_last(game.turns[-1].changed(unordered=unordered)).changed(winner="red")
    found = review(game, clues=False)
    assert [pick.risky for pick in found.turns[-1].picks] == risky
    assert any("bravest" in line for line in found.highlights) != unordered


def test_a_review_is_shared_as_the_commands_page_and_as_a_picture(client):
    game = LOST.changed(names=Names(clues_for={"blue": "<b>Bo\x01 & Cy"}))
    found = review(game, clues=False)
    sent = found.model_dump(mode="json")
    shared = client.post("/api/review/share", json={"review": sent}).json()
    assert shared["page"] == review_page(found) and "<b>" not in shared["page"]
    lines = [text.text for text in fromstring(shared["picture"]).findall(".//{*}text")]
    assert "game was <b>Bo  & Cy's MELODY 2" in " ".join(lines) and set(WORDS) <= set(lines)
    for damage in ({"keys": {"The key": "RB"}}, {"outcome": "A" * 10**6}):
        assert client.post("/api/review/share", json={"review": sent | damage}).status_code in (400, 422)


def test_a_game_in_play_is_not_reviewed(client):
    reply = client.post("/api/review", json={"game": DUET_GAME})
    assert reply.json()["error"]["code"] == "not_over" and BACK not in reply.text


def test_a_game_whose_end_was_not_noted_goes_by_what_the_players_said():
    found = review(covers_only(WINNING[:7], key=str(BOXED.key), winner=BOXED.key.start))
    assert found.outcome.endswith("won, as the players said.") and 0 < found.chances[-1] < 1


def test_covers_after_the_end_are_left_out():
    rest = [tile for tile in range(25) if tile not in WINNING]
    assert review(covers_only(WINNING + rest, key=str(BOXED.key))) == review(covers_only(WINNING))


def test_a_slow_table_is_not_charted_as_a_run_of_blunders():
    moves = [
        move for pair in zip(RED, BLUE, strict=False) for tile in pair for move in ("hint 1", tile, "stop")
    ]
    chances = review(after(CLASSIC_GAME, *moves[:-1]).game, clues=False).chances
    assert max(abs(b - a) for a, b in pairwise(chances[:11])) < 0.06


def test_without_the_word_model_the_rest_is_still_given(monkeypatch):
    def fail(*_):
        raise ModelUnavailableError("No connection.")

    monkeypatch.setattr("keyspotter.clues.model.loader.LOADER.load", fail)
    found = review(LOST)
    assert "MELODY 2" in found.highlights[0] and found.warnings[0].code == "model_unavailable"


def test_the_command_loses_nothing(cli, tmp_path):
    file, page = tmp_path / "game.html", tmp_path / "page.html"
    file.write_text(text := json.dumps(covers_only(WINNING)))
    assert "would overwrite" in cli("review", file)[2] and file.read_text() == text
    assert json.loads(cli("review", file, "--json")[1])["giveaway"]["card"] == BOXED.card
    page.write_text("earlier")
    file.write_text(text[:50])
    status, _, err = cli("review", file, "--out", page)
    assert status == 1 and "game.html: This is not a whole game file" in err and page.read_text() == "earlier"
