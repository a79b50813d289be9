"""The Python API: the names in `__all__`. Each loads on first use, so `solve` needs no vision library."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..engine.play.game_file import GameFile
    from ..errors import KeyspotterError
    from .batches.batch import scan_many
    from .calling.odds import Odds, odds
    from .deck_import.importer import DeckImport, import_deck
    from .decks.deal import Deal, deal
    from .evaluation.evaluate import evaluate
    from .evaluation.summary import Evaluation
    from .games.catch_up import catch_up
    from .games.hints import Hint, hint
    from .games.moves import play
    from .games.new_game import new_game
    from .games.position import Position
    from .games.review import review
    from .games.review_results import Review
    from .pictures.annotate import annotate
    from .scanning.result import FailedScan, Scan
    from .scanning.scan import scan
    from .solving.duet import DuetOdds, duet_odds
    from .solving.solve import Deduction, solve
    from .words.clue_results import Clues, TriedClue
    from .words.clues import suggest_clues, try_clue
    from .words.guess import Guess, guess

__all__ = [
    "Clues",
    "Deal",
    "DeckImport",
    "Deduction",
    "DuetOdds",
    "Evaluation",
    "FailedScan",
    "GameFile",
    "Guess",
    "Hint",
    "KeyspotterError",
    "Odds",
    "Position",
    "Review",
    "Scan",
    "TriedClue",
    "annotate",
    "catch_up",
    "deal",
    "duet_odds",
    "evaluate",
    "guess",
    "hint",
    "import_deck",
    "new_game",
    "odds",
    "play",
    "review",
    "scan",
    "scan_many",
    "solve",
    "suggest_clues",
    "try_clue",
]

# No subpackage may share a name with a function: importing it would replace the function.
_HOMES = {
    "Clues": ".words.clue_results",
    "Deal": ".decks.deal",
    "DeckImport": ".deck_import.importer",
    "Deduction": ".solving.solve",
    "DuetOdds": ".solving.duet",
    "Evaluation": ".evaluation.summary",
    "FailedScan": ".scanning.result",
    "GameFile": "..engine.play.game_file",
    "Guess": ".words.guess",
    "Hint": ".games.hints",
    "KeyspotterError": "..errors",
    "Odds": ".calling.odds",
    "Position": ".games.position",
    "Review": ".games.review_results",
    "Scan": ".scanning.result",
    "TriedClue": ".words.clue_results",
    "annotate": ".pictures.annotate",
    "catch_up": ".games.catch_up",
    "deal": ".decks.deal",
    "duet_odds": ".solving.duet",
    "evaluate": ".evaluation.evaluate",
    "guess": ".words.guess",
    "hint": ".games.hints",
    "import_deck": ".deck_import.importer",
    "new_game": ".games.new_game",
    "odds": ".calling.odds",
    "play": ".games.moves",
    "review": ".games.review",
    "scan": ".scanning.scan",
    "scan_many": ".batches.batch",
    "solve": ".solving.solve",
    "suggest_clues": ".words.clues",
    "try_clue": ".words.clues",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
