"""Train the screen networks: python -m keyspotter.training.screens.train runs/screens --minutes 240

Screens are drawn while the networks learn, and the run ends by the clock, on a GPU if there is one.
"""

import multiprocessing
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import typer

from .examples import Lesson, examples
from .learner import Learner
from .networks import NETWORKS
from .pool import Pool

Pictures = Iterator[Lesson]
_FIRST_PICTURES = 40
_SHARES = {"drawing": 0.23, "finder": 0.1, "reader": 0.58, "glance": 0.09}
"""Of the time, where one process does everything."""


def main(
    out: Path,
    minutes: float = 240,
    fonts: Path | None = None,
    faces: Path | None = None,
    resume: Path | None = None,
    painters: int = 0,
    pictures: int = 30_000,
    batch: int = 6,
    seed: int = 0,
) -> None:
    """Write a checkpoint of each network to OUT. Each of the `pictures` takes 0.3 MB of memory.

    With `painters`, that many forked processes draw, and each network learns in one of its own.
    """
    deadline = time.monotonic() + 60 * minutes
    out.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(0)
    own, *others = (examples(1000 * seed + number, fonts, faces) for number in range(1 + painters))
    first = next(made for made in map(dict, own) if len(made) == len(NETWORKS))
    pools = {name: Pool(example, pictures) for name, example in first.items()}
    learners = [partial(Learner, name, pools[name], out, resume, batch, deadline) for name in NETWORKS]
    if painters:
        _side_by_side(others, pools, learners)
    else:
        _by_turns(own, pools, [start() for start in learners])


def _by_turns(pictures: Pictures, pools: dict[str, Pool], learners: list[Learner]) -> None:
    _draw(pictures, pools, _FIRST_PICTURES)
    jobs = {learner.name: lambda learner=learner: learner.step(*learner.fetch()) for learner in learners}
    spent = dict.fromkeys(_SHARES, 0.0)
    while waiting := [learner.name for learner in learners if not learner.is_done]:
        name, started = (
            min(["drawing", *waiting], key=lambda name: spent[name] / _SHARES[name]),
            time.process_time(),
        )
        if name in jobs:
            jobs[name]()
        elif not _draw(pictures, pools, 1):
            spent[name] = float("inf")
        spent[name] += time.process_time() - started


def _side_by_side(
    painters: list[Pictures], pools: dict[str, Pool], learners: list[Callable[[], Learner]]
) -> None:
    fork = multiprocessing.get_context("fork")
    drawing = [fork.Process(target=_draw, args=(each, pools, 10**9), daemon=True) for each in painters]
    learning = [fork.Process(target=_learn, args=(start,)) for start in learners]
    for process in drawing + learning:
        process.start()
    for process in learning:
        process.join()
    if any(process.exitcode for process in drawing + learning):
        raise SystemExit("A process failed: see its error above.")


def _draw(pictures: Pictures, pools: dict[str, Pool], count: int) -> bool:
    """Add up to `count` pictures' examples. False once there is no room for more."""
    for _ in range(count):
        if all(len(pool) == pool.capacity for pool in pools.values()):
            return False
        for name, example in next(pictures):
            pools[name].add(example)
    return True


def _learn(start: Callable[[], Learner]) -> None:
    learner = start()
    while (
        len(learner.pool) < min(_FIRST_PICTURES, learner.pool.capacity)
        and time.monotonic() < learner.deadline
    ):
        time.sleep(0.2)
    with ThreadPoolExecutor(1) as fetcher:
        coming = fetcher.submit(learner.fetch)
        while not learner.is_done:
            batch, coming = coming.result(), fetcher.submit(learner.fetch)
            learner.step(*batch)


if __name__ == "__main__":
    typer.run(main)
