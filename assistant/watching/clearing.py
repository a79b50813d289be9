"""Tell covers that are taken back from a table that is being cleared, and know when the next game begins."""

from ...engine.play.ending import is_played_out
from ...vision.watching.memory import Tile
from .covers import roles_of
from .record import CoverEvent, Record
from .state import Notes

_MANY = 3
"""So many covers gone, with no pick between, are no slip."""
_ONE_SWEEP = 30.0
"""Seconds. A cover that left longer ago than this was taken back, whatever has followed."""
_PLAY_GOES_ON = 10.0
"""A cover laid sooner than this after one left is being slid across the table."""


def is_clearing(record: Record, notes: Notes, tiles: list[Tile], at: float) -> bool:
    """While it is, the game stays as it was before the first cover left."""
    gone = _gone(record, tiles)
    leaving = [cover for cover in gone if tiles[cover.tile].face != notes.faces[cover.tile]]
    if notes.clearing_at is None:
        count = len({cover.tile for cover in [*leaving, *_lately_lifted(notes, at)]})
        # After the end only the last cover can have been a mistake, or the game would not have ended.
        is_spent = _is_over(record) and any(
            tiles[cover.tile].face == "hidden" and cover != record.covers[-1] for cover in leaving
        )
        if not leaving or not (count >= _MANY or is_spent):
            return False
        put_back(record, notes, at)
        notes.clearing_at = at
    gone = _gone(record, tiles)
    notes.clearing_at = max([notes.clearing_at, *(tiles[cover.tile].came[1] for cover in gone)])
    goes_on = _has_new_cover(record, notes, tiles) and len(gone) <= len(record.covers) / 2
    if not gone or (goes_on and not _is_over(record)):
        notes.clearing_at = None
    return notes.clearing_at is not None


def is_next_game(record: Record, notes: Notes, tiles: list[Tile]) -> bool:
    """Of a table that is being cleared: it has no cover left, or play has begun again."""
    is_mostly_gone = len(_gone(record, tiles)) > len(record.covers) / 2
    is_bare = all(tile.face == "hidden" for tile in tiles)
    return is_bare or (is_mostly_gone and _has_new_cover(record, notes, tiles))


def put_back(record: Record, notes: Notes, at: float) -> None:
    """The covers that seemed to be taken back were the first to be cleared away."""
    for cover in _lately_lifted(notes, at):
        if not any(other.role != "bystander" or record.rules.teams for other in record.covers_on(cover.tile)):
            record.add(cover)
            notes.faces[cover.tile] = record.face(cover.tile)
    notes.lifted = []


def _lately_lifted(notes: Notes, at: float) -> list[CoverEvent]:
    """Those of one sweep: each left soon after the one before."""
    covers = []
    for lifted in reversed(notes.lifted):
        if at - lifted.at > _ONE_SWEEP:
            break
        covers.append(lifted.cover)
        at = lifted.at
    return covers


def _gone(record: Record, tiles: list[Tile]) -> list[CoverEvent]:
    """The covers that the table has shown, and shows no longer."""

    def is_gone(cover: CoverEvent) -> bool:
        tile, card = tiles[cover.tile], record.cards[cover.tile]
        is_under = not record.rules.teams and cover.role == "bystander" and tile.face != "hidden"
        is_shown = cover.role in roles_of(tile.face, record.rules) or card.overruled == tile.face
        return tile.came[1] * 1000 > cover.at and not is_under and not is_shown

    return list(filter(is_gone, record.covers))


def _has_new_cover(record: Record, notes: Notes, tiles: list[Tile]) -> bool:
    since = (notes.clearing_at or 0) + _PLAY_GOES_ON
    return any(
        tile.face not in ("hidden", record.face(index)) and tile.came[1] > since
        for index, tile in enumerate(tiles)
    )


def _is_over(record: Record) -> bool:
    return is_played_out(record.rules, [cover.role for cover in record.covers].count, record.start)
