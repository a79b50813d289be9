"""Keep hold of the grid while the camera drifts, and notice when it is lost."""

import numpy as np

from ...engine.edition import CLASSIC, Edition
from ...seam.arrays import Flags, Floats
from ..cells import OUTER_LINES, SIDE, TILES
from ..geometry import fit_homography, half_axes, half_turned, project
from .looks import blank, differ, looks_at
from .memory import Claim, Face, Hold, Tile, are_cards, is_cover
from .screens import faces_by_fill, without_key
from .sighting import Frame, Sighting, sight_cards, sight_nothing, sight_screen
from .thresholds import Holding, Settling


def take_hold(frame: Frame, seen: Sighting, tiles: list[Tile], lost: Hold | None) -> Hold:
    corners = _laid_as_before(seen, lost.corners) if lost else seen.corners.copy()
    looks = looks_at(frame.small, corners)
    is_word = seen.shows_word & (seen.tokens < Settling.LIKELY)
    for tile in tiles:
        tile.is_checked, tile.claim = False, _after_a_gap(tile.claim)
    return Hold(
        corners=corners,
        source=seen.source,
        settled=looks.copy(),
        bare=lost.bare if lost else np.where(is_word[:, None, None, None], looks, blank(looks)),
        examined=looks.copy(),
        latest=looks,
    )


def _after_a_gap(claim: Claim | None) -> Claim | None:
    """It keeps its place in the game, and must lie still again. A token by a hand may have been a finger."""
    if not claim or (claim.face in ("token", "tokens") and claim.calm_since is None):
        return None
    return Claim(face=claim.face, first_seen=claim.first_seen)


def places_now(lost: Hold, seen: Sighting) -> Floats:
    """Where each tile probably lies. Print that is too blurred to read still shows which way up it is.

    Where that does not tell either, the camera is taken to have hardly moved.
    """
    if seen.source != "table" or lost.source != "table":
        return lost.corners
    before, orders = _facings(lost.corners), [CLASSIC.turn_order(turn) for turn in CLASSIC.symmetries]
    leads = [(before * _facings(seen.corners[order]))[seen.shows_word[order]].sum() for order in orders]
    best = int(np.argmax(leads))
    return seen.corners[orders[best]] if leads[best] >= Holding.FEWEST_PRINTS else lost.corners


def _facings(corners: Floats) -> Floats:
    """The way that each card's print runs, as a unit step along the grid's columns and rows."""
    axes = np.stack(np.gradient(corners.mean(axis=1).reshape(SIDE, SIDE, 2), axis=(0, 1)), axis=-1)
    steps = (np.linalg.pinv(axes.reshape(TILES, 2, 2)) @ half_axes(corners))[..., 0]
    return steps / np.linalg.norm(steps, axis=1, keepdims=True)


def _laid_as_before(seen: Sighting, before: Floats) -> Floats:
    """A card that is blurred or under an arm is placed by guesswork, but lies among the others as it did."""
    corners, is_clear = seen.corners.copy(), seen.is_plain_card
    if is_clear.sum() < Holding.FEWEST_CARDS:
        return corners
    matrix = fit_homography(before[is_clear].mean(axis=1), corners[is_clear].mean(axis=1))
    if matrix is None or not are_cards(moved := project(matrix, before)):
        return corners
    # A hand may pass for a cover, but not for a word.
    is_word, moves = is_clear & seen.shows_word, offsets(moved, corners)
    is_kept = ~is_word & (moves <= Holding.FURTHEST_GUESS)
    if seen.source == "table" and not _are_most_reversed(moved, seen):
        is_kept |= moves <= Holding.FURTHEST_DRIFT
    corners[is_kept] = moved[is_kept]
    return corners


def read_held(hold: Hold, tiles: list[Tile], frame: Frame, edition: Edition | None) -> Sighting | None:
    """Read every tile, and move the grid with the cards. None if it must be found anew."""
    if hold.source == "screen":
        return _read_screen(hold, tiles, frame, edition)
    seen = sight_cards(frame, hold.corners, edition)
    if seen.is_card.sum() < Holding.FEWEST_CARDS or _has_slipped(hold, seen):
        return None
    anchors = np.array([seen.state(at) == _state(tile) and seen.is_sure(at) for at, tile in enumerate(tiles)])
    if anchors.sum() >= Holding.FEWEST_ANCHORS:
        drift = np.quantile(offsets(hold.corners, seen.corners)[anchors], 0.6)
        if drift > Holding.FURTHEST_DRIFT:
            return None
        if drift > Holding.DRIFT:
            hold.corners = _moved_with(hold.corners, seen.corners, anchors)
        if drift > Holding.ASTRAY:
            seen = sight_cards(frame, hold.corners, edition)
    moves = offsets(hold.corners, seen.corners)
    is_astray = (
        seen.is_card & ~seen.is_plain_card & (moves > Holding.ASTRAY) & (moves <= Holding.FURTHEST_DRIFT)
    )
    if is_astray.any():
        seen = sight_cards(frame, np.where(is_astray[:, None, None], seen.corners, hold.corners), edition)
    return None if _is_another_view(hold, tiles, frame, seen) else seen


def is_back(hold: Hold, tiles: list[Tile], frame: Frame) -> bool:
    """Whether a screen that was lost shows the guessers' view again, just where it was."""
    return hold.source == "screen" and bool(faces_by_fill(tiles, looks_at(frame.small, hold.corners)))


def _read_screen(hold: Hold, tiles: list[Tile], frame: Frame, edition: Edition | None) -> Sighting | None:
    """The fills fill in for the reader, which may refuse a style or take it for a spymaster's view."""
    seen = sight_screen(frame, hold.corners)
    if seen and np.median(offsets(hold.corners, seen.corners)) > Holding.NUDGE:
        return None
    faces = faces_by_fill(tiles, looks_at(frame.small, hold.corners))
    if not faces:
        return seen and without_key(tiles, seen, edition)
    if not seen or seen.is_secret:
        return sight_nothing(hold.corners).showing({at: face for at, face in enumerate(faces) if face})
    # Only the reader can see a token, or the first cover of a colour.
    covers: dict[int, Face] = {at: face for at, face in enumerate(faces) if is_cover(face)}
    return without_key(tiles, seen.showing(covers), edition)


def offsets(corners: Floats, others: Floats) -> Floats:
    """How far each card's centre has moved, in its half sides."""
    moves = others.mean(axis=1) - corners.mean(axis=1)
    return np.abs(np.linalg.solve(half_axes(corners), moves[..., None])).max(axis=(1, 2))


def facing_as(corners: Floats, others: Floats) -> Floats:
    """`others`, each starting from the same corner as the quad in its place."""
    return np.where(_are_reversed(corners, others)[:, None, None], half_turned(others), others)


def _are_reversed(corners: Floats, others: Floats) -> Flags:
    return ((corners[:, 1] - corners[:, 0]) * (others[:, 1] - others[:, 0])).sum(axis=1) < 0


def _state(tile: Tile) -> str:
    return "hidden" if tile.face in ("token", "tokens") else tile.face


def _has_slipped(hold: Hold, seen: Sighting) -> bool:
    """By a whole card or a half turn, either of which leaves cards where cards were."""
    bare = seen.is_bare.reshape(SIDE, SIDE)
    is_shifted = any(bare[line].sum() >= Holding.BARE_LINE for line in OUTER_LINES)
    return is_shifted or _are_most_reversed(hold.corners, seen)


def _are_most_reversed(corners: Floats, seen: Sighting) -> bool:
    reversed_words = _are_reversed(corners, seen.corners)[seen.shows_word].sum()
    return reversed_words > max(seen.shows_word.sum() / 2, Holding.BARE_LINE)


def _moved_with(corners: Floats, seen: Floats, anchors: Flags) -> Floats:
    targets = facing_as(corners, seen)
    matrix = fit_homography(corners[anchors].reshape(-1, 2), targets[anchors].reshape(-1, 2))
    moved = corners if matrix is None else project(matrix, corners)
    return moved if are_cards(moved) else corners


def _is_another_view(hold: Hold, tiles: list[Tile], frame: Frame, seen: Sighting) -> bool:
    checked = np.array([tile.is_checked for tile in tiles])
    changed = checked & differ(looks_at(frame.small, hold.corners), hold.settled)
    surprises = sum(
        seen.state(at) != _state(tiles[at]) for at in np.flatnonzero(changed & seen.is_card).tolist()
    )
    return changed.sum() > TILES / 2 and surprises >= Holding.SURPRISES
