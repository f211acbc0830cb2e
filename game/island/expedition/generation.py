"""Makes a leg: a wild island as it would be with no boons, under the fastest tide that is due and fair."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from components.core.start import Par, Start
from game.engine.mode import Made, Recipe
from game.engine.progress import Progress, stage
from game.engine.run import Run
from game.island.difficulty import TOP_PACE
from game.island.expedition.legs import Baggage, Leg
from game.island.expedition.rungs import rung_of
from game.island.planner.chores import has_crew, unpacked
from game.island.planner.crew import follow_agendas, route_for_two, search_for_two
from game.island.planner.directions import Route, route_to
from game.island.planner.forecast import Forecast, forecast_of
from game.island.planner.rehearsal import wins
from game.island.planner.routes import paces, score_by
from game.island.planner.venture import GREED
from game.island.planner.with_gear import in_order_of, quickest, venture_from
from game.island.wild.generation import LEVELS_OWN, par_by
from game.island.wild.mode import WildMode
from game.island.wild.proving import best_routes
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook
from systems.island.boon_boots import FRAMES_SAVED
from systems.island.pickup import pieces_left
from systems.island.surge import USUAL

MOST_ISLANDS_TRIED = 20
EFFORT_A_TIDE = 25_000
"""Less than a hint has, so that the hint finds a route wherever this does."""
NEAR_ENOUGH = 5
"""Percent of the tide's speed: how close a tide that had to be eased comes to the fastest that is fair."""
ISLANDS_KEPT = 4
_latest: dict[object, Start] = {}
"""Bare islands, which are wanted again as soon as the boon has been chosen."""


class _Proof(NamedTuple):
    run: Run
    forecast: Forecast
    order: list[int]
    steady: Route  # at the promised pace


def make_leg(recipe: Recipe, progress: Progress) -> Made:
    """An island on which boons or baggage get in the way of every route gives way to another."""
    if recipe.mods or recipe.tuning:
        raise InputError("an expedition is played without mods or changed settings")
    leg, rules = Leg.of(recipe.seed, recipe.options), recipe.loadout.rulebook()
    rung = rung_of(leg.number, leg.is_rough)
    recipe = replace(recipe, options=recipe.options | rung._asdict() | {"kind": leg.kind})
    for tried in range(MOST_ISLANDS_TRIED):
        bare = bare_island(leg, stage(progress, 0, 0.6), tried)
        if proof := _fastest(partial(_proof, rules, recipe, bare), rung.tide, stage(progress, 0.6, 0.8)):
            return _with_par(proof)
    raise InputError(f"no island {leg.number} could be found that can be won")


def bare_island(leg: Leg, progress: Progress, tried: int = 0) -> Start:
    """With no boons or baggage, and its own tide. It is shown while the boon is being chosen."""
    key = leg.seed, leg.grid, leg.number, leg.is_rough, leg.players, tried
    if key not in _latest:
        difficulty = rung_of(leg.number, leg.is_rough).difficulty
        options = {"kind": leg.kind, "difficulty": difficulty, "grid": leg.grid, "players": leg.players}
        seed = f"{leg.seed} {leg.number} {leg.is_rough:d} {tried}"
        _latest[key] = Recipe(WildMode(), options, seed).make(progress).run.start
        for old in list(_latest)[:-ISLANDS_KEPT]:
            del _latest[old]
    return _latest[key]


def _pieces_in_order(run: Run, order: list[int]) -> list[int]:
    """One that a boon has moved comes first; or with two, is left to whoever is free."""
    if has_crew(run.world):
        return order
    return in_order_of(order, pieces_left(run.world))


def route_at(run: Run, forecast: Forecast, pace: int, order: list[int]) -> Route | None:
    if has_crew(run.world):
        search, agendas = search_for_two(run.world, forecast, pace), unpacked(order, run.world.geometry)
        # A piece that a boon has moved or fitted may have been on the way to another.
        pair = follow_agendas(search, agendas, EFFORT_A_TIDE) or search.run(
            EFFORT_A_TIDE, is_thrifty=True, any_will_do=True
        )
        return route_to(*pair.stops) if pair else None
    venture = venture_from(run.world, forecast, pace, order)
    best = venture.run_laden(EFFORT_A_TIDE) or venture.run(EFFORT_A_TIDE, in_order=True, any_will_do=True)
    return route_to(best) if best else None


def _fastest(prove: Callable[[int], _Proof | None], due: int, progress: Progress) -> _Proof | None:
    progress(0)
    if proof := prove(due):
        return proof
    proof, fair, unfair = prove(USUAL) if due > USUAL else None, USUAL, due
    while proof and (unfair - fair) * 100 > NEAR_ENOUGH * fair:
        progress(fair / unfair)
        middle = math.isqrt(fair * unfair)
        if found := prove(middle):
            proof, fair = found, middle
        else:
            unfair = middle
    return proof


def _proof(rules: Rulebook, recipe: Recipe, bare: Start, tide: int) -> _Proof | None:
    assert bare.par
    run = Run(rules, leg_start(rules, replace(recipe, options=recipe.options | {"tide": tide}), bare))
    forecast, order = forecast_of(run), _pieces_in_order(run, bare.par.solution)
    steady = route_at(run, forecast, paces(run.start)[1], order)
    return _Proof(run, forecast, order, steady) if steady and wins(run, steady) else None


def leg_start(rules: Rulebook, recipe: Recipe, bare: Start) -> Start:
    start = recipe.start(rules, bare.grid, (bare.width, bare.height), bare.ground, bare.things)
    settings = start.settings | {it: dict(bare.settings[it]) for it in LEVELS_OWN}
    settings["movement"]["frames_per_step"] = TOP_PACE - FRAMES_SAVED * recipe.options["boots"]
    return replace(start, settings=settings)


def _with_par(proof: _Proof) -> Made:
    """With the boons and the baggage, so that a medal is no easier for them."""
    run, forecast, order, steady = proof
    if has_crew(run.world):
        routes = sorted([steady, *_quicker_for_two(proof)], key=lambda route: route.end)
        run.set_par(next(filter(None, (par_by(run, route, order) for route in routes))))
        return Made(run, forecast)
    found = best_routes(run, forecast, quickest(run.world, forecast, paces(run.start)[0], order), order)
    routes = sorted(filter(None, (*found, steady)), key=lambda route: route.steps)
    best = next(route for route in routes if route is steady or wins(run, route))
    run.set_par(Par(score_by(run, best), order, run=best.actions))
    return Made(run, forecast)


def _quicker_for_two(proof: _Proof) -> Iterator[Route]:
    """At the promised pace. What has been brought along may allow another plan than the island's own."""
    run, forecast, order, _ = proof
    pace, leg = paces(run.start)[1], Leg.at(run.start)
    if hint := route_for_two(run.world, forecast, pace, order):
        yield hint
    if leg.boons or leg.baggage != Baggage():
        search = search_for_two(run.world, forecast, pace)
        search.run(EFFORT_A_TIDE, is_thrifty=True)
        if pair := search.run(EFFORT_A_TIDE, haste=GREED):
            yield route_to(*pair.stops)
