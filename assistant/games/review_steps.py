"""The slow part of a review, in which the word model weighs the turns. It can be done a turn at a time."""

from ...clues.errors import BadWordsError
from ...clues.model.loader import LOADER
from ...engine.play.game_file import GameFile
from ...engine.race import Strategy
from ...engine.wording import listed
from ...errors import KeyspotterError, ModelUnavailableError
from ..clues.languages import board_language, cannot_play
from ..common.problems import Notice
from .review_facts import Facts
from .review_results import ReviewedTurn, ReviewStep
from .review_turn import weigh_clue, weigh_picks


def first_step(game: GameFile) -> ReviewStep | None:
    """None if there is nothing to weigh."""
    return ReviewStep() if any(game.words) and any(turn.side for turn in game.turns) else None


def weigh(
    game: GameFile, facts: list[Facts], turns: list[ReviewedTurn], pace: Strategy, step: ReviewStep | None
) -> tuple[ReviewStep | None, list[Notice]]:
    """Adds what the word model says of the step's turn, or of every turn. Returns all that it has found so
    far, if it could weigh any turn, and why anything is missing."""
    if step and step.turn >= len(turns):
        raise KeyspotterError("The game has no turn for this step. Send `next` as the last reply gave it.")
    if not first_step(game):
        message = "The game has no words, so its clues are not weighed."
        return None, [Notice(code="words_missing", message=message)] * any(turn.side for turn in turns)
    if obstacle := _obstacle(game):
        return None, [obstacle]

    done = step or ReviewStep()
    for _ in range(1 if step else len(turns)):
        done = _take(done, game, facts[done.turn], pace, turns[done.turn])
    skipped = listed([str(at + 1) for at in done.skipped])
    message = f"Some words are not known, so no clue is weighed for turn {skipped}."
    return done, [Notice(code="words_missing", message=message)] * bool(skipped)


def _obstacle(game: GameFile) -> Notice | None:
    if not (language := board_language(game.words, game.language)):
        return cannot_play("the clues are not weighed")
    try:
        LOADER.interpreter(language)
    except ModelUnavailableError as error:
        return Notice(code=error.code, message=f"The clues are not weighed. {error}")
    return None


def _take(
    step: ReviewStep, game: GameFile, facts: Facts, pace: Strategy, reviewed: ReviewedTurn
) -> ReviewStep:
    at, picks, done = step.turn, reviewed.picks, step.model_copy(deep=True)
    try:
        weigh_picks(game, at, facts, picks)
        weigh_clue(game, facts, pace, reviewed, done)
    except BadWordsError:
        done.skipped.append(at)
    done.risky += [(at, pick.tile) for pick in picks if pick.risky]
    done.chances += [(at, pick.tile, pick.chance) for pick in picks if pick.chance is not None]
    done.turn += 1
    return done
