"""The review of a game that was played under a mod's rules."""

from dataclasses import replace

from game.engine.progress import Progress, stage
from game.engine.run import Run
from game.flood_it.modded.search import PAR_WORK, search
from game.flood_it.solver import Solution, Verdict

REVIEW_WORK = 5 * PAR_WORK
REVIEWED_TILES = 20_000
"""Even the narrowest search takes time, so the boards of the moves that are judged add up to about this."""


def review_under_mods(played: Run, progress: Progress) -> list[Verdict]:
    moves = {frame: int(action) for frame, _, action in played.played if action.isdecimal()}
    judged = list(moves)[:: len(moves) * played.world.geometry.cells // REVIEWED_TILES + 1]
    best = _solve_forwards(played, moves, sorted({*judged, *(frame + 1 for frame in judged)}), progress)
    # The player, or a later search, may have found what an earlier search missed.
    for frame in reversed(judged):
        before, after = best[frame], best[frame + 1]
        if after and not (before and len(before.moves) <= len(after.moves) + 1):
            best[frame] = Solution((moves[frame], *after.moves), proven=False)
    verdicts = {frame: _judge(moves[frame], best[frame], best[frame + 1]) for frame in judged}
    return [verdicts.get(frame) or _judge(colour, None, None) for frame, colour in moves.items()]


def _solve_forwards(
    played: Run, moves: dict[int, int], frames: list[int], progress: Progress
) -> dict[int, Solution | None]:
    """The best win found from each of these frames."""
    run, par = Run(played.rules, replace(played.start, par=None), played.played), played.start.par
    work = min(REVIEW_WORK // max(len(frames), 1), PAR_WORK)
    best: dict[int, Solution | None] = {}
    for done, frame in enumerate(frames):
        run.seek(frame)
        earlier = best.get(frame - 1)
        line = earlier.moves if earlier else ()
        if par and not frame:
            best[frame] = Solution(tuple(par.solution), par.proven)
        elif run.status != "playing":
            best[frame] = Solution((), proven=True) if run.status == "won" else None
        elif earlier and line[:1] == (moves.get(frame - 1),):
            best[frame] = Solution(line[1:], earlier.proven)
        else:
            watch = stage(progress, done / len(frames), 1 / len(frames))
            best[frame] = search(run, [line, line[1:]], work, watch)
    return best


def _judge(played: int, before: Solution | None, after: Solution | None) -> Verdict:
    if not before or not before.moves:
        return Verdict(played, None, 0, remaining=None, proven=False)
    if not after:
        return Verdict(played, before.moves[0], 1, len(before.moves), proven=False, is_dead_end=True)
    cost = 1 + len(after.moves) - len(before.moves)
    better = before.moves[0] if cost else None
    return Verdict(played, better, cost, len(before.moves), before.proven and after.proven)
