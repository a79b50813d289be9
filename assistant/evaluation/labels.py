"""labels.json: what each photo really shows."""

import json
import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, ValidationError, field_validator, model_validator

from ...engine.board import Board, Key
from ...engine.edition import CLASSIC
from ...errors import KeyspotterError
from ..common.problems import SafeText
from ..common.text_files import read_text

Fraction = Annotated[float, Field(ge=-1, le=2)]
"""Of the photo's size. A card cut by the frame may lie a little outside it."""
BoardText = Annotated[str, AfterValidator(lambda text: str(Board.parse(text)))]
KeyText = Annotated[str, AfterValidator(lambda text: str(Key.parse(text)))]
_PER_TILE = Field(min_length=CLASSIC.tiles, max_length=CLASSIC.tiles)


class LabelsError(KeyspotterError):
    code = "bad_labels"


class Label(BaseModel):
    """One photo's truth. A missing field is not scored, while `board=None` says that there is no board."""

    photo: SafeText = Field(min_length=1, pattern=r"^[^\x00]*$")
    board: BoardText | None = None
    points: Annotated[list[tuple[Fraction, Fraction] | None], _PER_TILE] | None = None
    words: Annotated[list[SafeText | None], _PER_TILE] | None = None
    layouts: Annotated[int, Field(ge=0)] | None = None
    key: KeyText | None = None
    key_card: KeyText | None = None
    rendered: bool = False

    @property
    def has_no_board(self) -> bool:
        """The label says so, or says that a key card is all there is."""
        told = self.model_fields_set - {"photo", "rendered"}
        return self.board is None and ("board" in told or (told == {"key_card"} and bool(self.key_card)))

    @property
    def in_progress(self) -> bool:
        """Some cards are covered, in a way that a real game could reach."""
        return self.board is not None and bool(Board.parse(self.board).covered) and self.layouts != 0

    @model_validator(mode="before")
    @classmethod
    def _any_letter_case(cls, entry: Any) -> Any:
        if not isinstance(entry, dict):
            return entry
        return {name.strip().lower().replace(" ", "_").replace("-", "_"): v for name, v in entry.items()}

    @field_validator("words")
    @classmethod
    def _as_read(cls, words: list[str | None] | None) -> list[str | None] | None:
        """Upper case, single spaces and composed accents, as the reader gives them."""
        return words and [
            unicodedata.normalize("NFC", " ".join((w or "").upper().split())) or None for w in words
        ]

    @field_validator("photo")
    @classmethod
    def _portable(cls, photo: str) -> str:
        return photo.strip().replace("\\", "/")


def read_labels(path: Path) -> list[Label]:
    return parse_labels(read_text(path, LabelsError), str(path))


def parse_labels(text: str, source: str = "labels.json") -> list[Label]:
    try:
        entries = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise LabelsError(f"{source} is not valid JSON at {where}: {error.msg}. Correct it there.") from None
    except (ValueError, RecursionError):
        entries = None
    if isinstance(entries, dict):
        entries = [entries]
    if not isinstance(entries, list) or not entries:
        raise LabelsError(f'{source} lists no photos. Write it as [{{"photo": "a.jpg", "board": "..."}}].')
    return [_label(entry, f"{source}, entry {number}") for number, entry in enumerate(entries, 1)]


def _label(entry: Any, where: str) -> Label:
    if not isinstance(entry, dict):
        raise LabelsError(f'{where} is not an object. Write it as {{"photo": "a.jpg", "board": "..."}}.')
    try:
        return Label.model_validate(entry)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        reason = fault["msg"].removeprefix("Value error, ").rstrip(".")
        hint = (
            " Points are fractions of the photo's size, not pixels." if "than_equal" in fault["type"] else ""
        )
        photo = f" ({entry['photo']})" if isinstance(entry.get("photo"), str) else ""
        raise LabelsError(
            f"{where}{photo}, `{field}`: {reason}.{hint * field.startswith('points')}"
        ) from None
