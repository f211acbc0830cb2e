"""What the solver makes of a board that is being edited: first at a glance, and then more closely."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from components.flood_it.painting import Tiles
from game.engine.progress import Progress
from game.engine.run import Run
from game.flood_it.generation import find_par, par_by, searches_for_par
from game.flood_it.hints import board_of
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.flaws import Flaw, flaws_in
from game.flood_it.levels.greed import greedy_moves
from game.flood_it.levels.playing import run_of
from game.flood_it.solver import Effort, solve
from systems.flood_it.floods import GameFlood


@dataclass(frozen=True)
class Verdict:
    flaws: Sequence[Flaw] = ()
    line: tuple[int, ...] = ()  # none if it cannot be played
    captures: Sequence[Sequence[int]] = ()  # the cells that each move of the line takes
    is_proven: bool = False
    greedy: int | None = None  # the moves of whoever takes the biggest capture; None at a glance
    is_final: bool = True
    trouble: str = ""

    @property
    def mistakes(self) -> list[Flaw]:
        return [flaw for flaw in self.flaws if not flaw.is_only_unpainted]

    def applied_to(self, level: Blueprint) -> Blueprint:
        return level if self.line == level.solution or self.trouble else replace(level, solution=self.line)


def glance_at(level: Blueprint, progress: Progress) -> Verdict:
    flaws = tuple(flaws_in(level))
    if any(flaw.bars_play for flaw in flaws):
        return Verdict(flaws)
    if searches_for_par(run := run_of(level)):
        return _searched(run, Verdict(flaws, level.solution), progress)
    return _solved(run, Verdict(flaws, level.solution, is_final=False), "hint", progress)


def looked_closer(level: Blueprint, verdict: Verdict, progress: Progress) -> Verdict:
    """One step on: first what the biggest capture does, and then the proof, which can take far longer."""
    if verdict.greedy is None:
        return replace(verdict, greedy=greedy_moves(run_of(level), progress)[0], is_final=verdict.is_proven)
    return replace(_solved(run_of(level), verdict, "prove", progress), is_final=True)


def with_win(level: Blueprint, line: Sequence[int]) -> Blueprint:
    """The author's line is kept if the board has none that wins, or only a longer one."""
    stored = par_by(run_of(level), level.solution)
    return level if stored and stored.score <= len(line) else Verdict(line=tuple(line)).applied_to(level)


def _solved(run: Run, known: Verdict, effort: Effort, progress: Progress) -> Verdict:
    """The line in hand stays, as long as it wins and the solver has none shorter."""
    tiles, terrain = board_of(run)
    best = solve(tiles, terrain, effort, known=known.line or None, progress=progress)
    flood = GameFlood(tiles, run.world.geometry, terrain)
    captures = [sorted(flood.flood(colour)) for colour in best.moves]
    return replace(known, line=best.moves, captures=captures, is_proven=best.proven)


def _searched(run: Run, known: Verdict, progress: Progress) -> Verdict:
    """Under a mod's rule, which only real play can follow."""
    if not (par := find_par(run, progress, known.line)):
        return Verdict(known.flaws)
    captures = []
    for colour in par.solution:
        before = run.world.single(Tiles).region.copy()
        run.send(0, str(colour))
        run.step()
        captures.append((run.world.single(Tiles).region & ~before).nonzero()[0].tolist())
    return replace(known, line=tuple(par.solution), captures=captures, is_proven=par.proven)
