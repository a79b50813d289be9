"""An evaluation as one HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Mapping

from ...errors import KeyspotterError
from ..pictures.annotate import annotate
from ..reports.pages import render_page
from ..scanning.photos import PhotoSource
from .score import PhotoScore
from .summary import Evaluation


def render_report(evaluation: Evaluation, photos: Mapping[str, PhotoSource], title: str) -> str:
    """`photos` gives each labelled photo's file or bytes, by its name in the labels."""
    worst_first = sorted(
        evaluation.photos,
        key=lambda score: (not score.wrong_key, not score.failed_stage, not score.label.in_progress),
    )
    rows = ((score, _picture(score, photos[score.photo])) for score in worst_first)
    return render_page("evaluation.html", title=title, evaluation=evaluation, rows=rows)


def _picture(score: PhotoScore, photo: PhotoSource) -> str | None:
    try:
        caption = score.error.code if score.error else ""
        return b64encode(annotate(photo, score.scan, caption=caption, quality=60)).decode()
    except KeyspotterError:
        return None
