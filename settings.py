"""Every setting that Keyspotter takes from the environment. Nothing else reads it."""

import math
import os
from dataclasses import dataclass, field
from pathlib import Path

from .errors import KeyspotterError

_LANGUAGE_MODEL_SECONDS = 30.0
_DECODE_MEGABYTES = 350
"""Enough for a phone's 48 MP HEIC in 10 bits."""


@dataclass(frozen=True)
class LanguageModelSettings:
    """No request can change these, so none can choose where words or pictures are sent."""

    url: str = field(repr=False)
    """KEYSPOTTER_LLM_URL: an OpenAI-compatible endpoint."""
    key: str = field(repr=False)
    """KEYSPOTTER_LLM_KEY"""
    model: str
    """KEYSPOTTER_LLM_MODEL: proposes clues."""
    vision_model: str
    """KEYSPOTTER_LLM_VISION_MODEL: reads cards in other scripts."""
    seconds: float
    """KEYSPOTTER_LLM_TIMEOUT. Not a number if it was mistyped, which only a question to the model minds."""


@dataclass(frozen=True)
class Settings:
    data_folder: Path | None
    """KEYSPOTTER_DATA: holds the user's decks and certificate, in place of the system's usual folder."""
    cache_folder: Path | None
    """KEYSPOTTER_CACHE: holds what `site` downloads and compiles, in place of the system's usual folder."""
    minilm_folder: Path | None
    """KEYSPOTTER_MINILM_DIR: holds MiniLM's files, so that nothing is downloaded."""
    allowed_hosts: tuple[str, ...]
    """KEYSPOTTER_ALLOWED_HOSTS: public names that the server answers to, with commas between."""
    decode_megabytes: int
    """KEYSPOTTER_DECODE_MB: the memory that photos share while they are decoded."""
    language_model: LanguageModelSettings


def read_settings() -> Settings:
    """Read afresh at each call, so that a program may change its environment while it runs."""
    return Settings(
        data_folder=_folder("DATA"),
        cache_folder=_folder("CACHE"),
        minilm_folder=_folder("MINILM_DIR"),
        allowed_hosts=tuple(host.strip() for host in _text("ALLOWED_HOSTS").split(",") if host.strip()),
        decode_megabytes=_count("DECODE_MB", _DECODE_MEGABYTES),
        language_model=LanguageModelSettings(
            url=_text("LLM_URL"),
            key=_text("LLM_KEY"),
            model=_text("LLM_MODEL"),
            vision_model=_text("LLM_VISION_MODEL"),
            seconds=_number("LLM_TIMEOUT", _LANGUAGE_MODEL_SECONDS),
        ),
    )


def _text(name: str) -> str:
    return os.environ.get(f"KEYSPOTTER_{name}", "").strip()


def _folder(name: str) -> Path | None:
    return Path(text).expanduser() if (text := _text(name)) else None


def _count(name: str, default: int) -> int:
    text = _text(name) or str(default)
    if not text.isdecimal() or not int(text):
        raise KeyspotterError(f"KEYSPOTTER_{name} must be a whole number above 0, such as {default}.")
    return int(text)


def _number(name: str, default: float) -> float:
    try:
        return float(_text(name) or default)
    except ValueError:
        return math.nan
