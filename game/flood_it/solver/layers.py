"""What the beam and the sweep share: each keeps a layer of packed states a depth, and how it came to them."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from components.core.arrays import Ints
from game.flood_it.solver.bits import Words, any_packed
from game.flood_it.solver.layout import BitLayout
from game.flood_it.solver.lines import Line

MIXER = np.uint64(0x9E3779B97F4A7C15)
INDEX_BITS = 24
"""A sort key holds an index in its low bits, so a depth may have no more children than these can count."""

History: TypeAlias = list[tuple[Ints, Ints]]
"""For each depth, each state's parent and the colour that was played."""


@dataclass(frozen=True)
class Findings:
    moves: Line | None
    """None if nothing under the ceiling was found."""
    floor: int
    """No solution has fewer moves than this."""


def distinct(states: Words) -> Ints:
    """The first of each run of equal states, in order of hash. A collision can only leave a duplicate in."""
    salts = (np.arange(states.shape[1], dtype=np.uint64) * np.uint64(2) + np.uint64(1)) * MIXER
    hashes = (states ^ (states >> np.uint64(29))) @ salts
    order = stable_order((hashes >> np.uint64(INDEX_BITS + 1)).astype(np.int64))
    ordered = states.take(order, axis=0)
    fresh = np.ones(len(states), np.bool_)
    fresh[1:] = any_packed(ordered[1:] ^ ordered[:-1])
    return order[fresh]


def stable_order(keys: Ints) -> Ints:
    """A stable argsort, several times faster than numpy's: with its index appended, no key ties."""
    return np.sort((keys << INDEX_BITS) | np.arange(len(keys))) & ((1 << INDEX_BITS) - 1)


def trace(layout: BitLayout, history: History, state: int) -> Line:
    moves = []
    for parents, colours in reversed(history):
        moves.append(layout.colours[colours[state]])
        state = int(parents[state])
    return tuple(reversed(moves))
