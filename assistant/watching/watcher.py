"""The watcher: one frame and its time go in, and the game is brought up to date."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...engine.edition import CLASSIC
from ...vision.watching.following import believe, follow
from ...vision.watching.holding import is_back, places_now, take_hold
from ...vision.watching.memory import Search, Tile, WordsRead
from ...vision.watching.screens import without_key
from ...vision.watching.searching import search
from ...vision.watching.sighting import Frame, Sighting
from ...vision.watching.thresholds import Pace
from ...vision.watching.words import vote, words_due, words_in
from ..scanning.align import Alignment, Card, align
from ..scanning.photos import Picture, open_photo
from .clearing import is_clearing, is_next_game, put_back
from .covers import known_edition, note_covers, note_edition, note_words
from .record import Record, state_of
from .state import Notes, WatchState
from .turns import note_turns

Status = Literal["aiming", "watching", "blocked", "cleared"]
_PASSING = 8.0
"""Seconds. A board that is lost for longer is not just behind somebody's arm."""


@dataclass
class Watcher:
    """`see` changes `state` and `record` in place."""

    state: WatchState = field(default_factory=WatchState)
    record: Record = field(default_factory=Record)
    ended: Record | None = None
    """The game before, if the latest frame began another."""

    def see(self, picture: Picture, at: float, is_photo: bool = False) -> None:
        """`at` is in seconds. A photo is believed alone, and may be taken from any side."""
        state, self.ended = self.state, None
        frame = Frame(open_photo(picture))
        if state.notes.game not in (None, self.record.id):
            self.state = state = WatchState()
        # Even photos that share a time come one after another.
        gap, at = at - state.at, max(at, state.at + is_photo * Pace.QUIET)
        state.at, state.notes.game = at, self.record.id
        if state.hold and (is_photo or not 0 <= gap < Pace.LONG_GAP):
            state.hold.is_lost = True
        elif state.hold and state.hold.is_lost and is_back(state.hold, state.tiles, frame):
            state.hold.is_lost, state.search = False, Search()
        if self._is_held:
            self._follow(frame)
        if not self._is_held:
            self._find(frame, is_photo)
        if self._is_held and self._is_cleared():
            self._begin_next()
            self._find(frame, is_photo)
        if self._is_held:
            state.seen_at = at
            self._note()
        note_turns(self.record, state.notes.turns, at, is_ended=state.notes.clearing_at is not None)

    def finish(self, is_whole: bool = True) -> Record:
        """The game, once no more frames will come. Unless it `is_whole`, play may have gone on."""
        note_turns(self.record, self.state.notes.turns, self.state.at, is_ended=is_whole)
        return self.record

    @property
    def status(self) -> Status:
        state = self.state
        if state.notes.clearing_at is not None:
            return "cleared"
        if not state.hold or state.at - state.seen_at > _PASSING:
            return "aiming"
        return "blocked" if state.hold.is_lost else "watching"

    @property
    def wait(self) -> float:
        """The seconds until the next frame is wanted."""
        hold = self.state.hold
        return Pace.BUSY if hold and hold.is_busy and not hold.is_lost else Pace.QUIET

    @property
    def _is_held(self) -> bool:
        return bool(self.state.hold and not self.state.hold.is_lost)

    def _follow(self, frame: Frame) -> None:
        state = self.state
        assert state.hold
        wanted = words_due(state.words_read, state.tiles, state.at)
        edition = known_edition(self.record)
        seen = follow(state.hold, state.tiles, frame, state.at, edition, insist=bool(wanted))
        if seen and wanted:
            words = words_in(frame, seen, wanted)
            state.words_read = WordsRead(at=state.at, tries=state.words_read.tries + 1)
            fit = self._fit(seen, words)
            if fit.other_words or 0 not in fit.turns:
                state.hold.is_lost = True
            else:
                vote(state.words_read, state.tiles, words, seen)

    def _find(self, frame: Frame, is_photo: bool) -> None:
        state = self.state
        if not (seen := search(state.search, state.hold, frame, state.at, is_photo)):
            return
        is_joining = not state.hold
        words = words_in(frame, seen, range(CLASSIC.tiles) if is_joining or is_photo else ())
        if is_joining:
            self._join()
        fit = self._fit(seen, words)
        # In a video, covers that are missing are first given the chance to have been taken back.
        if fit.other_words or (fit.other_deal and (is_joining or (is_photo and self._is_redealt(seen, fit)))):
            self._begin_next()
            words = words if is_joining or is_photo else words_in(frame, seen)
        elif state.hold and (state.hold.source, seen.source) == ("screen", "table"):
            return  # The reader of tables would take a spymaster's tints for covers.
        else:
            order = CLASSIC.turn_order(fit.turns[0])
            seen, words = seen.in_order(order), [words[tile] for tile in order]
        edition = known_edition(self.record)
        seen = without_key(state.tiles, seen, edition)
        state.hold, state.search, state.words_read = (
            take_hold(frame, seen, state.tiles, state.hold),
            Search(),
            WordsRead(at=state.at),
        )
        vote(state.words_read, state.tiles, words, seen)
        if is_photo:
            believe(state.tiles, seen, state.at, edition)
        else:
            follow(state.hold, state.tiles, frame, state.at, edition, seen)

    def _join(self) -> None:
        """Take the table to be as the game has it, so that whatever differs is news."""
        for index, (card, tile) in enumerate(zip(self.record.cards, self.state.tiles, strict=True)):
            overruled = card.overruled if card.overruled != "unseen" else None
            tile.face = self.state.notes.faces[index] = overruled or self.record.face(index)

    def _fit(self, seen: Sighting, words: Sequence[str | None]) -> Alignment:
        hold, cards = self.state.hold, self.record.cards
        known = [
            Card(state=state_of(tile.face), token=tile.face == "token", word=tile.word or card.word)
            for tile, card in zip(self.state.tiles, cards, strict=True)
        ]
        shown = [
            Card(
                state=seen.state(tile),
                chances=seen.chances_of(tile),
                token=seen.face(tile, None) == "token",
                word=word,
                corners=seen.corners[tile].tolist(),
            )
            for tile, word in enumerate(words)
        ]
        before = places_now(hold, seen).tolist() if hold else [card.corners for card in cards if card.corners]
        return align(known, shown, before if len(before) == len(cards) else None)

    def _is_redealt(self, seen: Sighting, fit: Alignment) -> bool:
        """A photo with the same words, and most of the covers gone."""
        seen = seen.in_order(CLASSIC.turn_order(fit.turns[0]))
        kept = [seen.state(cover.tile) in (cover.role, "unseen") for cover in self.record.covers]
        return len(kept) > 2 and sum(kept) < len(kept) / 2

    def _is_cleared(self) -> bool:
        record, notes, tiles = self.record, self.state.notes, self.state.tiles
        return is_clearing(record, notes, tiles, self.state.at) and is_next_game(record, notes, tiles)

    def _note(self) -> None:
        state = self.state
        if state.notes.clearing_at is not None:
            return
        note_words(self.record, state.notes, state.tiles)
        note_edition(self.record, state.notes, state.tiles)
        note_covers(self.record, state.notes, state.tiles, state.at)

    def _begin_next(self) -> None:
        """A game that has no cover yet is not ended, and only loses its words."""
        state = self.state
        put_back(self.record, state.notes, state.seen_at)
        if self.record.covers:
            self.ended = self.finish()
            self.record, state.notes = Record(edition=self.record.edition), Notes()
        else:
            state.notes = Notes(game=self.record.id)
            for card in self.record.cards:
                card.word = None
        state.hold, state.tiles = None, [Tile() for _ in state.tiles]
