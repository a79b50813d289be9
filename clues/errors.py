"""What can go wrong when asking for guesses and clues."""

from ..errors import KeyspotterError


class BadWordsError(KeyspotterError):
    """A list of board words that cannot be used."""

    code = "bad_words"
