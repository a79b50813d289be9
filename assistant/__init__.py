"""The Python API: the names in `__all__`. Each loads on first use, so `solve` needs no vision library."""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..engine.errors import KeyspotterError
    from .clues import Clues, TriedClue, suggest_clues, try_clue
    from .deal import Deal, deal
    from .deck_import import DeckImport, import_deck
    from .evaluate import evaluate
    from .evaluate_summary import Evaluation
    from .guess import Guess, guess
    from .odds import Odds, odds
    from .scan import scan
    from .scan_batch import scan_many
    from .scan_picture import annotate
    from .scan_result import FailedScan, Scan
    from .solve import Deduction, solve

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

_HOMES = {
    "Clues": ".clues",
    "Deal": ".deal",
    "DeckImport": ".deck_import",
    "Deduction": ".solve",
    "Evaluation": ".evaluate_summary",
    "FailedScan": ".scan_result",
    "Guess": ".guess",
    "KeyspotterError": "..engine.errors",
    "Odds": ".odds",
    "Scan": ".scan_result",
    "TriedClue": ".clues",
    "annotate": ".scan_picture",
    "deal": ".deal",
    "evaluate": ".evaluate",
    "guess": ".guess",
    "import_deck": ".deck_import",
    "odds": ".odds",
    "scan": ".scan",
    "scan_many": ".scan_batch",
    "solve": ".solve",
    "suggest_clues": ".clues",
    "try_clue": ".clues",
}


class _LazyPackage(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __setattr__(self, name: str, value: Any) -> None:
        # Importing the module `scan` would otherwise replace the function `scan`.
        if not (name in _HOMES and isinstance(value, ModuleType)):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *__all__})


sys.modules[__name__].__class__ = _LazyPackage
