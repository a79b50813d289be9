"""The totals over a set of scored photos. A photo that failed is never left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median

from pydantic import BaseModel, Field

from ...engine.board import Board
from ...engine.edition import CLASSIC
from ..solving.solve import TRUSTED
from .score import PhotoScore

MISSED = "missed"


class Tally(BaseModel):
    count: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> "Tally":
        scored = [outcome for outcome in outcomes if outcome is not None]
        return cls(count=sum(scored), total=len(scored))

    @property
    def rate(self) -> float:
        return self.count / self.total if self.total else 0.0

    def __str__(self) -> str:
        return f"{self.count} of {self.total} ({self.rate:.1%})"


class Evaluation(BaseModel):
    """Each tally's title is its name in reports."""

    rendered: Tally = Field(title="Photos labelled as rendered")
    grids_found: Tally = Field(title="Grids found")
    boards_exact: Tally = Field(title="Boards exact")
    games_exact: Tally = Field(title="Games in progress exact")
    tiles_right: Tally = Field(title="Tiles right")
    keys_right: Tally = Field(title="Keys right")
    wrong_keys: Tally = Field(title="Wrong keys, of those shown")
    trusted_wrong_keys: Tally = Field(title=f"Wrong keys, of those with trust over {TRUSTED}")
    words_right: Tally = Field(title="Words right")
    key_cards_exact: Tally = Field(title="Key cards exact")
    boards_invented: Tally = Field(title="Boards invented")
    confusion: dict[str, dict[str, int]] = Field(description="Tiles by true state, then by state as read.")
    failed_stages: dict[str, int]
    median_ms: dict[str, float]
    photos: list[PhotoScore]

    @property
    def tallies(self) -> dict[str, Tally]:
        """By title, without those that these labels do not score."""
        fields = type(self).model_fields
        return {
            fields[name].title or name: value
            for name, value in self
            if isinstance(value, Tally) and (value.count if name == "rendered" else value.total)
        }


def summarise(scores: Iterable[PhotoScore]) -> Evaluation:
    photos = list(scores)
    confusion = _confusion(photos)
    shown = [photo for photo in photos if photo.key]
    return Evaluation(
        rendered=Tally.of(photo.label.rendered for photo in photos),
        grids_found=Tally.of(photo.grid_found for photo in photos),
        boards_exact=Tally.of(photo.exact for photo in photos),
        games_exact=Tally.of(photo.exact for photo in photos if photo.label.in_progress),
        tiles_right=Tally(
            count=sum(confusion[state][state] for state in CLASSIC.states),
            total=sum(sum(row.values()) for row in confusion.values()),
        ),
        keys_right=Tally.of(photo.key_right for photo in photos),
        wrong_keys=Tally.of(photo.wrong_key for photo in shown),
        trusted_wrong_keys=Tally.of(photo.wrong_key for photo in shown if (photo.trust or 0) > TRUSTED),
        words_right=Tally.of(word == read for photo in photos for word, read in photo.words),
        key_cards_exact=Tally.of(photo.key_card_right for photo in photos),
        boards_invented=Tally.of(bool(photo.board) for photo in photos if photo.label.has_no_board),
        confusion=confusion,
        failed_stages=Counter[str](photo.failed_stage for photo in photos if photo.failed_stage),
        median_ms=_median_ms(photos),
        photos=photos,
    )


def _confusion(photos: list[PhotoScore]) -> dict[str, dict[str, int]]:
    table: dict[str, dict[str, int]] = {
        truth: dict.fromkeys((*CLASSIC.states, MISSED), 0) for truth in CLASSIC.states
    }
    for photo in photos:
        if photo.label.board:
            read = (
                Board.parse(photo.board).states
                if photo.board and photo.grid_found
                else [MISSED] * CLASSIC.tiles
            )
            for truth, state in zip(Board.parse(photo.label.board).states, read, strict=True):
                table[truth][state] += 1
    return table


def _median_ms(photos: list[PhotoScore]) -> dict[str, float]:
    times = defaultdict(list)
    for photo in photos:
        for stage, ms in photo.scan.timing_ms.items() if photo.scan else ():
            times[stage].append(ms)
    return {stage: round(median(values), 1) for stage, values in times.items()}
