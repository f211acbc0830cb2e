"""One beam search: breadth first, keeping the most promising states at each depth."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress
from game.flood_it.solver.bits import Words, any_packed, count_packed
from game.flood_it.solver.bound import appraise
from game.flood_it.solver.layout import BitLayout

MIXER = np.uint64(0x9E3779B97F4A7C15)
INDEX_BITS = 24
"""A sort key holds an index in its low bits, so a depth may have no more children than these can count."""


@dataclass(frozen=True)
class Findings:
    moves: tuple[int, ...] | None
    """None if nothing under the ceiling was found."""
    floor: int
    """No solution has fewer moves than this."""


class Children(NamedTuple):
    states: Words
    parents: Ints
    colours: Ints


def search(layout: BitLayout, width: int, ceiling: int, progress: Progress) -> Findings:
    """Look for a solution of fewer than `ceiling` moves."""
    states = layout.start
    bounds, inland = appraise(layout, states, partial(progress, 0.0))
    history: list[tuple[Ints, Ints]] = []
    floor = ceiling
    first_bound = nearest = int(bounds[0])
    while nearest:
        tick = partial(progress, 1 - (nearest / first_bound) ** 2)
        children = _expand(layout, states, inland, tick)
        bounds, inland = appraise(layout, children.states, tick)
        depth = len(history) + 1
        kept = np.flatnonzero(bounds < ceiling - depth)
        if not len(kept):
            return Findings(None, floor)
        if len(kept) > width:
            score = bounds * layout.rows + count_packed(inland)
            tick()
            ranked = kept[_order(score[kept])]
            kept = ranked[:width]
            floor = min(floor, depth + int(bounds[ranked[width:]].min()))
        states, inland = children.states.take(kept, axis=0), inland.take(kept, axis=0)
        history.append((children.parents[kept], children.colours[kept]))
        nearest = min(nearest, int(bounds[kept].min()))
    winner = int(np.argmin(count_packed(states)))
    return Findings(_trace(layout, history, winner), min(floor, len(history)))


def _expand(layout: BitLayout, states: Words, inland: Words, tick: Callable[[], None]) -> Children:
    """The distinct states one useful move on."""
    masks = layout.colour_masks[:, None]
    absorbed = (states ^ inland) & masks
    useful = any_packed(absorbed)
    tick()
    wipes = useful & ~any_packed(inland & masks)
    # Wiping out a colour is always among the best moves, so nothing else need be tried.
    forced = np.flatnonzero(wipes.any(axis=0))
    useful[:, forced] = False
    useful[wipes[:, forced].argmax(axis=0), forced] = True
    tick()
    chosen = np.flatnonzero(useful)
    children = (states ^ absorbed).reshape(-1, states.shape[1]).take(chosen, axis=0)
    tick()
    distinct = _distinct(children)
    tick()
    colours, parents = np.divmod(chosen[distinct], len(states))
    return Children(children.take(distinct, axis=0), parents, colours)


def _distinct(states: Words) -> Ints:
    """The first of each run of equal states, in order of hash. A collision can only leave a duplicate in."""
    salts = (np.arange(states.shape[1], dtype=np.uint64) * np.uint64(2) + np.uint64(1)) * MIXER
    hashes = (states ^ (states >> np.uint64(29))) @ salts
    order = _order((hashes >> np.uint64(INDEX_BITS + 1)).astype(np.int64))
    ordered = states.take(order, axis=0)
    fresh = np.ones(len(states), np.bool_)
    fresh[1:] = any_packed(ordered[1:] ^ ordered[:-1])
    return order[fresh]


def _order(keys: Ints) -> Ints:
    """A stable argsort, several times faster than numpy's: with its index appended, no key ties."""
    return np.sort((keys << INDEX_BITS) | np.arange(len(keys))) & ((1 << INDEX_BITS) - 1)


def _trace(layout: BitLayout, history: list[tuple[Ints, Ints]], state: int) -> tuple[int, ...]:
    moves = []
    for parents, colours in reversed(history):
        moves.append(layout.colours[colours[state]])
        state = int(parents[state])
    return tuple(reversed(moves))
