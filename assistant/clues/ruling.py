"""Whether Keyspotter may guess at a clue, and what it would like to ask first."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from ...clues.language.catalogue import ENGLISH
from ...clues.language.rules import rule_on
from ...clues.model.loader import LOADER
from ...engine.play.referee import MoveError
from .languages import board_language, reading_notices
from .word_model import check_clue


class Ruling(BaseModel):
    doubts: list[str] = Field(description="What the table should rule on, and what may be a typing slip.")


def ruling(clue: str, visible: Sequence[str], language: str | None = None) -> Ruling:
    """Raises if the rules forbid the clue while these words are uncovered."""
    said = check_clue(clue, visible)
    spoken = LOADER.interpreter(board_language(visible, language) or ENGLISH).language
    found = rule_on(said, visible, spoken, two_word_names=True)
    if found.objection:
        raise MoveError(f"{found.objection} Give another clue.")
    several = f"{said} is more than one word, which only a house rule allows, and only for a name."
    doubts = [several * (len(said.split()) > 1), found.caution or ""]
    unknown = f"{said} is unknown to Keyspotter. Check its spelling."
    doubts += [
        unknown if notice.code == "unknown_words" else notice.message
        for notice in reading_notices([], spoken, said)
    ]
    return Ruling(doubts=[doubt for doubt in doubts if doubt])
