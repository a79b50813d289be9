"""Has a judge who has not seen the key guess at the top clue of fresh positions, and then rate it.

python benchmarks/clues_blind.py give ../shared/words RECORD.json [--duet] [--language de] --seed N
python benchmarks/clues_blind.py sheets ../shared/words RECORD.json FOLDER
python benchmarks/clues_blind.py keep RECORD.json PICKS.txt VERDICTS.txt
python benchmarks/clues_blind.py score benchmarks/blind/*.json
"""

import json
import random
import re
from pathlib import Path
from statistics import mean
from typing import Any

import typer
from clues_languages import ROLES, word_lists
from keyspotter.assistant.clues.clue_results import Clue
from keyspotter.assistant.clues.clues import suggest_clues
from keyspotter.assistant.games.computer import choose_clue
from keyspotter.assistant.games.knowledge import spymasters_question
from keyspotter.assistant.games.new_game import new_game
from keyspotter.clues.language.catalogue import ENGLISH, NAMES
from keyspotter.clues.language.spelling import plain
from keyspotter.engine.edition import DUET
from keyspotter.engine.play.game_file import Pick, Turn
from keyspotter.engine.play.referee import Referee
from keyspotter.engine.play.rules import follow

app = typer.Typer(add_completion=False)

_VERSION = 2
_RECOVERED = 0.9
"""The share of targets that a partner finds on the way to a Duet position. A gamble has its own chance."""
_ROLE_NAMES = {"R": "Yours", "G": "Your agents", "B": "The other team's", "N": "Bystanders", "A": "Assassin"}
_GUESSING = (
    "You are guessing in Codenames. For each clue, pick exactly as many of its board's words as its number "
    "says, as a good player would. Answer one line a board, as `7: WAVE, SHIP`."
)
_RATING = (
    "You are a good Codenames spymaster. Each board now shows how the game stands, the key, a clue, and the "
    "words that it was meant for. Would you be happy to give that clue, with that number? Answer one line a "
    "board, as `7: yes` or `7: no`, with a few words of reason after it."
)

Board = dict[str, Any]


def deals(words: Path, language: str, seed: int, count: int) -> list[list[str]]:
    dice, cards = random.Random(seed), word_lists(words)[NAMES[language]]
    return [dice.sample(cards, len(ROLES)) for _ in range(count)]


@app.command()
def give(
    words: Path, record: Path, seed: int = 0, boards: int = 40, language: str = ENGLISH, duet: bool = False
) -> None:
    """Records the top clue of each opening, or in Duet of each turn in rotation."""
    dice, dealt = random.Random(seed + 1), deals(words, language, seed, boards)
    given = [
        _duet_stage(cards, at % DUET.turn_limits[0], dice) if duet else _opening(cards, dice)
        for at, cards in enumerate(dealt)
    ]
    _write(record, {"version": _VERSION, "language": language, "seed": seed, "boards": given})


def _opening(cards: list[str], dice: random.Random) -> Board:
    key = "".join(dice.sample(ROLES, len(ROLES)))
    return _board(suggest_clues(cards, key, "red", language_model=False).clues[0], key, "You move first.")


def _duet_stage(cards: list[str], turns_played: int, dice: random.Random) -> Board:
    """The last turn instead, if the game does not get that far."""
    referee, board = follow(new_game("duet", words=cards, seed=dice.randrange(2**31)).game), {}
    while len(referee.game.turns) <= turns_played and (side := referee.side) and not referee.is_over:
        clue = choose_clue(spymasters_question(referee, side), "expert")
        letters = str(referee.keys[side]).replace("/", "")
        key = "".join(letter if referee.may_pick(tile, side) else "." for tile, letter in enumerate(letters))
        left = f"{referee.left['agent']} agents are left on both faces"
        stage = f"Duet: {left}, and {referee.turns_left} turns with this one."
        board, referee = _board(clue, key, stage), _guessed_at(referee, clue, dice)
    return board


def _guessed_at(referee: Referee, clue: Clue, dice: random.Random) -> Referee:
    side = referee.side or DUET.sides[0]
    referee = follow(referee.game.with_turn(Turn(side=side, clue=clue.word, number=clue.number)))
    for word, chance in zip(clue.targets, clue.chances, strict=True):
        is_found = dice.random() < (chance if clue.gamble and chance < 0.5 else _RECOVERED)
        wrong = [
            tile
            for tile in range(DUET.tiles)
            if referee.may_pick(tile, side) and referee.role_of(tile, side) == "bystander"
        ]
        tile = referee.game.words.index(word) if is_found else dice.choice(wrong)
        referee = follow(referee.with_pick(side, Pick(tile=tile, role=referee.role_of(tile, side))))
        if not is_found:
            break
    return follow(referee.game.with_last(referee.open.changed(stopped=True))) if referee.open else referee


def _board(clue: Clue, key: str, stage: str) -> Board:
    return {"clue": clue.word, "targets": clue.targets, "gamble": clue.gamble, "key": key, "stage": stage}


@app.command()
def sheets(words: Path, record: Path, folder: Path) -> None:
    """Writes the two sheets. The judge must answer the first before seeing the second, or the record."""
    kept = _read(record)
    guessing, rating = [_GUESSING], [_RATING]
    dealt = deals(words, kept["language"], kept["seed"], len(kept["boards"]))
    for at, (cards, board) in enumerate(zip(dealt, kept["boards"], strict=True), 1):
        title = f"{at}. {board['clue']} {len(board['targets'])}"
        roles = {card: role for card, role in zip(cards, board["key"], strict=True) if role in _ROLE_NAMES}
        guessing.append(f"{title}\n{', '.join(roles)}")
        by_role = (
            f"{name}: {', '.join(card for card, role in roles.items() if role == letter)}"
            for letter, name in _ROLE_NAMES.items()
            if letter in roles.values()
        )
        rating.append("\n".join([f"{title}, for {', '.join(board['targets'])}", board["stage"], *by_role]))
    folder.mkdir(parents=True, exist_ok=True)
    for name, parts in (("1-guess.txt", guessing), ("2-rate.txt", rating)):
        (folder / name).write_text("\n\n".join(parts) + "\n", "utf-8")


@app.command()
def keep(record: Path, picks: Path, verdicts: Path) -> None:
    """Adds the judge's answers to the record."""
    kept = _read(record)
    count = len(kept["boards"])
    answers = zip(kept["boards"], _answers(picks, count), _answers(verdicts, count), strict=True)
    for at, (board, picked, verdict) in enumerate(answers, 1):
        words = list(dict.fromkeys(word.strip() for word in picked.split(",")))
        if len(words) != len(board["targets"]) or not (said := re.match(r"(yes|no)\b\W*(.*)", verdict, re.I)):
            raise typer.BadParameter(f"Board {at} needs {len(board['targets'])} picks, and a yes or a no.")
        board.update(picks=words, would_give=said[1].lower() == "yes", reason=said[2])
    _write(record, kept | {"answers": "model-labelled"})


@app.command()
def score(records: list[Path]) -> None:
    for record in records:
        boards = _read(record)["boards"]
        line = f"{record.stem}: mean number {mean(len(board['targets']) for board in boards):.2f}"
        line += f", {sum(board['gamble'] for board in boards)} gambles"
        if all("picks" in board for board in boards):
            found = [
                plain(word) in map(plain, board["picks"]) for board in boards for word in board["targets"]
            ]
            given = [board["would_give"] for board in boards]
            line += f", {sum(found)} of {len(found)} targets recovered ({mean(found):.1%})"
            line += f", would give {sum(given)} of {len(given)} ({mean(given):.1%})"
        print(line)


def _answers(path: Path, count: int) -> list[str]:
    lines = {
        int(at): text.strip() for at, text in re.findall(r"^(\d+)[:.] *(.*)$", path.read_text("utf-8"), re.M)
    }
    if missing := [at for at in range(1, count + 1) if at not in lines]:
        raise typer.BadParameter(f"{path} has no line for board {missing[0]}.")
    return [lines[at] for at in range(1, count + 1)]


def _read(record: Path) -> dict[str, Any]:
    return json.loads(record.read_text("utf-8"))


def _write(record: Path, kept: dict[str, Any]) -> None:
    record.parent.mkdir(parents=True, exist_ok=True)
    a_board_a_line = json.dumps(kept, ensure_ascii=False).replace('{"clue"', '\n{"clue"')
    record.write_text(a_board_a_line + "\n", "utf-8")


if __name__ == "__main__":
    app()
