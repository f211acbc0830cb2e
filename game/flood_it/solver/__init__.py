"""The Flood It solver: searches over regions, ranked and proven by a lower bound. See docs/solver.md."""

from game.flood_it.solver.efforts import EFFORTS, Effort, proves_best, solve
from game.flood_it.solver.ladders import Solution
from game.flood_it.solver.reach import UnfloodableError, out_of_reach, unreachable_cells
from game.flood_it.solver.verdicts import Verdict, review

__all__ = [
    "EFFORTS",
    "Effort",
    "Solution",
    "UnfloodableError",
    "Verdict",
    "out_of_reach",
    "proves_best",
    "review",
    "solve",
    "unreachable_cells",
]
