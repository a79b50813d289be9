"""Games that would give a wrong key if a trap worked."""

from collections.abc import Callable, Sequence

from ...assistant.decks.store import load_deck
from ...engine.board import Board, Key
from ...engine.deck import Deck
from ...engine.deduction import deduce
from ...engine.edition import HIDDEN
from ..paint import Random, pick

Misreading = Callable[[Board], Board]

_REVEALS = (7, 12)
"""From where a key is usually trusted, to where two keys seldom still agree."""


def any_key(rng: Random, deck: Deck | None = None) -> Key:
    return pick(rng, (deck or load_deck()).layouts).key


def revealed(key: Board, tiles: Sequence[int]) -> Board:
    return Board("".join(letter if tile in tiles else HIDDEN for tile, letter in enumerate(key.tiles)))


def misleading_game(
    rng: Random,
    key: Key,
    misread: Misreading,
    deck: Deck | None = None,
    kept_hidden: Sequence[int] = (),
    reveals: tuple[int, int] = _REVEALS,
) -> Board | None:
    """Covers of `key` that, once misread, fit one wrong layout alone. None if chance finds none."""
    deck = deck or load_deck()
    for at in rng.permutation(len(deck.layouts)).tolist():
        decoy = deck.layouts[at].key
        if decoy == key or not _fits(misread(Board()), decoy):
            continue
        tiles = [tile for tile in range(len(key.tiles)) if tile not in kept_hidden]
        agreeing = [tile for tile in tiles if _fits(misread(revealed(key, [tile])), decoy)]
        board = revealed(key, rng.permutation(agreeing)[: rng.integers(*reveals)].tolist())
        seen = misread(board)
        if len(seen.covered) >= reveals[0] and len(deduce(seen, deck).layouts) == 1:
            return board
    return None


def _fits(board: Board, key: Key) -> bool:
    return all(board.tiles[tile] == key.tiles[tile] for tile in board.covered)
