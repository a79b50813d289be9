"""Setting a game up: its words, its key and its seats."""

from collections.abc import Sequence

import numpy as np

from ...clues.errors import BadWordsError
from ...clues.language.catalogue import ENGLISH, NAMES
from ...clues.language.dictionary import nouns_of
from ...clues.language.spelling import capitals
from ...clues.model.loader import LOADER
from ...engine.board import Board, Key
from ...engine.dealing import random_key
from ...engine.edition import Edition, Side, named_edition
from ...engine.faces import random_other_face
from ...engine.play.game_file import GameFile
from ...engine.play.rules import follow
from ...engine.wording import chosen
from ...errors import KeyspotterError
from ...seam.assets import shipped_data
from ..clues.languages import board_language, check_language, reading_notices
from ..clues.word_list import MOST_LIST_CHARACTERS, cards_of, distinct_words, read_words
from ..decks.deal import fresh_dice
from .computer import PLAYERS, playable
from .files import open_game
from .position import Position, position_of


def new_game(
    edition: str = "classic",
    *,
    words: Sequence[str | None] | str | None = None,
    word_list: Sequence[str] | str | None = None,
    key: Board | str | None = None,
    other_key: Board | str | None = None,
    clues_for: Sequence[str] = (),
    guesses_for: Sequence[str] = (),
    strength: str = "expert",
    start: str | None = None,
    turns: int | None = None,
    seed: int | None = None,
    language: str | None = None,
) -> Position:
    """A game with the 25 `words` of a real table, or with 25 dealt from `word_list` or from our own nouns.

    Without a `key`, one is dealt. Keyspotter gives the clues of the sides in `clues_for`, and guesses at
    those of the sides in `guesses_for`. Duet's sides are me and partner, and it alone takes `other_key`,
    `start` and `turns`. The same `seed` deals the same game. `language` is that of our nouns, or of words
    whose language is not to be told from them.
    """
    rules, dice, language = named_edition(edition), fresh_dice(seed), check_language(language)
    if words is not None and word_list is not None:
        raise KeyspotterError("Give either the table's words or a list to deal from, not both.")
    cards = (
        _dealt_words(word_list, language, rules, dice)
        if words is None
        else read_words(words, rules.tiles, range(rules.tiles), language)
    )
    face = Key.parse(str(key), rules) if key else random_key(dice, rules)
    game = GameFile(
        edition=rules.name,
        words=tuple(card or None for card in cards),
        language=language,
        key=str(face),
        dealt=not key,
        clues_for=_sides(clues_for, rules),
        guesses_for=_sides(guesses_for, rules),
        strength=chosen("strength", strength, PLAYERS),
    )
    if rules.pairs:
        # With Keyspotter as the partner, any back that fits is as good as the card's own.
        back = other_key or (random_other_face(dice, face) if game.has_computer or not key else None)
        game = game.changed(
            other_key=back and str(Key.parse(str(back), rules)),
            start=rules.parse_side(start) if start else rules.sides[game.has_computer],
            turn_limit=_turn_limit(turns, rules),
        )
    elif other_key or start or turns is not None:
        raise KeyspotterError("Only Duet has a second face, a choice of who starts, and a number of turns.")
    referee = follow(open_game(game))
    if not game.has_computer:
        return position_of(referee)
    interpreter = LOADER.interpreter(playable(board_language(cards, language)))
    return position_of(referee, reading_notices(cards, interpreter.language))


def _own_nouns(language: str) -> list[str]:
    if language not in NAMES:
        raise BadWordsError(
            f"Keyspotter has nouns in {', '.join(NAMES)}, and none in {language}. Give a list."
        )
    if language != ENGLISH:
        return [capitals(noun) for noun in nouns_of(language)]
    lines = shipped_data("nouns.txt").read_text("utf-8").upper().splitlines()
    return [line for line in lines if not line.startswith("#")]


def _dealt_words(
    word_list: Sequence[str] | str | None, language: str | None, rules: Edition, dice: np.random.Generator
) -> list[str]:
    if word_list is None:
        distinct = _own_nouns(language or ENGLISH)
    elif len(word_list) > MOST_LIST_CHARACTERS:
        raise BadWordsError(f"The list is over {MOST_LIST_CHARACTERS:,} characters. Give a shorter one.")
    else:
        distinct = distinct_words(cards_of(word_list, language))
    if len(distinct) < rules.tiles:
        raise BadWordsError(
            f"The list has {len(distinct)} different word{'s' * (len(distinct) != 1)} and needs at least "
            f"{rules.tiles}. Add more, with commas, semicolons or new lines between them."
        )
    return [distinct[at] for at in dice.permutation(len(distinct))[: rules.tiles]]


def _sides(names: Sequence[str], rules: Edition) -> tuple[Side, ...]:
    named = {rules.parse_side(name) for name in ([names] if isinstance(names, str) else names)}
    return tuple(side for side in rules.sides if side in named)


def _turn_limit(turns: int | None, rules: Edition) -> int:
    usual, most = rules.turn_limits
    if turns is not None and not 1 <= turns <= most:
        raise KeyspotterError(f"Give 1 to {most} turns, not {turns}. The usual game has {usual}.")
    return turns or usual
