"""One beam search: breadth first, keeping the most promising states at each depth.

A share code's move limit follows from the count that this finds, so no change may alter its choices.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress
from game.flood_it.solver.bits import Words, any_packed, count_packed
from game.flood_it.solver.bound import appraise
from game.flood_it.solver.layers import Findings, History, distinct, stable_order, trace
from game.flood_it.solver.layout import BitLayout


class Children(NamedTuple):
    states: Words
    parents: Ints
    colours: Ints


def search(layout: BitLayout, width: int, ceiling: int, progress: Progress) -> Findings:
    """Look for a solution of fewer than `ceiling` moves."""
    states = layout.start
    bounds, inland = appraise(layout, states, partial(progress, 0.0))
    history: History = []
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
            ranked = kept[stable_order(score[kept])]
            kept = ranked[:width]
            floor = min(floor, depth + int(bounds[ranked[width:]].min()))
        states, inland = children.states.take(kept, axis=0), inland.take(kept, axis=0)
        history.append((children.parents[kept], children.colours[kept]))
        nearest = min(nearest, int(bounds[kept].min()))
    winner = int(np.argmin(count_packed(states)))
    return Findings(trace(layout, history, winner), min(floor, len(history)))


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
    unique = distinct(children)
    tick()
    colours, parents = np.divmod(chosen[unique], len(states))
    return Children(children.take(unique, axis=0), parents, colours)
