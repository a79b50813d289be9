"""Games as callers hand them over."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...engine.play.game_file import GameFile, GameFileError, parse_game
from ..clues.word_list import read_words
from ..clues.word_model import check_clue
from ..common.text_files import read_text, write_text

GameSource = GameFile | Mapping[str, Any] | Path | str
"""A game, its JSON as text or as data, or the path of its file."""
_JSON_START = re.compile(r"\ufeff*\s*\{")


def open_game(source: GameSource) -> GameFile:
    """The game, with its words and clues checked and tidied."""
    if isinstance(source, Path) or (isinstance(source, str) and not _JSON_START.match(source)):
        source = _read(Path(source))
    game = source if isinstance(source, GameFile) else parse_game(source)
    # Keyspotter cannot play a card whose word it does not know.
    covered = {pick.tile for turn in game.turns for pick in turn.picks}
    blanks = covered if game.has_computer else range(len(game.words))
    words = read_words(game.words, blanks=blanks, language=game.language)
    turns = (turn.changed(clue=check_clue(turn.clue, words) if turn.clue else None) for turn in game.turns)
    return game.changed(words=tuple(word or None for word in words), turns=tuple(turns))


def _read(path: Path) -> GameFile:
    text = read_text(path, GameFileError)
    try:
        return parse_game(text)
    except GameFileError as error:
        raise GameFileError(f"{path.name}: {error}") from None


def save_game(game: GameFile, path: Path) -> None:
    write_text(path, game.model_dump_json(indent=1) + "\n")
