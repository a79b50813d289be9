"""One frame of a board that is held. Cards are read only when one has changed and is still again."""

import numpy as np

from ...engine.edition import Edition
from ...seam.arrays import Flags, Pixels
from ..cells import CELLS, TILES
from ..geometry import area
from .holding import facing_as, offsets, read_held
from .looks import details_of, differ, hidden_cells, likeness, looks_at
from .memory import Claim, Face, Hold, Tile, are_cards, is_cover
from .screens import fills_of
from .sighting import Frame, Sighting
from .thresholds import Holding, Looks, Pace, Settling

_NEIGHBOURS = np.abs(CELLS[:, None] - CELLS).max(axis=2) == 1


class _Comparison:
    """A frame's looks against those that are remembered."""

    def __init__(self, hold: Hold, tiles: list[Tile], frame: Frame) -> None:
        is_lit = hold.source == "table"
        self.looks = looks_at(frame.small, hold.corners)
        self.changed = differ(self.looks, hold.settled, is_lit) | [not tile.is_checked for tile in tiles]
        self.moving = differ(self.looks, hold.latest, is_lit)
        self.unread = self.changed.copy()
        if self.changed.any():
            is_timed = [bool(tile.claim and tile.claim.is_due) for tile in tiles]
            self.unread &= differ(self.looks, hold.examined, is_lit) | is_timed


def follow(
    hold: Hold,
    tiles: list[Tile],
    frame: Frame,
    at: float,
    edition: Edition | None,
    seen: Sighting | None = None,
    insist: bool = False,
) -> Sighting | None:
    """Bring `hold` and `tiles` up to date. Gives the frame's reading, if one was `seen` or needed."""
    now = _Comparison(hold, tiles, frame)
    if not seen and (insist or _needs_reading(now, tiles, at - hold.read_at)):
        corners = hold.corners
        if not (seen := read_held(hold, tiles, frame, edition)):
            hold.is_lost = True
            return None
        now = now if hold.corners is corners else _Comparison(hold, tiles, frame)
    for tile, is_changed, is_moving in zip(tiles, now.changed, now.moving, strict=True):
        tile.is_clear = not is_changed
        if tile.claim and is_moving:
            # It is timed afresh from the next reading.
            tile.claim.still_since = tile.claim.calm_since = None
            tile.claim.is_due = True
        if not is_changed and not (seen and tile.claim):
            tile.last_seen, tile.claim, tile.maybe = at, None, None
    if seen:
        hold.read_at, hold.examined = at, now.looks.copy()
        _weigh(hold, tiles, frame, at, seen, _faces(hold, tiles, seen, now, edition), now)
    hold.latest = now.looks
    hold.is_busy = bool(now.moving.any()) or any(_is_unsettled(tile, at) for tile in tiles)
    return seen


def believe(tiles: list[Tile], seen: Sighting, at: float, edition: Edition | None) -> None:
    """Take a photo's word for it, as no second frame will come. Only a sure reading undoes a cover."""
    for index, tile in enumerate(tiles):
        face = seen.face(index, edition)
        face = "tokens" if (face, tile.face) == ("token", "tokens") else face
        tile.is_clear, tile.claim = bool(face), None
        if face and face != tile.face and (tile.face == "hidden" or _may_undo(seen, index)):
            tile.face, tile.came = face, (tile.last_seen, at)
        if face == tile.face:
            _confirm(tile, seen, index, at)


def _is_unsettled(tile: Tile, at: float) -> bool:
    """A hand that keeps still may leave at any moment, and what it has laid may show only briefly."""
    is_under_hand = not tile.is_clear and at - tile.last_seen < Settling.FURNITURE
    return is_under_hand or bool(tile.claim and tile.claim.is_due)


def _needs_reading(now: _Comparison, tiles: list[Tile], waited: float) -> bool:
    # What a hand leaves behind is noted at once, since somebody may stand in the way next.
    has_hand_left = (
        now.unread.any() and (now.moving & ~now.changed & [not tile.is_clear for tile in tiles]).any()
    )
    has_come_to_rest = (now.unread & ~now.moving).any()
    never_rests = now.unread.sum() > TILES / 2 or (now.unread.any() and waited >= Pace.UNSTILL_READ)
    return bool(has_hand_left or has_come_to_rest or never_rests or waited >= Pace.RECHECK)


def _may_undo(seen: Sighting, index: int) -> bool:
    """A spymaster's view may show a covered card much like a hidden one."""
    return seen.is_sure(index) and not seen.is_secret


def _faces(
    hold: Hold, tiles: list[Tile], seen: Sighting, now: _Comparison, edition: Edition | None
) -> list[Face | None]:
    """What this frame shows on each tile. None where something is in the way."""
    faces: list[Face | None] = [seen.face(index, edition) for index in range(TILES)]
    is_likely, is_plain = _passing_for_covers(seen, now.looks)
    # In a dim and coloured light, the reader may not know a word card.
    is_unknown_word = _is_same_print(hold, now) & ~seen.shows_word & ~is_plain
    for index, (tile, face) in enumerate(zip(tiles, faces, strict=True)):
        tile.maybe = tile.maybe if face == tile.maybe else None
        if face == "token" and tile.face in ("token", "tokens"):
            faces[index] = _count_tokens(hold, index, tile, now)
        elif is_unknown_word[index] and not tile.face.startswith("token"):
            faces[index] = "hidden"
        elif tile.face != "hidden" and face != tile.face:
            if tile.is_sure and not now.changed[index]:
                faces[index] = tile.face  # The same card in another light.
            elif face == "hidden" and hold.source == "table" and is_cover(tile.face):
                continue  # In the dark a word may never be sure, and is then believed after a wait.
            elif face and not _may_undo(seen, index) and (tile.is_sure or face == "hidden"):
                faces[index] = None
        elif is_cover(face) and face != tile.face and not is_likely[index]:
            faces[index], tile.maybe = None, face
    return faces


def _is_same_print(hold: Hold, now: _Comparison) -> Flags:
    """Which tiles show their word card as it has been seen. On a screen, a cover keeps the print."""
    return (hold.source == "table") & (likeness(now.looks, hold.bare) > Looks.SAME_PRINT)


def _passing_for_covers(seen: Sighting, looks: Pixels) -> tuple[Flags, Flags]:
    """Likely, and plainly. A lid or a phone may pass for one, and so may a card that a screen's edge cuts."""
    if seen.source == "screen":
        return (is_likely := seen.is_cover >= Settling.SCREEN_COVER), is_likely
    details = details_of(looks)
    is_assassin = [seen.state(index) == "assassin" for index in range(TILES)]
    is_faint = details < np.where(is_assassin, Settling.FAINT_ASSASSIN, Settling.FAINT)
    chances = np.where(details < Settling.BLANK, 0, seen.is_cover)
    return (
        chances >= np.where(is_faint, Settling.FAINT_COVER, Settling.COVER),
        chances >= np.where(is_faint, Settling.PLAIN_FAINT_COVER, Settling.PLAIN_COVER),
    )


def _count_tokens(hold: Hold, index: int, tile: Tile, now: _Comparison) -> Face:
    """The reader does not count them, but two hide more of the card than one did."""
    if not (now.changed[index] and tile.is_checked):
        return tile.face
    bare = hold.bare[index]
    more = hidden_cells(now.looks[index], bare) - hidden_cells(hold.settled[index], bare)
    return tile.face if abs(more) < Settling.SECOND_TOKEN else "tokens" if more > 0 else "token"


def _weigh(
    hold: Hold,
    tiles: list[Tile],
    frame: Frame,
    at: float,
    seen: Sighting,
    faces: list[Face | None],
    now: _Comparison,
) -> None:
    is_calm = ~_may_be_held(hold, tiles, at, seen, faces, now)
    _, is_plain_cover = _passing_for_covers(seen, now.looks)
    # A word shows beside a finger too, and in a blurred frame beside a token.
    is_bare = _is_same_print(hold, now) | (not now.changed.any())
    settled: list[int] = []
    for index, (tile, face) in enumerate(zip(tiles, faces, strict=True)):
        if face is None:
            if tile.claim:
                tile.claim.still_since = tile.claim.calm_since = None
                tile.claim.is_due = False
            continue
        is_new = face != tile.face
        if is_new:
            claim = tile.claim if tile.claim and tile.claim.face == face else Claim(face=face, first_seen=at)
            tile.claim, claim.is_due = claim, True
            # What has long been in doubt will pass for a cover now and then.
            is_suspect = (
                at - claim.first_seen > Settling.FURNITURE
                and seen.is_cover[index] < Settling.PLAIN_FAINT_COVER
            )
            is_plain = seen.is_sure(index) and (
                not is_cover(face) or (is_plain_cover[index] and not is_suspect)
            )
            if not _has_held(claim, at, is_calm[index] and is_plain, hold):
                continue
            tile.face, tile.came, tile.fill = face, (tile.last_seen, claim.first_seen), None
        _confirm(tile, seen, index, at)
        is_at_rest = tile.is_checked and is_calm[index] and not now.moving[index]
        if face == "hidden" and is_at_rest and is_bare[index]:
            hold.bare[index] = now.looks[index]
        if is_new or not tile.is_checked or is_at_rest:
            tile.is_checked = True
            settled.append(index)
    _remember_looks(hold, tiles, frame, seen, settled, now.looks)


def _has_held(claim: Claim, at: float, is_calm: bool, hold: Hold) -> bool:
    """Whether a new face has lain still for long enough. That takes two frames at the least."""
    claim.still_since = at if claim.still_since is None else claim.still_since
    claim.calm_since = (at if claim.calm_since is None else claim.calm_since) if is_calm else None
    needed = Settling.TABLE if hold.source == "table" else Settling.SCREEN
    is_plain = claim.calm_since is not None and at - claim.calm_since >= needed
    return is_plain or at - claim.still_since >= Settling.WARY


def _may_be_held(
    hold: Hold, tiles: list[Tile], at: float, seen: Sighting, faces: list[Face | None], now: _Comparison
) -> Flags:
    """The tiles that have a hand beside them, or show a card that is off the table."""
    if hold.source == "screen":
        return np.zeros(TILES, bool)
    is_hand = [
        now.changed[index] and _is_hand(tile, face, now.moving[index], at)
        for index, (tile, face) in enumerate(zip(tiles, faces, strict=True))
    ]
    is_raised = np.abs(area(seen.corners)) > Settling.RAISED * np.abs(area(hold.corners))
    return is_raised | (_NEIGHBOURS & is_hand).any(axis=1)


def _is_hand(tile: Tile, face: Face | None, is_moving: bool, at: float) -> bool:
    """Of what lies on a changed tile. A fingertip may pass for a token."""
    if face is None:
        return is_moving or at - tile.last_seen < Settling.FURNITURE
    return is_moving and face == "token" and tile.face != "token"


def _confirm(tile: Tile, seen: Sighting, index: int, at: float) -> None:
    is_new = tile.came[1] > tile.last_seen or not tile.chances
    # A card that was once plain to read stays so when the lamp is dimmed.
    if is_new or (not tile.is_sure and seen.state(index) == tile.face):
        tile.chances, tile.is_sure = seen.chances_of(index), seen.is_sure(index)
    tile.last_seen, tile.is_clear, tile.claim, tile.maybe = at, True, None, None


def _remember_looks(
    hold: Hold, tiles: list[Tile], frame: Frame, seen: Sighting, settled: list[int], looks: Pixels
) -> None:
    """A card that lies off its place, as covers do, is looked for where it lies from now on."""
    moves, corners = offsets(hold.corners, seen.corners), facing_as(hold.corners, seen.corners)
    nudged = [
        index
        for index in settled
        if Holding.NUDGE < moves[index] <= Holding.FURTHEST_DRIFT and seen.is_sure(index)
        if not tiles[index].face.startswith("token")
    ]
    if nudged and are_cards(corners[nudged]):
        hold.corners[nudged] = corners[nudged]
        looks[nudged] = hold.examined[nudged] = looks_at(frame.small, corners[nudged])
    hold.settled[settled] = looks[settled]
    if hold.source == "screen" and not seen.is_secret:
        for index, fill in zip(settled, fills_of(looks)[settled].tolist(), strict=True):
            tiles[index].fill = tuple(fill)
