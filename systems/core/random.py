"""Named random streams that give the same numbers on every machine and numpy release."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from components.core.arrays import Bools, Floats, Ints

T = TypeVar("T")


class Random:
    """Uses only the bit generator's raw output, which is all that numpy keeps stable."""

    def __init__(self, seed: int, name: str, counts: dict[str, int] | None = None) -> None:
        self._name = name
        self._counts = {} if counts is None else counts
        key = hashlib.sha256(f"{seed}/{name}".encode()).digest()
        self._bits = np.random.PCG64(int.from_bytes(key[:16], "little"))
        self._bits.advance(self._counts.get(name, 0))

    def fractions(self, count: int) -> Floats:
        """`count` numbers from 0 up to, but not including, 1."""
        self._counts[self._name] = self._counts.get(self._name, 0) + count
        return np.asarray((self._bits.random_raw(count) >> np.uint64(11)) / 2.0**53)

    def integers(self, low: int, high: int, count: int) -> Ints:
        """`count` whole numbers from `low` to `high`, both included."""
        if high < low:
            raise ValueError(f"there is no whole number from {low} to {high}")
        return np.asarray(low + (self.fractions(count) * (high - low + 1)).astype(np.int64))

    def fraction(self) -> float:
        return float(self.fractions(1)[0])

    def integer(self, low: int, high: int) -> int:
        return int(self.integers(low, high, 1)[0])

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, options: Sequence[T]) -> T:
        if not len(options):
            raise ValueError("there is nothing to choose from: the sequence is empty")
        return options[self.integer(0, len(options) - 1)]

    def cell(self, cells: Ints | Bools) -> int:
        """One of an array of cells, or of those that a boolean array marks."""
        if np.asarray(cells).dtype == bool:
            cells = np.flatnonzero(cells)
        if not len(cells):
            raise ValueError("there is no cell to choose from: the array is empty, or all false")
        return int(cells[self.integer(0, len(cells) - 1)])


def shuffled(items: list[T], random: Random) -> list[T]:
    order = random.fractions(len(items)).argsort(kind="stable")
    return [items[place] for place in order.tolist()]
