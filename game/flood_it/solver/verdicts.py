"""The review of a game: which moves cost a step, and what would not have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from components.core.arrays import Bytes
from game.engine.progress import Progress, stage, unwatched
from game.flood_it.solver.efforts import PAR_BEAMS, SWEEP_WIDTHS
from game.flood_it.solver.ladders import GIGA, Climb, Rung, Solution
from game.flood_it.solver.lines import Line, trimmed
from game.flood_it.solver.reach import opening_position
from systems.flood_it.floods.regions import FloodState
from systems.flood_it.terrain import Terrain

REVIEW_WORK = 800 * GIGA
"""Shared by the positions that are searched, in proportion to their unflooded regions."""
SEARCHED_REGIONS = 80_000
"""Even the narrowest search takes time, so those regions add up to no more than this."""
SWEEP_COST = 3
"""A ladder of sweeps takes about this many times as long as beams of the same work."""
PROOF_WIDTH = 1 << 13
"""Of a last sweep, which is allowed more work, as it is made only where a proof is near."""


@dataclass(frozen=True)
class Verdict:
    played: int
    better: int | None
    """A colour that loses no step; None when the one played loses none."""
    cost: int
    """0 or 1, but for a mod's doing: a wasted move never leaves more to do than there was before."""
    remaining: int | None
    """The fewest moves known from the position before this one was played. Under a mod none may be."""
    proven: bool
    """True when the counts before and after the move are both proven best, so the verdict is certain."""
    is_dead_end: bool = False
    """A win was found before it, and none after it."""


def review(
    tiles: Bytes,
    terrain: Terrain,
    moves: Sequence[int],
    *,
    known: Sequence[int] | None = None,
    progress: Progress = unwatched,
) -> list[Verdict]:
    """A verdict on each move of a game, finished or not. `known` is a solution from the start."""
    if not len(moves):
        return []
    progress(0.0)
    start = opening_position(tiles, terrain)
    line = None if known is None else trimmed(start, known)
    best = list(_solve_forwards(start, moves, line, progress))
    # The player, or a later search, may have found what an earlier search missed.
    for index in reversed(range(len(moves))):
        if len(best[index + 1].moves) + 1 < len(best[index].moves):
            best[index] = Solution((int(moves[index]), *best[index + 1].moves), proven=False)
    progress(1.0)
    return [_judge(int(played), best[index], best[index + 1]) for index, played in enumerate(moves)]


def _solve_forwards(
    position: FloodState, moves: Sequence[int], known: Line | None, progress: Progress
) -> Iterator[Solution]:
    """The best solution found before each move, and after the last."""
    sizes = [len(position.unflooded), *_unflooded_after_each(position, moves)]
    work_a_region = REVIEW_WORK // max(1, min(sum(sizes), SEARCHED_REGIONS))
    share = 1 / (len(moves) + 1)
    first_work = PAR_BEAMS[-1].work if known is None else work_a_region * sizes[0]
    best = _improve(position, known, first_work, stage(progress, 0, share))
    yield best
    # Each move earns credit and each search spends it, so on a large board the searches are spread out.
    credit = 0.0
    for done, colour in enumerate(moves, start=1):
        progress(done * share)
        if position.play(colour):
            # Flooding more never spoils a line, so the last one still works.
            line = trimmed(position, best.moves)
            assert line is not None
            credit += SEARCHED_REGIONS / len(sizes)
            regions = len(position.unflooded)
            if len(line) < len(best.moves):
                best = Solution(line, best.proven)
            elif credit >= regions:
                credit -= regions
                floor = len(line) - 1 if best.proven else 0
                watch = stage(progress, done * share, share)
                best = _improve(position, line, work_a_region * regions, watch, floor)
            else:
                best = Solution(line, proven=False)
        yield best


def _improve(
    position: FloodState, line: Line | None, work: int, progress: Progress, floor: int = 0
) -> Solution:
    """By sweeps, or by beams, which are quicker, where the work is too little for a proof."""
    if not position.unflooded:
        return Solution((), proven=True)
    climb = Climb(position, line, progress, floor)
    sweeps = [Rung(width, work // SWEEP_COST) for width in SWEEP_WIDTHS]
    if climb.can_sweep(sweeps[1]):
        climb.sweep([*sweeps, Rung(PROOF_WIDTH, work * SWEEP_COST)], progress)
    else:
        climb.beam([Rung(rung.width, min(rung.work, work)) for rung in PAR_BEAMS], progress)
    return climb.solution


def _unflooded_after_each(position: FloodState, moves: Sequence[int]) -> list[int]:
    """The regions left after each move that absorbs any."""
    replay = position.copy()
    return [len(replay.unflooded) for colour in moves if replay.play(colour)]


def _judge(played: int, before: Solution, after: Solution) -> Verdict:
    cost = 1 + len(after.moves) - len(before.moves)
    better = before.moves[0] if cost and before.moves else None
    return Verdict(played, better, cost, len(before.moves), before.proven and after.proven)
