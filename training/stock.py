"""A store of ready textures, since drawing them costs more than laying them."""

from dataclasses import dataclass
from pathlib import Path

from .faces import COVERS, any_font, draw_agent, draw_word_card, reprint, scanned_blanks, scans
from .key_faces import KeyFace, draw_key_card, random_layout
from .paint import Array, Random, gibberish, pick
from .props import draw_clutter, draw_hand, draw_stand
from .tables import draw_table


@dataclass
class Stock:
    words: list[list[Array]]
    """Boxes of word cards; the cards of a box are printed alike."""
    covers: dict[str, list[Array]]
    keys: list[KeyFace]
    tables: list[Array]
    hands: list[Array]
    clutter: list[Array]
    stands: list[Array]


def make_stock(rng: Random, size: int, faces: Path | None = None) -> Stock:
    """About `size` textures of each kind. Without a folder of scanned `faces`, all are our own drawings."""
    blanks = scanned_blanks(faces) if faces else []
    words = []
    for _ in range(max(1, size // 4)):
        seed, font = rng.integers(2**32), any_font(rng)
        blank = pick(rng, blanks) if blanks and rng.random() < 0.7 else None
        alike = [Random(type(rng.bit_generator)(seed)) for _ in range(10)]
        words.append([draw_word_card(same, gibberish(rng), font, blank) for same in alike])
    covers = {}
    for kind in COVERS:
        scanned = scans(faces, kind) if faces else []
        covers[kind] = [
            reprint(rng, pick(rng, scanned)) if scanned and rng.random() < 0.72 else draw_agent(rng, kind)
            for _ in range(size)
        ]
    # The lights are drawn apart from the counts, so that they are a witness of their own.
    keys = [draw_key_card(rng, random_layout(rng), bool(rng.random() < 0.5)) for _ in range(2 * size)]
    return Stock(
        words,
        covers,
        keys,
        tables=[draw_table(rng) for _ in range(size // 2 + 1)],
        hands=[draw_hand(rng) for _ in range(size // 3 + 1)],
        clutter=[draw_clutter(rng) for _ in range(size)],
        stands=[draw_stand(rng) for _ in range(8)],
    )
