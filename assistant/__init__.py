"""The Python API: the names in `__all__`. Each loads on first use, so `solve` needs no vision library."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..errors import KeyspotterError
    from .batches.batch import scan_many
    from .calling.odds import Odds, odds
    from .deck_import.importer import DeckImport, import_deck
    from .decks.deal import Deal, deal
    from .evaluation.evaluate import evaluate
    from .evaluation.summary import Evaluation
    from .pictures.annotate import annotate
    from .scanning.result import FailedScan, Scan
    from .scanning.scan import scan
    from .solving.solve import Deduction, solve
    from .words.clue_results import Clues, TriedClue
    from .words.clues import suggest_clues, try_clue
    from .words.guess import Guess, guess

__all__ = [
    "Clues",
    "Deal",
    "DeckImport",
    "Deduction",
    "Evaluation",
    "FailedScan",
    "Guess",
    "KeyspotterError",
    "Odds",
    "Scan",
    "TriedClue",
    "annotate",
    "deal",
    "evaluate",
    "guess",
    "import_deck",
    "odds",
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
    "Evaluation": ".evaluation.summary",
    "FailedScan": ".scanning.result",
    "Guess": ".words.guess",
    "KeyspotterError": "..errors",
    "Odds": ".calling.odds",
    "Scan": ".scanning.result",
    "TriedClue": ".words.clue_results",
    "annotate": ".pictures.annotate",
    "deal": ".decks.deal",
    "evaluate": ".evaluation.evaluate",
    "guess": ".words.guess",
    "import_deck": ".deck_import.importer",
    "odds": ".calling.odds",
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
