"""One move in a game, by a person or by Keyspotter."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from ...engine.edition import Role, Side
from ...engine.play.game_file import ClueNumber, GameFile, Pick, Tile, Turn
from ...engine.play.referee import MoveError, Referee
from ...engine.play.rules import follow
from ..clues.languages import board_language
from ..clues.ruling import ruling
from ..clues.word_model import check_clue
from ..common.problems import Notice
from .computer import playable
from .files import GameSource, open_game
from .position import Position, position_of
from .seat import choose_move


class Move(BaseModel):
    type: Literal["clue", "pick", "stop", "undo", "computer"] = Field(
        description="`computer` has Keyspotter give its clue, make one pick, or stop."
    )
    clue: str | None = Field(default=None, max_length=200, examples=[None])
    number: ClueNumber = Field(default=None, examples=[None])
    tile: Tile | None = Field(default=None, examples=[None])
    role: Role | None = Field(
        default=None, description="What the tile was, if no key here can tell.", examples=[None]
    )
    side: Side | None = Field(
        default=None, description="Whose clue it is, if not the side due.", examples=[None]
    )


def play(game: GameSource, move: Move | Mapping[str, Any] | None = None) -> Position:
    """The position after a move, or as the game stands without one. The game that is given never changes."""
    referee = follow(open_game(game))
    if move is None:
        return position_of(referee)
    move = _checked(move)
    if move.type == "undo":
        return position_of(follow(_undone(referee)))
    if referee.is_over:
        raise MoveError("The game is over. Review it, or start another.")
    if move.type == "computer":
        return position_of(follow(_computers_move(referee)))
    side, warnings = _side_moving(referee, move), []
    if move.type == "clue":
        clue = check_clue(move.clue or "", referee.game.words)
        warnings = _ruling(referee, side, clue)
        after = referee.game.with_turn(Turn(side=side, clue=clue, number=move.number))
    elif move.type == "pick":
        after = _persons_pick(referee, side, move)
    else:
        after = _stopped(referee, side)
    return position_of(follow(after), warnings)


def _checked(move: Move | Mapping[str, Any]) -> Move:
    try:
        return Move.model_validate(move)
    except ValidationError as error:
        fault = error.errors()[0]
        raise MoveError(f"The move's {(*fault['loc'], 'form')[0]} is wrong: {fault['msg']}.") from None


def _side_moving(referee: Referee, move: Move) -> Side:
    """Where people play alone, the app follows the table. With Keyspotter in a seat, it keeps the order."""
    side = referee.edition.parse_side(move.side) if move.side else referee.side
    if not side:
        raise MoveError(f"Say whose turn it is: {' or '.join(referee.edition.sides)}.")
    if referee.computer_to_move or (referee.game.has_computer and side != referee.side):
        raise MoveError("It is not your move. Let the others play first.")
    return side


def _ruling(referee: Referee, side: Side, clue: str) -> list[Notice]:
    """Raises unless the clue may be given. People rule on the clues that they guess at themselves."""
    game, phase = referee.game, referee.phase
    if phase == "sudden_death":
        raise MoveError("No turns are left, so there are no more clues. Guess on.")
    if phase == "guess" and game.has_computer:
        raise MoveError("The last clue is still being guessed. End that turn first.")
    if side not in game.guesses_for:
        return []
    language = playable(board_language(game.words, game.language))
    doubts = ruling(clue, [game.name(tile) for tile in referee.board.hidden], language).doubts
    return [Notice(code="doubtful_clue", message=doubt) for doubt in doubts]


def _persons_pick(referee: Referee, side: Side, move: Move) -> GameFile:
    if move.tile is None:
        raise MoveError("Say which tile was picked.")
    if side in referee.game.guesses_for:
        raise MoveError("Keyspotter does the guessing for this clue. Give it one.")
    if not (move.role or side in referee.keys):
        roles = ", ".join(referee.edition.roles)
        raise MoveError(f"Say what {referee.game.name(move.tile)} turned out to be: {roles}.")
    return referee.with_pick(side, Pick(tile=move.tile, role=move.role or referee.role_of(move.tile, side)))


def _stopped(referee: Referee, side: Side) -> GameFile:
    if not referee.may_stop:
        raise MoveError("The guessers must pick a card before they stop.")
    if referee.open:
        return referee.game.with_last(referee.open.changed(stopped=True))
    return referee.game.with_turn(Turn(side=side, stopped=True))


def _computers_move(referee: Referee) -> GameFile:
    game, side = referee.game, referee.side
    if not (side and referee.computer_to_move):
        raise MoveError("It is not Keyspotter's move. Make yours first.")
    if side not in referee.keys:
        raise MoveError("Keyspotter cannot play without the key. Start a game with one.")
    move = choose_move(referee, side)
    if move.type == "clue":
        return game.with_turn(
            Turn(side=side, clue=move.clue, number=move.number, meant=tuple(move.meant), why=move.why)
        )
    if move.tile is None:
        return _stopped(referee, side)
    return referee.with_pick(side, Pick(tile=move.tile, role=referee.role_of(move.tile, side), why=move.why))


def _undone(referee: Referee) -> GameFile:
    """Without the last thing that a person did, and whatever Keyspotter did after it."""
    game, by_computer = referee.game, True
    while by_computer:
        if not game.turns:
            raise MoveError("There is no move of yours to take back.")
        last = game.turns[-1]
        if last.stopped or last.picks:
            by_computer = last.side in game.guesses_for
            last = last.changed(stopped=False) if last.stopped else last.changed(picks=last.picks[:-1])
            is_gone = not (last.clue or last.picks)
        else:
            by_computer, is_gone = last.side in game.clues_for or not last.clue, True
        game = game.changed(turns=game.turns[:-1]) if is_gone else game.with_last(last)
    return game
