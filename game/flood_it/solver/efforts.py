"""The three efforts, and the proof of a par in the background."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from components.core.arrays import Bytes
from game.engine.progress import Progress, stage, unwatched
from game.flood_it.solver.ladders import GIGA, Climb, Rung, Solution
from game.flood_it.solver.lines import trimmed
from game.flood_it.solver.reach import opening_position
from systems.core.errors import check_choice
from systems.flood_it.terrain import Terrain

Effort = Literal["hint", "par", "prove"]


class Plan(NamedTuple):
    sweeps: Sequence[Rung]
    beams: Sequence[Rung]
    """Tried after the sweeps, if those prove nothing."""


PAR_BEAMS = (Rung(256, 10 * GIGA), Rung(4096, 250 * GIGA))
"""Share codes depend on these."""
SWEEP_WIDTHS = (64, 512, 4096)
NARROW_SWEEPS = [Rung(width, 200 * GIGA) for width in SWEEP_WIDTHS]
EFFORTS: Mapping[Effort, Plan] = {
    "hint": Plan((), [Rung(256, 50 * GIGA)]),
    "par": Plan((), PAR_BEAMS),
    # Its last beam differs from par's only on a board so large that par's is narrowed.
    "prove": Plan([*NARROW_SWEEPS, Rung(1 << 16, 2000 * GIGA)], [*PAR_BEAMS, Rung(4096, 600 * GIGA)]),
}
BACKGROUND_SWEEPS = [*NARROW_SWEEPS, Rung(1 << 14, 200 * GIGA)]
SHARE_OF_SWEEPS = 0.5


def solve(
    tiles: Bytes,
    terrain: Terrain,
    effort: Effort,
    *,
    known: Sequence[int] | None = None,
    progress: Progress = unwatched,
) -> Solution:
    """Flood a board in as few moves as the effort finds. One with `unreachable_cells` is refused.

    `known`, less its idle moves, is returned unless it is beaten. One that is no solution is ignored.
    """
    check_choice("effort", effort, EFFORTS)
    progress(0.0)
    position = opening_position(tiles, terrain)
    solution = Solution((), proven=True)
    if position.unflooded:
        climb = Climb(position, None if known is None else trimmed(position, known), progress)
        sweeps, beams = EFFORTS[effort]
        share = SHARE_OF_SWEEPS if sweeps else 0.0
        if sweeps:
            climb.sweep(sweeps, stage(progress, 0, share))
        climb.beam(beams, stage(progress, share, 1 - share))
        solution = climb.solution
    progress(1.0)
    return solution


def proves_best(tiles: Bytes, terrain: Terrain, line: Sequence[int], progress: Progress = unwatched) -> bool:
    """Whether a line floods the board, and is shown to be a shortest with little enough work for a game."""
    position = opening_position(tiles, terrain)
    if trimmed(position, line) != tuple(line):
        return False
    if not line:
        return True
    climb = Climb(position, tuple(line), progress)
    climb.sweep(BACKGROUND_SWEEPS, progress, only_to_prove=True)
    return climb.solution == Solution(tuple(line), proven=True)
