"""Combines listed rows of a sliced table, such as each region's neighbours, in a few numpy calls."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from game.flood_it.solver.bits import Words


class RowGroups:
    """One rectangular table for each range of sizes, so that a huge group does not pad the rest."""

    def __init__(self, groups: Mapping[int, list[int]], order: Sequence[int]) -> None:
        """The result has a row for each name in `order`. That of a name with no group means nothing."""
        classes: defaultdict[int, list[int]] = defaultdict(list)
        for name, rows in groups.items():
            classes[_size_class(len(rows))].append(name)
        self._tables = []
        places: dict[int, int] = {}
        for names in classes.values():
            size = max(len(groups[name]) for name in names)
            table = np.array([_padded(groups[name], size) for name in names], np.intp)
            self._tables.append((table.T.copy(), slice(len(places), len(places) + len(names))))
            places.update({name: place for place, name in enumerate(names, len(places))})
        self._count = len(places)
        self._places = np.array([places.get(name, 0) for name in order], np.intp)
        self.links = sum(table.size for table, _ in self._tables)
        """The rows that one combining reads."""

    def every(self, sliced: Words) -> Words:
        return self._combine(np.bitwise_and, sliced)

    def some(self, sliced: Words) -> Words:
        return self._combine(np.bitwise_or, sliced)

    def _combine(self, operation: np.ufunc, sliced: Words) -> Words:
        combined = np.empty((self._count, sliced.shape[1]), np.uint64)
        for table, rows in self._tables:
            operation.reduce(sliced.take(table, axis=0), axis=0, out=combined[rows])
        return combined.take(self._places, axis=0)


def _size_class(size: int) -> int:
    """Up to 4, up to 16, up to 64, and so on."""
    return (max(size - 1, 1).bit_length() + 1) // 2


def _padded(rows: list[int], size: int) -> list[int]:
    """Neither `and` nor `or` minds a row twice."""
    return rows + rows[:1] * (size - len(rows))
