"""A scan drawn on its photo."""

import io

import numpy as np

from ...engine.board import Board
from ...engine.edition import CLASSIC, Team
from ...laptop.draw import Mark, blank_out, draw_marks
from ...seam.decoder.decode import decode
from ...vision.key_cards import cell_quads
from ..scanning.photos import PhotoSource, photo_bytes
from ..scanning.result import KeyCard, Scan, Tile
from ..solving.solve import TRUSTED, Deduction


def annotate(photo: PhotoSource, result: Scan | None, *, caption: str = "", quality: int = 85) -> bytes:
    """A JPEG of the photo with its scan drawn on it, and none of the photo's metadata."""
    marks, pixels = [], decode(photo_bytes(photo)).pixels
    if result and result.board and result.deduction:
        deduction = result.deduction
        marks = [_mark(index, tile, deduction, result.team) for index, tile in enumerate(result.board.tiles)]
        caption = caption or _verdict(deduction)
        # This picture is for guessers.
        pixels = blank_out(pixels, np.array(result.masks))
    elif result and (key_card := result.key_card):
        caption = caption or (
            f"Key card {key_card.card}" if key_card.card else "A key card from outside the deck"
        )
        marks = _key_marks(key_card)
    file = io.BytesIO()
    draw_marks(pixels, marks, caption).save(file, "JPEG", quality=quality)
    return file.getvalue()


def _mark(index: int, tile: Tile, deduction: Deduction, team: Team | None) -> Mark:
    chances = deduction.chances[index].model_dump()
    if tile.state in CLASSIC.roles:
        colour, chance = tile.state, None
    elif deduction.key:
        colour, chance = Board.parse(deduction.key).states[index], None
    else:
        # Rounded, so that a tie does not fall by noise.
        colour = team or max(CLASSIC.roles, key=lambda name: round(chances[name], 2))
        chance = chances[colour]
    return Mark(
        np.array(tile.corners),
        colour,
        covered=tile.state in CLASSIC.roles,
        chance=chance,
        assassin_chance=chances["assassin"],
        best_guess=index == deduction.best_guess,
        doubtful=tile.doubtful or tile.state == "unseen" or _is_prime_suspect(index, deduction),
    )


def _key_marks(key_card: KeyCard) -> list[Mark]:
    cells = cell_quads(np.array(key_card.corners))
    states = Board.parse(key_card.layout).states
    return [
        Mark(cells[cell], states[cell], covered=True, doubtful=cell in key_card.doubtful)
        for cell in range(len(cells))
    ]


def _is_prime_suspect(index: int, deduction: Deduction) -> bool:
    return any(suspect.tile == index for suspect in deduction.suspects[:1])


def _verdict(deduction: Deduction) -> str:
    trust = f"trust {min(deduction.trust, 0.99):.0%}"
    if deduction.key and deduction.trust > TRUSTED:
        return f"Key card {deduction.card}, {trust}"
    if deduction.key:
        return f"Likely key, not certain: card {deduction.card}, {trust}"
    if deduction.layouts:
        return f"{deduction.layouts} layouts left, {trust}"
    return "No deck: plain odds" if deduction.deck == "none" else "No key fits: these are the plain odds"
