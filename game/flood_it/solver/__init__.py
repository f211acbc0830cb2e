"""The Flood It solver: a beam search over regions, ranked and proven by a lower bound. See docs/solver.md."""

from game.flood_it.solver.efforts import EFFORTS, Effort, Solution, solve
from game.flood_it.solver.reach import unreachable_cells
from game.flood_it.solver.verdicts import Verdict, review

__all__ = ["EFFORTS", "Effort", "Solution", "Verdict", "review", "solve", "unreachable_cells"]
