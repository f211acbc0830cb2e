"""The Flood It solver: searches over regions, ranked and proven by a lower bound. See docs/solver.md."""

from game.flood_it.solver.efforts import EFFORTS, Effort, proves_best, solve
from game.flood_it.solver.ladders import Solution
from game.flood_it.solver.reach import unreachable_cells
from game.flood_it.solver.verdicts import Verdict, review

__all__ = ["EFFORTS", "Effort", "Solution", "Verdict", "proves_best", "review", "solve", "unreachable_cells"]
