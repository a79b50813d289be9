"""A table seen by a camera. Places on the table are in millimetres from the middle of the board."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..vision.geometry import UNIT_QUAD, homography, project, rectangle, rotation
from .canvas import Canvas, overlap
from .key_faces import KeyFace
from .paint import Array, Random, pick
from .stock import Stock
from .tables import SIDE
from .truth import Card, KeyCard

CARD_MM = (67.0, 43.0)
KEY_MM = 68.0
TOKEN_MM = (24.0, 26.0)


@dataclass(frozen=True)
class View:
    """The camera: turn and tilt in radians, distance in millimetres, and the picture's size."""

    turn: float
    tilt: float
    distance: float
    roll: float = 0
    size: tuple[int, int] = (512, 512)

    def framing(self, reach: tuple[float, float], fill: float, shift: Array) -> Array:
        """The homography from table to picture that makes a rectangle of `reach` take `fill` of the frame."""
        lean = np.array([[1, 0, 0], [0, np.cos(self.tilt), 0], [0, -np.sin(self.tilt) / self.distance, 1]])
        matrix = _affine(rotation(self.roll)) @ lean @ _affine(rotation(self.turn))
        outline = project(matrix, UNIT_QUAD * reach)
        scale = fill * (np.array(self.size) / np.ptp(outline, axis=0)).min()
        middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
        return _affine(scale * np.eye(2), np.array(self.size) * (0.5 + shift) - scale * middle) @ matrix


@dataclass(frozen=True)
class Laid:
    quad: Array
    number: int
    square: bool = False


class Stage:
    def __init__(self, rng: Random, stock: Stock, camera: Array, size: tuple[int, int]) -> None:
        self.rng, self.stock, self.camera = rng, stock, camera
        self.cards: list[Laid] = []
        self.keys: list[tuple[Laid, KeyFace]] = []
        self.frame = rectangle(*size)
        stretch = rng.uniform(0.7, 2) * rotation(pick(rng, (0, np.pi / 2, rng.uniform(0, np.pi))))
        cloth = camera @ _affine(stretch, stretch @ np.full(2, -SIDE / 2))
        self.canvas = Canvas(
            cv2.warpPerspective(pick(rng, stock.tables), cloth, size, borderMode=cv2.BORDER_REFLECT)
        )
        self._shadow = rng.uniform(0.1, 0.6) * (rng.random() < 0.7)
        self._drop = rng.normal(0, 0.7, 2) * size[0] / 512

    def outline(self, centre: Array, size: tuple[float, float], angle: float) -> Array:
        """Where a rectangle on the table is in the picture. One behind the camera is put out of sight."""
        corners = centre + UNIT_QUAD * size / 2 @ rotation(angle).T
        if (corners @ self.camera[2, :2] + self.camera[2, 2]).min() < 0.15:
            return UNIT_QUAD - 1000
        return project(self.camera, corners)

    def lay(self, texture: Array, quad: Array, height: float = 1, hides: bool = True) -> Laid:
        drop = self._drop * height
        return Laid(quad, self.canvas.lay(texture, quad, self._shadow, (drop[0], drop[1]), hides))

    def lay_card(self, texture: Array, centre: Array, angle: float, scale: float = 1) -> Laid:
        """A square texture makes a square card, as wide as the others."""
        square = texture.shape[0] == texture.shape[1]
        width, height = (CARD_MM[0], CARD_MM[0]) if square else CARD_MM
        laid = self.lay(texture, self.outline(centre, (width * scale, height * scale), angle))
        self.cards.append(replace(laid, square=square))
        return self.cards[-1]

    def lay_key(self, face: KeyFace, square: Array) -> None:
        """A key card as wide as the quad `square`. An oblong one is less tall."""
        quad = project(homography(UNIT_QUAD, square), UNIT_QUAD * (1, face.aspect))
        self.keys.append((self.lay(face.texture, quad), face))

    def lay_token(self, texture: Array, centre: Array, scale: float) -> None:
        """A word under a token is still a word, so a token hides nothing."""
        rng = self.rng
        angle = rng.uniform(0, 2 * np.pi) if rng.random() < 0.5 else rng.integers(4) * np.pi / 2
        size = (TOKEN_MM[0] * scale, TOKEN_MM[1] * scale)
        self.lay(texture, self.outline(centre, size, angle + rng.normal(0, 0.15)), 1.5, hides=False)

    def stand_key(self, face: KeyFace, centre: Array, side: float) -> None:
        """A key card off the table, in its stand or a hand, at a place and size in the picture."""
        rng = self.rng
        turn = rng.normal(0, 0.12) if rng.random() < 0.7 else rng.uniform(-np.pi, np.pi)
        view = View(rng.normal(0, 0.3), rng.uniform(-1, 1) * rng.random(), rng.uniform(3, 12), turn, (1, 1))
        matrix = _affine(side * np.eye(2), centre - side / 2) @ view.framing((1, 1), 1, np.zeros(2))
        self.lay_key(face, project(matrix, UNIT_QUAD))
        holder = rng.random()
        if holder < 0.5:
            foot = UNIT_QUAD * (rng.uniform(0.6, 0.95), 0.3) + (0, rng.uniform(0.85, 1.15))
            self.canvas.lay(pick(rng, self.stock.stands), project(matrix, foot))
        elif holder < 0.7:
            thumb = (UNIT_QUAD * (1.3, 1.5) + (rng.uniform(-0.6, 0.6), 2.05)) @ rotation(rng.uniform(0, 6.3))
            self.lay(pick(rng, self.stock.hands)[:130], centre + thumb * side / 2, 3)

    def reach_in(self, target: Array) -> None:
        """A hand whose fingers are over `target`."""
        angle = self.rng.uniform(0, 2 * np.pi)
        centre = target + rotation(angle) @ (0, self.rng.uniform(90, 190))
        self.lay(pick(self.rng, self.stock.hands), self.outline(centre, (165, 495), angle), 7)

    def in_sight(self, visible: Array) -> tuple[list[Card], list[KeyCard]]:
        """The cards and key cards of which anything shows, given `Canvas.visible`."""
        cards = [Card(laid.quad, float(visible[laid.number]), laid.square) for laid in self.cards]
        keys = []
        for laid, face in self.keys:
            if visible[laid.number] > 0.05:
                field = project(homography(UNIT_QUAD, laid.quad), UNIT_QUAD * face.field)
                uncovered = visible[laid.number] / max(overlap(laid.quad, self.frame)[0], 0.05)
                keys.append(KeyCard(field, face, float(uncovered), overlap(field, self.frame)[0]))
        return [card for card in cards if card.visible > 0.05], keys


def _affine(linear: Array, shift: Array | None = None) -> Array:
    matrix = np.eye(3)
    matrix[:2, :2] = linear
    matrix[:2, 2] = 0 if shift is None else shift
    return matrix
