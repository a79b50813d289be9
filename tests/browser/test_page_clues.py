"""Clues heard and clues given, from the real word model."""

import re

import pytest
from clues_support import KEY, RED, WORDS, word_model  # noqa: F401
from held import Held, was_dropped
from player import Player

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect


def hear(player, clue, number=""):
    player.page.get_by_label("Clue you heard").fill(clue)
    player.page.get_by_label("Number").select_option(str(number))
    player.press("Guess")


def percent(chance):
    return "<1%" if chance < 0.005 else f"{min(99, int(chance * 100 + 0.5))}%"


def as_spymaster(player, server):
    player.type_words(WORDS)
    player.page.goto(f"{server}#key={KEY.replace('/', '')}")
    player.press("Show the key")
    return player.page.get_by_role("article")


def targets(card):
    return card.locator(".chips b").all_inner_texts()


@pytest.mark.usefixtures("word_model")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_heard_clue_puts_combined_chances_on_the_tiles(open_page, server, axe, scheme):
    player = Player(open_page(color_scheme=scheme)).open(server)
    page = player.page
    player.type_words(WORDS)
    before = player.names()
    with page.expect_response("**/api/guess", timeout=90_000) as reply:
        hear(player, "ocean", 2)
    player.sees("With the clue")
    player.sees("English only")
    tiles, names = reply.value.json()["tiles"], player.names()
    assert len(tiles) == 25
    for odds in tiles:
        assert f"{percent(odds['chance'])} yours, {percent(odds['assassin'])} assassin" in names[odds["tile"]]
    plan = reply.value.json()["plan"]
    player.sees(plan["message"])
    best = next(odds for odds in tiles if odds["tile"] == plan["picks"][0])
    assert best["word"] in ("WAVE", "SHIP", "WHALE")
    player.sees(f"Best guess: {best['word']} (")
    assert player.fits_the_screen()
    axe(page)

    with page.expect_request("**/api/guess") as again:
        player.tile(best["tile"]).click()
    assert [again.value.post_data_json[field] for field in ("number", "picked")] == [2, 1]
    player.sees("1 to find")
    player.tile("E5").press("n")
    page.get_by_label("Clue you heard").wait_for()
    for _ in range(2):
        player.press("Undo")
    player.press("Take back")
    assert player.names() == before


@pytest.mark.usefixtures("word_model")
def test_a_heard_clue_names_what_is_missing_and_stays_text(player):
    hear(player, "<img src=x>")
    player.page.get_by_role("alert").filter(has_text="No uncovered tile has a word").wait_for(timeout=90_000)
    player.press("Edit the words")
    player.page.get_by_label("The 25 words").fill(", ".join(["?", *WORDS[1:]]))
    player.press("Save")
    player.sees("No word is known for A1")
    player.page.get_by_role("heading", name="<IMG SRC=X>").wait_for()
    assert player.page.locator("main img").count() == 0


@pytest.mark.usefixtures("word_model")
def test_an_answer_for_an_earlier_board_is_dropped(player):
    player.type_words(WORDS)
    held = Held(player.page, "**/api/guess", times=1)
    hear(player, "ocean", 2)
    earlier = held.take()
    player.tile("A1").click()
    player.sees("With the clue")
    names = player.names()
    assert was_dropped(earlier)
    assert player.names() == names


def test_the_download_and_its_failure_are_shown(player, axe):
    status = {"state": "downloading", "fetched_bytes": 6, "total_bytes": 24, "message": "6 of 24 MB."}
    player.page.route("**/api/clues/model", lambda route: route.fulfill(json=status))
    player.type_words(WORDS)
    hear(player, "ocean")
    player.sees("6 of 24 MB.")
    assert player.page.get_by_role("progressbar").get_attribute("value") == "0.25"
    axe(player.page)
    status.update(state="failed", message="Use a local folder.")
    player.page.get_by_role("alert").filter(has_text="Use a local folder.").wait_for()
    status.update(state="loading", message="Loading the word model.")
    player.press("Try again")
    player.sees("Loading the word model.")
    player.tile("A1").click()
    assert player.board().startswith("R")


@pytest.mark.usefixtures("word_model")
def test_the_spymaster_gets_clues_groups_and_another_for_one(player, server, axe):
    cards = as_spymaster(player, server)
    with player.page.expect_response("**/api/clues", timeout=90_000) as reply:
        player.choose("Show", "Clues")
    clues = reply.value.json()["clues"]
    expect(cards.get_by_role("heading")).to_have_text([f"{c['word']} {c['number']}" for c in clues])
    assert targets(cards.first) == clues[0]["targets"]
    for part in (clues[0]["explanation"], f"Danger: {clues[0]['danger']['word']}"):
        assert part in cards.first.inner_text()
    player.sees("English only")
    axe(player.page)

    player.choose("Show", "Groups")
    player.sees("Another clue")
    groups = [targets(card) for card in cards.all()]
    assert sorted(word for group in groups for word in group) == sorted(RED)
    first, *rest = cards.get_by_role("heading").all_inner_texts()
    offered = [first]
    for _ in range(2):
        cards.first.get_by_role("button", name="Another clue").click()
        expect(cards.first.get_by_role("heading")).not_to_have_text(offered[-1])
        offered.append(cards.first.get_by_role("heading").inner_text())
    assert len(set(offered)) == 3
    assert sorted(targets(cards.first)) == sorted(groups[0])
    assert cards.get_by_role("heading").all_inner_texts()[1:] == rest

    for leave in (lambda: player.choose("Show", "Words"), lambda: player.visit("Board")):
        leave()
        player.visit("Spymaster")
        if player.page.get_by_text("The key is hidden").count():
            player.press("Show the key")
        player.choose("Show", "Groups")
        assert cards.get_by_role("heading").all_inner_texts() == [offered[-1], *rest]
    cards.first.get_by_role("button", name="Give this clue").click()
    assert player.log() == [f"Red: {offered[-1]}"]

    with player.page.expect_response("**/api/clues") as again:
        player.tile(WORDS.index(groups[0][0])).click()
    player.sees("Another clue")
    assert groups[0][0] not in targets(cards)
    assert again.value.request.post_data_json["exclude"] == [clue.rsplit(" ", 1)[0] for clue in offered[:2]]
    player.press("Hide")
    assert not re.search("|".join(RED), player.page.locator("main").inner_html())


@pytest.mark.usefixtures("word_model")
def test_the_spymaster_picks_words_and_tries_a_clue(open_page, server, axe):
    player = Player(open_page(color_scheme="dark")).open(server)
    cards = as_spymaster(player, server)
    player.choose("Show", "Pick")
    for name in ("LION", "GOLD", "TIGER", "GOLD", "Find clues"):
        player.press(name)
    cards.first.wait_for(timeout=90_000)
    assert {tuple(sorted(targets(card))) for card in cards.all()} == {("LION", "TIGER")}
    axe(player.page)

    player.choose("Show", "Try")
    drawn = player.page.get_by_role("list", name="What it would draw").get_by_role("listitem").first
    for clue, draws, objections in (("snowman", "SNOW blue", 1), ("toast", "BREAD assassin", 0)):
        player.page.get_by_label("Your own clue").fill(clue)
        player.press("Try it")
        expect(drawn).to_contain_text(draws)
        assert player.page.get_by_text("Not allowed").count() == objections
        assert player.fits_the_screen()
        axe(player.page)


@pytest.mark.usefixtures("word_model")
def test_with_the_key_known_the_clue_picks_among_the_teams_words(player):
    player.snap("midgame.jpg")
    with player.page.expect_response("**/api/guess", timeout=90_000):
        hear(player, "bird", 1)
    player.sees("Best guess: EAGLE (C1)")
    # A cross beside "<1%" would read as the assassin's chance.
    assert player.tile("D5").locator(".mark").get_attribute("data-caption") is None


@pytest.mark.usefixtures("word_model")
def test_earlier_clues_and_a_zero_reach_the_guesser(player):
    player.type_words(WORDS)
    with player.page.expect_response("**/api/guess", timeout=90_000):
        hear(player, "ocean", 3)
    player.press("End turn")
    player.page.get_by_label("Clue you heard").fill("hospital 2")
    player.press("Add for blue")
    player.press("End turn")
    with player.page.expect_response("**/api/guess") as reply:
        hear(player, "music", 0)
    asked = reply.value.request.post_data_json
    assert (asked["number"], [turn["clue"] for turn in asked["history"]]) == (0, ["OCEAN", "HOSPITAL"])
    player.sees("(left from OCEAN)")


@pytest.mark.usefixtures("word_model")
def test_the_style_and_the_house_rule_are_sent_and_kept(player, server):
    as_spymaster(player, server)
    player.choose("Show", "Try")
    player.choose("Style", "Bold")
    player.page.get_by_label("two-word names").check()
    player.page.get_by_label("Your own clue").fill("wet boat")
    player.press("Try it")
    player.page.get_by_text("Caution: WET BOAT").wait_for(timeout=90_000)
    player.page.reload()
    player.press("Show the key")
    with player.page.expect_request("**/api/clues") as asked:
        player.choose("Show", "Clues")
    assert [asked.value.post_data_json[field] for field in ("style", "two_word_names")] == ["bold", True]
