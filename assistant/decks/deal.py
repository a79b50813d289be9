"""A fresh key that no deck predicts, for a fair game."""

import re
import secrets

import numpy as np
from pydantic import BaseModel, Field

from ...engine.board import Key
from ...engine.dealing import random_key
from ...engine.edition import Team
from ...errors import KeyspotterError
from ...seam.qr import qr_rows

_SQUARES = str.maketrans({"R": "🟥", "B": "🟦", "N": "⬜", "A": "⬛", "/": "\n"})
_ADDRESS = re.compile(r"https?://[!-~]{1,200}", re.IGNORECASE)


class Deal(BaseModel):
    key: str
    start: Team
    qr_text: str = Field(description="A link that opens the key in the app, or the key as coloured squares.")
    qr: list[str] = Field(
        description="The QR code's rows, 1 for a dark module. Leave a white border round it."
    )


def deal(address: str | None = None) -> Deal:
    """Deal any of the 421 billion possible keys. `address` is where the second spymaster opens the app."""
    return shared_key(random_key(np.random.default_rng(secrets.randbits(128))), address)


def shared_key(key: Key, address: str | None = None) -> Deal:
    """A key with the QR code that takes it to the second spymaster."""
    if address and not _ADDRESS.fullmatch(address):
        raise KeyspotterError("The app's address must start with http:// or https:// and have no spaces.")
    # A link's fragment is never sent to the server.
    link = address and f"{address.partition('#')[0]}#key={key.tiles}"
    text = link or f"{key.start.capitalize()} starts\n{str(key).translate(_SQUARES)}"
    return Deal(key=str(key), start=key.start, qr_text=text, qr=qr_rows(text))
