"""Every call that the core answers. The server's routes, the phone's calls and the page's types follow.

A call is a Pydantic request whose `answer` gives its reply. Each is imported when it is first needed, so
that a phone's reader is ready sooner.
"""

import re
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Literal

Work = Literal["quick", "photo", "game", "words", "review"]
"""`photo` gives `answer` a picture. `words` and `review` need the word model, and `game` sometimes does."""


@dataclass(frozen=True)
class Call:
    name: str
    """The page's."""
    route: str
    request: str
    """Its module and class. Those of `laptop` are not on a phone."""
    work: Work
    about: str
    topic: str | None
    """Its heading at /docs. None keeps it out of the API, for the page alone."""
    operation: str | None = None
    """Its id in the API, where that is not its name in snake case."""

    @property
    def method(self) -> str:
        return self.route.split()[0]

    @property
    def path(self) -> str:
        return self.route.split()[1]

    @property
    def snake_name(self) -> str:
        return re.sub("(?=[A-Z])", "_", self.name).lower()

    def request_type(self) -> Any:
        return resolve_name(f"{__package__}.{self.request}")


_CALLS = (
    Call("scan", "POST /api/scan", "assistant.scanning.requests:ScanRequest", "photo",
         "Read a photo of the table and deduce the key.", topic="scan", operation="scan_photo_api_scan_post"),
    Call("drawKey", "POST /api/scan/image", "laptop.requests:DrawRequest", "photo",
         "The photo with the key drawn on it.", topic="scan", operation="draw_key_api_scan_image_post"),
    Call("convert", "POST /api/preview", "laptop.requests:PreviewRequest", "photo",
         "For a photo that the browser cannot decode, such as HEIC outside Safari.", topic=None),
    Call("align", "POST /api/align", "assistant.scanning.align:AlignRequest", "quick",
         "Which way round a scan lies against a game.", topic="scan"),
    Call("watch", "POST /api/watch", "assistant.watching.requests:WatchRequest", "photo",
         "One frame of a game that is being watched, and what it changes.", topic=None),
    Call("photoOrder", "POST /api/order", "assistant.watching.photo_order:PhotoOrderRequest", "quick",
         "The order in which several photos of one game were taken.", topic=None),
    Call("sample", "POST /api/sample", "assistant.scanning.sample:SampleRequest", "quick",
         "A photo and its labels as a ZIP.", topic="scan"),
    Call("solve", "POST /api/solve", "assistant.solving.requests:SolveRequest", "quick",
         "Deduce the key from 25 tiles: R red, B blue, N bystander, A assassin, . hidden, ? unseen.",
         topic="solve"),
    Call("odds", "POST /api/odds", "assistant.win_odds.requests:OddsRequest", "quick",
         "A clue's expected words, and the exact chance that the team about to clue wins.", topic="odds"),
    Call("guess", "POST /api/guess", "assistant.clues.requests:GuessRequest", "words",
         "Rank 2 to 25 words for a clue. With a board, also combine that with the layout odds.",
         topic="clues"),
    Call("clues", "POST /api/clues", "assistant.clues.requests:CluesRequest", "words",
         "The best clues now, and all the team's words in groups. With `targets`, clues for those words.",
         topic="clues"),
    Call("tryClue", "POST /api/clues/try", "assistant.clues.requests:TryRequest", "words",
         "What a clue of the player's own would draw, and whether it is legal.", topic="clues"),
    Call("ruling", "POST /api/clues/ruling", "assistant.clues.requests:RulingRequest", "words",
         "Whether a clue is legal, and what the table should rule on.", topic="clues"),
    Call("language", "POST /api/language", "assistant.clues.requests:LanguageRequest", "quick",
         "The language of a board's words, if Keyspotter can play it.", topic="clues"),
    Call("deal", "POST /api/deal", "assistant.decks.deal:DealRequest", "quick",
         "Deal a random key that no deck predicts. The server keeps no copy.", topic="decks"),
    Call("keyCode", "POST /api/key-code", "assistant.decks.deal:KeyCodeRequest", "quick",
         "The QR code of a key that has been turned since it was dealt.", topic=None),
    Call("decks", "GET /api/decks", "assistant.decks.requests:DecksRequest", "quick",
         "The shipped decks, those in the data folder of whoever runs the server, and `none`.",
         topic="decks", operation="decks_api_decks_get"),
    Call("deck", "GET /api/decks/{name}", "assistant.decks.requests:DeckRequest", "quick",
         "One deck in its stored format, so that a client can deduce by itself.",
         topic="decks", operation="deck_api_decks__name__get"),
    Call("keyCards", "POST /api/key-cards", "assistant.deck_import.photos:KeyCardsRequest", "photo",
         "Read every face-up key card in a photo, for `POST /api/decks`. Nothing is kept.",
         topic="decks", operation="key_cards_api_key_cards_post"),
    Call("addCards", "POST /api/decks", "assistant.deck_import.draft:Draft", "quick",
         "Check cards against a deck, and with `save` add the new ones. No card is ever changed or removed.",
         topic="decks", operation="add_cards_api_decks_post"),
    Call("duetOdds", "POST /api/duet", "assistant.solving.duet:DuetRequest", "quick",
         "The exact chances for each tile on your partner's face of a Duet key.",
         topic="games", operation="duet"),
    Call("newGame", "POST /api/game/new", "assistant.games.requests:NewGameRequest", "game",
         "Set a game up, with Keyspotter in any of its seats.", topic="games"),
    Call("play", "POST /api/game/move", "assistant.games.requests:MoveRequest", "game",
         "Make a person's move, or have Keyspotter make its next one.", topic="games"),
    Call("catchUp", "POST /api/game/catch-up", "assistant.games.requests:CatchUpRequest", "quick",
         "Add what a scan shows to a Duet game between two people.", topic="games"),
    Call("hint", "POST /api/game/hint", "assistant.games.requests:HintRequest", "game",
         "Help for the person whose move it is.", topic="games"),
    Call("seatMove", "POST /api/game/seat", "assistant.games.requests:SeatRequest", "words",
         "Keyspotter's next move in a seat.", topic="games"),
    Call("review", "POST /api/review", "assistant.games.requests:ReviewRequest", "review",
         "A finished game, turn by turn.", topic="games"),
    Call("shareReview", "POST /api/review/share", "assistant.games.review_sharing:ShareRequest", "quick",
         "A review as one page, and as a picture.", topic=None),
)  # fmt: skip
CALLS = {call.name: call for call in _CALLS}
