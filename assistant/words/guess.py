"""From a clue to the words that it means, alone or together with the layout odds."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field

from ...clues.errors import BadWordsError
from ...clues.guesser.layouts import combine
from ...clues.guesser.picking import pick_chances
from ...clues.model.loader import LOADER
from ...engine.board import Board, BoardError
from ...engine.deck import Deck
from ...engine.deduction import deduce
from ...engine.edition import CLASSIC
from ...engine.race import MOST_AGENTS
from ...errors import KeyspotterError
from ...seam.assets import Progress
from ..common.problems import Notice
from ..decks.store import load_deck
from .word_list import check_words, parse_words
from .word_model import check_clue, language_notices


class RankedWord(BaseModel):
    word: str
    chance: float = Field(
        description="That a person has this word among their first `number` picks, or first."
    )


class TileOdds(BaseModel):
    """A hidden tile, given the covered tiles and the clue."""

    tile: int
    word: str | None
    chance: float = Field(description="That the tile is the team's.")
    assassin: float = Field(description="That the tile is the assassin.")
    layout_chance: float = Field(description="That the tile is the team's, before the clue.")
    clue_chance: float = Field(description="That the clue points to it, by the words alone.")


class Guess(BaseModel):
    """What a clue points to."""

    clue: str
    number: int | None
    ranking: list[RankedWord] = Field(description="The uncovered words, best first, by the words alone.")
    tiles: list[TileOdds] | None = Field(description="With a board, its hidden tiles, best first.")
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
    progress: Progress | None = None,
) -> Guess:
    """Rank 2 to 25 words for a clue.

    With a `board`, give the `team` that heard the clue and all 25 words, with None for any not known.
    `progress` hears the bytes fetched, if the word model has to be downloaded.
    """
    clue, picks = check_clue(clue), 1 if number is None else number
    if not 1 <= picks <= MOST_AGENTS:
        raise KeyspotterError(f"Give a clue number from 1 to {MOST_AGENTS}, or none, not {number}.")
    board = Board.parse(board) if isinstance(board, str) else board
    edition = board.edition if board else CLASSIC
    fewest = edition.tiles if board else 2
    words = parse_words(words, fewest) if isinstance(words, str) else words
    cards = check_words(words, fewest, blanks=range(edition.tiles) if board else ())
    if board and not team:
        raise KeyspotterError(f"With a board, say which team the clue is for: {' or '.join(edition.teams)}.")
    hearer = edition.parse_team(team) if team else None
    starter = edition.parse_team(start) if start else None
    hidden = board.hidden if board else list(range(len(cards)))
    if not hidden:
        raise BoardError("Every tile is covered, so there is nothing to guess. Check the board.")
    known = [tile for tile in hidden if cards[tile]]
    if not known:
        raise BadWordsError("No uncovered tile has a word. Scan the table, or type the words in.")
    found = deduce(board, load_deck(deck), starter) if board else None

    model = LOADER.load(progress)
    visible = [cards[tile] for tile in known]
    scored = dict(zip(known, model.scores(clue, visible, number).tolist(), strict=True))
    # An unread word pulls as much as the average word, which leaves its odds about where they were.
    unread = float(np.log(np.mean(np.exp(list(scored.values())))))
    scores = np.array([scored.get(tile, unread) for tile in hidden])
    picked = dict(zip(hidden, pick_chances(scores, picks).tolist(), strict=True))
    order = sorted(known, key=lambda tile: -scored[tile])
    result = Guess(
        clue=clue,
        number=number,
        ranking=[RankedWord(word=cards[tile], chance=picked[tile]) for tile in order],
        tiles=None,
        warnings=language_notices(visible, model.lexicon, clue),
    )
    if not (board and found and hearer):
        return result

    after, own = combine(scores, picks, board, found, hearer, starter), edition.roles.index(hearer)
    result.tiles = [
        TileOdds(
            tile=tile,
            word=cards[tile] or None,
            chance=after.chances[tile, own],
            assassin=after.chances[tile, edition.roles.index("assassin")],
            layout_chance=found.chances[tile, own],
            clue_chance=picked[tile],
        )
        for tile in sorted(hidden, key=lambda tile: -after.chances[tile, own])
    ]
    if missing := [edition.place(tile) for tile in hidden if not cards[tile]]:
        message = f"No word is known for {', '.join(missing)}. Type it in: the clue may be about it."
        result.warnings.append(Notice(code="words_missing", message=message))
    if after.trust < 0.5 <= found.trust:
        message = "This clue fits none of the layouts left. Check the covered tiles, and whose clue it is."
        result.warnings.append(Notice(code="clue_against_layouts", message=message))
    return result
