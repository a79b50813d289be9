"""Says why a clue leads to a word, from the measurements that scored it."""

from ...seam.arrays import Floats
from ..language.lexicon import Link
from ..model.evidence import MEASURES

# For each link, how it reads when it leads from a to b. The most telling come first.
_SENTENCES = {
    Link.SYNONYM: "{a} can mean {b}",
    Link.KIND_OF: "{a} is a kind of {b}",
    Link.PART_OF: "{a} is part of {b}",
    Link.WAY_TO: "to {a} is a way to {b}",
    Link.OPPOSITE: "{a} is the opposite of {b}",
    Link.COMES_BEFORE: "{a} + {b} make a phrase",
    Link.DEFINED_BY: "the dictionary ties {a} to {b}",
    Link.TOPIC: "{a} belongs to the subject of {b}",
}
_TELLING_LINK = 0.45
_LIKELY_ANSWER = -6.0  # about one answer in 400


def explain(clue: str, targets: dict[str, Floats]) -> str:
    """One short sentence. `targets` holds each target's measurements against the clue."""
    linked, recalled, alike, faint = [], [], [], []
    for word, row in targets.items():
        measures = dict(zip(MEASURES, row.tolist(), strict=True))
        if sentence := _link(clue.upper(), word, measures):
            linked.append(sentence)
        elif max(measures["said_after_clue"], measures["said_after_word"]) > _LIKELY_ANSWER:
            recalled.append(word)
        elif measures["both_senses"] > 0.35 or measures["minilm"] > 0.45:
            alike.append(word)
        else:
            faint.append(word)
    frames = {
        "{} is likely to bring {} to mind": recalled,
        "{} is close in meaning to {}": alike,
        "{} has only a faint link to {}": faint,
    }
    parts = linked + [frame.format(clue.upper(), _listed(words)) for frame, words in frames.items() if words]
    text = "; ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."


def _link(clue: str, word: str, measures: dict[str, float]) -> str | None:
    for kind, sentence in _SENTENCES.items():
        if measures[f"word_{kind.name.lower()}"] >= _TELLING_LINK:
            return sentence.format(a=word, b=clue)
        if measures[f"clue_{kind.name.lower()}"] >= _TELLING_LINK:
            return sentence.format(a=clue, b=word)
    return None


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
