"""The form that errors and warnings take in results."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from ..engine.errors import KeyspotterError


def encodable(text: str) -> str:
    """File names and JSON strings can hold lone surrogates, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


SafeText = Annotated[str, BeforeValidator(encodable)]


class Problem(BaseModel):
    code: str
    message: SafeText

    @classmethod
    def of(cls, error: KeyspotterError) -> "Problem":
        return cls(code=error.code, message=str(error))


class ErrorReply(BaseModel):
    error: Problem
