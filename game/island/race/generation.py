"""Makes a race's island: drafts, until one is a good race. No planner is asked, so a seed's never changes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count

from components.core.start import PLAYER, Start
from components.island.pickup import PIECE
from game.engine.mode import Recipe
from game.engine.seeds import seed_number
from game.island.race.chart import FAR, Chart, Gait
from game.island.race.draft import Draft, drafted
from game.island.race.hills import Hills
from game.island.race.symmetry import symmetry_of
from game.island.wild.design import DraftError
from systems.core.errors import InputError
from systems.core.random import Random
from systems.core.rulebook import Rulebook

TIDE_TABLE = "wild:tide_table"
DRAFTS_A_LAYOUT = 5
TO_WIN = 3
SPRINT, STROLL = Gait(pace=10, margin=0), Gait(pace=18, margin=60)
LEAST_STEPS = {"square": 180, "hex": 160}
"""Of the quickest win on foot."""
ORDER_MATTERS = 1.2
"""Some order that might be chosen must fail, or take this many times as long as the best."""


def race_start(recipe: Recipe, rules: Rulebook) -> Start:
    if TIDE_TABLE in recipe.tuning:
        raise InputError(f"'{TIDE_TABLE}' is part of a race's island, so its settings cannot be chosen")
    grid = recipe.options["grid"]
    draft = next(it for it in _drafts(grid, seed_number(recipe.seed)) if _is_a_good_race(it, grid))
    geometry = draft.symmetry.geometry
    start = recipe.start(rules, grid, (geometry.width, geometry.height), draft.heights, draft.things)
    return replace(start, settings=start.settings | {TIDE_TABLE: {"turns": str(draft.tide)}})


def _drafts(grid: str, seed: int) -> Iterator[Draft]:
    symmetry = symmetry_of(grid, Random(seed, "race symmetry").chance(0.5))
    for layout in count():
        hills = Hills(symmetry, Random(seed, f"race hills {layout}"))
        for number in range(DRAFTS_A_LAYOUT):
            with suppress(DraftError):
                yield drafted(hills, Random(seed, f"race draft {layout} {number}"))


def _is_a_good_race(draft: Draft, grid: str) -> bool:
    """A sprinter cannot win it in a moment, a stroller can win it, and the order of the pieces matters."""
    chart = draft.chart()
    home = next(thing.cell for thing in draft.things if thing.kind == PLAYER)
    pieces = [thing.cell for thing in draft.things if thing.kind == PIECE]
    quickest = _quickest_win(chart, home, pieces, SPRINT)
    return LEAST_STEPS[grid] <= quickest < FAR and _quickest_win(chart, home, pieces, STROLL) < FAR


def _quickest_win(chart: Chart, home: int, pieces: list[int], gait: Gait) -> int:
    """In steps, on foot and with no rival."""
    pad, runs = chart.geometry.centre, {frozenset[int](): 0}
    for trip in range(TO_WIN):
        longer: dict[frozenset[int], int] = {}
        for taken, steps in runs.items():
            out = chart.steps_from(pad if trip else home, steps * gait.pace, gait)
            for piece in (it for it in pieces if it not in taken and out[it] < FAR):
                there = steps + int(out[piece])
                back = there + chart.steps_between(piece, pad, there * gait.pace, gait)
                longer[taken | {piece}] = min(back, longer.get(taken | {piece}, FAR))
        runs = {taken: steps for taken, steps in longer.items() if steps < FAR}
    return min(runs.values(), default=FAR)
