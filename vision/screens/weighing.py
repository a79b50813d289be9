"""Weigh the readings of a screen against one another: either view, of either edition.

A reading counts for as much as the networks believe in it, times how well it keeps the game's rules.
A tile's chances are the mean over the readings, so where two remain and differ, the tile is doubtful.
"""

from dataclasses import dataclass

import numpy as np

from ...engine.edition import CLASSIC, DUET, Edition
from ...seam.arrays import Flags, Floats
from ..reading import STATES
from .keys import could_be_covers, fit_key
from .opinions import Evidence
from .thresholds import Weighing
from .views import COLOURS, HIDDEN, ROLES, UNSEEN

_COVERS = np.s_[HIDDEN + 1 : UNSEEN]
_BYSTANDER = STATES.index("bystander")


@dataclass(frozen=True)
class Key:
    layout: str
    """25 of `COLOURS`. Its counts are the site's own, if the colours plainly say so."""
    doubtful: Flags


@dataclass(frozen=True)
class Verdict:
    edition: Edition
    chances: Floats
    """(25, 7), in the order of `STATES`. Only covers are in them, never a spymaster's tints."""
    tokens: Flags
    key: Key | None
    may_show_key: bool


@dataclass(frozen=True)
class _Reading:
    weight: float
    edition: Edition
    covered: Floats
    colours: Floats
    """Of each tile's cover, if it has one."""
    key: Floats | None = None
    layout: str = ""


def weigh(evidence: Evidence) -> Verdict:
    readings = [view(evidence, edition) for edition in (CLASSIC, DUET) for view in (_guessers, _spymasters)]
    readings += _short_keys(evidence, readings[0])
    shares = np.array([reading.weight for reading in readings]) + 1e-30
    shares /= shares.sum()
    chances, tinted = np.zeros((len(evidence.unseen), len(STATES))), np.zeros(len(evidence.unseen))
    for share, reading in zip(shares, readings, strict=True):
        chances[:, HIDDEN] += share * (1 - reading.covered)
        chances[:, _COVERS] += share * reading.covered[:, None] * reading.colours
        tinted += share * (1 - reading.covered) * (reading.key is not None)
    spymaster = float(shares @ [reading.key is not None for reading in readings])
    shows_key = spymaster > Weighing.LIKELY
    best = max(
        (each for each in readings if (each.key is not None) == shows_key), key=lambda each: each.weight
    )
    key = _key_of(best, best.weight / sum(each.weight for each in readings))
    chances = _without_tints(chances, tinted > Weighing.MAYBE_TINT, key)
    chances *= 1 - evidence.unseen[:, None]
    chances[:, UNSEEN] += evidence.unseen
    tokens = evidence.tokens * (chances.argmax(axis=1) == HIDDEN) * (best.edition == DUET)
    chances = _rounded_if_hidden(_with_tokens_doubted(chances, tokens))
    return Verdict(best.edition, chances, tokens > Weighing.LIKELY, key, spymaster > Weighing.MAYBE_TINT)


def _guessers(evidence: Evidence, edition: Edition) -> _Reading:
    covered = evidence.covered[:, 0]
    colours, own = _in_edition(evidence.colours, edition)
    counted = covered * (1 - evidence.unseen)
    covers = "".join(COLOURS[colour] for colour in colours[counted > Weighing.LIKELY].argmax(axis=1))
    fit = float(np.prod(1 - counted * (1 - own)))
    fit *= 1 if could_be_covers(covers, edition) else Weighing.UNPLAYABLE
    return _Reading((1 - evidence.spymaster) * _belief(evidence, edition) * fit, edition, covered, colours)


def _spymasters(evidence: Evidence, edition: Edition) -> _Reading:
    covered = evidence.covered[:, 1]
    colours, own = _in_edition(evidence.colours, edition)
    # A Duet cover may be the partner's agent, so it says nothing about this face of the key.
    shows = (1 - evidence.unseen) * (1 - covered * (edition == DUET))
    key = fit_key(colours, shows, edition)
    fit = np.prod(1 - (1 - evidence.unseen) * (1 - own)) * key.fit**Weighing.COUNTS
    weight = evidence.spymaster * _belief(evidence, edition) * fit
    return _Reading(
        weight, edition, covered, colours if edition == DUET else key.chances, key.chances, key.layout
    )


def _short_keys(evidence: Evidence, guessers: _Reading) -> list[_Reading]:
    """Covers that are two even teams and one dark card may instead be the whole key of a shorter game."""
    shown = np.where(guessers.covered > Weighing.LIKELY, guessers.colours.argmax(axis=1), -1)
    red, blue = (shown == COLOURS.index("R"), shown == COLOURS.index("B"))
    others = np.flatnonzero((shown >= 0) & ~red & ~blue).tolist()
    fewer, more = sorted((red.sum(), blue.sum()))
    is_even = fewer >= Weighing.FEWEST_AGENTS and more - fewer == 1
    if not is_even or len(others) != 1 or others[0] not in evidence.assassin_tints:
        return []
    layout = np.select([red, blue, shown >= 0], ["R", "B", "A"], "N")
    key = np.equal.outer(layout, np.array(list(COLOURS))).astype(float)
    weight = Weighing.SHORT_KEY * guessers.weight
    return [_Reading(weight, CLASSIC, np.zeros(len(key)), key, key, "".join(layout))]


def _belief(evidence: Evidence, edition: Edition) -> float:
    return evidence.duet if edition == DUET else 1 - evidence.duet


def _in_edition(colours: Floats, edition: Edition) -> tuple[Floats, Floats]:
    """The chances among the edition's own colours, and how much chance those had."""
    kept = (colours + 1e-9) * [role in edition.roles for role in ROLES]
    own = kept.sum(axis=1)
    return kept / own[:, None], np.clip(own, Weighing.STRAY_COLOUR, 1)


def _key_of(reading: _Reading, share: float) -> Key | None:
    if reading.key is None:
        return None
    own = reading.key[np.arange(len(reading.layout)), [COLOURS.index(letter) for letter in reading.layout]]
    return Key(reading.layout, share * own < Weighing.DOUBTFUL_BELOW)


def _without_tints(chances: Floats, may_be_tint: Flags, key: Key | None) -> Floats:
    """Whatever may be a tint is hidden or unseen, so that not even a doubt gives its colour away."""
    kept = chances.copy()
    kept[may_be_tint, UNSEEN] = chances[may_be_tint, _COVERS].sum(axis=1)
    kept[may_be_tint, _COVERS] = 0
    if key:
        # The assassin's tint looks most like a cover, so a doubt on its tile would point the guessers to it.
        is_assassin = np.array(list(key.layout)) == "A"
        kept[is_assassin & may_be_tint] = np.arange(len(STATES)) == HIDDEN
    return kept


def _with_tokens_doubted(chances: Floats, tokens: Floats) -> Floats:
    """A token marks a bystander, so a tile that may have one could be that."""
    moved = chances[:, HIDDEN] * np.minimum(tokens, 1 - tokens) * Weighing.TOKEN_DOUBT
    doubted = chances.copy()
    doubted[:, HIDDEN] -= moved
    doubted[:, _BYSTANDER] += moved
    return doubted


def _rounded_if_hidden(chances: Floats) -> Floats:
    """All plainly hidden tiles get the same chances, lest the last digits tell their tints apart."""
    is_plain = chances[:, HIDDEN] >= Weighing.DOUBTFUL_BELOW
    return np.where(is_plain[:, None], np.arange(len(STATES)) == HIDDEN, chances)
