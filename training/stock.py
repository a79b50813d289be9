"""A store of ready textures, since drawing them costs more than laying them."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageEnhance, ImageOps

from .faces import COVERS, any_font, draw_word_card, reprint, scanned_blanks, scans
from .intruders import Intruder, draw_intruder
from .key_faces import KeyFace, random_key_card
from .other_cards import draw_other_word_card, draw_picture_card
from .paint import Array, Random, either_hand, gibberish, pick, rounded, vary
from .portraits import TOKEN, draw_agent, draw_token, in_colours_of
from .props import draw_clutter, draw_hand, draw_stand
from .tables import draw_table

_TEAMS = ("red", "blue", "agent")
_DUET_HUES = (-14, 32)  # In degrees from the scans' green, which print and lamps take from olive to emerald.


@dataclass
class Stock:
    words: list[list[Array]]
    """Boxes of word cards; the cards of a box are printed alike."""
    covers: dict[str, list[Array]]
    tokens: list[Array]
    pictures: list[Array]
    keys: list[KeyFace]
    tables: list[Array]
    hands: list[Array]
    clutter: list[Array]
    intruders: list[Intruder]
    stands: list[Array]


def make_stock(rng: Random, size: int, faces: Path | None = None) -> Stock:
    """About `size` textures of each kind. Without a folder of scanned `faces`, all are our own drawings."""
    blanks = scanned_blanks(faces) if faces else []
    scanned = {kind: scans(faces, kind) if faces else [] for kind in (*COVERS, "agent")}
    tokens = scans(faces, "token", size=TOKEN) if faces else []
    papers = [vary(rng, (244, 238, 226), 5, rng.uniform(0.92, 1.04)) for _ in range(size // 2 + 1)]
    return Stock(
        words=[_box_of_words(rng, blanks) for _ in range(max(1, size // 3))],
        covers={kind: [_cover(rng, kind, scanned) for _ in range(size)] for kind in scanned},
        tokens=[_token(rng, tokens) for _ in range(size)],
        pictures=[draw_picture_card(rng, paper) for paper in papers],
        keys=[random_key_card(rng) for _ in range(2 * size)],
        tables=[draw_table(rng) for _ in range(size // 2 + 1)],
        hands=[draw_hand(rng) for _ in range(size // 3 + 1)],
        clutter=[draw_clutter(rng) for _ in range(size)],
        intruders=[draw_intruder(rng) for _ in range(2 * size)],
        stands=[draw_stand(rng) for _ in range(8)],
    )


def _box_of_words(rng: Random, blanks: list[Image.Image]) -> list[Array]:
    seed, font = rng.integers(2**32), any_font(rng)
    alike = [Random(type(rng.bit_generator)(seed)) for _ in range(6)]
    if rng.random() < 0.1:
        return [draw_other_word_card(same, gibberish(rng), font) for same in alike]
    blank = pick(rng, blanks) if blanks and rng.random() < 0.75 else None
    return [draw_word_card(same, gibberish(rng), font, blank) for same in alike]


def _cover(rng: Random, kind: str, scanned: dict[str, list[Image.Image]]) -> Array:
    chance = rng.random()
    if not scanned[kind] or chance < 0.25:
        return draw_agent(rng, kind)
    if kind in _TEAMS and chance < 0.35:
        # Another team's character, since it is the colour that tells the team.
        scan = pick(rng, [scan for team in _TEAMS for scan in scanned[team]])
        return rounded(in_colours_of(rng, kind, ImageOps.autocontrast(scan.convert("L"), 2)), 10)
    scan = pick(rng, scanned[kind])
    return reprint(rng, scan, _DUET_HUES) if kind == "agent" else reprint(rng, scan)


def _token(rng: Random, scanned: list[Image.Image]) -> Array:
    if scanned and rng.random() < 0.6:
        # The scans are darker than print.
        scan = ImageEnhance.Brightness(pick(rng, scanned)).enhance(rng.uniform(1, 1.3))
        return either_hand(rng, reprint(rng, scan))
    return draw_token(rng)
