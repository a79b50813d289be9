"""One table, and the word model, for the tests of guesses and clues."""

import pytest

WORDS = [
    "WAVE", "PIANO", "SHIP", "DOCTOR", "APPLE",
    "CASTLE", "MOON", "TRAIN", "LION", "SNOW",
    "BANK", "FLUTE", "ROBOT", "BREAD", "WHALE",
    "KING", "NURSE", "GOLD", "TIGER", "STAR",
    "ICE CREAM", "SPIDER", "CHAIR", "PILOT", "GLOVE",
]  # fmt: skip
KEY = "RBRBN/NBNRB/NBRAR/NBRRB/NRBNR"
RED = [word for word, letter in zip(WORDS, KEY.replace("/", ""), strict=True) if letter == "R"]
TABLE = {"words": WORDS, "key": KEY, "team": "red"}


def covering(words):
    """The board on which these words are covered."""
    return "".join(c if word in words else "." for word, c in zip(WORDS, KEY.replace("/", ""), strict=True))


@pytest.fixture(scope="session")
def word_model():
    from keyspotter.clues.model.loader import LOADER
    from keyspotter.errors import ModelUnavailableError

    try:
        return LOADER.load()
    except ModelUnavailableError:
        pytest.skip("MiniLM is not cached and cannot be downloaded")
