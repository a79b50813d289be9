"""Duet: two sides find their agents together, each by its own face of the key, in a limited time."""

from collections.abc import Mapping

from ...seam.arrays import Floats
from ..board import BoardError, Key
from ..duet_race import PARTNERS, chance_to_finish
from ..edition import DUET, Role, Side
from ..faces import check_faces, other_face_chances
from ..race import Strategy
from .ending import agents_left, is_played_out
from .game_file import GameFileError, Pick, Turn
from .referee import MoveError, Referee

ME, PARTNER = DUET.sides


class DuetReferee(Referee):
    edition = DUET
    paces = (PARTNERS,)
    sides_here = (ME,)
    uses_deck = False
    past_the_number = "Go on, or end the turn."
    _missed: tuple[int, ...] = ()
    """A tile for each token laid."""

    @property
    def is_over(self) -> bool:
        return bool(self.fatal) or is_played_out(self.edition, self.board.count, self.start)

    @property
    def winner(self) -> Side | None:
        return ME if self.is_over and not self.fatal else None

    @property
    def left(self) -> dict[Role, int]:
        return agents_left(self.edition, self.board.count, self.start)

    @property
    def turns_left(self) -> int:
        limit = self.edition.turn_limits[0] if self.game.turn_limit is None else self.game.turn_limit
        return max(limit - self.turns_ended, 0)

    def chance(self, strategy: Strategy) -> float:
        return 0.0 if self.fatal else chance_to_finish(strategy, self.left["agent"], self.turns_left)

    def outcome(self) -> str:
        if not self.fatal:
            spare = self.turns_left
            return f"You won, with {spare or 'no'} turn{'s' * (spare != 1)} to spare."
        name = self.game.name(self.fatal.tile)
        if self.fatal.role == "assassin":
            return f"You lost: {name} was an assassin."
        return f"You lost in sudden death: {name} was a bystander."

    @property
    def is_decided(self) -> bool:
        return self.is_over

    def guessers(self, side: Side) -> Side:
        return self.edition.other_side(side)

    def team(self, side: Side) -> None:
        return None

    def as_seen_by(self, viewer: Side, side: Side) -> Side:
        return ME if side == viewer else PARTNER

    def key_of_guessers(self, side: Side) -> Key | None:
        return self.keys.get(self.guessers(side))

    def unseen_face(self) -> Floats:
        return other_face_chances(self.keys[ME], self.shown_of_partner())

    def shown_of_partner(self) -> dict[int, Role]:
        """What the play proves of that face. A pick of no known turn does if my face cannot explain it."""
        own, covers = self.keys[ME].states, self.board.states
        strays: dict[int, Role] = {
            tile: role
            for tile, role in self.shown[None].items()
            if own[tile] != role or covers[tile] == "bystander"
        }
        return strays | self.shown[PARTNER]

    def has_agents(self, side: Side) -> bool:
        key = self.keys.get(side)
        if side in self.game.no_agents:
            return False
        if key:
            return any(key.states[tile] == "agent" for tile in self.board.hidden)
        return bool(self.unseen_face()[self.board.hidden, 0].any())

    def _read_keys(self) -> Mapping[Side, Key]:
        if not self.game.key:
            raise GameFileError("A Duet game needs your face of the key. Snap it or tap it in.")
        faces = zip(self.edition.sides, (self.game.key, self.game.other_key), strict=True)
        keys: dict[Side, Key] = {side: Key.parse(face, self.edition) for side, face in faces if face}
        if PARTNER in keys:
            check_faces(keys[ME], keys[PARTNER])
        return keys

    def _starter(self) -> Side:
        return self.game.start or ME

    def _reveal(self, pick: Pick, side: Side | None) -> None:
        is_miss = pick.role == "bystander"
        if is_miss:
            self._missed += (pick.tile,)
        # A bystander is covered only by its second token.
        if not is_miss or self._missed.count(pick.tile) > 1:
            self.board = self.board.with_tile(pick.tile, pick.role)
        try:
            self.unseen_face()
        except BoardError as error:
            raise MoveError(f"{self.game.name(pick.tile)} cannot be {pick.role}. {error}") from None
        if is_miss and not side:  # Its token stands for a turn.
            self.turns_ended += 1
        elif pick.role == "assassin" or (is_miss and not self.turns_left):
            self.fatal = pick

    def _has_guesses(self, turn: Turn) -> bool:
        return bool(turn.side and self.has_agents(turn.side))

    def _next(self, side: Side) -> Side:
        other = self.edition.other_side(side)
        return other if self.has_agents(other) else side
