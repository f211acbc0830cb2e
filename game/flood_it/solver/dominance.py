"""Finds the states that are worth playing on from.

One state *covers* another if it has flooded all that the other has. Flooding more never spoils a line, so
the covered one can be dropped.
"""

from collections.abc import Callable

import numpy as np

from components.core.arrays import Bools, Bytes, Ints
from game.flood_it.solver.bits import WORD_BITS, Words, any_packed, either, pack, to_sliced

FEW = 128
"""So few states are compared pair by pair, as a table would not repay its making."""
BLOCK = 1024
LOOKUP_WORDS = 1 << 16
"""A look-up's working set stays in the processor's cache."""

IS_EARLIER = np.tri(BLOCK, k=-1, dtype=np.bool_)
EARLIER = pack(IS_EARLIER)


def uncovered(states: Words, enough: int, tick: Callable[[], None]) -> Ints:
    """In order, the packed states that no earlier one covers. It may stop once it has `enough`."""
    if min(len(states), enough) <= FEW:
        first = _uncovered_of_few(states[:FEW])
        if len(states) <= FEW or len(first) >= enough:
            return first
    waiting, kept, found = np.arange(len(states)), [], 0
    columns = states.view(np.uint8).T.copy()
    # A byte that is the same in every state decides nothing. One stays, lest all be equal.
    differs = (columns != columns[:, :1]).any(axis=1)
    differs[0] = True
    columns = columns[differs]
    while len(waiting) and found < enough:
        block, waiting = waiting[:BLOCK], waiting[BLOCK:]
        rivals = _Rivals(states.take(block, axis=0), differs)
        covering = rivals.covering(columns[:, :BLOCK])
        kept.append(block[~any_packed(covering & EARLIER[: len(block), : covering.shape[1]])])
        found += len(kept[-1])
        if len(waiting) and found < enough:
            columns = columns[:, BLOCK:]
            left = np.flatnonzero(~_Rivals(states.take(kept[-1], axis=0), differs).cover(columns, tick))
            waiting, columns = waiting[left], columns.take(left, axis=1)
    return np.concatenate(kept)


def _uncovered_of_few(states: Words) -> Ints:
    words, count = states.T.copy(), len(states)
    covers = either(words[:, None] & ~words[:, :, None], axis=0) == 0
    covers &= IS_EARLIER[:count, :count]
    return np.flatnonzero(~covers.any(axis=1))


class _Rivals:
    """Some states, tabled so that another is compared with 64 of them, on 8 regions, in one operation."""

    def __init__(self, rivals: Words, differs: Bools) -> None:
        sliced = to_sliced(rivals, rivals.shape[1] * WORD_BITS)
        flooded_by = ~sliced.reshape(len(differs), 8, -1)[differs]
        # [a byte's value, its place in the state]: the rivals that have flooded each region that it has.
        table = np.empty((256, len(flooded_by), sliced.shape[1]), np.uint64)
        table[-1] = pack(np.ones((1, len(rivals)), np.bool_))
        for bit in range(8):
            done = 1 << bit
            np.bitwise_and(table[-done:], flooded_by[:, bit].copy(), out=table[-2 * done : -done])
        self._table = table.reshape(-1, sliced.shape[1])
        self._places = np.arange(len(flooded_by))[:, None]

    def covering(self, columns: Bytes) -> Words:
        """For each state, given as a column of bytes, a bit for each rival that covers it."""
        rows = columns * np.intp(len(columns)) + self._places
        return np.asarray(np.bitwise_and.reduce(self._table.take(rows, axis=0), axis=0))

    def cover(self, columns: Bytes, tick: Callable[[], None]) -> Bools:
        """Whether any rival covers each state."""
        step = max(WORD_BITS, LOOKUP_WORDS // (len(columns) * self._table.shape[1]))
        covered = np.empty(columns.shape[1], np.bool_)
        for at in range(0, len(covered), step):
            tick()
            covered[at : at + step] = any_packed(self.covering(columns[:, at : at + step]))
        return covered
