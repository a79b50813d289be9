"""What can go wrong when asking for guesses and clues."""

from ..engine.errors import KeyspotterError


class ModelUnavailableError(KeyspotterError):
    """The word model is not on this computer and could not be fetched."""

    code = "model_unavailable"


class BadWordsError(KeyspotterError):
    """A list of board words that cannot be used."""

    code = "bad_words"


class LanguageModelError(KeyspotterError):
    """The optional language model failed. Callers fall back on the local result, and say so."""

    code = "language_model_failed"
