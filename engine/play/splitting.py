"""The likeliest split of a game's picks into turns, from the rules, the colours, the pauses and any clues.

A blue card after a red one is either red's miss, or blue's first pick after red stopped. Every way of reading
the whole game is weighed, at each of several tempos, since tables differ in how long they think.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from math import exp, inf, log
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...seam.arrays import Floats
from ..edition import DUET, Edition, Role, Side, Team
from .duet_agents import Agents
from .ending import is_played_out
from .game_file import ClueNumber

SURE = 0.9
"""A pick whose side is less likely than this is marked."""

_TEMPOS = np.geomspace(1.5, 96, 13)
"""In seconds: the pause that is as likely within a turn as between two."""
_TEMPO_CHANCES = np.exp(-0.5 * (np.log(_TEMPOS / 20) / 1.3) ** 2)
_APART, _SPREAD = 0.8, 0.55
"""In logs: how far the usual pause of each kind lies from the tempo, and how much pauses vary."""
_ODD_PAUSE, _ANY_PAUSE = 0.06, 0.25
"""The share of pauses that say nothing, as when somebody fetches a drink, and their density."""
_NO_RHYTHM = 0.1
"""The chance that none of a game's pauses says anything, as with photos that have no times."""

_RIGHT = (0.82, 0.7)
"""The chance that a turn's first pick is right, and that a later one is."""
_MISSES: dict[str, float] = {"opponent": 0.36, "bystander": 0.56, "assassin": 0.08}
_STOPS = (0.01, 0.25, 0.55, 0.7)
"""The chance of stopping after so many right picks, at a clue whose number is not known."""
_STOPS_SHORT, _STOPS_AT_NUMBER = 0.12, 0.85
_OUT_OF_TURN = 0.002
"""That a side plays twice running, because a pick went unseen."""
_PLAYED_ON = (0.03, 0.3)
"""That a card is covered after the game's end, and then another."""
_MAY_BE_OVER, _SURELY_OVER = 0.1, 0.98
_MOST_TRIED = 5
"""More covers than this that came unseen are no single turn, and say little about whose is next."""
_ANY_TILE = -1
_MOST_STANDINGS = 60
"""Only the likeliest are followed. Duet has hundreds, by whose agents are left."""


@dataclass(frozen=True)
class Picked:
    tile: int
    role: Role
    pause: float | None = None
    """Seconds since the pick before, if both were seen."""
    side: Side | None = None
    """If that is known."""


@dataclass(frozen=True)
class Unordered:
    roles: tuple[Role, ...]
    side: Side | None = None
    """If that is known."""


@dataclass(frozen=True)
class Clued:
    side: Side | None
    number: ClueNumber = None


@dataclass(frozen=True)
class Stopped:
    to: Side | None = None


@dataclass(frozen=True)
class Finished:
    """A Duet side has no agents left to give clues for."""

    side: Side


Happening = Picked | Unordered | Clued | Stopped | Finished


@dataclass(frozen=True)
class Split:
    sides: list[Side | None]
    """For each pick and clue, and unordered covers that seem to be of one turn. None after the game's end."""
    unsure: list[bool]
    ending_start: Side | None
    """The game is over if this side began, but not if the other did."""
    over_after: float
    """The seconds without a pick after which `ending_start` is as good as sure."""
    stopped_after: float
    """The seconds without a pick after which the open turn has probably ended."""


class _Standing(NamedTuple):
    start: Side
    side: Side
    """Whose turn is open or due."""
    picks: int = 0
    number: int | None = None
    is_open: bool = False
    missed: frozenset[tuple[int, Side]] = frozenset()
    """Duet's tokens on the cards that are picked again later, which must then be at the other side's clue."""
    agents: Agents | None = None
    """In Duet, while the picks have let them be counted."""

    def is_out(self, side: Side) -> bool:
        """A Duet side with no agent left gives no more clues."""
        return self.agents is not None and not self.agents.left_to(side)

    def due(self, side: Side) -> "_Standing":
        return _Standing(self.start, side, missed=self.missed, agents=self.agents)


class _Step(NamedTuple):
    before: _Standing
    after: _Standing
    side: Side | None
    weights: Floats
    """At each tempo, and last with no rhythm."""


def split(edition: Edition, happenings: Sequence[Happening], start: Side | None = None) -> Split:
    starts: Sequence[Side] = [start] if start else edition.sides if edition.teams else edition.sides[:1]
    prior = np.append(_TEMPO_CHANCES / _TEMPO_CHANCES.sum() * (1 - _NO_RHYTHM), _NO_RHYTHM)
    agents = Agents.dealt() if edition == DUET else None
    ahead = [{_Standing(side, side, agents=agents): prior for side in starts}]
    rules, steps = _Rules(edition, happenings), []
    for at in range(len(happenings)):
        options = [step for standing in ahead[-1] for step in rules.steps(standing, at)]
        ahead.append(
            _likelier(_summed((step.after, ahead[-1][step.before] * step.weights) for step in options))
        )
        steps.append([step for step in options if step.after in ahead[-1]])
    behind = [dict.fromkeys(ahead[-1], np.ones_like(prior))]
    for options in reversed(steps):
        options[:] = [step for step in options if step.after in behind[0]]
        behind.insert(0, _summed((step.before, step.weights * behind[0][step.after]) for step in options))
    sides, unsure = _likeliest(steps, ahead, behind)
    return Split(sides, unsure, *_ending(rules, ahead[-1]), _stopped_after(ahead[-1]))


def _summed(parts: Iterator[tuple[_Standing, Floats]]) -> dict[_Standing, Floats]:
    """Scaled to add up to 1, so that a long game cannot underflow."""
    sums: dict[_Standing, Floats] = {}
    for standing, weights in parts:
        sums[standing] = sums[standing] + weights if standing in sums else weights
    total = sum(weights.sum() for weights in sums.values())
    return {standing: weights / total for standing, weights in sums.items()}


def _likelier(standings: dict[_Standing, Floats]) -> dict[_Standing, Floats]:
    return dict(nlargest(_MOST_STANDINGS, standings.items(), key=lambda each: each[1].sum()))


def _likeliest(
    steps: list[list[_Step]], ahead: list[dict[_Standing, Floats]], behind: list[dict[_Standing, Floats]]
) -> tuple[list[Side | None], list[bool]]:
    """Each side in turn is the likeliest that fits those before it, so that together they make a game."""
    sides, unsure, chosen = [], [], ahead[0]
    for options, before, after in zip(steps, ahead, behind[1:], strict=False):
        given, overall = (_by_side(options, weights, after) for weights in (chosen, before))
        side = max(given, key=lambda side: given[side])
        sides.append(side)
        unsure.append(side is not None and overall[side] < SURE * sum(overall.values()))
        taken = [step for step in options if step.side == side and step.before in chosen]
        chosen = _summed((step.after, chosen[step.before] * step.weights) for step in taken)
    return sides, unsure


def _by_side(
    options: list[_Step], before: dict[_Standing, Floats], after: dict[_Standing, Floats]
) -> dict[Side | None, float]:
    chances: dict[Side | None, float] = defaultdict(float)
    for step in options:
        if step.before in before:
            chances[step.side] += float(before[step.before] * step.weights @ after[step.after])
    return chances


def _tempo(last: dict[_Standing, Floats]) -> float:
    by_tempo = np.sum(list(last.values()), axis=0)[:-1]
    return exp(np.average(np.log(_TEMPOS), weights=by_tempo))


def _ending(rules: "_Rules", last: dict[_Standing, Floats]) -> tuple[Side | None, float]:
    enders: list[Team] = [start for start in rules.edition.teams if rules.is_over[start][-1]]
    chances = {
        start: sum(float(weights.sum()) for standing, weights in last.items() if standing.start == start)
        for start in enders
    }
    if len(enders) > 1:
        # With eight agents of each team found, whoever began has one left, and has lost.
        counts = rules.counts[-1]
        is_level = len({counts[team] for team in enders}) == 1 and not counts["assassin"]
        return (max(enders, key=lambda start: chances[start]), 0) if is_level else (None, inf)
    chance = sum(chances.values())
    if chance < _MAY_BE_OVER:
        return None, inf
    # Were the game going on, how seldom must a pause be this long for the silence to settle it?
    rarity = chance / max(1 - chance, 1e-9) * (1 - _SURELY_OVER) / _SURELY_OVER
    pauses = NormalDist(log(_tempo(last)) + _APART, _SPREAD)
    return enders[0], 0 if rarity >= 1 else exp(pauses.inv_cdf(1 - rarity))


def _stopped_after(last: dict[_Standing, Floats]) -> float:
    """The pause that makes a stop `SURE`. It is longer while the clue has words left to find."""
    stop = _stop_chance(max(last, key=lambda standing: last[standing].sum()))
    odds_needed = SURE / (1 - SURE) * (1 - stop) / stop
    return _tempo(last) * odds_needed ** (_SPREAD**2 / (2 * _APART))


def _stop_chance(now: _Standing) -> float:
    if now.number and now.picks:
        return _STOPS_AT_NUMBER if now.picks == now.number else _STOPS_SHORT
    return _STOPS[min(now.picks, len(_STOPS) - 1)]


def _any_first(roles: tuple[Role, ...]) -> Iterator[tuple[Role, tuple[Role, ...]]]:
    """Each role that may have come first, with the others. An assassin can only have come last."""
    firsts: Sequence[Role] = [role for role in roles if role != "assassin"] or roles
    for role in dict.fromkeys(firsts):
        at = roles.index(role)
        yield role, roles[:at] + roles[at + 1 :]


class _Rules:
    """The ways in which each happening may follow from how the game stood."""

    def __init__(self, edition: Edition, happenings: Sequence[Happening]) -> None:
        self.edition, self.happenings = edition, happenings
        self.counts = [Counter[Role]()]
        for each in happenings:
            roles: Sequence[Role] = [each.role] if isinstance(each, Picked) else getattr(each, "roles", ())
            self.counts.append(self.counts[-1] + Counter(roles))
        self.is_over = {
            start: [is_played_out(edition, counts.__getitem__, start) for counts in self.counts]
            for start in edition.sides
        }
        self.goals = {side: edition.goal(side) for side in edition.sides}
        numbered = list(enumerate(happenings))
        self.last_picks = {each.tile: at for at, each in numbered if isinstance(each, Picked)}
        self.finished = {each.side: at for at, each in reversed(numbered) if isinstance(each, Finished)}
        self.flat = np.full(len(_TEMPOS) + 1, _ANY_PAUSE)
        self.pauses = [self._pause_weights(getattr(each, "pause", None)) for each in happenings]

    def steps(self, now: _Standing, at: int) -> Iterator[_Step]:
        happening = self.happenings[at]
        if self.is_over[now.start][at]:
            is_first = not self.is_over[now.start][at - 1]
            yield _Step(now, _Standing(now.start, now.start), None, self.flat * _PLAYED_ON[not is_first])
        elif isinstance(happening, Picked):
            yield from self._picks(now, happening, at)
        elif isinstance(happening, Clued):
            number = happening.number if isinstance(happening.number, int) and happening.number else None
            for side, chance in self._new_turns(now, happening.side, at):
                after = now._replace(side=side, picks=0, number=number, is_open=True)
                yield _Step(now, after, side, self.flat * chance)
        elif isinstance(happening, Unordered):
            for (after, side), chance in self._in_any_order(now, happening, at).items():
                yield _Step(now, after, side, self.flat * chance)
        elif isinstance(happening, Stopped):
            start = happening.to if happening.to and not at else now.start
            after = now.due(happening.to or self._next_side(now, at))
            yield _Step(now, after, None, self.flat * (1 if start == now.start else _OUT_OF_TURN))
        else:
            after = now.due(self.edition.other_side(now.side)) if now.side == happening.side else now
            yield _Step(now, after, None, self.flat)

    def _picks(self, now: _Standing, pick: Picked, at: int) -> Iterator[_Step]:
        within, between = self.pauses[at]
        ways = [(now.due(side), between * chance) for side, chance in self._new_turns(now, pick.side, at)]
        if now.is_open and pick.side in (None, now.side):
            ways.append((now, (within if now.picks else between) * (1 - _stop_chance(now))))
        for turn, weights in ways:
            for after, chance in self._outcomes(turn, pick, at):
                yield _Step(now, after, turn.side, weights * chance)

    def _outcomes(self, turn: _Standing, pick: Picked, at: int) -> Iterator[tuple[_Standing, float]]:
        """How the game may stand after a pick in this turn, each with its chance."""
        side, is_right = turn.side, pick.role == self.goals[turn.side]
        right = _RIGHT[turn.picks > 0]
        chance = right if is_right else (1 - right) * _MISSES.get(pick.role, _MISSES["opponent"])
        chance *= _OUT_OF_TURN**2 if (pick.tile, side) in turn.missed else 1
        if self.last_picks.get(pick.tile, at) > at:
            missed = turn.missed | {(pick.tile, side)}
        else:
            missed = frozenset(each for each in turn.missed if each[0] != pick.tile)
        finds: Sequence[tuple[Agents | None, float]] = [(turn.agents, 1)]
        if is_right and turn.agents:
            finds = turn.agents.after_find(side) or [(None, _OUT_OF_TURN)]
        for agents, share in finds:
            after = turn._replace(picks=turn.picks + 1, is_open=True, missed=missed, agents=agents)
            if not is_right or (turn.number and after.picks > turn.number) or after.is_out(side):
                after = after.due(self._next_side(after, at))
            yield after, chance * share

    def _in_any_order(
        self, now: _Standing, covers: Unordered, at: int
    ) -> dict[tuple[_Standing, Side | None], float]:
        """The chance of each standing after these covers, and of their side if they were all of one turn."""
        if len(covers.roles) > _MOST_TRIED:
            return {(now.due(side)._replace(agents=None), covers.side): 1 / 2 for side in self.edition.sides}
        ways: dict[tuple[_Standing, Side | None, tuple[Role, ...]], float] = {(now, None, covers.roles): 1}
        for laid in range(len(covers.roles)):
            earlier, ways = ways, defaultdict(float)
            for (standing, side, waiting), chance in earlier.items():
                for role, rest in _any_first(waiting):
                    for step in self._picks(standing, Picked(_ANY_TILE, role, side=covers.side), at):
                        is_one_turn = not laid or (standing.is_open and step.side == side)
                        way = (step.after, step.side if is_one_turn else None, rest)
                        ways[way] += chance * step.weights[-1] / _ANY_PAUSE
        return {(after, side): chance for (after, side, _), chance in ways.items()}

    def _new_turns(self, now: _Standing, known: Side | None, at: int) -> Iterator[tuple[Side, float]]:
        """The sides that might begin a turn now, each with its chance."""
        due = self._next_side(now, at) if now.is_open else now.side
        ends = _stop_chance(now) if now.is_open else 1
        sides: Sequence[Side] = [known] if known else self.edition.sides
        for side in sides:
            yield side, ends * (1 if side == due else _OUT_OF_TURN)

    def _next_side(self, now: _Standing, at: int) -> Side:
        other = self.edition.other_side(now.side)
        return now.side if now.is_out(other) or self.finished.get(other, at) < at else other

    def _pause_weights(self, pause: float | None) -> tuple[Floats, Floats]:
        """How well a pause fits within a turn, and between two."""
        if pause is None:
            return self.flat, self.flat
        from_tempo = np.log(max(pause, 0.1) / _TEMPOS)

        def weights(usual: float) -> Floats:
            density = np.exp(-0.5 * ((from_tempo - usual) / _SPREAD) ** 2) / (_SPREAD * np.sqrt(2 * np.pi))
            return np.append((1 - _ODD_PAUSE) * density + _ODD_PAUSE * _ANY_PAUSE, _ANY_PAUSE)

        return weights(-_APART), weights(_APART)
