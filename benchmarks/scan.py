"""A warm scan against a plain decode of the same file: python benchmarks/scan.py PHOTO"""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

import cv2
import numpy as np
import typer
from keyspotter.assistant.scan import scan


def main(photo: Path, rounds: int = 30) -> None:
    data = photo.read_bytes()
    times = take_turns(
        {
            "cv2.imdecode": lambda: cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR),
            "scan without words": lambda: scan(data, words=False),
        },
        rounds,
    )
    for name, ms in times.items():
        print(f"{name}: {ms:.1f} ms, {ms / times['cv2.imdecode']:.2f} of a plain decode")
    print("stages:", scan(data, words=False).timing_ms)


def take_turns(jobs: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Median milliseconds after a warm-up. The jobs take turns, so a busy moment falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            began = perf_counter()
            job()
            times[name].append((perf_counter() - began) * 1000)
    return {name: median(values[1:]) for name, values in times.items()}


if __name__ == "__main__":
    typer.run(main)
