"""Makes an island that can be won: ground, forecast, placement, and a route to prove it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from components.arrays import Floats, Ints
from components.island import FOOT
from components.start import IslandOptions, IslandStart, Settings
from game.difficulty import ISLAND_DIFFICULTIES
from game.generation.options import OWN_SHAPE
from game.generation.placement import Site, place
from game.generation.seeds import GENERATOR_VERSION, seed_number
from game.progress import Progress, stage, unwatched
from game.runs.island_run import IslandRun
from game.solvers.island.forecast import Forecast, foresee
from game.solvers.island.planner import advise, forecast_of, paces
from game.solvers.island.search import Errand, Search
from game.solvers.island.timeline import Timeline
from game.solvers.island.waves import connected
from systems.core.bitboard import to_bits, to_mask
from systems.core.blame import call
from systems.core.errors import InputError, check_choice
from systems.core.geometry import GRIDS, Geometry, shared_geometry
from systems.core.random import Random
from systems.core.rulebook import Rulebook, Shape
from systems.island.setup import island_world
from systems.island.water_rise import TICKS_PER_FOOT

GROUNDS, PLACEMENTS = 8, 16
"""The bounds on tries. An attempt's number is `ground * PLACEMENTS + placement`."""
STRICT_PLACEMENTS = 11
MODDED_REHEARSALS = 3
CELLS_PER_PIECE = 2


@dataclass(frozen=True, eq=False)
class IslandOrder:
    """What to make. With an `attempt`, as a share code has, that very island is made, with no search."""

    options: IslandOptions
    settings: Settings
    heightmap: Floats | None = None  # feet, already fitted to the size
    attempt: int | None = None


@dataclass(frozen=True, eq=False)
class MadeIsland:
    run: IslandRun
    forecast: Forecast


def make_island(rules: Rulebook, order: IslandOrder, progress: Progress = unwatched) -> MadeIsland:
    """With mods, an island on which no planned route wins is still offered, but with no par."""
    unproven: list[MadeIsland] = []
    problem = "it has too little land for the pieces"
    for start, forecast, walkable in _candidates(rules, order, progress):
        problem = (
            "the sea takes its land before anyone could walk it; try another size or an easier difficulty"
        )
        if not walkable and (unproven or not (rules.versions or order.attempt is not None)):
            continue
        run = IslandRun(rules, start)
        if rules.versions:
            forecast = forecast_of(run)
        route = advise(run, forecast, stage(progress, 0.75, 0.25), rehearse=bool(rules.versions)).route
        if route and (not rules.versions or _wins_at_promised_pace(run, forecast)):
            run.start = run.world.start = replace(start, par=len(route.actions))
            return MadeIsland(run, forecast)
        unproven.insert(0 if walkable else len(unproven), MadeIsland(run, forecast))
        if len(unproven) > MODDED_REHEARSALS:
            break
    if unproven:
        return unproven[0]
    raise InputError(f"this island cannot be made winnable: {problem}")


def shape_heights(rules: Rulebook, options: IslandOptions, ground: int = 0) -> Ints:
    """A shape's heights, in sixtieths of a foot."""
    mod, shape = rules.shapes[check_choice("shape", options.shape, rules.shapes)]
    random = Random(seed_number(options.seed), f"ground {ground}")
    return call(rules, mod, _heights_of, shape, _geometry(options), options.size // 2, random)


def _heights_of(shape: Shape, geometry: Geometry, peak: int, random: Random) -> Ints:
    feet = np.asarray(shape(geometry, peak, random), np.float64).ravel()
    if len(feet) != geometry.cells or not np.isfinite(feet).all() or feet.max() > 4 * peak:
        raise ValueError(f"a shape must give {geometry.cells} finite heights of at most {4 * peak} feet")
    return _sixtieths(feet)


def _sixtieths(feet: Floats) -> Ints:
    return np.asarray(np.rint(np.maximum(feet.ravel(), 0) * FOOT), np.int32)


def _geometry(options: IslandOptions) -> Geometry:
    return shared_geometry(GRIDS[options.grid], options.size + 1, options.size + 1)


def _candidates(
    rules: Rulebook, order: IslandOrder, progress: Progress
) -> Iterator[tuple[IslandStart, Forecast, bool]]:
    """Each attempt in turn, and whether it has a route at the difficulty's pace."""
    options, geometry = order.options, _geometry(order.options)
    difficulty = ISLAND_DIFFICULTIES[options.difficulty]
    spread = difficulty.spreads[options.players - 1]
    attempts = (
        range(GROUNDS * PLACEMENTS) if order.attempt is None else range(order.attempt, order.attempt + 1)
    )
    for ground in sorted({attempt // PLACEMENTS for attempt in attempts}):
        if order.heightmap is not None and ground:
            return
        bare = _bare_start(rules, order, ground)
        mainland = to_mask(connected(geometry, to_bits(bare.heights > 0), bare.helicopter), geometry.cells)
        if mainland.sum() < CELLS_PER_PIECE * (spread.pieces + options.players):
            continue
        scratch = island_world(rules, bare)
        pace = paces(scratch, options.difficulty)[1]
        forecast = foresee(scratch, stage(progress, 0.05, 0.65))
        del scratch
        lifetime = int(bare.heights.max()) * TICKS_PER_FOOT * difficulty.frames_per_tick // FOOT
        site = Site(geometry, mainland, forecast.first_floods(), bare.helicopter, max(lifetime, 1))
        timeline = Timeline(forecast, 1, pace)
        for attempt in (attempt for attempt in attempts if attempt // PLACEMENTS == ground):
            progress(0.7)
            ease = max(attempt % PLACEMENTS + 1 - STRICT_PLACEMENTS, 0) / (PLACEMENTS - STRICT_PLACEMENTS + 1)
            random = Random(bare.seed, f"placement {attempt}")
            players, pieces = place(site, spread, options.players, pace, random, ease)
            errand = Errand(players, pieces, bare.helicopter)
            if order.attempt is None and not ease and _one_could_do_it_all(geometry, timeline, errand):
                continue
            walkable = _has_route(geometry, timeline, errand)
            yield replace(bare, attempt=attempt, players=players, pieces=pieces), forecast, walkable


def _has_route(geometry: Geometry, timeline: Timeline, errand: Errand) -> bool:
    return Search(geometry, timeline, errand).run(any_will_do=True)


def _one_could_do_it_all(geometry: Geometry, timeline: Timeline, errand: Errand) -> bool:
    """For two players, splitting up should be the way to win."""
    alone = (replace(errand, starts=[start]) for start in errand.starts)
    return len(errand.starts) > 1 and any(_has_route(geometry, timeline, each) for each in alone)


def _wins_at_promised_pace(run: IslandRun, forecast: Forecast) -> bool:
    return advise(run, forecast, at=paces(run.world, run.start.options.difficulty)[1:]).route is not None


def _bare_start(rules: Rulebook, order: IslandOrder, ground: int) -> IslandStart:
    """The ground alone. The players wait at the helicopter, for the sake of mods that expect to find some."""
    options = order.options if order.heightmap is None else replace(order.options, shape=OWN_SHAPE)
    heights = (
        shape_heights(rules, options, ground) if order.heightmap is None else _sixtieths(order.heightmap)
    )
    geometry = _geometry(options)
    highest = np.flatnonzero(heights == heights.max())
    helicopter = int(highest[np.argmin(geometry.distances(geometry.centre)[highest])])
    tuning: Settings = {
        "water_rise": {"frames_per_tick": ISLAND_DIFFICULTIES[options.difficulty].frames_per_tick},
        "earthquakes": {"reach": options.quake_reach or "local"},
    }
    return IslandStart(
        seed=seed_number(options.seed),
        generator=GENERATOR_VERSION,
        settings=rules.with_defaults({**order.settings, **tuning}),
        mods=dict(rules.versions),
        options=options,
        attempt=0,
        heights=heights,
        helicopter=helicopter,
        players=[helicopter] * options.players,
        pieces=[],
    )
