"""`keyspotter guess`."""

from typing import Annotated

import typer

from ...engine.edition import CLASSIC
from ..board_view import percent
from ..options import DeckOption, JsonOption, StartOption, TeamName
from ..output import print_json
from ..tables import print_table
from ..words import BoardOption, WordsOption, download_progress, print_warnings, words_text


def command(
    clue: Annotated[str, typer.Argument(help="The word that the spymaster said.")],
    words: WordsOption,
    number: Annotated[int | None, typer.Option("--number", help="The number that came with it.")] = None,
    board: BoardOption = None,
    team: Annotated[
        TeamName | None, typer.Option("--team", case_sensitive=False, help="With --board: whose clue it is.")
    ] = None,
    start: StartOption = None,
    deck: DeckOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank the words for a clue. With --board, combine that with the layout odds."""
    from ...assistant.words.guess import guess

    text = words_text(words)
    with download_progress() as progress:
        result = guess(clue, text, number, board=board, start=start, team=team, deck=deck, progress=progress)
    if as_json:
        return print_json(result)
    if result.tiles is None:
        heading = "Picked first" if result.number in (1, None) else f"In the first {result.number} picks"
        print_table(["Word", heading], ([ranked.word, percent(ranked.chance)] for ranked in result.ranking))
    else:
        rows = (
            [CLASSIC.place(odds.tile), odds.word or ""]
            + [
                percent(chance)
                for chance in (odds.chance, odds.assassin, odds.clue_chance, odds.layout_chance)
            ]
            for odds in result.tiles
        )
        print_table(["Tile", "Word", f"Is {team}", "Assassin", "Clue alone", "Layouts alone"], rows, labels=2)
    print_warnings(result.warnings)
