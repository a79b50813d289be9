"""The key card in a scan."""

from collections.abc import Iterable

from ...engine.deck import Deck
from ...engine.edition import Edition
from ...engine.settling import settle
from ...vision.reading import KeyCardReading
from ..common.problems import Notice
from .result import KeyCard, as_points


def clearest_key_card(readings: Iterable[KeyCardReading], deck: Deck) -> KeyCard | None:
    """The first that is clear enough to offer."""
    for reading in readings:
        if key := settle(reading.cells, reading.lights, deck):
            corners = as_points(reading.corners)
            return KeyCard(
                layout=str(key.layout), card=key.card, start=key.start, doubtful=key.doubtful, corners=corners
            )
    return None


def key_card_warnings(key_card: KeyCard, edition: Edition) -> list[Notice]:
    notices = []
    if key_card.doubtful:
        cells = ", ".join(map(edition.place, key_card.doubtful))
        notices.append(Notice(code="key_cell_doubtful", message=f"Check {cells} on the key card."))
    if key_card.start is None:
        counts = edition.describe_counts()
        message = f"The key card does not read as {counts}. Check its cells, or take it again closer."
        notices.append(Notice(code="key_card_counts", message=message))
    return notices
