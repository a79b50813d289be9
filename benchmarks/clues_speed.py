"""A warm clue search against plain decodes of a photo, and the server's peak memory.

python benchmarks/clues_speed.py ../shared
"""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

import cv2
import numpy as np
import typer
from keyspotter.assistant.decks.store import load_deck
from own_server import own_server, peak_megabytes


def main(shared: Path, boards: int = 15) -> None:
    """Every search is for a fresh board, through HTTP, and includes the groups."""
    photo = (shared / "photos/boards/wood-shadow.jpg").read_bytes()
    words = (shared / "words/base-game-words.txt").read_text("utf-8").splitlines()
    dice = random.Random(0)

    def deal() -> dict[str, Any]:
        key = dice.choice(load_deck().layouts).key
        return {"words": dice.sample(words, 25), "key": str(key), "team": key.start, "language_model": False}

    with own_server() as (client, _):

        def search(_: object = None) -> None:
            client.post("/api/clues", json=deal()).raise_for_status()

        first = seconds(search)
        pairs = [
            (
                seconds(search),
                seconds(lambda: cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_COLOR)),
            )
            for _ in range(boards)
        ]
        # The peak should include the photo models, and a table of players all asking at once.
        scanned = client.post("/api/scan", files={"photo": photo}).status_code
        with ThreadPoolExecutor(8) as players:
            list(players.map(search, range(8)))
    warm, decode = (median(times) for times in zip(*pairs, strict=True))
    peak = peak_megabytes()
    print(f"Plain decode: {decode * 1000:.0f} ms")
    print(f"Warm search: {warm * 1000:.0f} ms, or {warm / decode:.1f} decodes")
    print(f"First search, with loading: {first / decode:.0f} decodes")
    print(f"Server's peak memory, after a scan (status {scanned}) and 8 searches at once: {peak:.0f} MB")


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


if __name__ == "__main__":
    typer.run(main)
