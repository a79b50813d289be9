"""Play in other languages: against Hungarian players, and on boards dealt from players' own lists.

python benchmarks/clues_languages.py people ../shared/words
python benchmarks/clues_languages.py boards ../shared/words
"""

import json
import random
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import simplemma
import typer
from keyspotter.assistant.clues.clues import suggest_clues
from keyspotter.assistant.clues.guess import guess
from keyspotter.assistant.clues.languages import board_language
from keyspotter.clues.language.catalogue import ENGLISH, NAMES
from keyspotter.clues.language.rules import objection
from keyspotter.clues.language.spelling import plain
from keyspotter.clues.model.loader import LOADER
from keyspotter.engine.edition import CLASSIC

app = typer.Typer(add_completion=False)
ROLES = "R" * 9 + "B" * 8 + "N" * 7 + "A"
_TOLD_BOARDS = 500


def word_lists(words: Path) -> dict[str, list[str]]:
    """By each language's name, without repeats."""
    lists = json.loads((words / "other-languages.json").read_text("utf-8"))
    lists[NAMES[ENGLISH]] = (words / "base-game-words.txt").read_text("utf-8").upper().splitlines()
    return {
        name: list({plain(card): card for card in cards if card}.values()) for name, cards in lists.items()
    }


@app.command()
def people(words: Path) -> None:
    """How often our top word, and another person's first pick, is among a Hungarian player's picks."""
    ours, shared, others, read = [], [], [], Counter[str]()
    for line in (words / "hungarian.jsonl").read_text("utf-8").splitlines():
        turn = json.loads(line)
        picks = [made for made in turn["guesses"] if made and set(made) <= set(turn["board"])]
        answer = guess(turn["clue"], turn["board"])
        read.update(
            [notice.code for notice in answer.warnings if answer.clue in notice.message][:1] or ["known"]
        )
        hits = [answer.ranking[0].word.lower() in made for made in picks]
        ours += hits
        if len(picks) > 1:
            shared += hits
            others += [mean(other[0] in made for other in picks if other is not made) for made in picks]
    print(f"Our top word: {mean(ours):.1%} of {len(ours)} guessers. The clues were {dict(read)}")
    print(
        f"Where several guessed ({len(others)}): ours {mean(shared):.1%}, another person's {mean(others):.1%}"
    )
    print(f"Ratio: {mean(shared) / mean(others):.2f} on those, {mean(ours) / mean(others):.2f} on all")


@app.command()
def telling(words: Path, seed: int = 0) -> None:
    """Which language each list's boards are taken for, as dealt and with four English cards among them."""
    dice, lists = random.Random(seed), word_lists(words)
    for name, cards in lists.items():
        dealt = [dice.sample(cards, CLASSIC.tiles) for _ in range(_TOLD_BOARDS)]
        mixed = [board[4:] + dice.sample(lists[NAMES[ENGLISH]], 4) for board in dealt]
        print(name, *(dict(Counter(map(board_language, boards))) for boards in (dealt, mixed)))


@app.command()
def boards(
    words: Path, codes: Annotated[list[str] | None, typer.Argument()] = None, clues: int = 500, seed: int = 0
) -> None:
    """Cards that are known, clues that another referee forbids, and a search's time against English."""
    lists = word_lists(words)
    for code in codes or [code for code in NAMES if code != ENGLISH]:
        cards, dice = lists[NAMES[code]], random.Random(seed)
        language = LOADER.interpreter(code).language
        known = mean(language.is_word(language.spelt(card)) for card in cards)
        refused = mean(
            bool(objection(dice.choice(language.clue_words), dice.sample(cards, 25), language))
            for _ in range(2000)
        )
        given, illegal, ratios = 0, [], []
        while given < clues:
            board = dice.sample(cards, CLASSIC.tiles)
            said, seconds = _search(board, dice)
            given += len(said)
            illegal += [f"{clue}/{card}" for clue in said for card in board if _is_illegal(clue, card, code)]
            if len(ratios) < 12:
                ratios.append(seconds / _search(dice.sample(lists[NAMES[ENGLISH]], CLASSIC.tiles), dice)[1])
        print(
            f"{NAMES[code]}: {known:.1%} of the cards known, {refused:.1%} of random clues refused, "
            f"search {median(ratios[1:]):.2f} times an English one, {len(illegal)} of {given} clues illegal",
            *illegal,
            flush=True,
        )


def _search(board: list[str], dice: random.Random) -> tuple[set[str], float]:
    start = time.process_time()
    found = suggest_clues(board, "".join(dice.sample(ROLES, len(ROLES))), "red", language_model=False)
    return {clue.word for clue in found.clues + found.groups}, time.process_time() - start


def _is_illegal(clue: str, card: str, code: str) -> bool:
    """By letters and by simplemma's lemmas, without the product's rules."""
    said, shown = plain(clue), plain(card)
    is_inside = min(len(said), len(shown)) > 2 and (said in shown or shown in said)
    is_inside |= said.startswith(shown) or said.endswith(shown)
    lemmas = {simplemma.lemmatize(word.lower(), code, greedy=True).lower() for word in (clue, card)}
    return not clue.isalpha() or is_inside or len(lemmas) == 1


if __name__ == "__main__":
    app()
