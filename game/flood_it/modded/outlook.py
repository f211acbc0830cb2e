"""How far each of many boards seems from a win: the solver's easier game, played tile by tile.

The solver plays it on one graph of regions, but here a mod may have given every state another board. As it
knows nothing of what the mod will do next, it only ranks states, and rules none out.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Bytes, Ints
from game.flood_it.modded.sandbox import State
from systems.flood_it.terrain import Terrain


class Outlook(NamedTuple):
    moves: Ints
    """By state. A tile that is out of reach adds one."""
    remoteness: Ints
    """By state: for each dry tile, the steps of the easier game that leave it dry."""


def outlook(states: Sequence[State], colours: int) -> Outlook:
    """Arrays are by cell, and then have a bit for each state."""
    count, around = len(states), states[0].terrain.neighbours.T
    tiles = np.stack([state.colours for state in states], axis=1)
    terrains = _Terrains([state.terrain for state in states])
    water = _bits(np.stack([state.region for state in states], axis=1))
    dry, wild = terrains.is_tile & ~water, terrains.wild
    by_colour = _bits(tiles == np.arange(colours)[:, None, None]) & ~wild
    joins = _bits(tiles[around] == tiles) | wild | wild[around]
    moves, remoteness = np.zeros(count, np.int64), np.zeros(count, np.int64)
    while True:
        near = _within_a_move(water, dry & ~terrains.shut(water), around, joins)
        if not near.any():
            return Outlook(moves + _counts(dry, count), remoteness)
        wiped = _any(by_colour & near, axis=1) & ~_any(by_colour & dry & ~near, axis=1)
        rainbow = _any(near) & ~_any(wiped)
        taken = near & (rainbow | wild | _any(by_colour & wiped[:, None]))
        water, dry = water | taken, dry & ~taken
        moves += _counts(np.vstack([wiped, rainbow]), count)
        remoteness += _counts(dry, count)


class _Terrains:
    def __init__(self, terrains: Sequence[Terrain]) -> None:
        self._shape = len(terrains[0].neighbours), len(terrains)
        self.is_tile = ~self._marking(it.solid for it in terrains)
        self.wild = self._marking(it.wild for it in terrains)
        self._locks = [
            (
                list(keys),
                self._marking([cell for cell, its in it.locks.items() if its == keys] for it in terrains),
            )
            for keys in {keys for it in terrains for keys in it.locks.values()}
        ]

    def shut(self, water: Bytes) -> Bytes:
        shut = np.zeros_like(water)
        for keys, locks in self._locks:
            shut |= locks & _any(~water[keys])
        return shut

    def _marking(self, cells_by_state: Iterable[Iterable[int]]) -> Bytes:
        marked = np.zeros(self._shape, np.bool_)
        for state, cells in enumerate(cells_by_state):
            if cells:
                marked[list(cells), state] = True
        return _bits(marked)


def _within_a_move(water: Bytes, free: Bytes, around: Ints, joins: Bytes) -> Bytes:
    """The tiles that one colour or another would take."""
    near = free & _any(water[around])
    while (more := free & ~near & _any(near[around] & joins)).any():
        near |= more
    return near


def _bits(by_state: Bools) -> Bytes:
    return np.packbits(by_state, axis=-1)


def _any(bits: Bytes, axis: int = 0) -> Bytes:
    either: Bytes = np.bitwise_or.reduce(bits, axis=axis)
    return either


def _counts(bits: Bytes, states: int) -> Ints:
    counts: Ints = np.unpackbits(bits, axis=1, count=states).sum(axis=0, dtype=np.int32)
    return counts
