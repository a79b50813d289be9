"""From one face of a Duet key and the play so far, to the other face."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from ...engine.board import Board, BoardError, Key
from ...engine.edition import DUET, Role
from ...engine.faces import other_face_chances
from ...engine.play.game_file import MOST_TURNS, Tile
from ...engine.two_faces import most_covers
from ...errors import KeyspotterError
from ...seam.arrays import Floats

Picks = Annotated[list[Tile] | None, Field(max_length=DUET.tiles, examples=[[]])]


class FaceChances(BaseModel):
    agent: float
    bystander: float
    assassin: float


class DuetOdds(BaseModel):
    chances: list[FaceChances] = Field(description="For each tile, on the other face. They are exact.")


class DuetRequest(BaseModel):
    key: str = Field(max_length=1000, description="Your face.", examples=["GNNGA/NGNNG/NAGNN/GNNGN/NGAGN"])
    board: str | None = Field(
        default=None, max_length=1000, description="The covered tiles.", examples=[None]
    )
    my_picks: Picks = Field(
        default=None, description="The tiles that you picked. An uncovered one has your token."
    )
    partner_picks: Picks = Field(default=None, description="The same for your partner.")

    def answer(self) -> DuetOdds:
        return duet_odds(
            self.key, self.board, my_picks=self.my_picks or (), partner_picks=self.partner_picks or ()
        )


@dataclass(frozen=True)
class DuetPlay:
    """A game of Duet so far, as one player knows it."""

    key: Key | None
    board: Board
    shown: dict[int, Role]
    """Of the other face."""
    missed: list[int]
    """The uncovered tiles that the partner may no longer pick."""
    turns: int

    @property
    def agents(self) -> int:
        return most_covers(DUET, "agent") - self.board.count("agent")


def duet_odds(
    key: Board | str,
    board: Board | str | None = None,
    *,
    my_picks: Sequence[int] = (),
    partner_picks: Sequence[int] = (),
) -> DuetOdds:
    """The exact chances for each tile on your partner's face, from your own `key` and the covers.

    A cover does not say who picked it, and a token is no cover. `my_picks` and `partner_picks` add that.

    >>> duet_odds("GNNGA/NGNNG/NAGNN/GNNGN/NGAGN").chances[4].assassin
    0.3333333333333333
    """
    face = Key.parse(str(key), DUET)
    chances = other_face_chances(face, check_duet(face, board, my_picks, partner_picks).shown)
    return DuetOdds(chances=face_chances(chances))


def face_chances(chances: Floats) -> list[FaceChances]:
    return [FaceChances(**dict(zip(DUET.roles, row, strict=True))) for row in chances.tolist()]


def check_duet(
    key: Board | str | None,
    board: Board | str | None,
    my_picks: Sequence[int] = (),
    partner_picks: Sequence[int] = (),
    turns: int | None = None,
) -> DuetPlay:
    face = None if key is None else Key.parse(str(key), DUET)
    table = Board.parse(str(board), DUET) if board else Board(edition=DUET)
    if faults := table.faults():
        count, role, limit = faults[0].count, faults[0].role, faults[0].limit
        raise BoardError(f"{count} tiles are {role}, but a game has at most {limit}. Check the board.")
    if turns is not None and not 0 <= turns <= MOST_TURNS:
        raise KeyspotterError(f"Give the turns that are left, such as {DUET.turn_limits[0]}, not {turns}.")
    check_tiles([*my_picks, *partner_picks])
    states = table.states
    for tile in partner_picks:
        # My face judged it, unless I picked it afterwards and it was an agent or an assassin on theirs.
        if face and face.states[tile] not in ("bystander", states[tile]):
            raise BoardError(
                f"Your partner picked {DUET.place(tile)}, which is {face.states[tile]} on your face but "
                f"{states[tile]} on the board. Correct the tile, or turn your key the way that it lies."
            )
    both = set(my_picks) & set(partner_picks)
    shown: dict[int, Role | None] = {
        tile: _role_shown(tile, table, face, my_picks, both) for tile in range(DUET.tiles)
    }
    return DuetPlay(
        key=face,
        board=table,
        shown={tile: role for tile, role in shown.items() if role},
        missed=[tile for tile in partner_picks if tile in table.hidden],
        turns=DUET.turn_limits[0] if turns is None else turns,
    )


def check_tiles(tiles: Sequence[int]) -> None:
    if strays := set(tiles) - set(range(DUET.tiles)):
        raise KeyspotterError(f"There is no tile {min(strays)}. Number them from 0 to {DUET.tiles - 1}.")


def _role_shown(
    tile: int, board: Board, key: Key | None, my_picks: Sequence[int], both: set[int]
) -> Role | None:
    """What a tile's cover or token proves of the other face."""
    if tile in board.hidden:
        return "bystander" if tile in my_picks else None
    role = DUET.roles[board.roles[tile]]
    own = key.states[tile] if key else role
    if own == role != "bystander" and tile in both:
        return "bystander"  # I missed it, and then my partner picked it.
    return role if tile in my_picks or role == "bystander" or own != role else None
