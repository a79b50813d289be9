"""What each seat may know, put as the questions that a player could ask. No guesser's holds the key."""

from typing import Any

from ...engine.deck import NO_DECK
from ...engine.edition import Side
from ...engine.play.game_file import Turn
from ...engine.play.referee import Referee
from ..clues.history import MOST_CLUES, EarlierClue
from ..clues.requests import CluesRequest, GuessRequest


def spymasters_question(referee: Referee, side: Side) -> CluesRequest:
    """For the clue that is due, or that has just been given."""
    turns = referee.game.turns[:-1] if referee.open_turn(side) else referee.game.turns
    return CluesRequest(key=str(referee.keys[side]), **_table(referee, side, turns))


def guessers_question(referee: Referee, side: Side) -> GuessRequest | None:
    """About that side's latest clue. None if it has given none."""
    turns, own_face = referee.game.turns, referee.key_of_guessers(side)
    at = max((at for at, turn in enumerate(turns) if turn.side == side and turn.clue), default=None)
    if at is None:
        return None
    latest = turns[at]
    return GuessRequest(
        clue=latest.clue or "",
        number=latest.number,
        picked=sum(pick.role == referee.edition.goal(side) for pick in latest.picks),
        deck=NO_DECK.name,
        start=referee.start,
        key=own_face and str(own_face),
        my_picks=list(referee.shown[side]),
        **_table(referee, referee.guessers(side), turns[:at]),
    )


def _table(referee: Referee, asker: Side, turns: tuple[Turn, ...]) -> dict[str, Any]:
    """What is in plain view. Each edition takes what it has a use for."""
    history = [
        EarlierClue(team=referee.as_seen_by(asker, turn.side), clue=turn.clue, number=turn.number)
        for turn in turns
        if turn.side and turn.clue
    ]
    return {
        "edition": referee.edition.name,
        "words": list(referee.game.words),
        "language": referee.game.language,
        "board": str(referee.board),
        "team": referee.team(asker),
        "turns": referee.turns_left,
        "partner_picks": list(referee.shown[asker]),
        "history": history[-MOST_CLUES:],
    }
