"""The page as a player uses it: by what it shows and says."""

import re

from keyspotter.engine.board import Board, place

TILE_NAME = re.compile(r"^[A-E][1-5], ")
CYCLE = ".RBNA"


class Player:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.tiles = page.get_by_role("button", name=TILE_NAME)

    def open(self, address):
        self.page.goto(address)
        self.tile("E5").wait_for()
        return self

    def tile(self, where):
        name = where if isinstance(where, str) else place(where)
        return self.page.get_by_role("button", name=re.compile(f"^{name}, "))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def names(self):
        return self.tiles.evaluate_all("tiles => tiles.map(tile => tile.getAttribute('aria-label'))")

    def board(self):
        return str(Board.from_states(name.split(", ")[1] for name in self.names()))

    def tap_in(self, board):
        """Taps hidden tiles round to the colours of `board`."""
        for tile, letter in enumerate(Board.parse(board).tiles):
            if letter != ".":
                self.tile(tile).click(click_count=CYCLE.index(letter))

    def send(self, photo):
        self.page.locator("input[type=file]").first.set_input_files(photo)
