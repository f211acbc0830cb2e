"""The three efforts: each is a ladder of ever wider beams, left as soon as the best line is proven."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from components.core.arrays import Bytes
from game.engine.progress import Progress, stage, unwatched
from game.flood_it.solver.beam import search
from game.flood_it.solver.bound import appraise
from game.flood_it.solver.layout import BitLayout
from game.flood_it.solver.lines import Line, trimmed
from game.flood_it.solver.reach import opening_position
from systems.core.errors import check_choice
from systems.flood_it.floods.regions import FloodState
from systems.flood_it.terrain import Terrain

Effort = Literal["hint", "par", "prove"]

GIGA = 10**9


class Rung(NamedTuple):
    """One search: this wide, or on a large board as wide as this much work allows."""

    width: int
    work: int


PAR_RUNGS = (Rung(256, 10 * GIGA), Rung(4096, 250 * GIGA))
EFFORTS: Mapping[Effort, Sequence[Rung]] = {
    "hint": (Rung(256, 50 * GIGA),),
    "par": PAR_RUNGS,
    "prove": (*PAR_RUNGS, Rung(1 << 17, 600 * GIGA)),
}
MAX_LAYER_WORDS = 1 << 20
"""Caps the children of one depth, and with them the memory and the pause between reports of progress."""
OVERHEAD_STEPS = 8
"""Making, sorting and ranking a state costs about as much as this many steps of the bound."""


@dataclass(frozen=True)
class Solution:
    moves: Line
    proven: bool
    """True when no shorter solution exists."""


def solve(
    tiles: Bytes,
    terrain: Terrain,
    effort: Effort,
    *,
    known: Sequence[int] | None = None,
    progress: Progress = unwatched,
) -> Solution:
    """Flood a board in as few moves as the effort finds. One with `unreachable_cells` is an `InputError`.

    `known`, less its idle moves, is returned unless it is beaten. One that is no solution is ignored.
    """
    check_choice("effort", effort, EFFORTS)
    progress(0.0)
    position = opening_position(tiles, terrain)
    line = None if known is None else trimmed(position, known)
    solution = improve(position, line, EFFORTS[effort], progress)
    progress(1.0)
    return solution


def improve(
    position: FloodState, line: Line | None, rungs: Sequence[Rung], progress: Progress, floor: int = 0
) -> Solution:
    """Search for a line shorter than the one in hand, if any. None is shorter than `floor`."""
    if not position.unflooded:
        return Solution((), proven=True)
    progress(0.0)
    layout = BitLayout(position)
    bound = int(appraise(layout, layout.start, partial(progress, 0.0)).bounds[0])
    floor = max(floor, bound)
    widths = _widths(layout, bound, rungs)
    total = sum(widths)
    for index, width in enumerate(widths):
        if line is not None and len(line) <= floor:
            break
        # Every move absorbs a region, so without a line this ceiling excludes nothing.
        ceiling = len(position.unflooded) + 1 if line is None else len(line)
        outcome = search(layout, width, ceiling, stage(progress, sum(widths[:index]) / total, width / total))
        line, floor = outcome.moves or line, max(floor, outcome.floor)
    assert line is not None
    return Solution(line, proven=len(line) <= floor)


def _widths(layout: BitLayout, bound: int, rungs: Sequence[Rung]) -> list[int]:
    colours = len(layout.colours)
    # Each depth appraises a child for each colour, and both depths and steps number about `bound`.
    work_per_state = layout.links * colours * bound * (bound + OVERHEAD_STEPS)
    widest = MAX_LAYER_WORDS // (colours * layout.start.size)
    widths = {min(rung.width, rung.work // work_per_state, widest) for rung in rungs}
    # Children are appraised 64 at a time, so a narrower beam than this would be no faster.
    narrowest = 64 // colours
    return sorted(width for width in widths if width >= narrowest) or [narrowest]
