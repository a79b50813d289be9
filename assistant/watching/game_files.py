"""A watched game as a game file."""

from ...engine.edition import Side
from ...engine.play.ending import is_played_out
from ...engine.play.game_file import GameFile, Pick, Turn
from ...engine.play.rules import follow
from .record import CoverEvent, Record
from .turns import groups_of


def game_file(record: Record, began: float | None) -> GameFile:
    """Of a game that only the watcher wrote. `began` is in seconds, or None if the times are made up."""
    turns: list[Turn] = []
    for group in groups_of(record):
        covers = [event for event in group if isinstance(event, CoverEvent)]
        side, last = covers[0].side, turns[-1] if turns else None
        # An assassin ends the game and a miss the turn, so in whatever order the others came, it came last.
        goal = side and record.rules.goal(side)
        covers.sort(key=lambda cover: (cover.role == "assassin", cover.role != goal))
        picks = tuple(_pick(cover, began) for cover in covers)
        is_open = last and (not last.side or last.picks[-1].role == record.rules.goal(last.side))
        if last and is_open and last.side == side and len(picks) == 1 and not last.unordered:
            turns[-1] = last.changed(picks=last.picks + picks)
            continue
        if last and is_open and last.side and side not in (None, last.side):
            turns[-1] = last.changed(stopped=True)
        turns.append(Turn(side=side, picks=picks, unordered=len(picks) > 1))
    words = tuple(card.word for card in record.cards)
    game = GameFile(edition=record.edition, words=words, start=_start(record), turns=tuple(turns))
    return game.changed(winner=_winner(record, game))


def _pick(cover: CoverEvent, began: float | None) -> Pick:
    at = None if began is None else max(round(cover.at / 1000 - began, 2), 0)
    return Pick(tile=cover.tile, role=cover.role, at=at, unsure=cover.unsure)


def _start(record: Record) -> Side | None:
    """Only where the game shows it, since a review deduces the key from it."""
    edition, roles = record.rules, [cover.role for cover in record.covers]
    shown: list[Side] = [team for team in edition.teams if roles.count(team) == edition.most(team)]
    return shown[0] if shown else record.start


def _winner(record: Record, game: GameFile) -> Side | None:
    if record.rules.teams:
        return follow(game).winner
    roles = [cover.role for cover in record.covers]
    is_won = "assassin" not in roles and is_played_out(record.rules, roles.count, record.start)
    return record.rules.sides[0] if is_won else None
