"""Whole games with Keyspotter in a seat, from the laptop and from the static folder."""

import pytest
from clues_support import word_model  # noqa: F401
from gamer import STEADY, Gamer
from keyspotter.assistant import review
from static_site import hosting


@pytest.fixture(scope="module", params=["laptop", "static folder"])
def address(request, tmp_path_factory, word_model):  # noqa: F811
    if request.param == "laptop":
        yield request.getfixturevalue("server")
    else:
        with hosting(tmp_path_factory.mktemp("site"), request.getfixturevalue("packs")) as host:
            yield host.address


@pytest.fixture
def gamer(page, address):
    page.set_default_timeout(180_000)
    page.add_init_script(STEADY)
    return Gamer(page).open(address)


def guess_to_the_end(gamer):
    key = gamer.game()["key"]
    while "Game over" not in (asked := gamer.my_move()):
        assert "in the key" not in gamer.page.content() and "Show the key" not in gamer.page.content()
        gamer.guess_as_meant(key, "R" if "Red guesses" in asked else "B")


def check_review(gamer):
    gamer.review()
    gamer.sees("points to")
    cards, expected = gamer.turn_cards(), review(gamer.game(), clues=False)
    assert len(cards) == len(expected.turns) and "Keyspotter meant" in " ".join(cards)
    for text in (expected.outcome, expected.highlights[0], "model's estimates"):
        gamer.sees(text)
    assert gamer.fits_the_screen()
    return cards


def test_a_solo_game(gamer, axe):
    gamer.set_up("Play alone")
    axe(gamer.page)
    gamer.start()
    gamer.my_move()
    axe(gamer.page)
    words = gamer.words()
    gamer.page.reload()
    gamer.my_move()
    assert gamer.words() == words and len(set(words)) == 25
    guess_to_the_end(gamer)
    assert "Keyspotter on" in " ".join(check_review(gamer))
    axe(gamer.page)


def test_a_game_for_two(gamer):
    gamer.set_up("Two or three players")
    gamer.choose("Keyspotter's strength", "Regular")
    gamer.start()
    guess_to_the_end(gamer)
    assert gamer.game()["strength"] == "regular"
    assert {turn["side"] for turn in gamer.game()["turns"]} == {"red", "blue"}
    gamer.sees("with all its agents found")
    check_review(gamer)


def test_a_duet_game(gamer, axe):
    gamer.set_up("Duet with Keyspotter")
    gamer.start()
    game = gamer.game()
    assert "You guess" in gamer.my_move() and gamer.face() == game["key"]
    axe(gamer.page)
    while "Game over" not in (asked := gamer.my_move()):
        if "Give a clue" in asked:
            gamer.press("Suggest a clue")
            gamer.moving(gamer.page.get_by_role("button", name="Give this clue").first.click)
        else:
            # Whatever the clue was for, this player finds every agent on the partner's face.
            for tile in gamer.uncovered(game["other_key"], "G"):
                gamer.pick(tile)
    assert gamer.game()["turns"][1]["picks"][0]["why"]
    check_review(gamer)
    gamer.sees("Your partner's face")
