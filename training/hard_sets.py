"""Two harder test sets, made in memory from labelled real photos. They are never trained on."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ..assistant.decks.store import load_deck
from ..assistant.evaluation.labels import Label, read_labels
from ..engine.board import Board
from ..engine.edition import CLASSIC
from ..errors import KeyspotterError
from ..seam.decoder.decode import decode
from ..vision.cells import CELLS
from ..vision.crops import TILE_WINDOW, Cropper
from ..vision.geometry import UNIT_QUAD, half_axes, homography, project, rectangle, rotation
from ..vision.light import white_of
from ..vision.table import read_table
from .canvas import Canvas
from .faces import COVERS, scans
from .labelling import jpeg, make_label, play
from .paint import Array, Random, pick, rounded, to_bytes

Case = tuple[bytes, Label]


@dataclass(frozen=True)
class _Source:
    name: str
    board: Board
    pixels: Array
    points: Array
    quads: Array


def laid_boards(photos: Path, faces: Path, count: int = 200, seed: int = 0) -> Iterator[Case]:
    """Real fresh boards with 3 to 20 held-out agent faces laid on them, each lit like the card beneath."""
    rng, layouts = np.random.default_rng(seed), load_deck().layouts
    sources = _sources(photos, in_progress=False)
    held_out = {kind: [rounded(scan, 10) for scan in scans(faces, kind, held_out=True)] for kind in COVERS}
    for number in range(count):
        source = sources[number % len(sources)]
        board = play(rng, pick(rng, layouts).key, int(rng.integers(3, 21)))
        canvas = Canvas(source.pixels.copy())
        crops = Cropper(source.pixels).cut_all(source.quads, TILE_WINDOW)
        for tile in rng.permutation(board.covered).tolist():
            light = np.append(white_of(crops[tile : tile + 1]) / 240, 1)
            face = to_bytes(pick(rng, held_out[board.states[tile]]) * light.astype(np.float32))
            turn = rotation(rng.normal(0, 0.05) + np.pi * rng.integers(2))
            place = UNIT_QUAD * (67, 43) * 1.04 @ turn / (67, 43) + rng.normal(0, 0.05, 2)
            canvas.lay(face, project(homography(UNIT_QUAD, source.quads[tile]), place), 0.3, (1, 1))
        points = source.points / source.pixels.shape[1::-1]
        yield jpeg(canvas.pixels), make_label(f"{number}-{source.name}", board, points)


def game_variants(photos: Path, count: int = 150, seed: int = 0) -> Iterator[Case]:
    """The real games in progress. Each is turned, tilted, tinted, dimmed and blurred, all at once and by
    random amounts; half are shrunk to 640 px, and a quarter lose a corner card to the frame."""
    rng, sources = np.random.default_rng(seed), _sources(photos, in_progress=True)
    for number in range(count):
        source = sources[number % len(sources)]
        corner = pick(rng, (0, 4, 20, 24)) if rng.random() < 0.25 else None
        matrix, size = _viewpoint(rng, source, corner)
        pixels = cv2.warpPerspective(
            source.pixels, matrix, size, flags=cv2.INTER_CUBIC, borderValue=(70, 65, 60)
        )
        pixels = to_bytes(pixels * (rng.uniform(0.55, 1.15, 3) * rng.uniform(0.3, 1)).astype(np.float32))
        pixels = cv2.GaussianBlur(pixels, (0, 0), max(rng.random() * size[0] / 500, 0.1))
        if rng.random() < 0.5 and max(size) > 640:
            pixels = cv2.resize(
                pixels, None, fx=640 / max(size), fy=640 / max(size), interpolation=cv2.INTER_AREA
            )
        board = source.board if corner is None else source.board.with_tile(corner, "unseen")
        yield (
            jpeg(pixels),
            make_label(f"{number}-{source.name}", board, project(matrix, source.points) / size),
        )


def _viewpoint(rng: Random, source: _Source, corner: int | None) -> tuple[Array, tuple[int, int]]:
    """A lower seat at any roll, framed so as to keep the whole photo, or all but one corner of the board."""
    along, across = np.median(half_axes(source.quads) * np.sign(half_axes(source.quads)[:, :1, :1]), axis=0).T
    level = rotation(-np.arctan2(along[1], along[0]))
    squash = 1 + rng.random() * (min(np.linalg.norm(along) / abs((level @ across)[1]) / 3, 1) - 1)
    height, width = source.pixels.shape[:2]
    matrix = np.eye(3)
    matrix[:2] = np.column_stack([level, -level @ source.points.mean(axis=0)])
    matrix = np.array([[1, 0, 0], [0, squash, 0], [0, -0.6 * (1 - squash) / max(width, height), 1]]) @ matrix
    angle = rng.uniform(0, 2 * np.pi)
    cut = None
    if corner is not None:
        # The frame's top edge runs along the board's diagonal, just inside the corner card.
        lattice = matrix @ cv2.findHomography(CELLS, source.quads.mean(axis=1))[0]
        ends = project(lattice, CELLS[corner] + np.sign(2 - CELLS[corner]) * np.eye(2) * 0.85)
        angle = -np.arctan2(*(ends[1] - ends[0])[::-1])
        angle += np.pi * ((rotation(angle) @ ends[0])[1] > 0)
        cut = (rotation(angle) @ ends[0])[1]
    matrix[:2] = rotation(angle) @ matrix[:2]
    outline = project(matrix, rectangle(width, height))
    low, high = outline.min(axis=0), outline.max(axis=0)
    low[1] = low[1] if cut is None else cut
    matrix = np.array([[1, 0, -low[0]], [0, 1, -low[1]], [0, 0, 1]]) @ matrix
    return matrix, (int(high[0] - low[0]), int(high[1] - low[1]))


def _sources(photos: Path, in_progress: bool) -> list[_Source]:
    sources = []
    for label in read_labels(photos / "labels.json"):
        if label.board and label.points and (label.in_progress if in_progress else label.layouts == 160):
            pixels = decode((photos / label.photo).read_bytes()).pixels
            points = np.array(label.points, float) * pixels.shape[1::-1]
            quads = _card_outlines(pixels, points)
            sources.append(_Source(Path(label.photo).name, Board.parse(label.board), pixels, points, quads))
    return sources


def _card_outlines(pixels: Array, points: Array) -> Array:
    """Labels give a point a card, not its corners. Take the reader's if each holds its point; otherwise
    a lattice through the points, so that a board which the reader misses stays in the set."""
    try:
        board = read_table(pixels).board
    except KeyspotterError:
        board = None
    for turns in range(4) if board else ():
        quads = (
            (board.corners[CLASSIC.turn_order(turns)] * pixels.shape[1::-1]).astype(np.float32)
            if board
            else ()
        )
        if all(
            cv2.pointPolygonTest(quad, point.tolist(), False) >= 0
            for quad, point in zip(quads, points, strict=True)
        ):
            return np.asarray(quads, float)
    return project(np.asarray(cv2.findHomography(CELLS, points)[0], float), CELLS[:, None] + UNIT_QUAD * 0.44)
