"""The watcher on composed tables. `benchmarks/watch.py` plays whole games on real ones."""

import json
from dataclasses import replace
from itertools import chain

import numpy as np
import pytest
from keyspotter.assistant import scan, watch
from keyspotter.assistant.watching import watcher as watching
from keyspotter.assistant.watching.covers import note_covers
from keyspotter.assistant.watching.game_files import game_file
from keyspotter.assistant.watching.record import Record
from keyspotter.assistant.watching.state import Notes
from keyspotter.assistant.watching.turns import note_turns
from keyspotter.assistant.watching.watcher import Watcher
from keyspotter.engine.edition import DUET
from keyspotter.training.labelling import jpeg
from keyspotter.training.videos.filming import Held, Lying, outline_of
from keyspotter.training.videos.scoring import score_game
from keyspotter.vision import tiles
from keyspotter.vision.geometry import UNIT_QUAD
from keyspotter.vision.reading import STATES, PartialBoardError
from keyspotter.vision.watching import following, holding, searching
from keyspotter.vision.watching.memory import Claim, Tile
from keyspotter.vision.watching.screens import faces_by_fill, without_key
from keyspotter.vision.watching.sighting import sight_cards, sight_nothing
from keyspotter.vision.watching.thresholds import Pace
from watching_support import SHORT, composer, picks_of, watched


def test_a_game_gives_its_words_picks_times_and_winner():
    table = composer()
    first = table.film.frame()
    [game] = watched(table.frames(brisk=True))
    assert picks_of(game) == SHORT
    assert list(game.words) == [tile.word for tile in scan(first).board.tiles] == table.truth.words
    times = [pick.at for turn in game.turns for pick in turn.picks]
    assert times == pytest.approx([pick.shown_at for pick in table.truth.picks], abs=1.5)
    assert game.winner == "red"


@pytest.mark.parametrize(
    "incidents", [("point", "hover", "rest", "glass"), ("take_back", "change"), ("bump", "move", "dim")]
)
def test_what_goes_on_between_picks_is_no_pick(incidents):
    [game] = watched(composer(tremble=0).frames(incidents, brisk=True))
    assert picks_of(game) == SHORT


@pytest.mark.parametrize("incident", ["join", "block"])
def test_covers_that_came_unseen_have_no_order(incident):
    picks = [(0, "red", "red"), (6, "red", "red"), (12, "red", "red"), (18, "red", "red"), *SHORT]
    table = composer(picks, seed=2)
    [game] = watched(table.frames([incident], brisk=True))
    unseen = {pick.tile for pick in table.truth.picks if pick.unseen}
    assert len(unseen) > 1
    assert [{pick.tile for pick in turn.picks} for turn in game.turns if turn.unordered] == [unseen]
    assert score_game(game, table.truth).in_order


def test_duet_is_told_by_its_covers_and_a_card_may_take_two_tokens():
    picks = [(3, "agent", "me"), (8, "bystander", "me"), (8, "bystander", "partner"), (20, "agent", "me")]
    [game] = watched(composer(picks, DUET).frames(brisk=True))
    assert (game.edition, picks_of(game)) == ("duet", picks)


def test_a_cleared_table_and_a_new_deal_each_begin_a_game():
    first, other = composer(), composer(SHORT[2:], is_redealt=True)
    again = composer(SHORT[:2])
    frames = chain(
        first.frames(brisk=True), first.clearing(), *(x.frames(brisk=True) for x in (again, other))
    )
    games = watched(frames)
    assert [[pick[:2] for pick in picks_of(game)] for game in games] == [
        [pick[:2] for pick in picks] for picks in (SHORT, SHORT[:2], SHORT[2:])
    ]
    assert [list(game.words) for game in games] == [table.truth.words for table in (first, again, other)]


def test_a_frame_in_which_nothing_changed_runs_no_network(monkeypatch):
    table, watcher = composer(), Watcher()
    for at in range(8):
        watcher.see(table.film.frame(), at / 2)
    monkeypatch.setattr(tiles, "run", lambda *_, **__: pytest.fail("The cards were read"))
    table.film.lamp = np.array([0.6, 0.55, 0.5])
    for at in range(8, 16):
        watcher.see(table.film.frame(), at / 2)
    assert watcher.status == "watching"


def test_a_cover_is_never_decided_by_one_frame():
    table = composer(SHORT[:1])
    bare, *_, covered = table.frames(brisk=True)
    assert picks_of(watched([bare] * 8 + [covered] + [bare] * 8)[0]) == []
    assert len(picks_of(watched([bare] * 8 + [covered] * 6)[0])) == 1


def lay(table, tile, role):
    table.film.lying.append(table._cover(tile, role))
    return table.film.frame()


def misreading(monkeypatch, tile, chance, role="blue"):
    """From now on the reader takes this tile for a cover."""

    def misread(*arguments):
        seen = sight_cards(*arguments)
        chances = seen.chances.copy()
        chances[tile] = [{role: chance, "unseen": 1 - chance}.get(state, 0) for state in STATES]
        return replace(seen, chances=chances)

    monkeypatch.setattr(holding, "sight_cards", misread)


def shown(watcher, pixels, count=3, step=0.5):
    for _ in range(count):
        watcher.see(pixels, watcher.state.at + step)
    record = watcher.record
    doubts = {tile: card.doubt for tile, card in enumerate(record.cards) if card.doubt}
    return [(cover.tile, cover.role) for cover in record.covers], doubts


def test_a_cloth_that_the_reader_all_but_takes_for_a_cover_is_asked_about(monkeypatch):
    table, watcher = composer(), Watcher()
    shown(watcher, table.film.frame())
    folds = np.random.default_rng(0).uniform(0.85, 1.15, (6, 9, 1)).repeat(8, 0).repeat(8, 1)
    cloth = np.dstack([folds * (50, 90, 200), np.full(folds.shape, 255)]).astype(np.uint8)
    table.film.lying.append(Lying(cloth, 8, UNIT_QUAD * 1.05))
    misreading(monkeypatch, 8, 0.997)
    assert shown(watcher, table.film.frame(), step=3) == ([], {8: "blue"})


@pytest.mark.parametrize(("role", "is_pick"), [("blue", True), ("assassin", False)])
def test_an_assassin_needs_more_detail_than_an_agent(monkeypatch, role, is_pick):
    table, watcher = composer(), Watcher()
    shown(watcher, table.film.frame())
    monkeypatch.setattr(following, "details_of", lambda _: np.full(25, 0.13))
    misreading(monkeypatch, 8, 0.997, role)
    assert shown(watcher, lay(table, 8, role), step=3) == (([(8, role)], {}) if is_pick else ([], {8: role}))


def test_a_thing_that_has_long_been_in_doubt_is_not_believed_at_its_first_good_moment(monkeypatch):
    table, watcher = composer(), Watcher()
    shown(watcher, table.film.frame(), step=4)
    watcher.state.tiles[8].claim = Claim(face="blue", first_seen=1)
    misreading(monkeypatch, 8, 0.99)
    assert shown(watcher, pixels := lay(table, 8, "red"), 5)[0] == []
    assert shown(watcher, pixels, step=2)[0] == [(8, "blue")]


@pytest.mark.parametrize("was_covered", [False, True])
def test_a_word_card_in_a_dim_blue_light_is_known_by_its_print(monkeypatch, was_covered):
    table, watcher = composer(), Watcher()
    shown(watcher, table.film.frame())
    if was_covered:
        assert shown(watcher, lay(table, 8, "red"), 4) == ([(8, "red")], {})
        table.film.lying.clear()
    table.film.lamp = np.array([0.1, 0.3, 0.45])
    misreading(monkeypatch, 8, 0.97)
    assert shown(watcher, table.film.frame(), step=9) == ([], {})


@pytest.mark.parametrize("quarters", [1, 2])
def test_print_that_cannot_be_read_still_tells_how_the_camera_has_turned(monkeypatch, quarters):
    table, watcher = composer(), Watcher()
    shown(watcher, table.film.frame())
    monkeypatch.setattr(watching, "words_in", lambda *_: [None] * 25)
    table.film.aim(quarters * np.pi / 2)
    assert shown(watcher, lay(table, 3, "red"), 4) == ([(3, "red")], {})


def test_a_cover_that_shows_for_one_frame_before_the_view_is_blocked_keeps_its_place():
    table, watcher = composer(), Watcher()
    shown(watcher, bare := table.film.frame())
    sleeve = Held(np.full((8, 8, 4), (90, 70, 60, 255), np.uint8), 13, outline_of((200, 40), np.zeros(2)))
    shown(watcher, table.film.frame((sleeve,)), 2)
    assert watcher.wait == Pace.BUSY
    shown(watcher, lay(table, 22, "blue"), 1)
    shown(watcher, np.full_like(bare, 90), 1, step=9)
    assert shown(watcher, lay(table, 3, "red"), 4) == ([(22, "blue"), (3, "red")], {})
    assert not any(cover.batch for cover in watcher.record.covers)


def test_a_fingertip_does_not_date_a_token_that_is_laid_there_unseen():
    table, watcher = composer(edition=DUET), Watcher()
    shown(watcher, table.film.frame())
    watcher.state.tiles[8].claim = Claim(face="token", first_seen=1.5, still_since=1.5)
    shown(watcher, pixels := lay(table, 8, "bystander"), 1, step=60)
    assert shown(watcher, pixels) == ([(8, "bystander")], {})
    assert watcher.record.covers[0].at == 61_500


def test_a_second_token_is_counted_after_the_camera_has_moved():
    table, watcher, tokens = composer(edition=DUET), Watcher(), range(0, 25, 3)
    shown(watcher, table.film.frame())
    for turn in (0, np.pi / 2):
        table.film.aim(turn)
        shown(watcher, table.film.frame(blur=31), 1)
        shown(watcher, table.film.frame())
        *_, pixels = [lay(table, tile, "bystander") for tile in tokens]
        covers, _ = shown(watcher, pixels, 4)
    assert sorted(tile for tile, _ in covers) == sorted([*tokens] * 2)


def test_covers_of_one_turn_that_came_unseen_have_its_side_and_its_miss_last():
    record, notes, cards = Record(), Notes(), [Tile() for _ in range(25)]
    for came, faces in [
        ((4, 5), {0: "red"}),
        ((9, 10), {1: "bystander"}),
        ((20, 80), {2: "bystander", 3: "blue"}),
    ]:
        for tile, face in faces.items():
            cards[tile].face, cards[tile].came = face, came
        note_covers(record, notes, cards, came[1])
        note_turns(record, notes.turns, came[1])
    game = game_file(record, 0)
    assert picks_of(game)[2:] == [(3, "blue", "blue"), (2, "bystander", "blue")]
    assert [turn.unordered for turn in game.turns] == [False, True]


def test_a_lost_board_is_taken_up_where_it_was_though_a_scan_refuses_it(monkeypatch):
    def refuse(_):
        raise PartialBoardError("The cards along one edge may be a pile.")

    bare, *_, covered = composer(SHORT[:1]).frames(brisk=True)
    watcher = Watcher()
    watcher.see(bare, 0)
    monkeypatch.setattr(searching, "sight_board", refuse)
    for at, pixels in enumerate([bare // 255, *[covered] * 4], 1):
        watcher.see(pixels, at)
    assert [cover.tile for cover in watcher.record.covers] == [3]


def test_corrections_by_hand_stand():
    table, watcher = composer(SHORT[:3]), Watcher()
    for at, pixels in enumerate(table.frames(brisk=True)):
        watcher.see(pixels, at / 4)
    record = watcher.record
    removed, recoloured, moved = record.covers
    record.remove(removed)
    recoloured.role, recoloured.watched, moved.side = "blue", False, "red"
    record.cards[0].word = "MINE"
    table.film.aim(np.pi)
    for later in range(12):
        watcher.see(table.film.frame(), 60 + later / 2)
    assert watcher.status == "watching"
    assert [(cover.tile, cover.role) for cover in record.covers] == [(11, "blue"), (22, "blue")]
    assert (record.covers[-1].side, record.cards[0].word) == ("red", "MINE")


def test_the_route_keeps_nothing_between_frames(client):
    table = composer(SHORT[:1])
    bare, *_, covered = map(jpeg, table.frames(brisk=True))
    game, sent, laid = json.loads(Record().model_dump_json(by_alias=True)), {}, []
    for at, frame in enumerate([bare] * 3 + [covered] * 4):
        form = sent | {"at": at * 500, "game": json.dumps(game)}
        reply = client.post("/api/watch", data=form, files={"photo": frame}).json()
        sent = {"state": reply["state"]}
        if changes := reply["changes"]:
            game |= {"cards": changes["cards"], "events": game["events"] + changes["covers"]}
            laid += [(cover["tile"], cover["role"]) for cover in changes["covers"]]
    assert (reply["status"], laid) == ("watching", [(3, "red")])
    assert [card["word"] for card in game["cards"]] == table.truth.words


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ({"state": '{"version": 2}'}, "bad_state"),
        ({"state": "{"}, "bad_state"),
        ({"game": "[]"}, "bad_request"),
    ],
)
def test_the_route_refuses_what_it_did_not_give(client, form, code):
    reply = client.post("/api/watch", data=form, files={"photo": jpeg(composer().film.frame())})
    assert reply.json()["error"]["code"] == code


def test_aiming_gets_short_advice():
    watcher = Watcher()
    watcher.see(np.ascontiguousarray(composer().film.frame()[:400]), 0)
    advice = watcher.state.search.advice
    assert watcher.status == "aiming" and "25" in advice and "photo" not in advice and len(advice) < 70


FILLS = {"hidden": (240, 240, 240), "red": (230, 110, 100), "blue": (130, 170, 230), "assassin": (30, 30, 30)}
SHOWN = ["red", "blue", *["hidden"] * 23]


def screen(faces):
    return np.array([np.full((8, 12, 3), FILLS[face], np.uint8) for face in faces])


@pytest.mark.parametrize(
    ("faces", "is_believed"),
    [
        (["red", "blue", "red", *["hidden"] * 22], True),
        (["red", "blue", "red", "blue", "assassin", *["hidden"] * 20], False),  # A spymaster's view.
        (["hidden", "blue", "red", *["hidden"] * 22], False),  # Scrolled.
    ],
)
def test_a_screen_that_the_reader_refuses_is_followed_by_its_fills(faces, is_believed):
    known = [Tile(face=face, fill=FILLS[face]) for face in SHOWN]
    assert faces_by_fill(known, screen(faces)) == (faces if is_believed else None)


def test_tints_that_pass_for_covers_are_not_believed():
    known = [Tile(face=face, fill=FILLS[face]) for face in SHOWN]
    key = ["red", "blue"] * 8 + ["red", "assassin"] + ["hidden"] * 7
    turn = ["red", "blue"] + ["red"] * 4 + ["assassin"] + ["hidden"] * 18
    tints, picks = (sight_nothing(np.zeros((25, 4, 2))).showing(dict(enumerate(x))) for x in (key, turn))
    assert not without_key(known, tints, None).is_card.any()
    assert without_key(known, picks, None) is picks


def test_a_recorded_online_game_gives_its_picks_and_no_tint(shared):
    joined, *turns = (game := watch(shared / "video" / "clone.gif")).turns
    letters = {pick.tile: "N" if pick.role == "bystander" else pick.role[0].upper() for pick in joined.picks}
    assert joined.unordered
    assert "".join(letters.get(tile, ".") for tile in range(25)) == ".N..R.NB.BRR.N.RBB.R.BRR."
    picks = [(game.name(pick.tile), pick.role, turn.side) for turn in turns for pick in turn.picks]
    blues = [("SOLDIER", "blue", "blue"), ("DOCTOR", "blue", "blue"), ("SCUBA DIVER", "bystander", "blue")]
    assert picks[:4] == [*blues, ("ALIEN", "red", "red")]
    assert picks[4:] in ([], [("ANGEL", "red", "red")])  # It is picked as the picture fades.


@pytest.mark.parametrize(("first", "order"), [("assassin", [5, 0]), ("blue", [0, 5])])
def test_a_changed_cover_keeps_its_place_unless_play_showed_that_it_was_no_pick(first, order):
    record, notes, cards = Record(), Notes(), [Tile() for _ in range(25)]
    for at, tile, face in [(10, 0, first), (20, 5, "red"), (30, 0, "red")]:
        cards[tile].face, cards[tile].came = face, (at - 1, at)
        note_covers(record, notes, cards, at)
    assert [(cover.tile, cover.role) for cover in record.covers] == [(tile, "red") for tile in order]
