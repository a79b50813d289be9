"""Examples that worker processes render without end, and the pool that training draws them from."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from .paint import Array, Random
from .stock import Stock, make_stock

Examples = Sequence[Array]
"""The network's inputs, then each of its targets, with a row for each example."""
Batch = list[Tensor]
Maker = Callable[[Random, Stock], Examples]

_STOCK_SIZE = 48
_SCENES_A_STOCK = 400
_SCENES_A_PARCEL = 12  # Each copy to a GPU waits for the step in hand, so they are few and large.
_DRAWS_AN_EXAMPLE = 8  # With no workers. It leaves about half of the time for learning.
_FIRST_BATCHES = 30  # Rendered before the first step, so that a few scenes are not learnt by heart.


def render_examples(make: Maker, faces: Path | None, seed: Sequence[int]) -> Iterator[Examples]:
    """The examples of one scene after another, with new textures every so often."""
    rng = np.random.default_rng(seed)
    while True:
        stock = make_stock(rng, _STOCK_SIZE, faces)
        for _ in range(_SCENES_A_STOCK):
            yield make(rng, stock)


def joined(scenes: Iterable[Examples]) -> Examples:
    return [np.concatenate(rows) for rows in zip(*scenes, strict=True)]


class _Stream(IterableDataset[Examples]):
    def __init__(self, make: Maker, faces: Path | None, seed: int) -> None:
        self._make, self._faces, self._seed = make, faces, seed

    def __iter__(self) -> Iterator[Examples]:
        cv2.setNumThreads(1)
        worker = get_worker_info()
        return render_examples(self._make, self._faces, (self._seed, 1 + (worker.id if worker else 0)))


class Pool:
    """The latest examples, kept on the device. A GPU learns far faster than scenes can be rendered.

    With no workers, scenes are rendered between the draws, so that a run keeps to one core.
    """

    def __init__(
        self, make: Maker, faces: Path | None, seed: int, workers: int, capacity: int, device: str
    ) -> None:
        self.made = 0
        self._capacity, self._device = capacity, device
        self._parts: Batch = []
        self._failure: Exception | None = None
        self._closing = False
        self._drawn = 0
        stream = _Stream(make, faces, seed)
        loader = DataLoader(stream, _SCENES_A_PARCEL, num_workers=workers, collate_fn=joined, in_order=False)
        self._arrivals: Iterator[Examples] = iter(loader)
        self._filler = threading.Thread(target=self._fill, daemon=True) if workers else None
        if self._filler:
            self._filler.start()

    def draw(self, count: int) -> Batch:
        self._drawn += count
        if self._filler:
            self._wait_for(count, self._filler)
        else:
            while self.made < _FIRST_BATCHES * count + self._drawn / _DRAWS_AN_EXAMPLE:
                self._add_parcel()
        rows = torch.randint(min(self.made, self._capacity), (count,), device=self._device)
        return [part[rows] for part in self._parts]

    def close(self) -> None:
        self._closing = True
        if self._filler:
            self._filler.join()

    def _wait_for(self, count: int, filler: threading.Thread) -> None:
        while self.made < count and filler.is_alive():
            filler.join(0.1)
        if self._failure:
            raise self._failure

    def _fill(self) -> None:
        try:
            while not self._closing:
                self._add_parcel()
        except Exception as error:
            self._failure = error

    def _add_parcel(self) -> None:
        examples = [torch.from_numpy(part) for part in next(self._arrivals)]
        if not self._parts:
            self._parts = [
                torch.empty((self._capacity, *new.shape[1:]), dtype=new.dtype, device=self._device)
                for new in examples
            ]
        start = self.made % self._capacity
        count = min(len(examples[0]), self._capacity - start)
        for part, new in zip(self._parts, examples, strict=True):
            part[start : start + count] = new[:count]
        self.made += count
