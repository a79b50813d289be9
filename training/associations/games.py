"""The recorded human guesses, measured by the word model and split into folds."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from ...clues.model.evidence import measure
from ...clues.model.word_model import WordModel
from ...seam.arrays import Floats

SOURCES = ("cultural-codes", "connector", "machine-clues")
FOLDS = 5


@dataclass(frozen=True)
class Turn:
    source: str
    fold: int
    number: int
    measures: Floats  # word x MEASURES
    targets: list[int]
    picks: list[int]


def read_turns(folder: Path, model: WordModel) -> list[Turn]:
    """One turn for each guesser, but for those with no guess or a guess that is not on the board."""
    turns = []
    for source in SOURCES:
        rows = [json.loads(line) for line in (folder / f"{source}.jsonl").read_text("utf-8").splitlines()]
        clues = _positions([row["clue"] for row in rows])
        words = _positions([word for row in rows for word in row["board"]])
        measures = measure(model.side(list(clues)), model.cards(list(words)))
        for row in rows:
            board = row["board"]
            turns += [
                Turn(
                    source,
                    zlib.crc32(row["group"].encode()) % FOLDS,
                    row.get("number", len(row["targets"])),
                    measures[clues[row["clue"]], [words[word] for word in board]],
                    [board.index(word) for word in row["targets"] if word in board],
                    [board.index(word) for word in dict.fromkeys(guesses)],
                )
                for guesses in row["guesses"]
                if guesses and set(guesses) <= set(board)
            ]
    return turns


def _positions(words: list[str]) -> dict[str, int]:
    return {word: at for at, word in enumerate(dict.fromkeys(words))}
