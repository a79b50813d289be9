"""The page as a player uses it: by what it shows and says."""

import json
import re
from pathlib import Path

from keyspotter.engine.board import Board
from keyspotter.engine.edition import CLASSIC

TILE_NAME = re.compile(r"^[A-E][1-5], ")
CYCLE = ".RBNA"
EMPTY = str(Board())
SAMPLES = Path(__file__).parents[2] / "data/samples"
LABELS = {label["photo"]: label for label in json.loads((SAMPLES / "labels.json").read_text())}
MIDGAME = LABELS["midgame.jpg"]["board"]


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
        name = where if isinstance(where, str) else CLASSIC.place(where)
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
        """Hands over a sample by name, or any file by its path."""
        self.page.locator("input[type=file]").first.set_input_files(SAMPLES / photo)

    def snap(self, photo):
        """Sends a photo and waits until the page has dealt with the answer."""
        with self.page.expect_response("**/api/scan"):
            self.send(photo)
        self.waits()

    def waits(self):
        self.page.get_by_text(re.compile("^Reading the (table|photo|words)")).wait_for(state="detached")

    def visit(self, screen):
        self.page.get_by_role("link", name=screen).click()
        self.page.locator({"Board": ".play", "Spymaster": ".spy", "Odds": ".odds"}[screen]).wait_for()

    def type_words(self, text):
        self.menu("Type or edit the words")
        self.page.get_by_label("The 25 words").fill(text if isinstance(text, str) else ", ".join(text))
        self.press("Save")

    def menu(self, action):
        self.press("More")
        self.press(action)

    def set_tiles(self, board):
        """Sets each covered tile of `board` in one step, by the keyboard."""
        for tile, letter in enumerate(Board.parse(board).tiles):
            if letter != ".":
                self.tile(tile).press(letter)

    def open_key(self, key):
        """Follows the link in a dealt key's QR code."""
        self.page.evaluate("key => location.hash = `#key=${key}`", key.replace("/", ""))
        self.press("Show the key")

    def note_clue(self, text):
        self.page.get_by_role("textbox", name="Clue").first.fill(text)
        self.page.keyboard.press("Enter")

    def log(self):
        self.press("Log")
        entries = self.page.get_by_role("list", name="Turns").locator("> li").all_inner_texts()
        self.press("Close")
        return [" ".join(entry.split()) for entry in entries]

    def in_view(self, locator):
        """Whether a thing is wholly on the screen, and above the dock."""
        box, dock = locator.bounding_box(), self.page.locator(".dock").bounding_box()
        return box["y"] >= 0 and box["y"] + box["height"] <= dock["y"] + 1

    def words(self):
        return self.tiles.evaluate_all("tiles => tiles.map(tile => tile.textContent || null)")

    def tap_key(self, key):
        self.press("Tap the key in")
        for letter, colour in {"R": "Red", "B": "Blue", "A": "Assassin"}.items():
            self.choose("Pick a colour", colour)
            for tile, cell in enumerate(Board.parse(key).tiles):
                if cell == letter:
                    self.tile(tile).dispatch_event("click")
        self.press("Use this key")

    def key(self):
        return str(Board.from_states(re.search(r"(\w+) in the key", name)[1] for name in self.names()))

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    def sees_photo(self):
        self.page.locator(".board canvas").wait_for()

    def choose(self, group, option):
        self.page.get_by_role("group", name=group).get_by_role("radio", name=option).check()

    def marked(self, words):
        """The places of the tiles whose names have these words as a part of their own."""
        return [name[:2] for name in self.names() if words in name.split(", ")]

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
