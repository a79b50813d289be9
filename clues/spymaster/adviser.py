"""Groups and clues from a language model. It only proposes: the rules and the local guesser decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ...errors import LanguageModelError
from ...seam.chat import Endpoint, run_apart
from ..language.spelling import capitals, is_wordlike, plain
from . import questions
from .grouping import LARGEST_GROUP, Group
from .search import Rated, Spymaster
from .table import Table

_LEAST_CHANCE = 0.3
_MOST_ASSASSIN_RISK = 0.1
_MOST_READ = 10
"""Of the clues for one group, of which three were asked for."""


@dataclass(frozen=True)
class Proposal:
    word: str
    targets: Group
    theme: str
    """A sentence to append to an explanation, or nothing."""


@dataclass
class Advice:
    clues: list[Rated] = field(default_factory=list)
    """At most one for each group, and no word in two."""
    proposals: list[Proposal] = field(default_factory=list)
    """The same, for a board on which no clue can be rated."""
    problems: list[str] = field(default_factory=list)


def advise(endpoint: Endpoint, spymaster: Spymaster, targets: Sequence[int], in_english: bool) -> Advice:
    """Asks for groups, unless `targets` is the one group, then for each group's clue."""
    advice = Advice()

    def choose(offered: list[Proposal]) -> str | None:
        taken = [clue.word for clue in advice.clues]
        fair = [one for one in offered if one.word not in taken and spymaster.may_say(one.word)]
        rated = [spymaster.rate(one.word, one.targets) for one in fair]
        if not (sound := [clue for clue in rated if _is_sound(clue, spymaster.table)]):
            return "too unlikely to be guessed" if rated else "not legal, common words"
        best = max(sound, key=lambda clue: clue.win_chance)
        advice.clues.append(replace(best, explanation=best.explanation + fair[0].theme))
        return None

    run_apart(_consult(endpoint, spymaster, tuple(targets), in_english, choose, advice.problems))
    return advice


def advise_unchecked(endpoint: Endpoint, spymaster: Spymaster, targets: Sequence[int] = ()) -> Advice:
    """The same in a language that cannot be played, where nothing but a clue's spelling can be checked."""
    advice = Advice()

    def choose(offered: list[Proposal]) -> str | None:
        others = [plain(word) for word in (*spymaster.table.words, *(one.word for one in advice.proposals))]
        for one in offered:
            said = plain(one.word)
            overlaps = any(said in other or other in said for other in others)
            if is_wordlike(one.word) and not overlaps and spymaster.is_beyond_dispute(one.word):
                advice.proposals.append(one)
                return None
        return "not legal"

    run_apart(_consult(endpoint, spymaster, tuple(targets), False, choose, advice.problems))
    return advice


async def _consult(
    endpoint: Endpoint,
    spymaster: Spymaster,
    targets: Group,
    in_english: bool,
    choose: Callable[[list[Proposal]], str | None],
    problems: list[str],
) -> None:
    """`choose` hears each group's clues, and returns what was wrong if it took none."""
    table = spymaster.table
    others = {
        "avoid": [table.words[at] for at in table.wrong if table.roles[at] != "assassin"],
        "assassin": [table.words[at] for at in table.assassins],
    }
    used = {"used": spymaster.used} if spymaster.used else {}
    try:
        deadline = endpoint.deadline()
        groups = {targets: ""} if targets else await _groups(endpoint, table, others, deadline)
        for group, reason in groups.items():
            names = [table.words[at] for at in group]
            messages = questions.clueing({"targets": names, **others, **used}, in_english)
            reply = await endpoint.ask(messages, questions.Clues, deadline)
            theme = f" The language model's theme: {reason}." if reason else ""
            if fault := choose(
                [Proposal(capitals(word.strip()), group, theme) for word in reply.clues[:_MOST_READ]]
            ):
                problems.append(f"The language model's clues for {', '.join(names)} were {fault}.")
    except LanguageModelError as error:
        problems.append(str(error))


async def _groups(
    endpoint: Endpoint, table: Table, others: dict[str, list[str]], deadline: float
) -> dict[Group, str]:
    left = {table.words[at]: at for at in table.mine}
    messages = questions.grouping({"mine": list(left), **others})
    reply = await endpoint.ask(messages, questions.groups_form(list(left)), deadline)
    groups = {}
    for proposed in reply.groups:
        # A schema cannot forbid a repeat, so a word stays with the first group that names it.
        names = [
            name for name in dict.fromkeys(capitals(word.strip()) for word in proposed.words) if name in left
        ]
        if members := tuple(left.pop(name) for name in names[:LARGEST_GROUP]):
            groups[members] = "".join(
                filter(str.isprintable, proposed.reason[: questions.LONGEST_REASON])
            ).strip(" .")
    if not groups:
        raise LanguageModelError("The language model's groups held none of your words.")
    return groups


def _is_sound(clue: Rated, table: Table) -> bool:
    risk = clue.endings[table.assassins].sum()
    return clue.chances[list(clue.targets)].min() >= _LEAST_CHANCE and risk <= _MOST_ASSASSIN_RISK
