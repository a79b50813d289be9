"""The cheapest way to pair two sets, by the Hungarian method. SciPy has no build for the browser."""

import numpy as np

from ..arrays import Floats, Indices

_FREE = -1


def assign(costs: Floats) -> tuple[Indices, Indices]:
    if costs.shape[0] > costs.shape[1]:
        columns, rows = assign(costs.T)
        order = np.argsort(rows)
        return rows[order], columns[order]
    pairing = _Pairing(costs)
    for row in range(len(costs)):
        pairing.add(row)
    return np.arange(len(costs)), pairing.column_of


class _Pairing:
    """Rows and columns have prices, which keep every cost less its two prices at or above 0."""

    def __init__(self, costs: Floats) -> None:
        rows, columns = costs.shape
        self.costs = costs
        self.column_of, self.row_of = np.full(rows, _FREE, np.intp), np.full(columns, _FREE, np.intp)
        self.row_prices, self.column_prices = np.zeros(rows), np.zeros(columns)

    def add(self, new_row: int) -> None:
        """Find the cheapest chain of swaps that ends at a free column, and make them."""
        distances = np.full(len(self.row_of), np.inf)
        reached_from = np.zeros(len(self.row_of), np.intp)
        settled = np.zeros(len(self.row_of), bool)
        row, column, distance = new_row, _FREE, 0.0
        while row != _FREE:
            through_row = distance + self.costs[row] - self.row_prices[row] - self.column_prices
            nearer = (through_row < distances) & ~settled
            distances[nearer], reached_from[nearer] = through_row[nearer], row
            open_columns = np.flatnonzero(~settled)
            column = open_columns[distances[open_columns].argmin()]
            settled[column] = True
            row, distance = self.row_of[column], distances[column]
        settled[column] = False
        self.row_prices[new_row] += distance
        self.row_prices[self.row_of[settled]] += distance - distances[settled]
        self.column_prices[settled] -= distance - distances[settled]
        while column != _FREE:
            row = reached_from[column]
            self.row_of[column] = row
            self.column_of[row], column = column, self.column_of[row]
