"""Says why a clue leads to a word, from the measurements that scored it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.wording import listed, percent
from ...seam.arrays import Floats
from ..language.lexicon import Link
from ..model.evidence import MEASURES
from .candidates import READY_ANSWER
from .table import Table

# For each link, how it reads when it leads from a to b. The most telling come first.
# A dictionary's kinds are often not a person's, as with foam and bubble, so that link is put as its own.
_SENTENCES = {
    Link.SYNONYM: "{a} can mean {b}",
    Link.KIND_OF: "the dictionary files {a} under {b}",
    Link.PART_OF: "{a} is part of {b}",
    Link.OPPOSITE: "{a} is the opposite of {b}",
    Link.COMES_BEFORE: "{a} + {b} make a phrase",
}
_TELLING_LINK = 0.75
"""A weaker link is between rare senses, and reads as false: a whistle is a kind of flute."""
_HIGH_IN_LIST = 0.45
_FINDABLE = 0.4
"""A target with less chance than this makes a clue a gamble."""
_PROBABLY_TRIED = 0.5


@dataclass(frozen=True)
class Target:
    word: str
    chance: float
    is_faint: bool
    measures: Floats | None
    """None in a language whose links the English dictionary cannot vouch for."""

    @property
    def is_gamble(self) -> bool:
        return self.is_faint or self.chance < _FINDABLE


def explain(clue: str, targets: Sequence[Target]) -> str:
    """A real link for each target, or else only its chance."""
    parts, unlinked, faint = [], [], []
    for target in targets:
        if target.measures is not None and (sentence := _link(clue, target.word, target.measures)):
            parts.append(sentence)
        elif target.is_faint:
            faint.append(f"{target.word} ({percent(target.chance)})")
        else:
            unlinked.append(f"{percent(target.chance)} for {target.word}")
    if unlinked:
        parts.append(f"the chance is {listed(unlinked)}")
    if faint:
        parts.append(f"{clue} has only a faint link to {listed(faint)}")
    text = "; ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."


def explain_gamble(table: Table, targets: Sequence[Target], is_best_number: bool) -> str:
    """A sentence or two to append, if the clue counts on a word that a person may well not find."""
    if not (words := [target.word for target in targets if target.is_gamble]):
        return ""
    reason = f" {table.pressure_from}." if table.pressure and is_best_number and len(targets) > 1 else ""
    return f" It is a gamble on {listed(words)}.{reason}"


def explain_bonus(table: Table, targets: Sequence[int]) -> tuple[int | None, str]:
    """My word that the bonus guess should find, if any, and a sentence to append on where it will go."""
    tried = [at for at, ready in table.leftovers.items() if at not in targets and ready > _PROBABLY_TRIED]
    if not tried or not table.memory or len(targets) == len(table.mine):
        return None, ""
    hint = f"{table.words[tried[0]]}, from {table.earlier[table.memory.hinted_by[tried[0]]]}"
    if tried[0] in table.mine:
        return tried[0], f" {table.spare_guess} should find {hint}."
    return None, f" {table.spare_guess} may go to {hint}, which is not yours."


def _link(clue: str, word: str, row: Floats) -> str | None:
    """The dictionary's link, if people would also think of its end on hearing its start."""
    measures = dict(zip(MEASURES, row.tolist(), strict=True))
    for kind, sentence in _SENTENCES.items():
        for start, end, a, b in (("word", "clue", word, clue), ("clue", "word", clue, word)):
            comes_to_mind = (
                measures[f"{start}_lists_{end}"] >= _HIGH_IN_LIST
                or measures[f"said_after_{start}"] > READY_ANSWER
            )
            if measures[f"{start}_{kind.name.lower()}"] >= _TELLING_LINK and comes_to_mind:
                return sentence.format(a=a, b=b)
    return None
