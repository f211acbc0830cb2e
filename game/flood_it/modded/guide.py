"""Follows the plain solver through the real rules, and asks it again whenever a mod has upset its plan."""

from dataclasses import replace

import numpy as np

from components.core.arrays import Bools, Bytes
from game.engine.progress import Progress
from game.flood_it.modded.sandbox import Sandbox, State
from game.flood_it.solver import solve, unreachable_cells
from systems.flood_it.floods import GameFlood
from systems.flood_it.terrain import Terrain

PATIENCE = 2
"""With nothing left that the solver could flood, each colour is poured this many times before giving up."""


def guided_win(sandbox: Sandbox, state: State, plans: int, progress: Progress) -> State | None:
    """`plans` is how often the solver may be asked. Where they are few, they are spread over the game."""
    plan: list[int] = []
    count = len(sandbox.colours)
    is_upset, followed, idle = False, 0, PATIENCE * count
    while sandbox.can_go_on(state):
        progress(int(state.region.sum()) / len(state.region))
        # The last is kept for when a plan runs out.
        is_due = is_upset and plans > 1 and followed >= len(plan) // plans
        if is_due or (plans and not plan):
            plan = plain_line(state.colours, state.terrain, state.region, count)
            plans, is_upset, followed = plans - 1, False, 0
        if not plan:
            if not idle:
                return None
            plan, is_upset, idle = [(state.water + 1) % count], False, idle - 1
        if (colour := plan.pop(0)) == state.water:
            continue
        if not (after := sandbox.pour(state, colour)):
            return None
        # What an upset plan's move was for may be flooded already.
        if not (is_upset and plan and np.array_equal(after.region, state.region)):
            is_upset = is_upset or not _is_plain(sandbox, state, after)
            state, followed = after, followed + 1
    return state if state.is_won else None


def plain_line(colours: Bytes, terrain: Terrain, region: Bools, colour_count: int) -> list[int]:
    """Through all that can be flooded as things stand: a mod may open up the rest later."""
    unpourable = np.flatnonzero((colours >= colour_count) & ~region).tolist()
    terrain = replace(terrain, solid=terrain.solid | (set(unpourable) - terrain.wild))
    solid = terrain.solid | set(unreachable_cells(terrain))
    locks = {cell: keys for cell, keys in terrain.locks.items() if cell not in solid}
    terrain = replace(terrain, solid=solid, wild=terrain.wild - solid, locks=locks)
    return list(solve(colours, terrain, "hint").moves)


def _is_plain(sandbox: Sandbox, before: State, after: State) -> bool:
    """Whether a move did to the board just what it would with no mod."""
    flood, expected = GameFlood(before.colours, sandbox.geometry, before.terrain), before.colours.copy()
    flood.flood(after.line[-1])
    expected[flood.region()] = after.line[-1]
    marks = [(it.spring, it.solid, it.wild, it.locks) for it in (before.terrain, after.terrain)]
    return marks[0] == marks[1] and np.array_equal(expected, after.colours)
