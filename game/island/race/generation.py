"""Makes a race's island: drafts, until one is a good race. No planner is asked, so a seed's never changes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from components.core.start import PLAYER, Start
from components.island.ground import FOOT
from components.island.pickup import PIECE
from game.engine.mode import Recipe
from game.engine.seeds import seed_number
from game.island.race.draft import Draft, drafted
from game.island.race.hills import Hills
from game.island.race.symmetry import symmetry_of
from game.island.race.tide_map import FAR, Gait, TideMap, Tides
from game.island.wild.design import DraftError
from systems.core.errors import InputError
from systems.core.random import Random
from systems.core.rulebook import Rulebook
from systems.island.tide_table import read_turns

TIDE_TABLE = "wild:tide_table"
DRAFTS_A_LAYOUT = 2
PIECES_TO_WIN = 3
SPRINT, STROLL = Gait(pace=10, margin=0), Gait(pace=19, margin=60)
LEAST_STEPS = {"square": 200, "hex": 176}
"""Of the quickest win on foot."""
FIRST_LOSS = 48
"""The second by which the sea must have taken a pair of pieces, so that their order matters."""
NECKS_SAVE = 30
"""Steps, at least."""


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
                yield drafted(hills, LEAST_STEPS[grid], Random(seed, f"race draft {layout} {number}"))


def _is_a_good_race(draft: Draft, grid: str) -> bool:
    """A sprinter cannot win it in a moment, its necks are worth having, and a stroller can win it."""
    tide_map = TideMap(draft.symmetry.geometry, draft.heights, Tides(read_turns(str(draft.tide))))
    necks = draft.cells_of("road")
    win = partial(_quickest_win, draft)
    feet = [height // FOOT for height in draft.heights[draft.cells_of(PIECE)].tolist()]
    return (
        any(draft.tide.level(0) <= its < draft.tide.level(FIRST_LOSS) for its in feet)
        and (quickest := win(tide_map, SPRINT)) >= LEAST_STEPS[grid]
        and quickest + NECKS_SAVE <= win(tide_map.changed(necks, [0] * len(necks)), SPRINT) < FAR
        and win(tide_map, STROLL) < FAR
    )


def _quickest_win(draft: Draft, tide_map: TideMap, gait: Gait) -> int:
    """In steps, on foot, against a rival who takes the twin of each piece."""
    home, pieces = draft.cells_of(PLAYER)[0], draft.cells_of(PIECE)
    pad, runs = tide_map.geometry.centre, {frozenset[int](): 0}
    for trip in range(PIECES_TO_WIN):
        longer: dict[frozenset[int], int] = {}
        for taken, steps in runs.items():
            out = tide_map.steps_from(pad if trip else home, steps * gait.pace, gait)
            for piece in (it for it in pieces if it not in taken and out[it] < FAR):
                there = steps + int(out[piece])
                back = there + tide_map.steps_between(piece, pad, there * gait.pace, gait)
                gone = taken.union(draft.symmetry.both(piece))
                longer[gone] = min(back, longer.get(gone, FAR))
        runs = {taken: steps for taken, steps in longer.items() if steps < FAR}
    return min(runs.values(), default=FAR)
