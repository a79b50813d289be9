"""Examples in memory that forked processes share: some add to it while others train on it."""

import mmap
import multiprocessing

import numpy as np

from ..paint import Array
from .examples import Example


class Pool:
    def __init__(self, first: Example, capacity: int) -> None:
        self.capacity, self._count = capacity, multiprocessing.Value("q", 0)
        self._columns = {
            name: np.ndarray((capacity, *part.shape), part.dtype, mmap.mmap(-1, capacity * part.nbytes))
            for name, part in first.items()
        }

    def __len__(self) -> int:
        return self._count.get_obj().value

    def add(self, example: Example) -> None:
        with self._count.get_lock():
            if len(self) < self.capacity:
                for name, part in example.items():
                    self._columns[name][len(self)] = part
                self._count.value += 1

    def take(self, rows: Array | slice) -> Example:
        return {name: column[rows] for name, column in self._columns.items()}
