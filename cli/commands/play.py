"""`keyspotter play`."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import KeyspotterError
from ..options import EditionOption
from ..words import LanguageOption, download_progress, words_text

_SOLO = {"classic": ("red,blue", "blue"), "duet": ("partner", "me")}
"""Keyspotter's seats when one person plays alone: the sides that it clues for, and guesses for."""


def command(
    file: Annotated[
        Path, typer.Argument(help="Where the game is saved after each move. If it exists, that game goes on.")
    ],
    edition: EditionOption = "classic",
    clues_for: Annotated[
        str | None, typer.Option(metavar="SIDES", help="Where Keyspotter gives the clues, such as red,blue.")
    ] = None,
    guesses_for: Annotated[
        str | None, typer.Option(metavar="SIDES", help="Whose clues Keyspotter guesses at. Or none.")
    ] = None,
    strength: Annotated[str, typer.Option(help="beginner, regular or expert.")] = "expert",
    words: Annotated[str | None, typer.Option(help="A real table's 25 words, or a file of them.")] = None,
    word_list: Annotated[str | None, typer.Option(help="Words to deal from, or a file of them.")] = None,
    key: Annotated[str | None, typer.Option(help="The real key. Else one is dealt.")] = None,
    turns: Annotated[int | None, typer.Option(help="In Duet: 9, or up to 11.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same game.")] = None,
    language: LanguageOption = None,
) -> None:
    """Play in the terminal. Unless you name its seats, Keyspotter takes all but red's guesser's, or is your
    Duet partner."""
    from ...assistant.games.moves import play
    from ...assistant.games.new_game import new_game
    from ...clues.model.loader import LOADER
    from ..game_loop import play_on

    chosen = (clues_for, guesses_for, words, word_list, key, turns, seed, language)
    if file.exists():
        if any(option is not None for option in chosen) or (edition, strength) != ("classic", "expert"):
            raise KeyspotterError(
                f"{file} exists. Leave the options out to go on with it, or name a new file."
            )
        return play_on(play(file), file)
    seats = _SOLO[edition] if clues_for is None and guesses_for is None else (clues_for, guesses_for)
    gives, guesses = ([side for side in (text or "none").split(",") if side != "none"] for text in seats)
    if gives or guesses:
        with download_progress() as progress:
            LOADER.load(progress)
    position = new_game(
        edition,
        words=words and words_text(words),
        word_list=word_list and words_text(word_list),
        key=key,
        clues_for=gives,
        guesses_for=guesses,
        strength=strength,
        turns=turns,
        seed=seed,
        language=language,
    )
    play_on(position, file)
