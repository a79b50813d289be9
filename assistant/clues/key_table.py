"""The spymaster's table, from the words, the key and the game so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...clues.errors import BadWordsError
from ...clues.guesser.memory import Memory
from ...clues.model.interpreter import Interpreter
from ...clues.spymaster.duet_table import DuetTable
from ...clues.spymaster.table import Owner, Table
from ...engine.board import Board, BoardError, Key
from ...engine.duet_race import PARTNERS
from ...engine.edition import CLASSIC, DUET, Role, Side, Team, named_edition
from ...engine.faces import other_face_chances
from ...engine.race import BY_NUMBER, Strategy
from ...errors import KeyspotterError
from ..solving.duet import DuetPlay, check_duet
from .history import EarlierClue, History, Listener, check_history
from .languages import board_language, check_language
from .word_list import card_named, read_words, tidy_word


@dataclass(frozen=True)
class Game:
    """A request's game, checked before the word model is loaded."""

    cards: list[str]
    """All 25 words. A covered one may be empty."""
    board: Board
    start: Team | None
    side: Side
    history: list[EarlierClue]
    """The clues that bear on this key."""
    table: Table
    language: str | None
    """None if it cannot be played."""
    other_clues: Sequence[str] = ()

    def remembered(self, interpreter: Interpreter) -> Table:
        """The table, with what the earlier clues have left in the guessers' minds."""
        edition, memory = self.board.edition, None
        if self.history:
            listener = Listener(interpreter, self.cards, self.board, self.start, edition)
            own = edition.roles.index(edition.goal(self.side))
            memory = Memory.of(listener.recall(self.history), own, listener.left)
        earlier = (*(turn.clue for turn in self.history), *self.other_clues)
        return replace(self.table, memory=memory, earlier=earlier)

    def places(self, targets: Sequence[str]) -> list[int]:
        """Where these words of mine are in the table."""
        mine = {self.table.words[at]: at for at in self.table.mine}
        names = list(dict.fromkeys(card_named(name, self.cards) or tidy_word(name) for name in targets))
        if strays := [name[:40] for name in names if name not in mine]:
            raise BadWordsError(
                f"{strays[0] or 'A blank'} is not one of your uncovered words. "
                f"Choose among: {', '.join(mine)}."
            )
        return [mine[name] for name in names]


def spymasters_game(
    words: Sequence[str | None] | str,
    key: Board | str,
    team: str | None,
    board: Board | str | None,
    accuracy: float | None,
    history: History,
    edition: str,
    turns: int | None,
    partner_picks: Sequence[int],
    language: str | None,
) -> Game:
    language = check_language(language)
    if named_edition(edition) == DUET:
        return _duet_game(
            words, check_duet(key, board, (), partner_picks, turns), accuracy, history, language
        )
    whole = Key.parse(str(key))
    colours = whole.states
    shown = Board.parse(str(board)) if board else Board()
    if team is None:
        raise KeyspotterError(f"Say which team the clue is for: {' or '.join(CLASSIC.teams)}.")
    mine = CLASSIC.parse_team(team)
    cards = read_words(words, blanks=shown.covered, language=language)
    for tile in shown.covered:
        if shown.states[tile] != colours[tile]:
            raise BoardError(
                f"{CLASSIC.place(tile)} is {shown.states[tile]} on the board but {colours[tile]} in the key. "
                "Correct the tile, or turn the key the way that the table faces."
            )
    left = [colours[tile] for tile in shown.hidden]
    if "assassin" not in left:
        raise BoardError("The assassin is covered, so the game is over. Start a new game, or uncover it.")
    if winner := next((name for name in CLASSIC.teams if name not in left), None):
        raise BoardError(f"Every {winner} word is covered, so the game is over. Start a new game.")
    strategy = BY_NUMBER if accuracy is None else Strategy((accuracy,))
    table = Table(tuple(cards[tile] for tile in shown.hidden), _owners(whole, shown, mine), strategy)
    return Game(
        cards, shown, whole.start, mine, check_history(history), table, board_language(cards, language)
    )


def _duet_game(
    words: Sequence[str | None] | str,
    play: DuetPlay,
    accuracy: float | None,
    history: History,
    language: str | None,
) -> Game:
    me, board = DUET.sides[0], play.board
    cards = read_words(words, blanks=board.covered, language=language)
    if not play.key:
        raise BoardError("Clues need your face of the key. Give it as 25 letters: G, N and A.")
    other_face_chances(play.key, play.shown)  # Refuses covers that no key could have given.
    roles = _owners(play.key, board, "agent")
    if board.count("assassin"):
        raise BoardError("An assassin is covered, so the game is over. Start a new game, or uncover it.")
    if "mine" not in roles:
        raise BoardError("All your agents are covered, so your partner gives the rest of the clues.")
    if not play.turns:
        raise BoardError("No turns are left, so there are no more clues. Guess on, in sudden death.")
    table = DuetTable(
        tuple(cards[tile] for tile in board.hidden),
        roles,
        PARTNERS if accuracy is None else Strategy((accuracy,)),
        agents=play.agents,
        turns=play.turns,
        missed=tuple(board.hidden.index(tile) for tile in play.missed),
    )
    clues = check_history(history, DUET, me)
    mine, others = [one for one in clues if one.team == me], [one.clue for one in clues if one.team != me]
    return Game(cards, board, None, me, mine, table, board_language(cards, language), others)


def _owners(key: Key, board: Board, goal: Role) -> tuple[Owner, ...]:
    """Whose each uncovered word is."""
    owners: dict[str, Owner] = {goal: "mine", "bystander": "bystander", "assassin": "assassin"}
    return tuple(owners.get(key.states[tile], "theirs") for tile in board.hidden)
