"""Keyspotter in a seat. It sees a question from knowledge.py, and nothing else of the game."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from ...clues.errors import BadWordsError
from ...clues.model.loader import LOADER
from ...clues.spymaster.search import Spymaster
from ...clues.spymaster.style import STYLES, Style
from ...engine.play.game_file import Strength
from ...engine.race import Strategy
from ...engine.wording import percent
from ..clues.clue_results import Clue, rated_clue
from ..clues.guess import TileOdds
from ..clues.languages import cannot_play
from ..clues.requests import CluesRequest, GuessRequest


@dataclass(frozen=True)
class Player:
    style: Style
    remembers: bool
    """As a guesser, it uses the earlier clues."""
    plans: bool
    """It weighs when to stop. Otherwise it picks as many as the number says."""
    whim: float
    """The scale of the noise in its liking for each word."""


PLAYERS: dict[Strength, Player] = {
    "beginner": Player(replace(STYLES["careful"], margin=3.5, least_share=0.9), False, False, 0.2),
    "regular": Player(STYLES["careful"], False, True, 0),
    "expert": Player(STYLES["normal"], True, True, 0),
}


@dataclass(frozen=True)
class Choice:
    tile: int
    why: str


def playable(language: str | None) -> str:
    if not language:
        raise BadWordsError(cannot_play("it takes no seat").message)
    return language


def spymaster_for(
    question: CluesRequest, strength: Strength = "expert", pace: Strategy | None = None
) -> Spymaster:
    """`pace` is how all will play on later turns."""
    game = question.game()
    interpreter = LOADER.interpreter(playable(game.language))
    table = replace(game.remembered(interpreter), strategy=pace or game.table.strategy)
    return Spymaster(interpreter, table, style=PLAYERS[strength].style)


def choose_clue(question: CluesRequest, strength: Strength) -> Clue:
    spymaster = spymaster_for(question, strength)
    return rated_clue(spymaster.best(1)[0], spymaster.table)


def choose_pick(question: GuessRequest, strength: Strength) -> Choice | None:
    """The next pick, or None to stop."""
    player, cannot_stop = PLAYERS[strength], question.turns == 0
    if not (player.remembers or cannot_stop):
        question = question.model_copy(update={"history": []})
    answer = question.answer()
    tiles = answer.tiles or []
    if player.plans and answer.plan:
        chosen = next((odds for odds in tiles if [odds.tile] == answer.plan.picks[:1]), None)
    elif cannot_stop or question.picked < (answer.number or 1):
        chosen = _on_a_whim(tiles, player.whim, f"{question.clue} {question.board}")
    else:
        chosen = None
    return chosen and Choice(chosen.tile, _reason(chosen, tiles, answer.clue))


def _on_a_whim(tiles: list[TileOdds], whim: float, seed: str) -> TileOdds:
    """The same position always gets the same pick, so that taking a move back changes nothing."""
    noise = np.random.default_rng(zlib.crc32(seed.encode())).gumbel(0, whim, len(tiles))
    return tiles[int(np.argmax(np.log([odds.chance + 1e-9 for odds in tiles]) + noise))]


def _reason(chosen: TileOdds, tiles: list[TileOdds], clue: str) -> str:
    clues = f"{clue} and the earlier {chosen.earlier_clue}" if chosen.earlier_clue else clue
    reason = (
        f"Given {clues}, it looked {percent(chosen.chance)} right and {percent(chosen.assassin)} an assassin."
    )
    rival = next((odds for odds in tiles if odds is not chosen), None)
    return reason + (f" The best of the rest was {rival.word}, at {percent(rival.chance)}." if rival else "")
