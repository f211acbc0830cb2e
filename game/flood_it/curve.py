"""How many moves over par a board allows, and earns each medal. docs/performance.md has what it comes to.

A person falls further behind the solver the longer a game is, so the allowance grows faster than par.
Share codes name these numbers: to change one is to need a new generator version.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from game.engine.mode import Medal

CURVED_GENERATOR = 2
"""The first that has this curve. A seed gives the same tiles as under version 1."""
DIFFICULTIES = ("zen", "relaxed", "normal", "hard")
CURVES: Mapping[str, Sequence[tuple[int, int]]] = {
    "relaxed": ((0, 2), (9, 2), (19, 6), (27, 11), (39, 18), (78, 50), (196, 150)),
    "normal": ((0, 1), (11, 1), (19, 4), (26, 8), (39, 13), (77, 43), (196, 134)),
    "hard": ((0, 0), (1, 0)),
}
"""Pairs of a par and its spare moves, joined by straight lines. Zen has no limit."""
SPARE_IN_VERSION_1 = {"relaxed": 5, "normal": 2, "hard": 0}


def move_limit(par: int, difficulty: str, generator: int = CURVED_GENERATOR) -> int | None:
    if difficulty not in CURVES:
        return None
    return par + (SPARE_IN_VERSION_1[difficulty] if generator == 1 else _spare(par, difficulty))


def medal_limits(par: int, generator: int = CURVED_GENERATOR) -> dict[Medal, int]:
    """Silver takes half of what normal allows, which leaves the rest for bronze."""
    if generator == 1:
        return {"gold": par, "silver": par + 2}
    spare = _spare(par, "normal")
    return {"gold": par + spare // 7, "silver": par + max(spare // 2, 1)}


def _spare(par: int, difficulty: str) -> int:
    lines = list(pairwise(CURVES[difficulty]))
    (low, least), (high, most) = next((line for line in lines if par <= line[1][0]), lines[-1])
    return least + (most - least) * (par - low) // (high - low)
