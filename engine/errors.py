"""The base of every error that a user can cause."""


class KeyspotterError(ValueError):
    """A refusal whose message names the cause and the cure. Programs read `code`."""

    code = "bad_request"
