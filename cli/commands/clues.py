"""`keyspotter clues`."""

import re
from typing import TYPE_CHECKING, Annotated

import typer
from rich.padding import Padding
from rich.text import Text

from ...engine.wording import percent
from ..options import EditionOption, JsonOption, PartnerPicksOption, TeamName, TurnsOption, tiles_at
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

if TYPE_CHECKING:
    from ...assistant.clues.clue_results import Clue, TriedClue

_DRAWN_SHOWN = 8


def command(
    words: WordsOption,
    key: Annotated[
        str, typer.Option("--key", help="The key's 25 letters: R, B, N and A, or in Duet G, N and A.")
    ],
    team: Annotated[
        TeamName | None, typer.Option("--team", case_sensitive=False, help="Your team. Duet needs none.")
    ] = None,
    board: BoardOption = None,
    targets: Annotated[
        list[str] | None, typer.Option("--targets", metavar="A,B", help="Give clues for exactly these words.")
    ] = None,
    exclude: Annotated[
        list[str] | None, typer.Option("--exclude", metavar="A,B", help="Clues not to give.")
    ] = None,
    own: Annotated[
        str | None, typer.Option("--try", metavar="CLUE", help="See what a clue of your own would draw.")
    ] = None,
    number: Annotated[
        str | None,
        typer.Option("--number", metavar="N", help="With --try. By default, or if unlimited, the best."),
    ] = None,
    accuracy: Annotated[
        str | None,
        typer.Option(
            "--accuracy", metavar="P", help="Of each later guess. By default it follows the number."
        ),
    ] = None,
    history: HistoryOption = None,
    two_word_names: Annotated[
        bool, typer.Option("--two-word-names", help="The house rule: allow a clue such as NEW YORK.")
    ] = False,
    style: Annotated[str, typer.Option("--style", help="careful, normal or bold.")] = "normal",
    language_model: Annotated[bool, typer.Option(help="Ask the language model, if one is set up.")] = True,
    edition: EditionOption = "classic",
    turns: TurnsOption = None,
    partner_picks: PartnerPicksOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give clues for your words, best first, and split the words into groups."""
    from ...assistant.clues.clue_results import TriedClue
    from ...assistant.clues.clues import suggest_clues, try_clue
    from ...assistant.win_odds.parsing import parse_chances

    if not team and edition == "classic":
        raise typer.BadParameter("Say which team the clue is for: red or blue.", param_hint="--team")
    chances = parse_chances(accuracy) if accuracy is not None else (None,)
    if len(chances) != 1:
        raise typer.BadParameter("Give one accuracy, such as 80%.", param_hint="--accuracy")
    if number is not None and own is None:
        raise typer.BadParameter(
            "It goes with --try. To choose the words, use --targets.", param_hint="--number"
        )
    table = (words_text(words), key, team)
    with download_progress() as progress:
        options = {
            "board": board,
            "targets": _split(targets),
            "accuracy": chances[0],
            "history": ";".join(history or ()),
            "two_word_names": two_word_names,
            "edition": edition,
            "turns": turns,
            "partner_picks": tiles_at(partner_picks),
            "language": language,
            "progress": progress,
        }
        if own is not None:
            result = try_clue(own, *table, number=number, **options)
        else:
            result = suggest_clues(
                *table, exclude=_split(exclude), style=style, language_model=language_model, **options
            )
    if as_json:
        return print_json(result)
    if isinstance(result, TriedClue):
        _print_tried(result)
    elif result.clues:
        _print_clues("Best clues", result.clues)
        if not targets:
            _print_clues("All your words, in groups", result.groups)
    print_language(result.language)
    print_warnings(result.warnings)


def _split(lists: list[str] | None) -> list[str]:
    return [word for text in lists or () for word in re.split(r"[,;\n]", text) if word.strip()]


def _print_tried(tried: "TriedClue") -> None:
    if tried.objection:
        console.print(printable(f"Not legal: {tried.objection}"), style="bold red", soft_wrap=True)
    if tried.caution:
        console.print(printable(f"Caution: {tried.caution}"), style="bold yellow", soft_wrap=True)
    _print_clues("Your clue", [tried.clue])
    rows = ([drawn.word, drawn.role, percent(drawn.chance)] for drawn in tried.ranking[:_DRAWN_SHOWN])
    if tried.ranking:
        print_table(["It draws", "Whose", "Chance"], rows, labels=2)


def _print_clues(title: str, clues: "list[Clue]") -> None:
    console.print(f"\n{title}", style="bold underline")
    for clue in clues:
        said = (printable(f"{clue.word} {clue.number}"), "bold")
        figures, notes = ", ".join(clue.targets), clue.explanation
        if clue.danger and clue.win_chance is not None:
            targets = ", ".join(f"{w} {percent(c)}" for w, c in zip(clue.targets, clue.chances, strict=True))
            figures = f"{targets}  (win {percent(clue.win_chance)})"
            notes += f" Danger: {clue.danger.word} ({clue.danger.role}) {percent(clue.danger.chance)}."
        console.print(Text.assemble(said, printable(f"  {figures}")))
        console.print(Padding(Text(printable(notes)), (0, 0, 0, 2), expand=False), style="dim")
