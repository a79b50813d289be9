"""The guesser against people, on folds that the blend was not fitted to.

python benchmarks/clues_humans.py ../shared/words
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import typer
from keyspotter.clues.guesser.picking import pick_chances
from keyspotter.clues.model.blend import Blend
from keyspotter.clues.model.evidence import MEASURES
from keyspotter.clues.model.loader import LOADER
from keyspotter.training.associations.blend import fit_blend
from keyspotter.training.associations.games import FOLDS, SOURCES, Turn, read_turns

Held = list[tuple[Turn, Blend]]


def main(words: Path) -> None:
    """WORDS holds the human data. The other weights never saw these games, so only the blend is refitted."""
    turns = read_turns(words, LOADER.load())
    blends = [Blend(fit_blend([turn for turn in turns if turn.fold != fold])) for fold in range(FOLDS)]
    cultural, connector, machine = (
        [(turn, blends[turn.fold]) for turn in turns if turn.source == source] for source in SOURCES
    )
    minilm = MEASURES.index("minilm")
    print("Cultural Codes: the top word is the first guess")
    report("blend", [blend(turn.measures).argmax() == turn.picks[0] for turn, blend in cultural])
    report("MiniLM alone", [turn.measures[:, minilm].argmax() == turn.picks[0] for turn, _ in cultural])
    print("Connector: the top two words are the pair")
    report("blend", [is_pair(blend(turn.measures), turn) for turn, blend in connector])
    report("MiniLM alone", [is_pair(turn.measures[:, minilm], turn) for turn, _ in connector])
    report("human partners", [set(turn.picks) == set(turn.targets) for turn, _ in connector])
    for name, held in zip(SOURCES, (cultural, connector, machine), strict=True):
        print(f"{name}, with the clue's number: stated chance, and how often among that many first guesses")
        calibration(held)
    print("With no number: words rated above 0.8")
    for name, held in (("cultural-codes", cultural), ("machine-clues", machine)):
        tops = [(turn, pick_chances(blend.heard(turn.measures, None))) for turn, blend in held]
        tops = [(turn, chances) for turn, chances in tops if chances.max() > 0.8]
        print(f"  {name}: stated {np.mean([chances.max() for _, chances in tops]):.1%}")
        report("  picked", [chances.argmax() in turn.picks for turn, chances in tops])
        report("  picked first", [chances.argmax() == turn.picks[0] for turn, chances in tops])


def is_pair(scores: np.ndarray, turn: Turn) -> bool:
    return set(np.argsort(-scores)[:2].tolist()) == set(turn.targets)


def calibration(held: Held) -> None:
    rated = [
        (chance, word in turn.picks[: turn.number])
        for turn, blend in held
        for word, chance in enumerate(pick_chances(blend.heard(turn.measures, turn.number), turn.number))
    ]
    for low in (0, 0.2, 0.4, 0.6, 0.8):
        if band := [(chance, picked) for chance, picked in rated if low < chance <= low + 0.2]:
            stated = np.mean([chance for chance, _ in band])
            report(f"{low:.1f} to {low + 0.2:.1f}, stated {stated:.1%}", [picked for _, picked in band])


def report(name: str, hits: Sequence[bool | np.bool_]) -> None:
    rate = sum(map(bool, hits)) / len(hits)
    print(f"  {name}: {rate:.1%} of {len(hits)} (±{196 * (rate * (1 - rate) / len(hits)) ** 0.5:.1f} points)")


if __name__ == "__main__":
    typer.run(main)
