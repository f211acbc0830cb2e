"""The search that proves: breadth first like the beam, but over far fewer states.

Each colour is wiped out exactly once, so a sweep makes those moves at once and counts only the others.
It forgets the regions that the wipe-outs will collect anyway, and drops each state that another covers.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress
from game.flood_it.solver.bits import WORD_BITS, Words, count_sliced, to_packed, to_sliced
from game.flood_it.solver.bound import BATCH_WORDS, rainbow_moves
from game.flood_it.solver.dominance import BLOCK, uncovered
from game.flood_it.solver.layers import Findings, History, distinct, stable_order, trace
from game.flood_it.solver.layout import BitLayout
from game.flood_it.solver.lines import with_wipe_outs
from systems.flood_it.floods.regions import FloodState

GROWTH = 3
"""A depth seldom has more than this many times the states of the last."""


class Children(NamedTuple):
    states: Words
    parents: Ints
    colours: Ints
    bounds: Ints
    """On the moves left, other than wipe-outs."""
    inland: Ints
    """How many regions no move would absorb yet."""


class Sweeper:
    """Each sweep goes on from the last depth at which the one before had dropped nothing of use."""

    def __init__(self, position: FloodState, layout: BitLayout) -> None:
        self._position, self._layout = position, layout
        start = to_sliced(layout.start, layout.rows)
        _wipe_out(layout, start)
        self._states = to_packed(start, 1)
        self._history: History = []

    def sweep(
        self, width: int, ceiling: int, progress: Progress, *, all_or_nothing: bool = False
    ) -> Findings:
        """Look for a solution of fewer than `ceiling` moves. `all_or_nothing` stops if `width` is too few."""
        layout, states, history = self._layout, self._states, self._history
        if not states.any():
            return Findings(with_wipe_outs(self._position, ()), len(layout.colours))
        floor, is_whole = ceiling, True
        nearest = regions = len(self._position.unflooded)
        while True:
            tick = partial(progress, 1 - nearest / regions)
            spent = len(layout.colours) + len(history) + 1
            # With no line to beat, and room for every child, bounds would decide nothing.
            is_roomy = ceiling > regions and len(states) * GROWTH <= width
            children = _expand(layout, states, None if is_roomy else ceiling - 1 - spent, tick)
            if not len(children.states):
                return Findings(None, floor)
            ranked = _rank(layout, children)
            if not children.inland[ranked[0]]:
                moves = trace(layout, [*history, (children.parents, children.colours)], ranked[0])
                return Findings(with_wipe_outs(self._position, moves), min(floor, spent))
            tick()
            kept = ranked[uncovered(children.states.take(ranked, axis=0), width + 1, tick)]
            if len(kept) > width:
                if all_or_nothing:
                    return Findings(None, min(floor, spent + int(children.bounds[kept[0]])))
                floor, is_whole = min(floor, spent + int(children.bounds[kept[width]])), False
                kept = kept[:width]
            states = children.states.take(kept, axis=0)
            history = [*history, (children.parents[kept], children.colours[kept])]
            nearest = min(nearest, int(children.inland[kept[0]]))
            if is_whole:
                self._states, self._history = states, history


def _rank(layout: BitLayout, children: Children) -> Ints:
    """The most promising first, which puts a state before those that it covers."""
    scores = children.bounds * layout.rows + children.inland
    if len(scores) <= BLOCK:
        return stable_order(scores)
    # A twin would be found covered, but among many a hash finds it sooner.
    unique = distinct(children.states)
    return unique[stable_order(scores[unique])]


def _expand(layout: BitLayout, states: Words, most: int | None, tick: Callable[[], None]) -> Children:
    """The states one move on whose bound is at most `most`. With None, all, and their bounds are left 0."""
    batch = max(1, BATCH_WORDS // (layout.links * len(layout.colours))) * WORD_BITS
    parts = [
        _expand_batch(layout, states[at : at + batch], at, most, tick) for at in range(0, len(states), batch)
    ]
    if len(parts) == 1:
        return parts[0]
    return Children(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _expand_batch(
    layout: BitLayout, states: Words, first: int, most: int | None, tick: Callable[[], None]
) -> Children:
    unflooded, useful = _play_each_colour(layout, to_sliced(states, layout.rows))
    inland, present = _wipe_out(layout, unflooded)
    count = useful.size * WORD_BITS
    children = to_packed(layout.mattering(unflooded, inland), count)
    wanted = np.unpackbits(useful.view(np.uint8), bitorder="little").view(np.bool_)
    bounds: Ints = np.zeros(count, np.int64)
    if most is not None:
        bounds = count_sliced(rainbow_moves(layout, unflooded, inland, present, tick), count)
        wanted &= bounds <= most
    chosen = wanted.nonzero()[0]
    colours, parents = np.divmod(chosen, count // len(useful))
    sizes = count_sliced(inland, count)[chosen]
    return Children(children.take(chosen, axis=0), parents + first, colours, bounds[chosen], sizes)


def _play_each_colour(layout: BitLayout, parents: Words) -> tuple[Words, Words]:
    """The sliced children, one colour's after another's, and for each colour the parents that it changes."""
    colours = len(layout.colours)
    absorbed = parents ^ layout.inland(parents)
    children = parents[:, None].repeat(colours, axis=1)
    each = np.arange(colours)
    children.reshape(colours, layout.block, colours, -1)[each, :, each] ^= layout.by_colour(absorbed)
    return children.reshape(layout.rows, -1), layout.colours_in(absorbed)


def _wipe_out(layout: BitLayout, unflooded: Words) -> tuple[Words, Words]:
    """Make, in place, every wipe-out that can be made. Gives the inland regions, and the colours left."""
    blocks, present = layout.by_colour(unflooded), layout.colours_in(unflooded)
    while True:
        inland = layout.inland(unflooded)
        hidden = layout.colours_in(inland)
        if not np.count_nonzero(present ^ hidden):
            return inland, present
        blocks &= hidden[:, None]
        present = hidden
