"""Rows that are nearly all zeros: for each word, the few of the lexicon's words that it leads to."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...seam.arrays import Floats
from ..vectors import Ints


@dataclass(frozen=True)
class SparseRows:
    """One entry for each cell that has a value, ordered by column."""

    height: int
    rows: Ints
    columns: Ints
    values: Floats

    @classmethod
    def of(cls, height: int, rows: Ints, columns: Ints, values: Floats) -> Self:
        """Values given for the same cell are added up."""
        cells, cell_of = np.unique(columns.astype(np.int64) * height + rows, return_inverse=True)
        columns, rows = np.divmod(cells, height)
        sums = np.bincount(cell_of, values, len(cells))
        return cls(height, rows.astype(np.int32), columns.astype(np.int32), sums.astype(np.float32))

    def __add__(self, other: Self) -> Self:
        return self.of(
            self.height,
            np.concatenate([self.rows, other.rows]),
            np.concatenate([self.columns, other.columns]),
            np.concatenate([self.values, other.values]),
        )

    def with_values(self, values: Floats) -> Self:
        return replace(self, values=values.astype(np.float32))

    def unit(self) -> Self:
        """Each row scaled to length 1."""
        lengths = np.sqrt(np.bincount(self.rows, self.values**2, self.height))
        return self.with_values(self.values / np.maximum(lengths, 1e-6)[self.rows])

    def overlap(self, other: "SparseRows") -> Floats:
        """[my row, its row]: their dot product."""
        if len(self.values) > len(other.values):
            return other.overlap(self).T
        # Each of my entries meets the run of its entries in the same column.
        firsts = np.searchsorted(other.columns, self.columns)
        runs = np.searchsorted(other.columns, self.columns, side="right") - firsts
        mine = np.repeat(np.arange(len(runs)), runs)
        theirs = np.arange(len(mine)) + np.repeat(firsts - (runs.cumsum() - runs), runs)
        cells = self.rows[mine].astype(np.intp) * other.height + other.rows[theirs]
        sums = np.bincount(cells, self.values[mine] * other.values[theirs], self.height * other.height)
        return sums.astype(np.float32).reshape(self.height, other.height)
