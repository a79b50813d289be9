"""Write what has changed on the table into the game, and leave alone what the player has put there."""

from collections import Counter

from ...engine.edition import CLASSIC, DUET, Edition, Role, State
from ...engine.two_faces import most_covers
from ...vision.watching.memory import Face, Tile
from ...vision.watching.thresholds import Settling
from .record import CoverEvent, Record, state_of
from .state import Lifted, Notes

_PUT_BACK = 20.0
"""Seconds. A cover that returns so soon was corrected, or lifted to see its word, and keeps its place."""
_TOGETHER, _OUT_OF_SIGHT, _UNVEILING = 0.2, 6.0, 3.0
"""Covers have no order if they show together, or within the last of these after so long out of sight."""
_EDITION_SHOWN = 2
"""So many covers settle the edition. One may be a coin that passed for a token."""
_ONLY_IN: dict[Edition, set[Face]] = {CLASSIC: {"red", "blue"}, DUET: {"agent", "token", "tokens"}}


def known_edition(record: Record) -> Edition | None:
    """None while the table may yet show the other. Duet is never the default, so the players chose it."""
    is_shown = len(record.covers) >= _EDITION_SHOWN
    is_told = any(not (isinstance(event, CoverEvent) and event.watched) for event in record.events)
    return record.rules if is_shown or is_told else None


def note_edition(record: Record, notes: Notes, tiles: list[Tile]) -> None:
    if known_edition(record):
        return
    other = DUET if record.rules == CLASSIC else CLASSIC
    own, foreign = (sum(tile.face in _ONLY_IN[each] for tile in tiles) for each in (record.rules, other))
    # A coin may pass for a token, but nothing passes for a red or blue agent in Duet.
    if foreign > own or (foreign and foreign == own and other == CLASSIC):
        record.edition, record.start, record.events = other.name, None, []
        notes.faces, notes.lifted = ["hidden"] * len(tiles), []


def roles_of(face: Face, edition: Edition) -> list[Role]:
    """The picks that a face stands for."""
    if face == "hidden" or face in _ONLY_IN[DUET if edition == CLASSIC else CLASSIC]:
        return []
    if face == "token":
        return ["bystander"]
    return ["bystander"] * 2 if face == "tokens" or (face, edition) == ("bystander", DUET) else [face]


def note_covers(record: Record, notes: Notes, tiles: list[Tile], at: float) -> None:
    changed = [index for index, tile in enumerate(tiles) if tile.face != notes.faces[index]]
    for index in sorted(changed, key=lambda index: (tiles[index].face != "hidden", tiles[index].came[1])):
        _note_change(record, notes, tiles, index, at)
    for index, tile in enumerate(tiles):
        _note_reading(record, index, tile, at)


def _note_change(record: Record, notes: Notes, tiles: list[Tile], index: int, at: float) -> None:
    card, face = record.cards[index], tiles[index].face
    stale, lacking = _differences(record, index, face)
    is_players = any(card.by_hand or not cover.watched for cover in stale)
    if is_players or (lacking and card.overruled == state_of(face)):
        card.doubt = None if card.overruled == state_of(face) else state_of(face)
        notes.faces[index] = face
        return
    if lacking and not _has_room(record, lacking[0]):
        card.doubt = lacking[0]
        return
    notes.faces[index] = face
    for cover in stale:
        if not (lacking and _was_no_pick(record, cover)):
            notes.lifted = [*notes.lifted, Lifted(cover=cover, at=at)][-len(tiles) :]
        record.remove(cover)
    card.overruled = card.doubt = None
    for role in lacking:
        card.by_hand = False
        record.add(
            _put_back(notes, index, role, tiles[index]) or _new_cover(record, notes, tiles, index, role, at)
        )


def _was_no_pick(record: Record, cover: CoverEvent) -> bool:
    """Of a cover that another replaces. If play went on past it, it may have been a phone or a misreading."""
    is_suspect = cover.role == "assassin" or record.cards[cover.tile].doubt is not None
    return is_suspect and cover != record.covers[-1]


def _differences(record: Record, index: int, face: Face) -> tuple[list[CoverEvent], list[Role]]:
    """The game's covers that the tile does not show, and the picks that it shows and the game lacks."""
    covers, lacking = record.covers_on(index), roles_of(face, record.rules)
    if record.rules == DUET and face in ("agent", "assassin"):  # It may lie on a token.
        covers = [cover for cover in covers if cover.role != "bystander"]
    elif face == "token" and not all(cover.watched for cover in covers):  # Two tokens may look like one.
        lacking = lacking * max(len(covers), 1)
    stale = []
    for cover in covers:
        if cover.role in lacking:
            lacking.remove(cover.role)
        else:
            stale.append(cover)
    return stale, lacking


def _has_room(record: Record, role: Role) -> bool:
    """Whether some key has so many. Duet's tokens are not counted, since each face has its own bystanders."""
    edition, counts = record.rules, Counter([role, *(cover.role for cover in record.covers)])
    if not edition.teams:
        return role == "bystander" or counts[role] <= most_covers(edition, role)
    return any(all(counts[each] <= most for each, most in key.items()) for key in edition.counts.values())


def _put_back(notes: Notes, index: int, role: Role, tile: Tile) -> CoverEvent | None:
    for lifted in reversed(notes.lifted):
        if lifted.cover.tile == index and tile.came[1] - lifted.at < _PUT_BACK:
            notes.lifted.remove(lifted)
            return lifted.cover.model_copy(update={"role": role})
    return None


def _new_cover(
    record: Record, notes: Notes, tiles: list[Tile], index: int, role: Role, now: float
) -> CoverEvent:
    came = tiles[index].came[1]
    # Play has gone on, so the covers that left before this one were taken back for good.
    notes.lifted = [each for each in notes.lifted if each.at > came]
    at = round(came * 1000)
    earlier = list(record.events)
    # It may be believed long after it was first seen, and then goes before what came since.
    while earlier and at < earlier[-1].at <= now * 1000:
        earlier.pop()
    later = record.events[len(earlier) :]
    last = earlier[-1].order if earlier else later[0].order - 1 if later else 0
    order = (last + later[0].order) / 2 if later else int(last) + 1
    name = f"w{at}-{index}-{len(record.covers_on(index))}"
    cover = CoverEvent(id=name, order=order, at=at, tile=index, role=role, watched=True)
    for other in [*earlier[-1:], *later[:1]]:
        if not (isinstance(other, CoverEvent) and other.has_guessed_side):
            continue
        if _have_no_order(tiles[index], tiles[other.tile], other.at / 1000):
            cover.batch = other.batch = other.batch or other.id
            for each in record.covers:
                if each.batch == cover.batch and each.has_guessed_side:
                    each.side = each.guess = None
    return cover


def _have_no_order(tile: Tile, other: Tile, other_came: float) -> bool:
    if abs(other.came[1] - other_came) > _TOGETHER:  # That tile has changed again since.
        return False
    apart = abs(tile.came[1] - other.came[1])
    both_unseen = min(tile.came[1], other.came[1]) - max(tile.came[0], other.came[0])
    return apart < _TOGETHER or (both_unseen > _OUT_OF_SIGHT and apart < _UNVEILING)


def _note_reading(record: Record, index: int, tile: Tile, at: float) -> None:
    """How sure the reader is of a card, for the page to ask about and for the deduction to weigh."""
    card, state = record.cards[index], state_of(tile.face)
    if tile.chances:
        card.seen = state
    if card.by_hand or state != state_of(record.face(index)):
        return
    rivals: list[State] = [each for each in record.rules.states if each not in (state, "unseen")]
    if state == "hidden":
        card.doubt = tile.maybe if at - tile.last_seen > Settling.WARY else None
    elif tile.chances:
        card.doubt = None if tile.is_sure else max(rivals, key=lambda each: tile.chances.get(each, 0))
    if tile.chances:
        is_weighed = record.rules == CLASSIC and state != "hidden"
        card.chances = [tile.chances.get(each, 0) for each in CLASSIC.states] if is_weighed else None


def note_words(record: Record, notes: Notes, tiles: list[Tile]) -> None:
    for index, (card, tile) in enumerate(zip(record.cards, tiles, strict=True)):
        word = tile.word
        if word and word != notes.words[index] and card.word in (None, notes.words[index]):
            is_taken = any(other.word == word for other in record.cards if other is not card)
            if not is_taken:
                card.word = notes.words[index] = word
