"""Boards and keys, and the one notation for both.

>>> board = Board.parse("...r. .n... .b.nb r.rb. ...b.")
>>> str(board), board.count("blue"), place(3)
('...R./.N.../.B.NB/R.RB./...B.', 4, 'A4')
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from ..errors import KeyspotterError

Team = Literal["red", "blue"]
Colour = Literal["red", "blue", "bystander", "assassin"]
State = Literal["hidden", "red", "blue", "bystander", "assassin", "unseen"]

SIDE = 5
TILES = SIDE * SIDE
TEAMS: tuple[Team, ...] = ("red", "blue")
COLOURS: tuple[Colour, ...] = ("red", "blue", "bystander", "assassin")
STATES: tuple[State, ...] = ("hidden", *COLOURS, "unseen")
LETTERS: dict[str, str] = dict(zip(STATES, ".RBNA?", strict=True))
STATE_OF: dict[str, State] = {LETTERS[state]: state for state in STATES}

_SEPARATORS = re.compile(r"[\s/,\ufeff]+")


class BoardError(KeyspotterError):
    code = "bad_board"


def parse_team(text: str) -> Team:
    """A team's name, in any letter case."""
    for team in TEAMS:
        if text.strip().lower() == team:
            return team
    raise KeyspotterError(f"There is no team {text[:20]!r}. Use red or blue.")


def opponent(team: Team) -> Team:
    return "blue" if team == "red" else "red"


def place(tile: int) -> str:
    """A tile's name for people: the letter is the row, the digit the column."""
    row, column = divmod(tile, SIDE)
    return f"{'ABCDE'[row]}{column + 1}"


def key_counts(start: Team) -> dict[Colour, int]:
    """How many tiles of each colour a key has, in the order of `COLOURS`."""
    return {"red": 8 + (start == "red"), "blue": 8 + (start == "blue"), "bystander": 7, "assassin": 1}


def turn_order(turns: int) -> list[int]:
    """For each tile of a grid turned clockwise by quarter turns, the tile that it came from."""
    order = list(range(TILES))
    for _ in range(turns % 4):
        order = [order[(SIDE - 1 - column) * SIDE + row] for row in range(SIDE) for column in range(SIDE)]
    return order


@dataclass(frozen=True)
class Board:
    """What shows on the table: 25 letters of `.RBNA?`, rows top to bottom."""

    tiles: str = "." * TILES

    def __post_init__(self) -> None:
        for tile, letter in enumerate(self.tiles):
            if letter not in STATE_OF:
                where = f"at {place(tile)}" if tile < TILES else "after the last tile"
                raise BoardError(
                    f"{letter!r} {where} is not a tile. "
                    "Use R (red), B (blue), N (bystander), A (assassin), . (hidden) or ? (unseen)."
                )
        if len(self.tiles) != TILES:
            raise BoardError(
                f"The grid needs {TILES} tiles and has {len(self.tiles)}. "
                "Give five rows of five, such as ...R./.N.../.B.NB/R.RB./...B."
            )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the notation in any letter case, with `/`, commas or white space between tiles."""
        # Phones and word processors turn three dots into one character.
        letters = _SEPARATORS.sub("", text).replace("…", "...")
        return cls("".join(letter.upper() if letter.isascii() else letter for letter in letters))

    @classmethod
    def from_states(cls, states: Iterable[str]) -> Self:
        try:
            return cls("".join(LETTERS[state] for state in states))
        except KeyError as error:
            raise BoardError(f"{error} is not a tile's state. Use one of: {', '.join(STATES)}.") from None

    def __str__(self) -> str:
        return "/".join(self.tiles[first : first + SIDE] for first in range(0, TILES, SIDE))

    @property
    def states(self) -> list[State]:
        return [STATE_OF[letter] for letter in self.tiles]

    @property
    def covered(self) -> list[int]:
        """The tiles whose colour shows."""
        return [tile for tile, letter in enumerate(self.tiles) if letter not in ".?"]

    @property
    def hidden(self) -> list[int]:
        """The tiles whose colour does not show, unseen ones included."""
        return [tile for tile, letter in enumerate(self.tiles) if letter in ".?"]

    def count(self, state: State) -> int:
        return self.tiles.count(LETTERS[state])

    def with_tile(self, tile: int, state: State) -> "Board":
        return Board(self.tiles[:tile] + LETTERS[state] + self.tiles[tile + 1 :])

    def turned(self, turns: int = 1) -> Self:
        """The same grid after clockwise quarter turns."""
        return type(self)("".join(self.tiles[tile] for tile in turn_order(turns)))

    def status(self, start: Team | None = None) -> list[str]:
        """A sentence for each count that no game can reach. Empty for a possible board."""
        limits = key_counts(start or "red")
        if start is None:
            limits["blue"] = limits["red"]
        faults = [
            f"{self.count(colour)} tiles are {colour}, but a key has at most {limit}"
            + (f" when {start} starts." if start and colour in TEAMS else ".")
            for colour, limit in limits.items()
            if self.count(colour) > limit
        ]
        if start is None and self.count("red") == self.count("blue") == limits["red"]:
            faults.append("Both teams have 9 agents, but only the starting team has a ninth.")
        return faults


@dataclass(frozen=True)
class Key(Board):
    """A board with every colour known: 9 for the starting team, 8, 7 bystanders and the assassin."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hidden:
            raise BoardError(
                f"The key has no colour at {place(self.hidden[0])}. Use R, B, N or A throughout."
            )
        counts = {colour: self.count(colour) for colour in COLOURS}
        if counts != key_counts(self.start):
            found = ", ".join(f"{count} {colour}" for colour, count in counts.items())
            raise BoardError(f"The key has {found}. It needs 9 and 8 agents, 7 bystanders and 1 assassin.")

    @property
    def start(self) -> Team:
        return "red" if self.count("red") > self.count("blue") else "blue"
