"""Find the listed texts that a doubtful line could be."""

import numpy as np

from ...seam.arrays import Floats
from .recogniser import Line
from .word_lists import LONGEST_WORD, WordList

_BEAM = 12
_FAINTEST_LETTER = 3e-4
_FAINTEST_BREAK = 0.2
"""Almost any smudge can be cut into short listed words, so a space or a hyphen must really be seen."""
_FAINTEST_TEXT = np.log(1e-6)


def listed_readings(line: Line, word_list: WordList) -> list[str]:
    """Grow texts a letter at a time, keeping the likeliest of those that the list can finish.

    For each text we hold, for every step, the log chance that the line has spelt it by then: ending on its
    last letter (`on_letter`) or on a gap after it (`on_gap`).
    """
    logs = np.log(line.chances.T)
    least = [_FAINTEST_BREAK if letter in " -" else _FAINTEST_LETTER for letter in line.letters[1:]]
    columns = np.flatnonzero(line.chances[:, 1:].max(axis=0) > least) + 1
    texts, last = [""], np.zeros(1, int)
    on_gap = np.cumsum(np.concatenate([[0], logs[0]]))[None]
    on_letter = np.full_like(on_gap, -np.inf)
    found: list[str] = []
    for _ in range(LONGEST_WORD):
        # A doubled letter needs a gap in between.
        doubled = (last[:, None] == columns)[..., None]
        ready = np.where(doubled, on_gap[:, None], np.logaddexp(on_gap, on_letter)[:, None])
        promise = (ready[..., :-1] + logs[columns]).max(axis=2)
        parents, added = np.nonzero(promise > _FAINTEST_TEXT)
        grown = [
            texts[parent] + line.letters[column]
            for parent, column in zip(parents, columns[added], strict=True)
        ]
        possible = np.flatnonzero(word_list.could_begin(grown))
        kept = possible[np.argsort(-promise[parents, added][possible])[:_BEAM]]
        if not len(kept):
            break
        texts, last = [grown[index] for index in kept], columns[added[kept]]
        on_letter = _stay(ready[parents[kept], added[kept]], logs[last])
        on_gap = _stay(on_letter, logs[:1])
        whole = np.logaddexp(on_letter[:, -1], on_gap[:, -1]) > _FAINTEST_TEXT
        found += [text for text, is_whole in zip(texts, whole, strict=True) if is_whole]
    return [text for text, known in zip(found, word_list.knows(found), strict=True) if known]


def _stay(ready: Floats, logs: Floats) -> Floats:
    """By each step, the log chance of having entered a state at some `ready` step and stayed in it since."""
    through = np.cumsum(logs, axis=1)
    stayed = np.logaddexp.accumulate(ready[:, :-1] - (through - logs), axis=1) + through
    return np.column_stack([np.full(len(stayed), -np.inf), stayed])
