"""Give the watcher's covers their sides, and say when the game is over."""

from itertools import groupby
from math import isfinite
from zlib import crc32

from ...engine.play.splitting import Clued, Finished, Happening, Picked, Stopped, Unordered, split
from .record import ClueEvent, CoverEvent, DoneEvent, Event, Record, StopEvent
from .state import Turns


def note_turns(record: Record, turns: Turns, at: float, is_ended: bool = False) -> None:
    """Once the table is cleared or the video `is_ended`, no more picks can come."""
    if turns.start_given and record.start == turns.start_given:
        record.start = None
    if _checksum(record) != turns.events:
        _split(record, turns)
        turns.events = _checksum(record)
    is_over = is_ended or (turns.over_at is not None and at >= turns.over_at)
    turns.start_given = turns.ending_start if is_over and not record.start else None
    record.start = record.start or turns.start_given


def groups_of(record: Record) -> list[list[Event]]:
    """Each event alone, but for the covers of one batch that have the same side."""

    def batch(event: Event) -> str:
        if isinstance(event, CoverEvent) and event.batch:
            return f"batch {event.batch} {event.side}"
        return event.id

    return [list(group) for _, group in groupby(record.events, batch)]


def _checksum(record: Record) -> int:
    return crc32(record.model_dump_json(include={"edition", "start", "events"}).encode())


def _split(record: Record, turns: Turns) -> None:
    groups = groups_of(record)
    happenings, last_pick = [], None
    for group in groups:
        happenings.append(_happening(group, last_pick))
        if isinstance(group[0], CoverEvent):
            last_pick = group[0].at if len(group) == 1 else None
    found = split(record.rules, happenings, record.start)
    for group, side, unsure in zip(groups, found.sides, found.unsure, strict=True):
        for event in group:
            if isinstance(event, CoverEvent) and event.has_guessed_side:
                event.side = event.guess = side
                event.unsure = unsure
            elif isinstance(event, ClueEvent) and event.guess == event.side and side:
                event.side = event.guess = side
    since = record.covers[-1].at / 1000 if record.covers else 0
    is_open = bool(groups) and all(
        isinstance(last, CoverEvent) and last.side and last.role == record.rules.goal(last.side)
        for last in groups[-1]
    )
    turns.ending_start = found.ending_start
    turns.over_at = since + found.over_after if isfinite(found.over_after) else None
    turns.stopped_at = since + found.stopped_after if is_open else None


def _happening(group: list[Event], last_pick: float | None) -> Happening:
    match group:
        case [CoverEvent() as cover]:
            pause = None if last_pick is None or cover.at <= last_pick else (cover.at - last_pick) / 1000
            return Picked(cover.tile, cover.role, pause, None if cover.has_guessed_side else cover.side)
        case [ClueEvent() as clue]:
            return Clued(None if clue.guess == clue.side else clue.side, clue.number)
        case [StopEvent() as stop]:
            return Stopped(stop.to)
        case [DoneEvent() as done]:
            return Finished(done.side)
        case _:
            covers = [cover for cover in group if isinstance(cover, CoverEvent)]
            is_guessed = all(cover.has_guessed_side for cover in covers)
            return Unordered(tuple(cover.role for cover in covers), None if is_guessed else covers[0].side)
