"""Games to start tests from."""

from clues_support import KEY, WORDS
from keyspotter.assistant import play

FACE = "GGGGG/GGGGN/NNNNN/NNNNN/NNAAA"
"""Agents at tiles 0 to 8, bystanders at 9 to 21, assassins at 22 to 24."""
BACK = "GGGNN/NNNAG/GGGGN/NNNNN/NAGNA"
BLANK = {"format": "keyspotter-game", "version": 1}
CLASSIC_GAME = BLANK | {"words": WORDS, "key": KEY, "dealt": True}
DUET_GAME = BLANK | {"edition": "duet", "words": WORDS, "key": FACE, "other_key": BACK, "turn_limit": 9}
ONE_FACE = DUET_GAME | {"other_key": None}


def tiles_of(key, letter):
    return [tile for tile, cell in enumerate(key.replace("/", "")) if cell == letter]


def after(game, *moves):
    """A tile is a pick, "ocean 2" a clue, and a single word the type of a move."""
    position = play(game)
    for move in moves:
        if isinstance(move, int):
            move = {"type": "pick", "tile": move}
        elif isinstance(move, str):
            clue, _, number = move.rpartition(" ")
            move = {"type": "clue", "clue": clue, "number": int(number)} if clue else {"type": move}
        position = play(position.game, move)
    return position


def played_out(position):
    while position.computer_to_move:
        position = play(position.game, {"type": "computer"})
    return position
