"""The language of a board, and what the word model cannot vouch for in it."""

import re
from collections.abc import Iterable

from pydantic import BaseModel, Field

from ...clues.language.catalogue import NAMES
from ...clues.language.language import Language
from ...clues.language.spelling import capitals
from ...clues.language.telling import language_of
from ...engine.wording import listed
from ...errors import KeyspotterError
from ..common.problems import Notice

_CODE = re.compile(r"([a-z]{2})(?:[-_][a-z0-9-]{2,10})?")
"""A region may follow, as in pt-BR."""


class BoardLanguage(BaseModel):
    language: str | None = Field(description="Its ISO 639-1 code. Null if Keyspotter cannot play it.")


def check_language(language: str | None) -> str | None:
    """The code of a language that was named. It need not be one that can be played."""
    if not (typed := (language or "").strip().lower()):
        return None
    if found := _CODE.fullmatch(typed):
        return found[1]
    if code := next((code for code, name in NAMES.items() if name.lower() == typed), None):
        return code
    raise KeyspotterError(f"There is no language {typed[:20]!r}. Give its two letters: {', '.join(NAMES)}.")


def board_language(words: Iterable[str | None], language: str | None = None) -> str | None:
    """The language that was named, or else that of the words. None if it cannot be played."""
    if named := check_language(language):
        return named if named in NAMES else None
    return language_of([word for word in words if word])


def cannot_play(consequence: str) -> Notice:
    others = listed([f"{name} ({code})" for code, name in NAMES.items()])
    message = f"Keyspotter cannot play in the language of these words, so {consequence}. It plays {others}."
    return Notice(code="not_english", message=f"{message} If it is one of those, set the language.")


def reading_notices(words: Iterable[str | None], language: Language, clue: str | None = None) -> list[Notice]:
    """Says which words were taken for others, and which are unknown."""
    cards = [word for word in words if word]
    readings = {word: language.reading(language.spelt(word)) for word in [*cards, *filter(None, [clue])]}
    notices = [
        Notice(code="respelt", message=f"{word} was read as {capitals(reading)}.")
        for word, reading in readings.items()
        if reading and reading != language.spelt(word)
    ]
    messages = []
    if clue and not readings[clue]:
        messages.append(f"The clue {clue} is unknown to the word model, so the chances are flattened.")
    if unknown := [card for card in cards if not readings[card]]:
        messages.append(
            f"Not in the {NAMES[language.code]} dictionary: {', '.join(unknown)}. Expect rough chances."
        )
    return notices + [Notice(code="unknown_words", message=" ".join(messages))] * bool(messages)
