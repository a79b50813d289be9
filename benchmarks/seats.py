"""Plays whole games with Keyspotter in a seat, beside partners that share no source with it.

python benchmarks/seats.py ../shared/words/base-game-words.txt runs/judge.npz
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, stdev
from typing import Annotated, get_args

import numpy as np
import typer
from clues_games import LOSS_TURNS, Judge, nearest_neighbour, play
from keyspotter.assistant.clues.history import EarlierClue
from keyspotter.assistant.clues.requests import CluesRequest, GuessRequest
from keyspotter.assistant.games.computer import choose_clue, choose_pick
from keyspotter.assistant.games.knowledge import spymasters_question
from keyspotter.assistant.games.new_game import new_game
from keyspotter.engine.board import Board, Key
from keyspotter.engine.edition import DUET, Side
from keyspotter.engine.play.game_file import GameFile, Pick, Strength, Turn
from keyspotter.engine.play.referee import Referee
from keyspotter.engine.play.rules import follow

STRENGTHS: tuple[Strength, ...] = get_args(Strength)
DuetGiver = Callable[[Referee, Side], tuple[str, int]]
_MARGIN = 0.1
"""By which the judge's own clues stand above the nearest wrong word."""


def main(
    cards: Path,
    judge: Path,
    games: int = 200,
    seed: int = 0,
    parts: Annotated[
        str, typer.Option(help="Any of spymaster, guesser and duet.")
    ] = "spymaster,guesser,duet",
    baseline: Annotated[bool, typer.Option(help="In Duet, also the weaker spymasters.")] = True,
) -> None:
    """CARDS lists the words to deal. Tune only on other seeds than the one reported."""
    words, partner = cards.read_text("utf-8"), Judge(judge)

    def deals(edition: str) -> list[GameFile]:
        return [new_game(edition, word_list=words, seed=seed * games + at).game for at in range(games)]

    for strength in STRENGTHS if "spymaster" in parts else ():
        _print_turns(
            f"Spymaster, {strength}", [_cluing(strength, partner, game) for game in deals("classic")]
        )
    for strength in STRENGTHS if "guesser" in parts else ():
        _print_turns(
            f"Guesser, {strength}", [_guessing(strength, partner, game) for game in deals("classic")]
        )
    givers: dict[str, DuetGiver] = {"expert": partial(_our_duet_clue, "expert")}
    if baseline:
        givers |= {"regular": partial(_our_duet_clue, "regular"), "nearest neighbour": _nearest_duet_clue}
    for name, giver in givers.items() if "duet" in parts else ():
        ends = [_duet(giver, partner, game) for game in deals("duet")]
        won = mean(bool(end.winner) for end in ends)
        assassin = mean(bool(end.fatal and end.fatal.role == "assassin") for end in ends)
        error = 1.96 * (won * (1 - won) / games) ** 0.5
        blind = mean(
            bool(end.fatal and end.fatal.role == "assassin" and not end.game.turns[-1].clue) for end in ends
        )
        print(f"Duet, {name}: won {won:.1%} (±{error:.1%}), assassin {assassin:.1%}", end=", ")
        print(f"of which {blind:.1%} in sudden death", flush=True)


def _print_turns(name: str, turns: list[int]) -> None:
    error, lost = 1.96 * stdev(turns) / len(turns) ** 0.5, mean(count >= LOSS_TURNS for count in turns)
    print(f"{name}: {mean(turns):.2f} turns (±{error:.2f}), a loss counting 25; lost {lost:.1%}", flush=True)


def _lower(game: GameFile) -> list[str]:
    return [game.name(tile).lower() for tile in range(len(game.words))]


def _cluing(strength: Strength, judge: Judge, game: GameFile) -> int:
    """One team finds its words while the other never moves. The judge forgets, so no history is given."""
    said: list[str] = []

    def give(words: list[str], key: Key, board: Board) -> tuple[str, int]:
        clue = choose_clue(
            CluesRequest(words=list(words), key=str(key), team=key.start, board=str(board)), strength
        )
        said.append(clue.word)
        return clue.word.lower(), clue.number

    played = play(give, judge, _lower(game), Key.parse(game.key or ""))
    return len(said) if played.ending == "won" else LOSS_TURNS


def _guessing(strength: Strength, judge: Judge, game: GameFile) -> int:
    """The same game, with the judge's vectors giving the clues."""
    words, key, board = _lower(game), Key.parse(game.key or ""), Board()
    history: list[EarlierClue] = []
    while len(history) < LOSS_TURNS:
        clue, number = _judges_clue(judge, words, key, board, [turn.clue for turn in history])
        for right in range(number + 1):
            fields = {
                "words": words,
                "board": str(board),
                "team": key.start,
                "start": key.start,
                "deck": "none",
            }
            question = GuessRequest(clue=clue, number=number, history=history, picked=right, **fields)
            if not (choice := choose_pick(question, strength)):
                break
            board = board.with_tile(choice.tile, role := key.states[choice.tile])
            if role != "bystander" and board.count(role) == key.count(role):
                return len(history) + 1 if role == key.start else LOSS_TURNS
            if role != key.start:
                break
        history.append(EarlierClue(team=key.start, clue=clue, number=number))
    return LOSS_TURNS


def _judges_clue(judge: Judge, words: list[str], key: Key, board: Board, said: list[str]) -> tuple[str, int]:
    clues, visible = list(judge.vectors), [words[tile] for tile in board.hidden]
    closeness = judge.matrix @ np.array([judge.vectors[word] for word in visible]).T
    mine = np.array([key.states[tile] == key.start for tile in board.hidden])
    leads = closeness[:, mine] - closeness[:, ~mine].max(axis=1, keepdims=True)
    counts = (leads > _MARGIN).sum(axis=1)
    order = np.argsort(-(counts + np.where(leads > _MARGIN, leads, 0).sum(axis=1) / 9))
    best = next(at for at in order if clues[at] not in said and not judge.is_illegal(clues[at], visible))
    return clues[best], max(1, int(counts[best]))


def _duet(giver: DuetGiver, judge: Judge, game: GameFile) -> Referee:
    """The judge picks as many as the number says. In sudden death it goes by the nearest of all the clues."""
    words, referee = _lower(game), follow(game)
    while (side := referee.side) and not referee.is_over:
        if referee.turns_left and not referee.open:
            clue, number = giver(referee, side)
            referee = follow(referee.game.with_turn(Turn(side=side, clue=clue, number=number)))
        turn = referee.open if referee.turns_left else None
        if turn and len(turn.picks) == turn.number:
            referee = follow(referee.game.with_last(turn.changed(stopped=True)))
            continue
        heard = [
            each.clue for each in ([turn] if turn else referee.game.turns) if each.side == side and each.clue
        ]
        tiles = [tile for tile in range(DUET.tiles) if referee.may_pick(tile, side)]
        tile = max(tiles, key=lambda tile: max(judge.closeness(clue, words[tile]) for clue in heard))
        referee = follow(referee.with_pick(side, Pick(tile=tile, role=referee.role_of(tile, side))))
    return referee


def _our_duet_clue(strength: Strength, referee: Referee, side: Side) -> tuple[str, int]:
    clue = choose_clue(spymasters_question(referee, side), strength)
    return clue.word.lower(), clue.number


def _nearest_duet_clue(referee: Referee, side: Side) -> tuple[str, int]:
    """As for the base game. A word that the partner may not pick is no rival, though it is still in view."""
    board = referee.board
    for tile in referee.shown[side]:
        board = board.with_tile(tile, "bystander")
    return nearest_neighbour(_lower(referee.game), referee.keys[side], board, "agent")


if __name__ == "__main__":
    typer.run(main)
