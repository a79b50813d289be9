"""A seeded random walk of both roles' actions, taken twice with keys that differ.

The spymaster leaves covers only where the two keys agree, and peeks anywhere. The Board must then look the
same in both walks. js_record.test.mjs takes many more such walks through the record alone.
"""

import random
from collections import Counter

import pytest
from keyspotter.engine.board import Board
from player import Player

# Another assassin, another starting team, and otherwise alike.
KEYS = ("RRNBRNBNNBRRRRNRBBNABNBBR", "RRNBRABNNBBRRRNRBBNNBNBBR")
SPYMASTER = {"cover": 5, "peek": 3, "peek and undo": 3, "peek and reload": 1}
GUESSER = {"tap": 5, "Undo": 8, "Redo": 4, "Turn": 2, "photo": 3, "clue": 2, "reload": 1, "New game": 1}
BOARD_AS_SEEN = """() => {
  const parts = document.querySelectorAll(".verdict, .score, .checks, .turns, .tile, .dock button");
  const chosen = part => part.querySelector("[data-checked]")?.innerText;
  return [...parts].map(part => [part.innerText, part.ariaLabel, part.disabled, chosen(part)]);
}"""


class Walker(Player):
    """Presses without a pointer, which is quicker."""

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).dispatch_event("click")

    def visit(self, screen):
        self.page.get_by_role("link", name=screen).dispatch_event("click")
        self.page.locator({"Board": ".play", "Spymaster": ".spy"}[screen]).wait_for()

    def tap(self, tile):
        self.tile(tile).dispatch_event("click")

    def look_at_key(self):
        self.visit("Spymaster")
        if self.page.get_by_text("Bring in your key card").count():
            return None
        if self.page.get_by_text("The key is hidden").count():
            self.press("Show the key")
        return Board.parse(self.key()).tiles

    def reload(self):
        self.page.reload()
        self.page.locator(".dock").wait_for()

    def photo(self, name, answer):
        """True if it started a new game."""
        self.snap(name)
        asked = self.page.get_by_role("dialog").count() > 0
        if asked:
            self.press(answer)
        self.waits()
        return asked and answer == "Start a new game"


def agreeing_tiles(key, shown):
    """The tiles where the two keys have the same colour, with the grid turned as `shown` is."""
    turns = next(turns for turns in range(4) if Board(key).turned(turns).tiles == shown)
    one, other = (Board(each).turned(turns).tiles for each in KEYS)
    return [tile for tile in range(25) if one[tile] == other[tile]]


def as_spymaster(walker, action, rng, key):
    shown = walker.look_at_key()
    if not shown:
        return walker.open_key(key)
    hidden = Board.parse(walker.board()).hidden
    secrets = [tile for tile in hidden if tile not in agreeing_tiles(key, shown)]
    if action == "cover" or not secrets:
        return walker.tap(rng.choice(agreeing_tiles(key, shown)))
    tile = rng.choice(secrets)
    walker.tap(tile)
    if action == "peek and reload":
        walker.reload()
        walker.press("Show the key")
    return walker.press("Undo") if action == "peek and undo" else walker.tap(tile)


def as_guesser(walker, action, rng):
    """True if the action was one that may put the key away."""
    if action == "tap":
        walker.tap(rng.randrange(25))
    elif action == "clue":
        if walker.page.get_by_label("Clue you heard").is_visible():
            walker.note_clue("sea 0")
    elif action == "photo":
        return walker.photo(
            rng.choice(["midgame.jpg", "opening.jpg"]), rng.choice(["Start a new game", "Ignore this photo"])
        )
    elif action == "reload":
        walker.reload()
    else:
        walker.press(action)
    return action == "New game"


def walk(walker, seed, key):
    rng = random.Random(seed)
    turns = {Board(key).turned(turns).tiles for turns in range(4)}
    walker.open_key(key)
    had_key, seen = True, []
    actions = list(Counter(SPYMASTER | GUESSER).elements())
    rng.shuffle(actions)
    for step, action in enumerate(actions):
        explicit = False
        if action in SPYMASTER:
            as_spymaster(walker, action, rng, key)
        else:
            walker.visit("Board")
            explicit = as_guesser(walker, action, rng)
        walker.visit("Board")
        seen.append(walker.page.evaluate(BOARD_AS_SEEN))
        # A guesser who is handed the phone may try Undo and Redo at once.
        for attempt in ("Redo", "Undo", "Redo") if action.startswith("peek") else ():
            walker.press(attempt)
            seen.append(walker.page.evaluate(BOARD_AS_SEEN))
        shown = walker.look_at_key()
        assert shown in turns or (shown is None and (explicit or not had_key)), (
            f"The key was lost at step {step}."
        )
        had_key = shown is not None
    return seen


@pytest.mark.parametrize("seed", [1])
def test_the_board_never_depends_on_the_key_and_no_slip_loses_it(open_page, server, seed):
    one, other = (walk(Walker(open_page()).open(server), seed, key) for key in KEYS)
    assert len({str(view) for view in one}) > sum((SPYMASTER | GUESSER).values()) / 3
    for step, (view, twin) in enumerate(zip(one, other, strict=True)):
        assert view == twin, f"The Boards differ at view {step}."
