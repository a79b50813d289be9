"""Keyspotter's next move in a seat, which it may have been given at any point of a game."""

from typing import Literal

from pydantic import BaseModel, Field

from ...engine.edition import DUET, Side
from ...engine.faces import random_other_face
from ...engine.play.duet_rules import ME, PARTNER, DuetReferee
from ...engine.play.game_file import GameFile
from ...engine.play.referee import MoveError, Referee
from ...engine.play.rules import follow
from ..clues.languages import board_language
from ..decks.deal import fresh_dice
from .computer import choose_clue, choose_pick, playable
from .files import open_game
from .knowledge import guessers_question, spymasters_question
from .review_key import KeyNeededError

_NO_KEY = "Keyspotter needs the key. Snap its card, as it lies in its stand, and let no guesser see it."


class SeatMove(BaseModel):
    type: Literal["clue", "pick", "stop"]
    clue: str | None = None
    number: int | None = None
    meant: list[int] = Field(
        default=[], description="The tiles that the clue is for. Show them to no guesser."
    )
    tile: int | None = None
    why: str = ""
    language: str = Field(description="The one that it plays in.")
    other_key: str | None = Field(
        default=None, description="In Duet, the face that it has just drawn itself."
    )


def seat_move(game: GameFile, side: Side) -> SeatMove:
    """`side` is given, since a game with gaps may not tell whose turn it is. A pick needs no key."""
    if game.edition == DUET.name and not game.key:
        raise KeyNeededError(_NO_KEY)
    referee, drawn = follow(open_game(game)), None
    side = referee.edition.parse_side(side)
    if referee.is_over:
        raise MoveError("The game is over. Review it, or start another.")
    if isinstance(referee, DuetReferee) and PARTNER not in referee.keys and PARTNER in game.clues_for:
        # Any back that fits the play is as good as the card's own.
        drawn = str(random_other_face(fresh_dice(), referee.keys[ME], referee.shown_of_partner()))
        referee = follow(referee.game.changed(other_key=drawn))
    return choose_move(referee, side).model_copy(update={"other_key": drawn})


def choose_move(referee: Referee, side: Side) -> SeatMove:
    game, turn = referee.game, referee.open_turn(side)
    language = playable(board_language(game.words, game.language))
    has_clues = referee.phase != "sudden_death"
    if has_clues and not turn:
        if side not in referee.keys:
            raise KeyNeededError(_NO_KEY)
        clue = choose_clue(spymasters_question(referee, side), game.strength)
        meant = [game.words.index(word) for word in clue.targets]
        return SeatMove(
            type="clue",
            clue=clue.word,
            number=clue.number,
            meant=meant,
            why=clue.explanation,
            language=language,
        )
    question = guessers_question(referee, side)
    if not question or (has_clues and turn and not turn.clue):
        raise MoveError("Keyspotter has had no clue to guess at. Add it in the log, or take the turn back.")
    if choice := choose_pick(question, game.strength):
        return SeatMove(type="pick", tile=choice.tile, why=choice.why, language=language)
    return SeatMove(type="stop", language=language)
