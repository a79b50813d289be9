"""Plays dealt games against a guesser that shares no source with the product.

Tune only on other seeds than the one reported.

python benchmarks/clues_games.py ../shared/words/base-game-words.txt runs/judge.npz
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import mean, stdev

import numpy as np
import typer
from keyspotter.assistant.clues.clues import suggest_clues
from keyspotter.assistant.decks.store import load_deck
from keyspotter.clues.language.catalogue import ENGLISH
from keyspotter.clues.language.rules import lookalikes
from keyspotter.clues.model.loader import LOADER
from keyspotter.clues.vectors import unpack_text
from keyspotter.engine.board import Board, Key
from keyspotter.engine.edition import CLASSIC, State

LOSS_TURNS = 25
Giver = Callable[[list[str], Key, Board], tuple[str, int]]


class Judge:
    """Guesses by the sum of spaCy's and mpnet's cosines, and referees without the product's own rules."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            words = unpack_text(stored["words"])
            self.matrix = np.hstack([stored["spacy"], stored["mpnet"]])
            self.vectors = dict(zip(words, self.matrix, strict=True))
            self.lemmas = dict(zip(words, unpack_text(stored["lemmas"]), strict=True))

    def closeness(self, clue: str, word: str) -> float:
        return float(self.vectors[clue] @ self.vectors[word])

    def is_illegal(self, clue: str, visible: list[str]) -> bool:
        return not clue.isalpha() or any(
            clue in word or word in clue or self.lemmas[clue] in self.lemmas[word].split() for word in visible
        )


@dataclass
class Game:
    numbers: list[int] = field(default_factory=list)
    illegal: list[str] = field(default_factory=list)
    ending: str = ""


def main(
    cards: Path, judge: Path, games: int = 200, seed: int = 0, style: str = "normal", baseline: bool = True
) -> None:
    """One team finds its 9 words while the other never moves. CARDS lists the words to deal."""
    dice, guesser = random.Random(seed), Judge(judge)
    words = [word for word in cards.read_text("utf-8").lower().splitlines() if word]
    deals = [(dice.sample(words, CLASSIC.tiles), dice.choice(load_deck().layouts).key) for _ in range(games)]
    givers: dict[str, Giver] = {f"Keyspotter, {style}": partial(product, style=style)}
    for name, giver in (
        givers | ({"MiniLM nearest neighbour": nearest_neighbour} if baseline else {})
    ).items():
        played = [play(giver, guesser, *deal) for deal in deals]
        turns = [len(game.numbers) if game.ending == "won" else LOSS_TURNS for game in played]
        print(name)
        print(f"  turns, a loss counting 25: {mean(turns):.3f} (±{1.96 * stdev(turns) / games**0.5:.2f})")
        print(
            f"  turns in games won: {mean(len(game.numbers) for game in played if game.ending == 'won'):.2f}"
        )
        print(f"  assassin: {mean(game.ending == 'assassin' for game in played):.1%}")
        print(f"  opening number, on the full two-team board: {mean(game.numbers[0] for game in played):.2f}")
        illegal = [clue for game in played for clue in game.illegal]
        print(
            f"  illegal clues: {len(illegal)} of {sum(len(game.numbers) for game in played)}",
            *illegal,
            flush=True,
        )


def play(giver: Giver, judge: Judge, words: list[str], key: Key) -> Game:
    game, board = Game(), Board()
    endings: dict[str, State] = {
        "won": key.start,
        "lost": key.edition.other_side(key.start),
        "assassin": "assassin",
    }
    while True:
        clue, number = giver(words, key, board)
        game.numbers.append(number)
        if judge.is_illegal(clue, [words[tile] for tile in board.hidden]):
            game.illegal.append(clue)
        for tile in sorted(board.hidden, key=lambda tile: -judge.closeness(clue, words[tile]))[:number]:
            board = board.with_tile(tile, key.states[tile])
            for ending, colour in endings.items():
                if board.states.count(colour) == key.states.count(colour):
                    game.ending = ending
                    return game
            if key.states[tile] != key.start:
                break


def product(words: list[str], key: Key, board: Board, style: str) -> tuple[str, int]:
    best = suggest_clues(words, key, key.start, board=board, style=style, language_model=False).clues[0]
    return best.word.lower(), best.number


def nearest_neighbour(words: list[str], key: Key, board: Board, goal: State | None = None) -> tuple[str, int]:
    """From the same vocabulary: the clue with the most of my words nearer than any other, by a margin."""
    english, visible = LOADER.interpreter(ENGLISH), [words[tile] for tile in board.hidden]
    model = english.model
    targets = model.side(visible).profiles.minilm
    cosines = np.vstack([block.side.profiles.minilm @ targets.T for block in english.vocabulary])
    mine = np.array([key.states[tile] == (goal or key.start) for tile in board.hidden])
    leads = cosines[:, mine] - cosines[:, ~mine].max(axis=1, keepdims=True)
    counts = (leads > 0.05).sum(axis=1)
    merit = counts + np.where(leads > 0.05, leads, 0).sum(axis=1) / 9 + leads.max(axis=1) / 100
    barred = lookalikes(visible, model.english) | [" " in word for word in model.clue_words]
    best = int(np.where(barred, -1, merit).argmax())
    return model.clue_words[best], max(1, int(counts[best]))


if __name__ == "__main__":
    typer.run(main)
