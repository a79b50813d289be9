"""Trust under the worst misreading: a reader that is sure of one wrong tile. Simulated boards, no pictures.

python benchmarks/trust.py [GAMES]
"""

import sys

import numpy as np
from keyspotter.assistant.decks.store import load_deck
from keyspotter.assistant.solving.solve import TRUSTED
from keyspotter.engine.board import Board
from keyspotter.engine.deduction import deduce
from keyspotter.engine.edition import CLASSIC, State


def trusted_key(board: Board) -> Board | None:
    reading = np.eye(len(CLASSIC.states))[[CLASSIC.states.index(state) for state in board.states]]
    found = deduce(board, load_deck(), reading=reading)
    return found.layouts[0].key if len(found.layouts) == 1 and found.trust > TRUSTED else None


def main(games: int) -> None:
    rng = np.random.default_rng(0)
    layouts = load_deck().layouts
    print("reveals  read right: key trusted  one sure misread: wrong key trusted")
    for reveals in (3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20):
        right = wrong = 0
        for _ in range(games):
            key = layouts[rng.integers(len(layouts))].key
            shown = rng.permutation(CLASSIC.tiles)[:reveals].tolist()
            board = Board("".join(letter if tile in shown else "." for tile, letter in enumerate(key.tiles)))
            right += trusted_key(board) == key
            others: list[State] = [state for state in CLASSIC.states[1:4] if state != key.states[shown[0]]]
            wrong += trusted_key(board.with_tile(shown[0], others[rng.integers(len(others))])) is not None
        print(f"{reveals:7}  {right / games:23.1%}  {wrong / games:35.2%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
