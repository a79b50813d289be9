"""Whose pick was it?"""

import numpy as np
import pytest
from keyspotter.engine.edition import CLASSIC, DUET
from keyspotter.engine.play.splitting import Clued, Picked, Stopped, Unordered, split
from keyspotter.training.videos.games import pauses, random_game

OPENING = [
    ("red", None),
    ("red", 4),
    ("bystander", 5),
    ("blue", 40),
    ("bystander", 4),
    ("red", 35),
    ("red", 5),
]


def picked(picks):
    return [Picked(tile, role, pause) for tile, (role, pause) in enumerate(picks)]


@pytest.mark.parametrize("tempo", [0.5, 1, 5])
@pytest.mark.parametrize(("pause", "side"), [(4, "red"), (45, "blue")])
def test_the_pause_tells_a_miss_from_a_stop_at_any_tempo(tempo, pause, side):
    picks = [(role, wait and wait * tempo) for role, wait in [*OPENING, ("blue", pause)]]
    assert split(CLASSIC, picked(picks)).sides == [*["red"] * 3, "blue", "blue", "red", "red", side]


def test_a_pause_that_could_be_either_is_marked():
    assert split(CLASSIC, picked([*OPENING, ("blue", 8)])).unsure == [False] * 7 + [True]


def test_what_comes_later_settles_a_doubt():
    found = split(CLASSIC, picked([*OPENING, ("blue", 8), ("blue", 4), ("bystander", 4), ("red", 40)]))
    assert (found.sides[7], found.unsure[7]) == ("blue", False)


@pytest.mark.parametrize("told", [Clued("blue", 2), Stopped()])
def test_what_the_players_say_outweighs_the_pause(told):
    assert split(CLASSIC, [*picked(OPENING), told, Picked(20, "blue", 3)]).sides[-1] == "blue"


@pytest.mark.parametrize(
    ("roles", "side", "then"),
    [
        (("blue", "blue"), "blue", "blue"),
        (("bystander", "blue"), "blue", "red"),
        (("bystander", "red", "blue", "red"), None, None),
        (("blue",) * 6, None, None),
    ],
)
def test_covers_with_no_order_have_a_side_only_if_they_seem_to_be_one_turn(roles, side, then):
    found = split(CLASSIC, [*picked(OPENING[:3]), Unordered(roles), Picked(9, then or "red")])
    assert found.sides[3:] == [side, then or "red"]


def test_the_player_may_say_whose_covers_with_no_order_were():
    told = Unordered(("bystander", "red"), "red")
    assert split(CLASSIC, [*picked(OPENING[:3]), told]).sides[-1] == "red"


def test_a_duet_side_with_all_its_agents_found_gives_no_more_clues():
    mine = [Picked(tile, "agent", 4, "me") for tile in range(9)]
    rest = [Picked(10, "agent", 40), Picked(11, "bystander", 4), Picked(12, "agent", 40)]
    assert split(DUET, [*mine, *rest]).sides[9:] == ["partner"] * 3


def test_eight_agents_end_the_game_only_if_the_other_team_began():
    reds = [("red", 4)] * 8
    assert split(CLASSIC, picked([("blue", None), ("bystander", 4), *reds])).ending_start == "blue"
    assert split(CLASSIC, picked(reds), start="red").ending_start is None


def test_with_eight_of_each_the_team_that_played_on_has_won():
    picks = [("red", None), *[("red", 4)] * 7, ("blue", 40), *[("blue", 4)] * 7]
    assert split(CLASSIC, picked(picks)).ending_start == "red"


@pytest.mark.parametrize("edition", [CLASSIC, DUET], ids=lambda edition: edition.name)
def test_nine_picks_in_ten_go_to_the_right_side(edition):
    rng, right = np.random.default_rng(0), []
    for _ in range(30):
        game, within = random_game(rng, edition), rng.uniform(2, 15)
        waits = [None, *pauses(rng, game, within, 5 * within)[1:]]
        picks = [Picked(move.tile, move.role, wait) for move, wait in zip(game.moves, waits, strict=True)]
        right += [
            side == move.side for side, move in zip(split(edition, picks).sides, game.moves, strict=True)
        ]
    assert np.mean(right) >= 0.9
