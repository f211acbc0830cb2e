"""A beam search through the real systems.

A share code's move limit follows from the count that this finds, so no change may alter its choices.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run
from game.flood_it.modded.guide import guided_win
from game.flood_it.modded.outlook import outlook
from game.flood_it.modded.sandbox import Sandbox, State
from game.flood_it.solver import Solution

PAR_WORK = 4_000_000
"""In tiles. Trying a move costs those of the board, and `MOVE_WORK` besides."""
HINT_WORK, PROOF_WORK = PAR_WORK // 3, 6 * PAR_WORK
MOVE_WORK = 800
PLAN_WORK, FEWEST_PLANS = 800, 5
"""The work that earns the guide one plan, for each tile of the board."""
DETOUR = 2
"""Where a move may not cost one, a line this much longer than the best may yet score less."""


class Found(NamedTuple):
    win: State | None
    is_exhaustive: bool
    """Whether every line shorter than the win was tried."""


def search(
    run: Run, known: Iterable[Sequence[int]], work: int, progress: Progress = unwatched
) -> Solution | None:
    """The best win found from where a run is, and no worse than any of the `known` lines that wins."""
    sandbox = Sandbox(run)
    plans = max(work // (PLAN_WORK * sandbox.geometry.cells), FEWEST_PLANS)
    wins = [*map(sandbox.win_by, known), guided_win(sandbox, sandbox.start, plans, stage(progress, 0, 0.1))]
    best = min(filter(None, wins), key=lambda it: it.rank, default=None)
    found = _beam(sandbox, best, work, stage(progress, 0.1, 0.9))
    return Solution(found.win.line, _is_proof(run, sandbox, found)) if found.win else None


def is_shortest(run: Run, line: Sequence[int], progress: Progress = unwatched) -> bool:
    """Whether a line wins, and all that are shorter can be tried with little enough work for a game."""
    sandbox = Sandbox(run)
    if not (win := sandbox.win_by(line)):
        return False
    found = _beam(sandbox, win, PROOF_WORK, progress, only_to_prove=True)
    return found.win is win and _is_proof(run, sandbox, found)


def _is_proof(run: Run, sandbox: Sandbox, found: Found) -> bool:
    """A mod's own keys are never pressed, and might save moves."""
    return found.is_exhaustive and sandbox.is_even and not sandbox.has_failed and not run.rules.actions


def _beam(
    sandbox: Sandbox, best: State | None, work: int, progress: Progress, *, only_to_prove: bool = False
) -> Found:
    """Breadth first. States are merged only at one depth, as a mod may count the moves or the frames."""
    colours, states, is_exhaustive = len(sandbox.colours), [sandbox.start], True
    last_pour = sandbox.pours + (pours := work // (sandbox.geometry.cells + MOVE_WORK))
    # With no win in hand, there is only the easier game to say how long one might be.
    horizon = 2 * (int(outlook(states, colours).moves[0]) + colours)
    for depth in range(last_pour):
        if best:
            horizon = len(best.line) + (-1 if sandbox.is_even else DETOUR)
        if depth >= horizon or not states:
            break
        width = (last_pour - sandbox.pours) // ((horizon - depth) * (colours - 1))
        if len(states) > width:
            if only_to_prove or not width:
                return Found(best, is_exhaustive=False)
            states, is_exhaustive = _most_promising(states, width, colours), False
        children: dict[Hashable, State] = {}
        for state in states:
            progress(1 - (last_pour - sandbox.pours) / pours)
            for child in filter(None, (sandbox.pour(state, colour) for colour in sandbox.colours)):
                if child.is_won and not (best and best.rank <= child.rank):
                    best = child
                elif sandbox.can_go_on(child):
                    children.setdefault(child.mark.key, child)
        states = list(children.values())
    return Found(best, is_exhaustive)


def _most_promising(states: list[State], width: int, colours: int) -> list[State]:
    moves, remoteness = outlook(states, colours)
    order = np.lexsort((remoteness, moves + [state.score for state in states]))
    return [states[index] for index in order[:width]]
