"""One photo's scan against its label."""

from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ...engine.board import Board
from ...engine.edition import CLASSIC
from ...vision.geometry import contains
from ..common.problems import Problem
from ..scanning.result import FailedScan, Scan, ScannedBoard
from .labels import Label

Stage = Literal["decode", "detect", "grid", "classify", "deduce", "key_card", "words"]

_STAGE_OF_ERROR: dict[str, Stage] = {"no_board": "detect", "partial_board": "grid"}


class PhotoScore(BaseModel):
    """Boards and keys are turned to face the same way as the label. None is not scored."""

    photo: str
    label: Label = Field(exclude=True)
    scan: Scan | None = Field(exclude=True)
    error: Problem | None = None
    board: str | None = None
    grid_found: bool | None = None
    exact: bool | None = None
    status: str | None = None
    key: str | None = None
    trust: float | None = None
    key_right: bool | None = Field(default=None, description="Scored where the label's board leaves one key.")
    wrong_key: bool = Field(default=False, description="It showed a key that the label does not bear out.")
    words: list[tuple[str, str | None]] = Field(
        default=[], description="Each labelled word, and its reading."
    )
    key_card_right: bool | None = None
    failed_stage: Stage | None = None
    fault: str | None = None


def score_scan(result: Scan | FailedScan, label: Label) -> PhotoScore:
    scan = result if isinstance(result, Scan) else None
    error = result.error if isinstance(result, FailedScan) else None
    score = PhotoScore(photo=label.photo, label=label, scan=scan, error=error)
    placed = False
    if scan and scan.board and scan.deduction:
        turns, placed = _align(scan.board, label)
        score.board = str(scan.board.as_board().turned(turns))
        score.status, score.trust = scan.deduction.status, scan.deduction.trust
        score.key = scan.deduction.key and str(Board.parse(scan.deduction.key).turned(turns))
        if placed and label.words:
            read = [scan.board.tiles[tile].word for tile in CLASSIC.turn_order(turns)]
            score.words = [(word, got) for word, got in zip(label.words, read, strict=True) if word]
    if label.key_card:
        score.key_card_right = bool(scan and scan.key_card and scan.key_card.layout == label.key_card)
    if label.board or label.points:
        score.grid_found = placed
    if label.board:
        score.exact = placed and score.board == label.board
    if label.key and label.layouts in (None, 1):
        score.key_right = score.key == label.key
    score.wrong_key = score.key is not None and _is_wrong(score.key, label)
    if blame := _blame(score):
        score.failed_stage, score.fault = blame
    return score


def _align(board: ScannedBoard, label: Label) -> tuple[int, bool]:
    """The quarter turns that best fit the label, and whether each labelled point is then on its card."""
    outlines = np.array([tile.corners for tile in board.tiles])
    points = [(tile, point) for tile, point in enumerate(label.points or ()) if point]
    read, truth = board.as_board(), label.board and Board.parse(label.board)

    def misfit(turns: int) -> tuple[int, int]:
        turned = outlines[CLASSIC.turn_order(turns)]
        astray = sum(not contains(turned[tile], np.array(point)) for tile, point in points)
        return astray, len(_differences(read.turned(turns), truth)) if truth else 0

    turns = min(CLASSIC.symmetries, key=misfit)
    return turns, misfit(turns)[0] == 0


def _differences(read: Board, truth: Board) -> list[int]:
    return [tile for tile in range(len(truth.tiles)) if read.tiles[tile] != truth.tiles[tile]]


def _is_wrong(key: str, label: Label) -> bool:
    if label.key:
        return key != label.key
    if label.has_no_board or label.layouts not in (None, 1):
        return True
    truth = Board.parse(label.board) if label.board else Board()
    return any(tile in truth.covered for tile in _differences(Board.parse(key), truth))


def _blame(score: PhotoScore) -> tuple[Stage, str] | None:
    """The first stage that went wrong."""
    label, error = score.label, score.error
    if error and error.code not in _STAGE_OF_ERROR:
        return "decode", error.message
    if label.has_no_board and score.board:
        return "detect", "Found a board where there is none."
    if score.board is None and False in (score.grid_found, score.key_right):
        return (_STAGE_OF_ERROR[error.code], error.message) if error else ("detect", "Found no board.")
    if score.grid_found is False:
        return "grid", "The grid does not lie on the labelled cards."
    if score.board and label.board and not score.exact:
        read, truth = Board.parse(score.board), Board.parse(label.board)
        return "classify", " ".join(
            f"{CLASSIC.place(tile)} is {truth.states[tile]}, read as {read.states[tile]}."
            for tile in _differences(read, truth)
        )
    if score.wrong_key or score.key_right is False:
        return "deduce", f"Gave the key {score.key}." if score.key else "Gave no key."
    deduction = score.scan and score.scan.deduction
    if deduction and label.layouts not in (None, deduction.layouts):
        return "deduce", f"Counted {deduction.layouts} layouts, not {label.layouts}."
    if score.key_card_right is False:
        key_card = score.scan and score.scan.key_card
        return "key_card", f"Read the key card as {key_card.layout}." if key_card else "Read no key card."
    if misread := [(word, got) for word, got in score.words if word != got]:
        return "words", " ".join(
            f"{word} was read as {got}." if got else f"{word} was not read." for word, got in misread
        )
    return None
