"""Brings a Duet game up to date from a photo of the table, which shows no order and no token's side."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.board import Board, BoardError
from ...engine.edition import DUET, Role, Side
from ...engine.play.game_file import Pick
from ...engine.play.referee import MoveError, Referee
from ...engine.play.rules import follow
from ..common.problems import Notice
from ..common.wording import listed
from ..solving.duet import check_tiles
from ..words.word_list import check_words, tidy_word
from .files import GameSource, open_game
from .moves import picked
from .position import Position, position_of

ME, PARTNER = DUET.sides
_WORDS_THAT_TELL = 4
"""So many words on both the photo and the game tell whether they show one table."""


@dataclass(frozen=True)
class _Photo:
    board: Board
    tokens: frozenset[int]
    words: tuple[str, ...]

    def turned(self, turns: int) -> "_Photo":
        order = DUET.turn_order(turns)
        tokens = frozenset(order.index(tile) for tile in self.tokens)
        return _Photo(self.board.turned(turns), tokens, tuple(self.words[tile] for tile in order))


def catch_up(
    game: GameSource, board: Board | str, tokens: Sequence[int] = (), words: Sequence[str | None] = ()
) -> Position:
    """Adds the covers, tokens and words of a scan. A pick that could be either side's is left in `unsure`."""
    referee = follow(open_game(game))
    if referee.edition != DUET or referee.game.has_computer:
        raise MoveError(
            "A photo can add picks only to a Duet game between two people. Tap the cards instead."
        )
    check_tiles(tokens)
    read = tuple(tidy_word(word or "") for word in words) or ("",) * DUET.tiles
    if len(read) != DUET.tiles:
        raise BoardError(f"Give {DUET.tiles} words or none, with null for one that was not read.")
    photo = _facing(_Photo(Board.parse(str(board), DUET), frozenset(tokens), read), referee)
    referee = _with_words(referee, photo.words)

    news = _new_picks(referee, photo)
    sure: list[tuple[Side, Pick]] = [(sides[0], pick) for sides, pick in news if len(sides) == 1]
    # The turn in play goes on first, each miss ends a turn, and an assassin ends the game.
    sure.sort(key=lambda each: (each[1].role == "assassin", each[0] != referee.side, each[1].role != "agent"))
    for side, pick in sure:
        referee = referee if referee.is_over else follow(picked(referee, side, pick))
    unsure = [pick.tile for sides, pick in news if len(sides) > 1]
    return position_of(referee, [_report([pick.tile for _, pick in sure], referee)], unsure)


def _facing(photo: _Photo, referee: Referee) -> _Photo:
    """The photo, turned the way that agrees most with the game."""

    def agreement(way: _Photo) -> int:
        words = sum(word == known for word, known in zip(way.words, referee.game.words, strict=True))
        covers = sum(way.board.states[tile] == referee.board.states[tile] for tile in referee.board.covered)
        return words + covers + sum(bool(referee.tokens(tile)) for tile in way.tokens)

    best = max(map(photo.turned, DUET.symmetries), key=agreement)
    same = [
        word == known for word, known in zip(best.words, referee.game.words, strict=True) if word and known
    ]
    if len(same) >= _WORDS_THAT_TELL and sum(same) < len(same) / 2:
        raise BoardError("This photo has other words than the game. For another table, start a new game.")
    return best


def _with_words(referee: Referee, read: Sequence[str]) -> Referee:
    """A photo only fills gaps."""
    words = list(referee.game.words)
    for tile, word in enumerate(read):
        words[tile] = words[tile] or (word if word and word not in words else None)
    check_words(words, blanks=range(len(words)))
    return follow(referee.game.changed(words=tuple(words)))


def _new_picks(referee: Referee, photo: _Photo) -> list[tuple[list[Side], Pick]]:
    """Each pick that the game lacks, with the sides at whose clue it may have been made."""
    news: list[tuple[list[Side], Pick]] = []
    for tile in referee.board.hidden:
        open_to: list[Side] = [side for side in DUET.sides if referee.may_pick(tile, side)]
        if tile in photo.board.covered:
            role = DUET.roles[photo.board.roles[tile]]
        elif tile in photo.tokens and not referee.tokens(tile):
            role = "bystander"
        else:
            continue
        sides: list[Side] = [side for side in open_to if _may_be(referee, side, tile, role)]
        pick = Pick(tile=tile, role=role)
        if not sides:
            raise BoardError(
                f"The photo shows {referee.game.name(tile)} as {role}, which your key does not allow. "
                "Check which way the key lies, or tap the cards instead."
            )
        if role == "bystander" and tile in photo.board.covered:  # It has a token from each side.
            news.extend(([side], pick) for side in sides)
        else:
            news.append((sides, pick))
    return _settled(news, referee)


def _may_be(referee: Referee, side: Side, tile: int, role: Role) -> bool:
    return side not in referee.keys or referee.keys[side].states[tile] == role


def _settled(news: list[tuple[list[Side], Pick]], referee: Referee) -> list[tuple[list[Side], Pick]]:
    """What fits the clue in play belongs to it. Else an agent on my face is put down to my clue, which claims
    nothing about the other face."""
    turn = referee.open
    if turn and turn.clue and turn.side and all(turn.side in sides for sides, _ in news):
        misses = sum(pick.role != "agent" for _, pick in news)
        most = turn.number + 1 if isinstance(turn.number, int) else 0
        if misses <= 1 and len(turn.picks) + len(news) <= most:
            return [([turn.side], pick) for _, pick in news]
    return [([ME] if len(sides) > 1 and pick.role != "bystander" else sides, pick) for sides, pick in news]


def _report(tiles: Sequence[int], referee: Referee) -> Notice:
    names = [referee.game.name(tile) for tile in dict.fromkeys(tiles)]
    added = f"From the photo: {listed(names)}. A photo cannot count turns, so check those that are left."
    return Notice(code="photo_added", message=added if names else "The photo adds no sure pick.")
