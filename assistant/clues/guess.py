"""From a clue to the words that it means, alone or together with the earlier clues and the layout odds."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field

from ...clues.errors import BadWordsError
from ...clues.guesser.memory import Memory
from ...clues.guesser.picking import BARRED, pick_chances
from ...clues.model.loader import LOADER
from ...engine.board import Board, BoardError
from ...engine.deck import Deck
from ...engine.edition import CLASSIC, named_edition
from ...errors import KeyspotterError
from ...seam.arrays import Floats
from ...seam.assets import Progress
from ..common.problems import Notice
from ..solving.duet import check_duet
from .history import EarlierClue, History, Listener, check_number, read_number
from .languages import board_language, cannot_play, check_language, reading_notices
from .outlooks import DuetGuessers, Guessers, TeamGuessers
from .plan import Plan, describe_plan
from .word_list import read_words
from .word_model import check_clue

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
    earlier_clue: str | None = Field(description="The team's earlier clue that probably meant it.")


class Guess(BaseModel):
    """What a clue points to."""

    clue: str
    number: int | None
    language: str | None = Field(description="The board's. If it is null, nothing is ranked.")
    ranking: list[RankedWord] = Field(description="The uncovered words, best first, by the clues alone.")
    tiles: list[TileOdds] | None = Field(description="With a board, its hidden tiles, best first.")
    plan: Plan | None = Field(description="With a board, what to pick and when to stop.")
    warnings: list[Notice]


def guess(
    clue: str,
    words: Sequence[str | None] | str,
    number: int | str | None = None,
    *,
    board: Board | str | None = None,
    start: str | None = None,
    team: str | None = None,
    deck: Deck | Path | str | None = None,
    history: History = (),
    picked: int = 0,
    edition: str = "classic",
    key: Board | str | None = None,
    my_picks: Sequence[int] = (),
    partner_picks: Sequence[int] = (),
    turns: int | None = None,
    language: str | None = None,
    progress: Progress | None = None,
) -> Guess:
    """Rank 2 to 25 words for a clue. A `number` of 0 says that the team's words are not like it.
    It may also be "unlimited".

    With a `board`, give the `team` that heard the clue and all 25 words, with None for any not known.
    `history` has the game's earlier clues, and `picked` counts the right picks made for this one so far.
    `language` is an ISO 639-1 code, and is told from the words if left out.
    `progress` hears the bytes fetched, if the word model has to be downloaded.

    In the `edition` duet, no `team` is needed. `key` is your own face, `my_picks` and `partner_picks` are the
    tiles that each has picked, and `turns` are those left, this one included.
    """
    number, language = read_number(number), check_language(language)
    if named_edition(edition).pairs:
        play = check_duet(key, board, my_picks, partner_picks, turns)
        guessers = DuetGuessers(play, bool(board or key), history)
    else:
        guessers = TeamGuessers(board, start, team, deck, history)
    _check_counts(number, picked, guessers)
    cards = _check_cards(words, guessers.board, language)
    clue = check_clue(clue, cards)
    if not (language := board_language(cards, language)):
        notice = cannot_play("it gives no advice from the clue")
        return Guess(
            clue=clue, number=number, language=None, ranking=[], tiles=None, plan=None, warnings=[notice]
        )

    interpreter, roles = LOADER.interpreter(language, progress), guessers.edition.roles
    listener = Listener(interpreter, cards, guessers.board, guessers.start, guessers.edition)
    hidden, own = listener.hidden, roles.index(guessers.edition.goal(guessers.side))
    earlier, latest = listener.recall(guessers.history), listener.latest(own, clue, number, picked)
    memory = Memory.of(earlier, own, listener.left) if earlier else None
    to_find = max((number or 1) - picked, 1)
    pull = np.log1p(-latest.related) if number == 0 else latest.scores
    pull = np.where(np.isin(hidden, guessers.barred), pull - BARRED, pull)
    remembered = pull + memory.lean if memory else pull
    chances = pick_chances(remembered, to_find)
    order = np.argsort(-remembered, kind="stable").tolist()
    result = Guess(
        clue=clue,
        number=number,
        language=language,
        ranking=[
            RankedWord(word=cards[hidden[at]], chance=float(chances[at]))
            for at in order
            if cards[hidden[at]] and hidden[at] not in guessers.barred
        ],
        tiles=None,
        plan=None,
        warnings=reading_notices(cards, interpreter.language, clue)
        + _missing_words(cards, hidden, bool(guessers.board)),
    )
    pointed = _by_tile(pick_chances(pull, to_find), hidden)
    if not (outlook := guessers.look([*earlier, latest], number, picked, pointed)):
        return result

    left_from = _left_from(memory, guessers.history) if memory else {}
    tiles = {
        tile: TileOdds(
            tile=tile,
            word=cards[tile] or None,
            chance=outlook.after[tile, own],
            assassin=outlook.after[tile, roles.index("assassin")],
            layout_chance=outlook.before[tile, own],
            clue_chance=pointed[tile],
            earlier_clue=left_from.get(at),
        )
        for at, tile in enumerate(hidden)
        if tile not in guessers.barred
    }
    result.tiles = sorted(tiles.values(), key=lambda odds: -odds.chance)
    result.warnings += outlook.warnings
    if (picks := outlook.picks) is not None:
        names = [cards[tile] or CLASSIC.place(tile) for tile in picks]
        bonus = min(picks, key=lambda tile: pointed[tile]) if outlook.uses_bonus else None
        result.plan = describe_plan(picks, names, [tiles[tile].earlier_clue for tile in picks], bonus)
    return result


def _check_counts(number: int | None, picked: int, guessers: Guessers) -> None:
    if number is not None:
        check_number(number)
    if not 0 <= picked <= (most := guessers.most_picked(number)):
        raise KeyspotterError(
            f"Give 0 to {most} for the words picked so far, not {picked}. After more, the turn is over."
        )


def _check_cards(words: Sequence[str | None] | str, board: Board | None, language: str | None) -> list[str]:
    cards = read_words(words, CLASSIC.tiles if board else 2, range(CLASSIC.tiles), language)
    hidden = board.hidden if board else range(len(cards))
    if not hidden:
        raise BoardError("Every tile is covered, so there is nothing to guess. Check the board.")
    if not any(cards[tile] for tile in hidden):
        raise BadWordsError("No uncovered tile has a word. Scan the table, or type the words in.")
    return cards


def _missing_words(cards: Sequence[str], hidden: Sequence[int], has_board: bool) -> list[Notice]:
    missing = [CLASSIC.place(tile) if has_board else f"word {tile + 1}" for tile in hidden if not cards[tile]]
    message = f"No word is known for {', '.join(missing)}. Type it in: the clue may be about it."
    return [Notice(code="words_missing", message=message)] if missing else []


def _left_from(memory: Memory, turns: Sequence[EarlierClue]) -> dict[int, str]:
    return {
        at: turns[memory.hinted_by[at]].clue for at in np.flatnonzero(memory.hinted >= _WORTH_NAMING).tolist()
    }


def _by_tile(values: Floats, tiles: list[int]) -> Floats:
    spread = np.zeros(CLASSIC.tiles)
    spread[tiles] = values
    return spread
