"""The form that errors and warnings take in results."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from ...errors import KeyspotterError


def _encodable(text: object) -> object:
    """File names and JSON strings can hold lone surrogates, which UTF-8 cannot."""
    return text.encode(errors="replace").decode() if isinstance(text, str) else text


SafeText = Annotated[str, BeforeValidator(_encodable)]


class Problem(BaseModel):
    code: str
    message: SafeText

    @classmethod
    def of(cls, error: KeyspotterError) -> "Problem":
        return cls(code=error.code, message=str(error))


class Notice(BaseModel):
    """Something that the player should know. Programs read `code`."""

    code: str
    message: str


class ErrorReply(BaseModel):
    error: Problem
