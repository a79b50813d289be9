"""What one box of the game differs in: its grid, its roles and how many of each a key has.

The page reads the same file, data/editions.json.

>>> CLASSIC.tiles, CLASSIC.place(3), CLASSIC.counts["blue"]["red"]
(25, 'A4', 8)
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase
from typing import Any, Literal, Self

from ..errors import KeyspotterError
from ..seam.assets import shipped_data

Team = Literal["red", "blue"]
Role = Literal["red", "blue", "bystander", "assassin"]
State = Literal["hidden", "red", "blue", "bystander", "assassin", "unseen"]
Counts = Mapping[Role, int]

HIDDEN, UNSEEN = ".", "?"


@dataclass(frozen=True)
class Edition:
    name: str
    rows: int = field(compare=False, repr=False)
    columns: int = field(compare=False, repr=False)
    symmetries: tuple[int, ...] = field(compare=False, repr=False)
    """The clockwise quarter turns in which a key card may stand. It is never mirrored."""
    teams: tuple[Team, ...] = field(compare=False, repr=False)
    letters: Mapping[State, str] = field(compare=False, repr=False)
    """Each state's letter in the notation: hidden, then the roles, then unseen."""
    counts: Mapping[str, Counts] = field(compare=False, repr=False)
    """How many tiles of each role a key has, for each side that may start."""

    @classmethod
    def from_entry(cls, name: str, entry: Mapping[str, Any]) -> Self:
        """From its entry in editions.json."""
        rows, columns = entry["grid"]
        letters = {"hidden": HIDDEN, **entry["roles"], "unseen": UNSEEN}
        return cls(
            name, rows, columns, tuple(entry["symmetries"]), tuple(entry["teams"]), letters, entry["counts"]
        )

    @property
    def tiles(self) -> int:
        return self.rows * self.columns

    @cached_property
    def states(self) -> tuple[State, ...]:
        return tuple(self.letters)

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        return tuple(state for state in self.states if state != "hidden" and state != "unseen")

    @cached_property
    def state_of(self) -> Mapping[str, State]:
        return {letter: state for state, letter in self.letters.items()}

    def place(self, tile: int) -> str:
        """A tile's name for people: the letter is the row, the digit the column."""
        row, column = divmod(tile, self.columns)
        return f"{ascii_uppercase[row]}{column + 1}"

    def turn_order(self, turns: int) -> list[int]:
        """For each tile of the grid turned clockwise by quarter turns, the tile that it came from."""
        grid = [range(first, first + self.columns) for first in range(0, self.tiles, self.columns)]
        for _ in range(turns % 4):
            grid = list(zip(*grid[::-1], strict=True))
        return [tile for row in grid for tile in row]

    def parse_team(self, text: str) -> Team:
        """A team's name, in any letter case."""
        for team in self.teams:
            if text.strip().lower() == team:
                return team
        raise KeyspotterError(f"There is no team {text[:20]!r}. Use {' or '.join(self.teams)}.")

    def opponent(self, team: Team) -> Team:
        return self.teams[1 - self.teams.index(team)]

    def totals(self, start: str | None = None) -> list[list[int]]:
        """The counts that a key may have, in the order of `roles`: one list if the start is known."""
        starts = [start] if start else self.counts
        return [[self.counts[each][role] for role in self.roles] for each in starts]

    def most(self, role: Role, start: str | None = None) -> int:
        """The most tiles of a role on any key."""
        return max(total[self.roles.index(role)] for total in self.totals(start))

    def describe_counts(self) -> str:
        """Such as "9, 8, 7 and 1"."""
        *first, last = self.totals()[0]
        return f"{', '.join(map(str, first))} and {last}"


_ENTRIES = json.loads(shipped_data("editions.json").read_text("utf-8"))["editions"]
EDITIONS = {name: Edition.from_entry(name, entry) for name, entry in _ENTRIES.items()}
CLASSIC = EDITIONS["classic"]
