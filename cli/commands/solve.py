"""`keyspotter solve`."""

import sys
from typing import Annotated

import typer

from ...engine.board import Board, BoardError
from ..board_view import print_board
from ..options import DeckOption, JsonOption, StartOption, TeamOption
from ..output import print_json


def command(
    board: Annotated[
        list[str],
        typer.Argument(
            metavar="BOARD",
            help="25 tiles, rows top to bottom: R red, B blue, N bystander, A assassin, . hidden. "
            "Such as ...R./.N.../.B.NB/R.RB./...B. or - to read standard input.",
        ),
    ],
    start: StartOption = None,
    team: TeamOption = None,
    deck: DeckOption = None,
    as_json: JsonOption = False,
) -> None:
    """Deduce the key from a typed board."""
    from ...assistant.solving.solve import solve

    parsed = Board.parse(_standard_input() if board == ["-"] else " ".join(board))
    deduction = solve(parsed, start, team, deck=deck)
    if as_json:
        print_json(deduction)
    else:
        print_board(parsed, deduction, team)


def _standard_input() -> str:
    from ...assistant.common.text_files import MAX_BYTES, decode_text

    try:
        return decode_text(sys.stdin.buffer.read(MAX_BYTES))
    except UnicodeError:
        raise BoardError("Standard input is not text. For a photo, use `keyspotter scan`.") from None
