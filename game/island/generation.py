"""Makes an island that can be won: ground, forecast, placement, and a route to prove it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from components.core.arrays import Floats, Ints
from components.core.start import PLAYER, Par, Start, Thing
from components.island.ground import FOOT
from components.island.pickup import PIECE
from components.island.rescue import HELICOPTER
from game.engine.mode import Made, Recipe
from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.island.difficulty import DIFFICULTIES
from game.island.heightmaps.landmasses import playable_grounds, summit_of
from game.island.placement import Site, place
from game.island.planner.forecast import Forecast, forecast_of, foresee_water
from game.island.planner.gear import has_gear
from game.island.planner.moves import plain_moves
from game.island.planner.routes import advise, paces, score_by
from game.island.planner.search import Errand, Search
from game.island.planner.timeline import Timeline
from systems.core.bitboard import to_bits, to_mask
from systems.core.blame import call
from systems.core.errors import InputError, check_choice, check_range
from systems.core.geometry import GRIDS, Geometry, shared_geometry
from systems.core.random import Random
from systems.core.rulebook import Rulebook, Shape
from systems.island.water_rise import TICKS_PER_FOOT

GROUNDS, PLACEMENTS = 8, 16
"""The bounds on tries. An attempt's number is `ground * PLACEMENTS + placement`."""
STRICT_PLACEMENTS = 11
MODDED_REHEARSALS = 3
CELLS_PER_PIECE = 2
IMPORTED_SHAPE = "heightmap"


def make_island(recipe: Recipe, progress: Progress = unwatched) -> Made:
    """With mods, an island on which no planned route wins is still offered, but with no par."""
    rules, unproven = recipe.loadout.rulebook(), list[Made]()
    problem = "it has too little land for the pieces"
    for start, forecast, walkable in _candidates(rules, recipe, progress):
        problem = (
            "the sea takes its land before anyone could walk it; try another size or an easier difficulty"
        )
        if not walkable and (unproven or not (rules.rule_mods or recipe.attempt is not None)):
            continue
        run = Run(rules, start)
        if rules.rule_mods:
            forecast = forecast_of(run)
        plan = partial(advise, run, forecast, second_look=False)  # or a seed could make another island
        route = plan(stage(progress, 0.75, 0.25), rehearse=bool(rules.rule_mods)).route
        # Ways and gear leave the pieces where they would be without them, if any pace wins.
        keeps_pieces = forecast.has_ways or has_gear(run.world)
        if route and (keeps_pieces or not rules.rule_mods or plan(at=paces(start)[1:]).route):
            run.set_par(Par(score_by(run, route)))
            if walkable or not keeps_pieces or recipe.attempt is not None:
                return Made(run, forecast)
        unproven.insert(0 if walkable else len(unproven), Made(run, forecast))
        if len(unproven) > MODDED_REHEARSALS:
            break
    if unproven:
        return unproven[0]
    raise InputError(f"this island cannot be made winnable: {problem}")


def shape_heights(rules: Rulebook, shape: str, geometry: Geometry, seed: str, ground: int = 0) -> Ints:
    """In sixtieths of a foot."""
    mod, make = rules.shapes[check_choice("shape", shape, rules.shapes)]
    random = Random(seed_number(seed), f"ground {ground}")
    return call(rules, mod, _heights_of, make, geometry, (geometry.width - 1) // 2, random)


def island_geometry(grid: str, size: int) -> Geometry:
    return shared_geometry(GRIDS[grid], size + 1, size + 1)


def imported_grounds(feet: Floats, geometry: Geometry) -> Iterator[tuple[Ints, int]]:
    """Heights in sixtieths of a foot and the helicopter's cell, for each of a map's islands in turn."""
    for fitted, mainland in playable_grounds(feet, geometry):
        heights = _sixtieths(fitted)
        yield heights, summit_of(heights * mainland, geometry)


def _grounds(
    rules: Rulebook, recipe: Recipe, geometry: Geometry, numbers: Sequence[int]
) -> Iterator[tuple[Ints, int]]:
    if recipe.imported is not None:
        yield from islice(imported_grounds(recipe.imported, geometry), numbers[0], None)
        return
    for number in numbers:
        heights = shape_heights(rules, recipe.options["shape"], geometry, recipe.seed, number)
        yield heights, summit_of(heights, geometry)


def _heights_of(shape: Shape, geometry: Geometry, peak: int, random: Random) -> Ints:
    feet = np.asarray(shape(geometry, peak, random), np.float64).ravel()
    if len(feet) != geometry.cells or not np.isfinite(feet).all() or feet.max() > 4 * peak:
        raise ValueError(f"a shape must give {geometry.cells} finite heights of at most {4 * peak} feet")
    return _sixtieths(feet)


def _sixtieths(feet: Floats) -> Ints:
    return np.asarray(np.rint(np.maximum(feet.ravel(), 0) * FOOT), np.int32)


def _candidates(
    rules: Rulebook, recipe: Recipe, progress: Progress
) -> Iterator[tuple[Start, Forecast, bool]]:
    """Each attempt in turn, and whether it has a route at the difficulty's pace, leaving mods' ways aside."""
    geometry, players = (
        island_geometry(recipe.options["grid"], recipe.options["size"]),
        recipe.options["players"],
    )
    spread = DIFFICULTIES[recipe.options["difficulty"]].spreads[players - 1]
    attempts: Sequence[int] = range(GROUNDS * PLACEMENTS)
    if recipe.attempt is not None:
        attempts = [check_range("attempt", recipe.attempt, 0, attempts[-1])]
    grounds = sorted({attempt // PLACEMENTS for attempt in attempts})
    for ground, (heights, helicopter) in zip(
        grounds, _grounds(rules, recipe, geometry, grounds), strict=False
    ):
        bare = _bare_start(rules, recipe, geometry, heights, helicopter)
        pace = paces(bare)[1]
        mainland = to_mask(
            plain_moves(geometry).closure(1 << helicopter, to_bits(bare.ground > 0)), geometry.cells
        )
        if mainland.sum() < CELLS_PER_PIECE * (spread.pieces + players):
            continue
        forecast = foresee_water(rules, bare, stage(progress, 0.05, 0.65))
        frames_a_foot = TICKS_PER_FOOT * int(bare.settings["water_rise"]["frames_per_tick"])
        lifetime = int(heights[helicopter]) * frames_a_foot // FOOT
        site = Site(geometry, mainland, forecast.first_floods(), helicopter, max(lifetime, 1))
        timeline = Timeline(forecast, geometry, 1, pace)
        for attempt in (attempt for attempt in attempts if attempt // PLACEMENTS == ground):
            progress(0.7)
            ease = max(attempt % PLACEMENTS + 1 - STRICT_PLACEMENTS, 0) / (PLACEMENTS - STRICT_PLACEMENTS + 1)
            random = Random(bare.seed, f"placement {attempt}")
            errand = Errand(*place(site, spread, players, pace, random, ease), helicopter)
            if recipe.attempt is None and not ease and _one_could_do_it_all(timeline, errand):
                continue
            start = replace(bare, things=_things(errand), origin=replace(bare.origin, attempt=attempt))
            yield start, forecast, _has_route(timeline, errand)


def _things(errand: Errand) -> tuple[Thing, ...]:
    places = {HELICOPTER: [errand.helicopter], PLAYER: list(errand.starts), PIECE: list(errand.targets)}
    return tuple(Thing(kind, cell) for kind, cells in places.items() for cell in cells)


def _has_route(timeline: Timeline, errand: Errand) -> bool:
    return Search(timeline, errand).run(any_will_do=True)


def _one_could_do_it_all(timeline: Timeline, errand: Errand) -> bool:
    """For two players, splitting up should be the way to win."""
    alone = (replace(errand, starts=[start]) for start in errand.starts)
    return len(errand.starts) > 1 and any(_has_route(timeline, each) for each in alone)


def _bare_start(rules: Rulebook, recipe: Recipe, geometry: Geometry, heights: Ints, helicopter: int) -> Start:
    """The ground alone. The players wait at the helicopter, for the sake of mods that expect to find some."""
    options = recipe.options
    if recipe.imported is not None:
        recipe = replace(recipe, options=options | {"shape": IMPORTED_SHAPE})
    things = _things(Errand([helicopter] * options["players"], [], helicopter))
    return recipe.start(rules, options["grid"], (geometry.width, geometry.height), heights, things)
