"""The base game: two teams race, by one key."""

from collections.abc import Mapping

from ..board import Key
from ..clue_worth import chance_after_turn
from ..edition import CLASSIC, Role, Side, Team
from ..race import USUAL, Strategy
from .ending import agents_left, is_played_out
from .game_file import Pick, Turn
from .referee import MoveError, Referee


class TeamReferee(Referee):
    edition = CLASSIC
    sides_here = CLASSIC.sides
    paces = (
        USUAL,
        *(Strategy((0.92, second, second**2, second**3)) for second in (0.05, 0.3, 0.55, 0.75, 0.9)),
    )

    @property
    def is_over(self) -> bool:
        return self._is_played_out or bool(self.said_winner)

    @property
    def winner(self) -> Side | None:
        return self.said_winner or self._shown_winner

    @property
    def _shown_winner(self) -> Side | None:
        if self.fatal:
            return self.loser and self.edition.other_side(self.loser)
        done: list[Team] = [team for team in self.edition.teams if not self.left[team]]
        return done[0] if len(done) == 1 else None

    @property
    def left(self) -> dict[Role, int]:
        return agents_left(self.edition, self.board.count, self.start)

    def chance(self, strategy: Strategy) -> float:
        first, second = self.edition.teams
        if self._is_played_out:
            return 0.5 if not self.winner else float(self.winner == first)
        mine, theirs, bystanders = map(self._hidden, (first, second, "bystander"))
        by_mover = {
            first: 1 - chance_after_turn(strategy, theirs, mine, bystanders),
            second: chance_after_turn(strategy, mine, theirs, bystanders),
        }
        return by_mover[self.edition.parse_team(self.side)] if self.side else sum(by_mover.values()) / 2

    def outcome(self) -> str:
        if not self.winner:
            return "The game is over, but its turns do not tell who won."
        winner, loser = self.winner.capitalize(), self.edition.other_side(self.winner)
        if self.fatal and self.loser != self.winner:
            return f"{winner} won: {loser} picked the assassin, {self.game.name(self.fatal.tile)}."
        how = "with all its agents found" if self._shown_winner == self.winner else "as the players said"
        return f"{winner} won, {how}."

    @property
    def _is_played_out(self) -> bool:
        return is_played_out(self.edition, self.board.count, self.start)

    def _hidden(self, role: Role) -> int:
        return self.edition.most(role, self.start) - self.board.count(role)

    def _read_keys(self) -> Mapping[Side, Key]:
        return dict.fromkeys(self.edition.teams, Key.parse(self.game.key)) if self.game.key else {}

    def _starter(self) -> Side | None:
        key = self.keys.get(self.edition.teams[0])
        return key.start if key else self.game.start

    def _reveal(self, pick: Pick, side: Side | None) -> None:
        if not self._hidden(pick.role):
            raise MoveError(
                f"{self.game.name(pick.tile)} is one {pick.role} card too many. Check the covers."
            )
        self.board = self.board.with_tile(pick.tile, pick.role)
        if pick.role == "assassin":
            self.fatal, self.loser = pick, side

    def _has_guesses(self, turn: Turn) -> bool:
        """The number and the bonus guess. With 0 or "unlimited" there is no limit."""
        return not (turn.number and isinstance(turn.number, int)) or len(turn.picks) <= turn.number
