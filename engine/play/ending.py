"""When the covers on the table end a game. The referees and the watcher all go by this."""

from collections.abc import Callable

from ..edition import Edition, Role, Team
from ..two_faces import most_covers

Count = Callable[[Role], int]
"""How many covers of a role have been laid."""


def agents_left(edition: Edition, count: Count, start: str | None) -> dict[Role, int]:
    """Until it is known who began, either team may have the extra agent."""
    starter: Team | None = edition.parse_team(start) if start and edition.teams else None
    goals = map(edition.goal, edition.sides)
    return {goal: most_covers(edition, goal, starter) - count(goal) for goal in goals}


def is_played_out(edition: Edition, count: Count, start: str | None) -> bool:
    return count("assassin") > 0 or min(agents_left(edition, count, start).values()) <= 0
