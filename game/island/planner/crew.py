"""Routes for two players with roles."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from components.core.world import Player
from components.island.suit import SwimGear
from game.engine.progress import Progress, stage, unwatched
from game.island.planner.chores import Agendas, Chores, packed, unpacked
from game.island.planner.directions import Route, route_to
from game.island.planner.extras import Extras
from game.island.planner.forecast import Forecast
from game.island.planner.gear import gear_of
from game.island.planner.outset import first_stops
from game.island.planner.pair_search import PairSearch
from game.island.planner.teamwork import Pair
from game.island.planner.venture import GREED
from systems.core.bitboard import bits_of
from systems.core.world import World

EFFORT_IN_ORDER, EFFORT_TO_IMPROVE, EFFORT_TO_FIND = 60_000, 12_000, 120_000
AIR_PERCENT = 75
"""A swim is planned within this much of a suit's air if it can be, as nobody keeps perfect time."""
WORTH_A_CHANGE = 8
"""Steps. Two people who have agreed who does what are not told otherwise for less."""


def search_for_two(
    world: World,
    forecast: Forecast,
    pace: int,
    *,
    delays: Sequence[int] = (0, 0),
    also: Sequence[int] = (),
    spares_air: bool = False,
) -> PairSearch:
    """`delays` are the steps for which each is expected to stay put. `also` are fetched as pieces are."""
    chores, stops = Chores.of(world), first_stops(world, forecast, pace)
    chores.pieces.extend(also)
    if spares_air:
        stops = [replace(stop, gear=stop.gear.with_air(AIR_PERCENT)) for stop in stops]
    first, second = (
        (delay and stop.waiting_until(delay, "", stop.cell)) or stop
        for stop, delay in zip(stops, delays, strict=True)
    )
    return PairSearch(world.rules, Pair((first, second), bits_of(chores.pieces)), chores, Extras.of(world))


def follow_agendas(search: PairSearch, agendas: Agendas, effort: int) -> Pair | None:
    """Any route that shares the work out so. Each try is freer than the last, and so slower."""
    if search.extras:
        search.run(effort, agendas, is_thrifty=True, is_sparing=True, any_will_do=True)
        search.run(effort, agendas, is_thrifty=True, haste=GREED, any_will_do=True)
    search.run(effort, agendas, is_thrifty=True, any_will_do=True)
    search.run(effort, agendas, any_will_do=True)
    return search.run(effort, agendas, in_order=False, is_thrifty=True, any_will_do=True)


def route_for_two(
    world: World,
    forecast: Forecast,
    pace: int,
    order: Sequence[int],
    progress: Progress = unwatched,
    *,
    any_will_do: bool = False,
    accepts: Callable[[Route], bool] | None = None,
    delays: Sequence[int] = (0, 0),
    effort: int = EFFORT_TO_FIND,
) -> Route | None:
    """The quickest that is found. `order` is a par's solution, whose division of the work is tried first."""
    agendas, has_one_suit = unpacked(order, world.geometry), len(world.query(SwimGear)) == 1
    for spares_air in (True, False) if order and has_one_suit else (False,):
        search = search_for_two(world, forecast, pace, delays=delays, spares_air=spares_air)
        if accepts:
            search.accepts = lambda pair: accepts(route_to(*pair.stops))
        most = EFFORT_TO_IMPROVE if spares_air else EFFORT_IN_ORDER
        if order and follow_agendas(search, agendas, min(effort, most)):
            break
    search.run(effort, is_thrifty=True, any_will_do=True, progress=stage(progress, 0, 0.5))
    search.run(effort, any_will_do=True, progress=stage(progress, 0.5, 0.5))
    if order:
        search.run(EFFORT_TO_IMPROVE, agendas, any_will_do=any_will_do)
    worth = WORTH_A_CHANGE if order and not any(delays) else 1
    best = search.run(EFFORT_TO_IMPROVE, any_will_do=any_will_do, sooner_by=worth)
    return route_to(*best.stops) if best else None


def rescue_for_two(world: World, forecast: Forecast, pace: int) -> Route | None:
    """Only as far as getting whoever is floundering out of the water."""
    saved = min(search_for_two(world, forecast, pace).rescues(), key=lambda pair: pair.end, default=None)
    return route_to(*saved.stops) if saved else None


def order_of(world: World, route: Route) -> list[int]:
    """Who takes what on a route, as a par's solution has it. Of two who pass a piece, it is the first."""
    chores, agendas = Chores.of(world), []
    for (player, _), path, others in zip(world.query(Player), route.paths, route.paths[::-1], strict=True):
        own = [it for it in chores.pieces if it in path and not chores.heavy >> it & 1]
        things = [it for it in own if it not in others or path.index(it) <= others.index(it)]
        things += [cell for cell, _ in gear_of(world, player).lying if cell in path]
        times = {cell: path.index(cell) for cell in things}
        lifts = (cue for cue in route.cues if cue.until == cue.cell and chores.heavy >> cue.cell & 1)
        times |= {cue.cell: route.step_at(cue.frame) - 1 for cue in lifts}
        agendas.append(sorted(times, key=times.__getitem__))
    return packed((agendas[0], agendas[1]), world.geometry)
