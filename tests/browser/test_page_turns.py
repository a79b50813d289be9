"""Turns, the log, the timer and past games."""

import pytest
from player import EMPTY, LABELS, MIDGAME, Player

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

KEY = LABELS["midgame.jpg"]["key"]


def whose_turn(player):
    return player.page.get_by_role("group", name="Whose turn").locator("[data-checked]").all_inner_texts()


def clue_in_play(player):
    return [
        " ".join(text.split())
        for text in player.page.get_by_role("region", name="Clue").get_by_role("heading").all_inner_texts()
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_both_teams_clues_are_followed_and_logged(open_page, server, axe, scheme):
    player = Player(open_page(color_scheme=scheme)).open(server)
    assert whose_turn(player) == []
    player.note_clue("ocean 2")
    assert (whose_turn(player), clue_in_play(player)) == (["Red's turn"], ["OCEAN 2"])
    axe(player.page)
    player.tap_in("RR" + EMPTY[2:])
    assert (whose_turn(player), clue_in_play(player)) == (["Red's turn"], ["OCEAN 2 one bonus guess"])
    player.tile("A5").click()
    assert (whose_turn(player), clue_in_play(player)) == (["Blue's turn"], [])

    player.note_clue("<b>sky</b> unlimited")
    player.tap_in("...B./.B..B" + EMPTY[11:])
    player.press("End turn")
    player.page.get_by_label("Number").select_option("0")
    player.note_clue("apollo 13")
    player.tap_in("..N.." + EMPTY[5:])
    player.page.reload()
    assert player.log() == [
        "Red: OCEAN 2 A1 (red) A2 (red) A5 (red)",
        "Blue: <B>SKY</B> unlimited A4 (blue) B2 (blue) B5 (blue)",
        "Red: APOLLO 13 0 A3 (bystander)",
    ]
    assert whose_turn(player) == ["Blue's turn"]
    player.press("Log")
    axe(player.page)
    assert player.fits_the_screen()


def test_a_clue_is_corrected_apart_from_the_table(player):
    player.tile("A1").click()
    player.note_clue("sea 1")
    player.press("It is blue's clue")
    player.press("Undo")
    assert (player.board(), player.log()) == (EMPTY, ["Blue: SEA 1"])
    player.choose("Whose turn", "Red's turn")
    player.choose("Whose turn", "Blue's turn")
    assert clue_in_play(player) == ["SEA 1"]
    player.press("Redo")
    player.press("Take back")
    assert player.log() == ["No clue noted A1 (red)"]


def test_the_spymaster_shares_the_log_and_tells_the_start_by_choice(player):
    player.open_key(KEY)
    assert whose_turn(player) == ["Red's turn"]
    player.visit("Board")
    assert whose_turn(player) == []
    player.visit("Spymaster")
    player.press("Show the key")
    player.press("Tell the Board that red starts")
    player.note_clue("sea 1")
    player.tile("D5").click()
    player.visit("Board")
    player.sees("You lost. Red picked the assassin.")
    player.sees("This evening: Red 0, Blue 1")
    assert player.log() == ["Red: SEA 1 D5 (assassin)"]


def test_the_timer_is_optional_and_follows_the_turns(page, server):
    page.clock.install(time=1e9)
    player = Player(page).open(server)
    page.clock.pause_at(1e9 + 600)
    timer = page.get_by_role("timer")
    assert timer.count() == 0
    player.menu("Set a turn timer")
    page.get_by_role("radio", name="2").click()
    page.clock.run_for(30_500)
    page.reload()
    expect(timer).to_have_text("1:30")
    page.clock.run_for(91_000)
    expect(timer).to_have_text("Time is up")
    player.note_clue("sea 2")
    expect(timer).to_have_text("2:00")
    page.clock.run_for(10_500)
    player.tile("A1").press("r")
    expect(timer).to_have_text("1:50")
    player.tile("A3").press("n")
    expect(timer).to_have_text("2:00")


def test_finished_games_are_kept_with_a_tally_until_deleted(player, axe):
    page = player.page
    player.note_clue("sea 1")
    player.tile("A1").press("a")
    player.press("New game")
    player.tile("A2").press("a")
    player.press("Red won")
    player.sees("This evening: Red 1, Blue 1")
    player.press("New game")
    player.set_tiles(MIDGAME)
    player.press("New game")
    page.reload()
    player.menu("Past games")
    games = page.get_by_role("article")
    assert games.get_by_role("heading").all_inner_texts() == ["No winner yet", "Red won", "Blue won"]
    games.last.get_by_text("Turns").click()
    player.sees("Red: SEA 1")
    axe(page)
    player.press("Red won")
    player.sees("This evening: Red 2, Blue 1")
    games.last.get_by_role("button", name="Delete").click()
    player.press("Delete for good")
    player.sees("This evening: Red 2, Blue 0")
    player.press("Delete all")
    player.press("Delete for good")
    expect(games).to_have_count(0)
    assert "SEA" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_win_that_hangs_on_the_start_is_asked_about(player):
    player.menu("Choose the deck")
    player.page.get_by_role("button", name="No deck").click()
    player.set_tiles("BBBBB/BBB" + EMPTY[9:])
    player.sees("Blue has won if red went first")
    player.press("Red went first")
    player.sees("You lost.")
