"""The base of every error that a user can cause, and the errors that several layers raise."""


class KeyspotterError(ValueError):
    """A refusal whose message names the cause and the cure. Programs read `code`."""

    code = "bad_request"


class NoBoardError(KeyspotterError):
    code = "no_board"


class ModelUnavailableError(KeyspotterError):
    """A model is not on this computer and could not be fetched, or is damaged."""

    code = "model_unavailable"


class NotDownloadedError(ModelUnavailableError):
    """A phone has not downloaded a file, and cannot now."""


class LanguageModelError(KeyspotterError):
    """The optional language model failed. Callers fall back on the local result, and say so."""

    code = "language_model_failed"
