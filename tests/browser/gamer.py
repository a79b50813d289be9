"""The Play screen as a player uses it. To know what to tap, a test looks at the stored game."""

import re

from keyspotter.engine.board import Board
from keyspotter.engine.edition import DUET
from player import Player

MY_MOVE = re.compile(r"^Game over|(Red|Blue) guesses|You guess|Give a clue|gives a clue")
STEADY = """{
  const [wait, ask, tell] = [setTimeout, fetch, Worker.prototype.postMessage];
  const seeded = (fields) => ({ ...fields, seed: 7 });
  self.setTimeout = (run, ms, ...rest) => wait(run, ms === 900 ? 20 : ms, ...rest);
  self.fetch = (path, how) =>
    ask(path, path === "api/game/new" ? { ...how, body: JSON.stringify(seeded(JSON.parse(how.body))) } : how);
  Worker.prototype.postMessage = function (call) {
    tell.call(this, call.name === "newGame" ? { ...call, fields: seeded(call.fields) } : call);
  };
}"""
"""Deals the same game every time, and leaves out the pauses between Keyspotter's moves."""


class Gamer(Player):
    def follow(self, link):
        # By the keyboard, since two quick clicks on one spot count as a double tap.
        self.page.get_by_role("link", name=link).first.press("Enter")

    def set_up(self, mode):
        self.page.get_by_role("link", name="Play", exact=True).click()
        self.follow(mode)

    def start(self):
        self.press("Start the game")
        self.tile("E5").wait_for()

    def kept(self):
        return self.page.evaluate("JSON.parse(localStorage['keyspotter.games']).games")

    def game(self):
        return self.kept()[0]["game"]

    def moving(self, action):
        """Does something that changes the game, and waits until it has."""
        before = self.page.evaluate("localStorage['keyspotter.games']")
        action()
        self.page.wait_for_function("before => localStorage['keyspotter.games'] !== before", arg=before)

    def pick(self, tile):
        self.tile(tile).click()
        self.moving(self.page.get_by_role("button", name=re.compile("^Pick ")).click)

    def end_turn(self):
        # A second press this soon would be taken for a double tap.
        self.page.wait_for_timeout(500)
        self.moving(lambda: self.press("End turn"))

    def my_move(self):
        """Waits for Keyspotter, and returns what the page then asks."""
        self.status.filter(has_text=MY_MOVE).wait_for()
        return self.status.inner_text()

    def uncovered(self, key, letter):
        states = [name.split(", ")[1] for name in self.names()]
        return [
            at for at, cell in enumerate(key.replace("/", "")) if cell == letter and states[at] == "hidden"
        ]

    def guess_as_meant(self, key, letter):
        """Picks what the clue was for, and one card more that is sure to be right."""
        clue = self.game()["turns"][-1]
        spare = set(self.uncovered(key, letter)) - set(clue["meant"])
        for tile in [*clue["meant"], *sorted(spare)[:1]]:
            self.pick(tile)

    def say(self, tile, who, answer):
        self.tile(tile).click()
        group = self.page.get_by_role("group", name=f"{who} picked it")
        self.moving(group.get_by_role("button", name=answer).click)

    def face(self):
        return str(
            Board.from_states((re.search(r"(\w+) in the key", name)[1] for name in self.names()), DUET)
        )

    def review(self):
        self.follow("Review")
        self.page.get_by_role("img", name="chance to win").wait_for()

    def turn_cards(self):
        return self.page.get_by_role("article", name=re.compile("^Turn ")).all_inner_texts()
