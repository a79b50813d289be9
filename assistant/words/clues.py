"""From the words and the key to clues."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ...clues.errors import BadWordsError
from ...clues.language.rules import objection
from ...clues.model.loader import LOADER
from ...clues.spymaster.adviser import Advice, advise
from ...clues.spymaster.search import Rated, Spymaster
from ...clues.spymaster.table import Owner, Table
from ...engine.board import Board, BoardError, Key
from ...engine.race import USUAL, Strategy
from ...errors import KeyspotterError
from ...seam.assets import Progress
from ...seam.chat import Endpoint
from ..common.problems import Notice
from .word_list import check_words, parse_words, tidy_word
from .word_model import check_clue, language_notices

_CLUES_SHOWN = 5


class DrawnWord(BaseModel):
    word: str
    role: Owner
    chance: float = Field(description="That it is among the guessers' first `number` picks.")


class Clue(BaseModel):
    word: str
    number: int
    targets: list[str] = Field(description="Likeliest first.")
    chances: list[float] = Field(description="For each target, that it is among the first `number` picks.")
    win_chance: float = Field(description="The chance to win the game after giving this clue.")
    danger: DrawnWord = Field(description="The wrong word that costs the most chance to win.")
    assassin_risk: float = Field(description="The chance that the turn ends on the assassin.")
    explanation: str
    source: Literal["local", "language_model", "player"]


class Clues(BaseModel):
    clues: list[Clue] = Field(description="The best clues now, best first. With `targets`, clues for those.")
    groups: list[Clue] = Field(description="All my words, in groups. With `targets`, that group's best clue.")
    warnings: list[Notice]


class TriedClue(BaseModel):
    """What a player's own clue would do."""

    clue: Clue
    legal: bool
    objection: str | None = Field(description="Why the rules forbid it.")
    ranking: list[DrawnWord] = Field(description="Every uncovered word, likeliest first.")
    warnings: list[Notice]


def suggest_clues(
    words: Sequence[str | None] | str,
    key: Board | str,
    team: str,
    *,
    board: Board | str | None = None,
    targets: Sequence[str] = (),
    exclude: Sequence[str] = (),
    accuracy: float | None = None,
    language_model: bool = True,
    progress: Progress | None = None,
) -> Clues:
    """The best clues for `team`. `board` shows the covered tiles, whose words may be None.

    `targets` asks for clues for exactly those words, and `exclude` lists clues not to give. `accuracy` is
    how well both teams guess on later turns. `language_model=False` leaves a configured one unasked.
    """
    table = _table(words, key, team, board, accuracy)
    aimed = _places(targets, table)
    spymaster = Spymaster(LOADER.load(progress), table, exclude)
    local = spymaster.for_targets(aimed, _CLUES_SHOWN) if aimed else spymaster.best(_CLUES_SHOWN)
    endpoint = Endpoint.configured() if language_model else None
    advice = advise(endpoint, spymaster, aimed) if endpoint else Advice()
    advised = [_clue(rated, table, "language_model") for rated in advice.clues]
    taken = [clue.word for clue in advised]
    clues = _best_first(advised + [_clue(rated, table) for rated in local if rated.word not in taken])
    if aimed:
        groups = advised or clues[:1]
    else:
        left = [at for at in table.mine if not any(at in rated.targets for rated in advice.clues)]
        rest = spymaster.groups(left, taken) if left else []
        groups = _best_first(advised + [_clue(rated, table) for rated in rest])
    warnings = language_notices(table.words, spymaster.model.lexicon)
    if advice.problems:
        instead = "Local clues fill in." if advised else "These are the local clues."
        warnings.append(Notice(code="language_model_failed", message=" ".join([*advice.problems, instead])))
    return Clues(clues=clues[:_CLUES_SHOWN], groups=groups, warnings=warnings)


def try_clue(
    clue: str,
    words: Sequence[str | None] | str,
    key: Board | str,
    team: str,
    *,
    number: int | None = None,
    board: Board | str | None = None,
    targets: Sequence[str] = (),
    accuracy: float | None = None,
    progress: Progress | None = None,
) -> TriedClue:
    """Rate a clue, legal or not, for `targets`, or for `number` words, or at its best number."""
    clue, table = check_clue(clue), _table(words, key, team, board, accuracy)
    aimed = _places(targets, table)
    if number is not None and not 1 <= number <= len(table.mine):
        raise KeyspotterError(f"Give a number from 1 to {len(table.mine)}, the words you have left.")
    if aimed and number not in (None, len(aimed)):
        raise KeyspotterError(f"The number is {number}, but there are {len(aimed)} targets. Give just one.")
    model = LOADER.load(progress)
    rated = Spymaster(model, table).rate(clue, aimed, number)
    fault = objection(clue, table.words, model.lexicon)
    ranking = [_drawn(rated, table, at) for at in range(len(table.words))]
    return TriedClue(
        clue=_clue(rated, table, "player"),
        legal=fault is None,
        objection=fault,
        ranking=sorted(ranking, key=lambda drawn: -drawn.chance),
        warnings=language_notices(table.words, model.lexicon, clue),
    )


def _table(
    words: Sequence[str | None] | str,
    key: Board | str,
    team: str,
    board: Board | str | None,
    accuracy: float | None,
) -> Table:
    colours = Key.parse(str(key)).states
    shown = Board.parse(str(board)) if board else Board()
    edition = shown.edition
    mine = edition.parse_team(team)
    cards = check_words(parse_words(words) if isinstance(words, str) else words, blanks=shown.covered)
    for tile in shown.covered:
        if shown.states[tile] != colours[tile]:
            raise BoardError(
                f"{edition.place(tile)} is {shown.states[tile]} on the board but {colours[tile]} in the key. "
                "Correct the tile, or turn the key the way that the table faces."
            )
    left = [colours[tile] for tile in shown.hidden]
    if "assassin" not in left:
        raise BoardError("The assassin is covered, so the game is over. Start a new game, or uncover it.")
    if winner := next((name for name in edition.teams if name not in left), None):
        raise BoardError(f"Every {winner} word is covered, so the game is over. Start a new game.")
    roles: dict[str, Owner] = {
        mine: "mine",
        edition.opponent(mine): "theirs",
        "bystander": "bystander",
        "assassin": "assassin",
    }
    strategy = USUAL if accuracy is None else Strategy((accuracy,))
    return Table(
        tuple(cards[tile] for tile in shown.hidden), tuple(roles[colour] for colour in left), strategy
    )


def _places(targets: Sequence[str], table: Table) -> list[int]:
    mine = {table.words[at]: at for at in table.mine}
    names = list(dict.fromkeys(map(tidy_word, targets)))
    if strays := [name[:40] for name in names if name not in mine]:
        raise BadWordsError(
            f"{strays[0] or 'A blank'} is not one of your uncovered words. Choose among: {', '.join(mine)}."
        )
    return [mine[name] for name in names]


def _clue(rated: Rated, table: Table, source: Literal["local", "language_model", "player"] = "local") -> Clue:
    return Clue(
        word=rated.word,
        number=len(rated.targets),
        targets=[table.words[at] for at in rated.targets],
        chances=[rated.chances[at] for at in rated.targets],
        win_chance=rated.win_chance,
        danger=_drawn(rated, table, rated.danger),
        assassin_risk=rated.endings[table.assassin],
        explanation=rated.explanation,
        source=source,
    )


def _drawn(rated: Rated, table: Table, at: int) -> DrawnWord:
    return DrawnWord(word=table.words[at], role=table.roles[at], chance=rated.chances[at])


def _best_first(clues: list[Clue]) -> list[Clue]:
    return sorted(clues, key=lambda clue: -clue.win_chance)
