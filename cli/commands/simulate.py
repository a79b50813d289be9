"""`keyspotter simulate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..options import DeckOption, JsonOption
from ..output import console, print_json, printable
from ..tables import print_table

if TYPE_CHECKING:
    from ...assistant.solving.simulate import Simulation


def command(
    orders: Annotated[int, typer.Option(help="Random orders for each layout.")] = 50,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    deck: DeckOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure how fast the key narrows."""
    from ...assistant.solving.simulate import simulate

    result = simulate(deck, orders, seed)
    if as_json:
        print_json(result)
    else:
        _print(result)


def _print(result: "Simulation") -> None:
    console.print(
        f"Deck {printable(result.deck)}: {result.layouts} layouts, {result.games:,} games. "
        f"The true layout was eliminated in {result.truth_eliminated}."
    )
    print_table(
        ["Random reveals until", "Mean", "Median", "Worst"],
        [
            [f"{goal}, start {start}", f"{spread.mean:.2f}", f"{spread.median:g}", str(spread.worst)]
            for start, run in (("known", result.start_known), ("unknown", result.start_unknown))
            for goal, spread in (
                ("One layout", run.to_one_layout),
                ("My tiles certain", run.to_my_tiles_certain),
            )
        ],
    )
    teams = (result.starting_team, result.other_team)
    print_table(
        ["Exact, start known", "Starting team", "Other team"],
        [
            ["Three correct guesses settle it", *(f"{team.settled_by_three:.2%}" for team in teams)],
            ["Four correct guesses settle it", *(f"{team.settled_by_four:.2%}" for team in teams)],
            ["Best guess, no clues: mean misses", *(f"{team.mean_misses:.2f}" for team in teams)],
            ["  most misses", *(str(team.worst_misses) for team in teams)],
            ["  all agents without a miss", *(f"{team.no_miss:.1%}" for team in teams)],
            ["  hits the assassin", *(f"{team.assassin:.1%}" for team in teams)],
        ],
    )
    print_table(
        ["Trust, with slips and other boxes", "Games", "Stated", "Observed"],
        [
            [f"{band.low:g} to {band.high:g}", str(band.games), f"{band.stated:.3f}", f"{band.observed:.3f}"]
            for band in result.trust
        ],
    )
