"""`keyspotter guess`."""

from typing import Annotated

import typer

from ...engine.edition import CLASSIC
from ...engine.wording import percent
from ..options import (
    DeckOption,
    EditionOption,
    JsonOption,
    MyPicksOption,
    PartnerPicksOption,
    StartOption,
    TeamName,
    TurnsOption,
    tiles_at,
)
from ..output import console, print_json, printable
from ..tables import print_table
from ..words import (
    BoardOption,
    HistoryOption,
    LanguageOption,
    WordsOption,
    download_progress,
    print_language,
    print_warnings,
    words_text,
)


def command(
    clue: Annotated[str, typer.Argument(help="The word that the spymaster said.")],
    words: WordsOption,
    number: Annotated[
        str | None, typer.Option("--number", metavar="N", help="Its number, or unlimited. 0: not these.")
    ] = None,
    board: BoardOption = None,
    team: Annotated[
        TeamName | None,
        typer.Option("--team", case_sensitive=False, help="With --board or --history: whose clue it is."),
    ] = None,
    start: StartOption = None,
    deck: DeckOption = None,
    history: HistoryOption = None,
    picked: Annotated[int, typer.Option("--picked", help="The right picks made for this clue so far.")] = 0,
    edition: EditionOption = "classic",
    key: Annotated[str | None, typer.Option("--key", help="In Duet, your own face.")] = None,
    my_picks: MyPicksOption = None,
    partner_picks: PartnerPicksOption = None,
    turns: TurnsOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank the words for a clue. With --board, combine that with the layout odds."""
    from ...assistant.clues.guess import guess

    text = words_text(words)
    with download_progress() as progress:
        result = guess(
            clue,
            text,
            number,
            board=board,
            start=start,
            team=team,
            deck=deck,
            history=";".join(history or ()),
            picked=picked,
            edition=edition,
            key=key,
            my_picks=tiles_at(my_picks),
            partner_picks=tiles_at(partner_picks),
            turns=turns,
            language=language,
            progress=progress,
        )
    if as_json:
        return print_json(result)
    if not result.language:
        return print_warnings(result.warnings)
    if result.tiles is None:
        left = (result.number or 1) - picked
        heading = f"In the first {left} picks" if left > 1 else "Picked first"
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
        print_table(
            ["Tile", "Word", f"Is {team or 'agent'}", "Assassin", "Clue alone", "Before the clue"],
            rows,
            labels=2,
        )
    if result.plan:
        console.print(printable(result.plan.message), style="bold", soft_wrap=True)
    print_language(result.language)
    print_warnings(result.warnings)
