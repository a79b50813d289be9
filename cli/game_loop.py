"""A game in the terminal: shows the table, reads each move, and saves after it."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..assistant.clues.languages import board_language
from ..assistant.clues.word_list import card_named
from ..assistant.games.files import save_game
from ..assistant.games.moves import play
from ..assistant.games.position import Position, side_name
from ..clues.language.catalogue import number_named
from ..engine.edition import EDITIONS
from ..engine.play.game_file import GameFile
from ..engine.race import MOST_AGENTS
from ..errors import KeyspotterError
from .board_view import print_words
from .output import console, print_problem, printable
from .words import print_language, print_warnings

_HELP = "Type a clue (ocean 2), a card (WAVE or B3), or /stop, /undo, /key, /quit."
_CLUE = re.compile(r"(.+?)[\s,:]+(\S+)")


def play_on(position: Position, file: Path) -> None:
    console.print(_HELP, style="dim", soft_wrap=True)
    print_language(board_language(position.game.words, position.game.language))
    print_warnings(position.warnings)
    save_game(position.game, file)
    while position.phase != "over":
        after = play(position.game, {"type": "computer"}) if position.computer_to_move else _ask(position)
        if not after:
            return console.print(
                printable(f"Saved in {file}. The same command goes on with it."), soft_wrap=True
            )
        save_game(after.game, file)
        _print_news(position.game, after.game)
        print_warnings(after.warnings)
        position = after
    console.print(printable(position.message), style="bold", soft_wrap=True)
    console.print(printable(f"For the review: keyspotter review {file}"), soft_wrap=True)


def _ask(position: Position) -> Position | None:
    """The position after a person's move. None if they leave."""
    _print_table(position, with_key=position.own_key == "always")
    while True:
        try:
            line = " ".join(console.input("> ").split())
        except (EOFError, KeyboardInterrupt):
            return None
        if line.lower() == "/quit":
            return None
        if line.lower() == "/key" and position.own_key != "never":
            _print_table(position, with_key=True)
            continue
        try:
            return play(position.game, _move(line, position))
        except KeyspotterError as error:
            print_problem(str(error))


def _move(line: str, position: Position) -> dict[str, Any]:
    if line.lower() in ("/stop", "/undo"):
        return {"type": line[1:].lower()}
    if line.lower() == "/key":
        raise KeyspotterError("Keyspotter gives all the clues, so the key stays hidden until the review.")
    edition, (card, _, role) = EDITIONS[position.game.edition], line.rpartition(" ")
    card, role = (card, role.lower()) if role.lower() in edition.roles and card else (line, None)
    if named := card_named(card, position.game.words):
        return {"type": "pick", "tile": position.game.words.index(named), "role": role}
    with suppress(KeyspotterError):
        return {"type": "pick", "tile": edition.parse_place(card), "role": role}
    if (found := _CLUE.fullmatch(line)) and (number := _number(found[2], position.game)) is not None:
        return {"type": "clue", "clue": found[1], "number": number}
    raise KeyspotterError(f"That is no card here, and no clue with a number. {_HELP}")


def _number(said: str, game: GameFile) -> int | str | None:
    if len(said) == 1 and said.isdecimal():
        return int(said)
    number = number_named(said, board_language(game.words, game.language))
    return "unlimited" if said == "∞" or (number or 0) > MOST_AGENTS else number


def _print_table(position: Position, with_key: bool) -> None:
    game = position.game
    marks = ["".join(" *" if side == "partner" else " +" for side in sides) for sides in position.tokens]
    labels = [game.name(tile) + mark for tile, mark in enumerate(marks)]
    print_words(labels, position.board, game.key if with_key else None, EDITIONS[game.edition])
    score = [
        f"{count} {role}{'s' * (role == 'agent' and count != 1)}" for role, count in position.left.items()
    ]
    turns = [] if position.turns_left is None else [f"{position.turns_left} turns"]
    tokens = " * You missed it. + Your partner did." * any(marks)
    clue = f" {_said(game, -1)}" if position.phase == "guess" and game.turns[-1].clue else ""
    console.print(printable(f"Left: {', '.join(score + turns)}.{tokens}"), soft_wrap=True)
    console.print(printable(position.message + clue), style="bold", soft_wrap=True)


def _print_news(before: GameFile, after: GameFile) -> None:
    if _length(after) <= _length(before):
        return
    turn = after.turns[-1]
    if turn.stopped:
        news = "The guessers stop."
    elif turn.picks:
        news = f"{after.name(turn.picks[-1].tile)} is {turn.picks[-1].role}."
    else:
        news = _said(after, -1)
    console.print(printable(news), soft_wrap=True)


def _said(game: GameFile, at: int) -> str:
    return f"{side_name(game.turns[at].side)}: {game.turns[at].said}"


def _length(game: GameFile) -> int:
    return sum(1 + len(turn.picks) + turn.stopped for turn in game.turns)
