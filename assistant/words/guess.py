"""From a clue to the words that it means, alone or together with the earlier clues and the layout odds."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field

from ...clues.errors import BadWordsError
from ...clues.guesser.layouts import combine
from ...clues.guesser.memory import Heard, Memory
from ...clues.guesser.picking import pick_chances
from ...clues.guesser.stopping import plan_turn
from ...clues.model.loader import LOADER
from ...engine.board import Board, BoardError
from ...engine.deck import Deck
from ...engine.deduction import deduce
from ...engine.edition import CLASSIC
from ...errors import KeyspotterError
from ...seam.arrays import Floats
from ...seam.assets import Progress
from ..common.problems import Notice
from ..decks.store import load_deck
from .history import EarlierClue, History, Listener, check_history, check_number
from .plan import Plan, describe_plan
from .word_list import read_words
from .word_model import check_clue, language_notices

_WORTH_NAMING = 0.35
"""The chance from which a word is said to be left over from an earlier clue."""


class RankedWord(BaseModel):
    word: str
    chance: float = Field(
        description="That a person has this word among their first `number` picks, or first."
    )


class TileOdds(BaseModel):
    """A hidden tile, given the covered tiles and the clues."""

    tile: int
    word: str | None
    chance: float = Field(description="That the tile is the team's.")
    assassin: float = Field(description="That the tile is the assassin.")
    layout_chance: float = Field(description="That the tile is the team's, before the clue.")
    clue_chance: float = Field(description="That the clue points to it, by the words alone.")
    earlier_clue: str | None = Field(None, description="The team's earlier clue that probably meant it.")


class Guess(BaseModel):
    """What a clue points to."""

    clue: str
    number: int | None
    ranking: list[RankedWord] = Field(description="The uncovered words, best first, by the clues alone.")
    tiles: list[TileOdds] | None = Field(description="With a board, its hidden tiles, best first.")
    plan: Plan | None = Field(None, description="With a board, what to pick and when to stop.")
    warnings: list[Notice]


def guess(
    clue: str,
    words: Sequence[str | None] | str,
    number: int | None = None,
    *,
    board: Board | str | None = None,
    start: str | None = None,
    team: str | None = None,
    deck: Deck | Path | str | None = None,
    history: History = (),
    picked: int = 0,
    progress: Progress | None = None,
) -> Guess:
    """Rank 2 to 25 words for a clue. A `number` of 0 says that the team's words are not like it.

    With a `board`, give the `team` that heard the clue and all 25 words, with None for any not known.
    `history` has the game's earlier clues, and `picked` counts the right picks made for this one so far.
    `progress` hears the bytes fetched, if the word model has to be downloaded.
    """
    clue, turns = check_clue(clue), check_history(history)
    _check_counts(number, picked)
    board = Board.parse(board) if isinstance(board, str) else board
    cards = read_words(words, CLASSIC.tiles if board else 2, blanks=range(CLASSIC.tiles))
    if (board or turns) and not team:
        given, teams = "board" if board else "history", " or ".join(CLASSIC.teams)
        raise KeyspotterError(f"With a {given}, say which team the clue is for: {teams}.")
    hearer = CLASSIC.parse_team(team) if team else CLASSIC.teams[0]
    starter = CLASSIC.parse_team(start) if start else None
    hidden = board.hidden if board else list(range(len(cards)))
    if not hidden:
        raise BoardError("Every tile is covered, so there is nothing to guess. Check the board.")
    if not any(cards[tile] for tile in hidden):
        raise BadWordsError("No uncovered tile has a word. Scan the table, or type the words in.")
    found = deduce(board, load_deck(deck), starter) if board else None

    model = LOADER.load(progress)
    listener, own = Listener(model, cards, board, starter), CLASSIC.roles.index(hearer)
    earlier, latest = listener.recall(turns), _latest(listener, own, clue, number, picked)
    memory = Memory.of(earlier, own, listener.left) if earlier else None
    to_find = max((number or 1) - picked, 1)
    pull = np.log1p(-latest.related) if number == 0 else latest.scores
    remembered = pull + memory.lean if memory else pull
    chances = pick_chances(remembered, to_find)
    order = [at for at in np.argsort(-remembered, kind="stable").tolist() if cards[hidden[at]]]
    result = Guess(
        clue=clue,
        number=number,
        ranking=[RankedWord(word=cards[hidden[at]], chance=float(chances[at])) for at in order],
        tiles=None,
        plan=None,
        warnings=language_notices([card for card in cards if card], model, clue),
    )
    if missing := [
        CLASSIC.place(tile) if board else f"word {tile + 1}" for tile in hidden if not cards[tile]
    ]:
        message = f"No word is known for {', '.join(missing)}. Type it in: the clue may be about it."
        result.warnings.append(Notice(code="words_missing", message=message))
    if not (board and found):
        return result

    after, pointed = combine([*earlier, latest], board, found, starter), pick_chances(pull, to_find)
    left_from = _left_from(memory, turns) if memory else {}
    tiles = {
        tile: TileOdds(
            tile=tile,
            word=cards[tile] or None,
            chance=after.chances[tile, own],
            assassin=after.chances[tile, CLASSIC.roles.index("assassin")],
            layout_chance=found.chances[tile, own],
            clue_chance=pointed[at],
            earlier_clue=left_from.get(at),
        )
        for at, tile in enumerate(hidden)
    }
    result.tiles = sorted(tiles.values(), key=lambda odds: -odds.chance)
    most = number + 1 - picked if number else len(hidden)
    picks = plan_turn(after, hearer, most, not picked, _by_tile(pointed, hidden))
    if picks is not None:
        names = [cards[tile] or CLASSIC.place(tile) for tile in picks]
        bonus = (
            min(picks, key=lambda tile: tiles[tile].clue_chance) if number and len(picks) == most else None
        )
        result.plan = describe_plan(picks, names, [tiles[tile].earlier_clue for tile in picks], bonus)
    if after.trust < 0.5 <= found.trust:
        fits = "These clues fit" if turns else "This clue fits"
        message = f"{fits} none of the layouts left. Check the covered tiles, and whose clue it is."
        result.warnings.append(Notice(code="clue_against_layouts", message=message))
    return result


def _check_counts(number: int | None, picked: int) -> None:
    if number is not None:
        check_number(number)
    most = number or CLASSIC.most(CLASSIC.teams[0])
    if not 0 <= picked <= most:
        raise KeyspotterError(
            f"Give 0 to {most} for the words picked so far, not {picked}. After more, the turn is over."
        )


def _latest(listener: Listener, role: int, clue: str, number: int | None, picked: int) -> Heard:
    if number == 0 or not picked:
        return listener.now(role, clue, number)
    if number is None:
        return listener.earlier(role, clue, (picked, picked + 1))
    return (
        listener.now(role, clue, number - picked)
        if picked < number
        else listener.earlier(role, clue, [number])
    )


def _left_from(memory: Memory, turns: Sequence[EarlierClue]) -> dict[int, str]:
    return {
        at: turns[memory.hinted_by[at]].clue for at in np.flatnonzero(memory.hinted >= _WORTH_NAMING).tolist()
    }


def _by_tile(values: Floats, tiles: list[int]) -> Floats:
    spread = np.zeros(CLASSIC.tiles)
    spread[tiles] = values
    return spread
