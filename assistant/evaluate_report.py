"""An evaluation as one HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Mapping
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from ..engine.errors import KeyspotterError
from .evaluate_score import PhotoScore
from .evaluate_summary import Evaluation
from .scan import PhotoSource
from .scan_picture import annotate


def render_report(evaluation: Evaluation, photos: Mapping[str, PhotoSource], title: str) -> str:
    """`photos` gives each labelled photo's file or bytes, by its name in the labels."""
    template = (files("keyspotter.assistant") / "templates" / "evaluation.html").read_text(encoding="utf-8")
    worst_first = sorted(
        evaluation.photos,
        key=lambda score: (not score.wrong_key, not score.failed_stage, not score.label.in_progress),
    )
    return (
        Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        .from_string(template)
        .render(
            title=title,
            evaluation=evaluation,
            rows=((score, _picture(score, photos[score.photo])) for score in worst_first),
        )
    )


def _picture(score: PhotoScore, photo: PhotoSource) -> str | None:
    try:
        caption = score.error.code if score.error else ""
        return b64encode(annotate(photo, score.scan, caption=caption, quality=60)).decode()
    except KeyspotterError:
        return None
