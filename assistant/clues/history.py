"""The earlier clues of a game, checked and scored against its words."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, Field, StrictInt, ValidationError

from ...clues.guesser.memory import Heard
from ...clues.model.interpreter import Interpreter
from ...engine.board import Board
from ...engine.deduction import plain_odds
from ...engine.edition import CLASSIC, Edition, Side, Team
from ...engine.race import MOST_AGENTS
from ...errors import KeyspotterError
from ...seam.arrays import Floats
from .word_model import check_clue

MOST_CLUES = 50
"""Twice what the longest game has."""
_USUAL_NUMBERS = (1, 2, 3)
_FOUND_BY_A_CLUE = 2.5
"""A team's covered word was picked for some clue. So where it is not known, it pulls this much more than the
average word does."""
_LINE = re.compile(r"(\w+)[\s:]+(.+?)(?:[\s:]+(\d|unlimited|∞))?", re.IGNORECASE)


class EarlierClue(BaseModel):
    team: str | None = Field(default=None, max_length=100, description="red or blue. In Duet, me or partner.")
    clue: str = Field(max_length=200)
    number: StrictInt | Literal["unlimited"] | None = Field(
        default=None, description="0 to 9, if one was noted."
    )


History = Sequence[EarlierClue | Mapping[str, Any]] | str
"""Oldest first. As text, `red ocean 2, blue music 3`."""


def check_history(
    history: History, edition: Edition = CLASSIC, usual: Side | None = None
) -> list[EarlierClue]:
    """The clues, with teams in lower case and words in upper case. One of no team is the `usual` side's."""
    if isinstance(history, str):
        history = [_parse(line.strip()) for line in re.split(r"[,;\n]", history) if line.strip()]
    if len(history) > MOST_CLUES:
        raise KeyspotterError(f"The history has over {MOST_CLUES} clues. Give only this game's.")
    checked = []
    for at, entry in enumerate(history, 1):
        try:
            turn = EarlierClue.model_validate(entry)
            if isinstance(turn.number, int):
                check_number(turn.number)
            team, clue = _side(turn.team, edition, usual), check_clue(turn.clue)
        except ValidationError:
            raise KeyspotterError(f"Clue {at} of the history needs a team, a clue and a number.") from None
        except KeyspotterError as error:
            raise KeyspotterError(f"Clue {at} of the history: {error}") from None
        checked.append(EarlierClue(team=team, clue=clue, number=turn.number))
    return checked


def read_number(said: int | str | None) -> int | None:
    """None for an unlimited clue, which names no count."""
    if not isinstance(said, str):
        return said
    text = said.strip().lower()
    if text in ("unlimited", "∞"):
        return None
    if not re.fullmatch(r"-?\d{1,9}", text):
        raise KeyspotterError(f"A clue's number is 0 to {MOST_AGENTS} or unlimited, not {said[:20]!r}.")
    return int(text)


def check_number(number: int) -> None:
    if not 0 <= number <= MOST_AGENTS:
        raise KeyspotterError(f"Give a clue number from 0 to {MOST_AGENTS}, or none, not {number}.")


def _side(team: str | None, edition: Edition, usual: Side | None) -> Side:
    if usual and (team or CLASSIC.teams[0]).strip().lower() in CLASSIC.teams:
        return usual
    if team is None:
        raise KeyspotterError(f"It needs a team: {' or '.join(edition.sides)}.")
    return edition.parse_side(team)


class Listener:
    """Scores clues against one table. A card whose word is not known is an empty string."""

    def __init__(
        self,
        interpreter: Interpreter,
        cards: Sequence[str],
        board: Board | None,
        start: Team | None,
        edition: Edition = CLASSIC,
    ) -> None:
        self._interpreter = interpreter
        self._edition = edition
        self._roles = np.array(board.roles if board else [-1] * len(cards))
        self._known = np.array([bool(card) for card in cards])
        self._words = tuple(card for card in cards if card)
        self.hidden = board.hidden if board else list(range(len(cards)))
        odds = plain_odds(board or Board(edition=edition), start)
        self.left: Floats = odds[self.hidden].sum(axis=0)
        """The hidden words of each role, as far as a guesser can tell."""

    def now(self, role: int, clue: str, number: int | None) -> Heard:
        scores = self._scores(clue, number)[self.hidden]
        return Heard.now(role, scores, 1 if number is None else number)

    def earlier(self, role: int, clue: str, numbers: Sequence[int]) -> Heard:
        """A clue for one of these numbers, which has been guessed at already."""
        scores, is_found = self._scores(clue, numbers[0] if len(numbers) == 1 else None), self._roles == role
        found = (scores + _FOUND_BY_A_CLUE * ~self._known)[is_found]
        return Heard.earlier(role, scores[self.hidden], found, numbers, self.left[role] / len(self.hidden))

    def latest(self, role: int, clue: str, number: int | None, picked: int) -> Heard:
        """The clue in play, which has had `picked` right picks."""
        if number == 0 or not picked:
            return self.now(role, clue, number)
        if number is None:
            return self.earlier(role, clue, (picked, picked + 1))
        return (
            self.now(role, clue, number - picked) if picked < number else self.earlier(role, clue, [number])
        )

    def recall(self, history: Sequence[EarlierClue]) -> list[Heard]:
        return [self._recall(turn) for turn in history]

    def _recall(self, turn: EarlierClue) -> Heard:
        role = self._edition.roles.index(self._edition.goal(turn.team or ""))
        if turn.number == 0:
            # The word that it warned of may be covered by now, and then it says little about the rest.
            scores = self._scores(turn.clue, 0)
            return Heard.warning(role, scores[self.hidden], np.delete(scores, self.hidden))
        return self.earlier(
            role, turn.clue, [turn.number] if isinstance(turn.number, int) else _USUAL_NUMBERS
        )

    def _scores(self, clue: str, number: int | None) -> Floats:
        scores = np.zeros(len(self._known))
        scores[self._known] = self._interpreter.heard(clue, self._words, number)
        # An unread word pulls as much as the average word, which leaves its odds about where they were.
        in_play = self._known & (self._roles < 0)
        scores[~self._known] = np.log(np.mean(np.exp(scores[in_play])))
        return scores


def _parse(line: str) -> dict[str, Any]:
    if not (found := _LINE.fullmatch(line)):
        raise KeyspotterError(f"Write each earlier clue as `red ocean 2`, not {line[:40]!r}.")
    team, clue, said = found.groups()
    number = int(said) if said and said.isdecimal() else said and "unlimited"
    return {"team": team, "clue": clue, "number": number}
