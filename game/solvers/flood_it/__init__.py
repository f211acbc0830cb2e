"""The Flood It solver: a beam search over regions, ranked and proven by a lower bound. See docs/solver.md."""

from game.solvers.flood_it.efforts import EFFORTS, Effort, Solution, solve
from game.solvers.flood_it.verdicts import Verdict, review

__all__ = ["EFFORTS", "Effort", "Solution", "Verdict", "review", "solve"]
