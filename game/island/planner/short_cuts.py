"""Takes steps off the quickest route on foot: by wading where it goes round, or with a mod's gear."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from game.island.planner.directions import Route, route_on_foot, with_part
from game.island.planner.forecast import Forecast
from game.island.planner.moves import SLOWEST
from game.island.planner.outset import first_stops
from game.island.planner.search import Errand, Search
from game.island.planner.timeline import Timeline
from game.island.planner.venture import Venture
from game.island.planner.waves import FAR
from systems.core.bitboard import cells_of
from systems.core.world import World
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell

EFFORT_A_PLAYER = 12_000


def wading(quickest: Route, timeline: Timeline, errand: Errand) -> Route:
    """The route that would be best with no slow cells, if it has fewer steps and there is time for it."""
    forecast = timeline.forecast
    if not any(ways.costs for _, ways in forecast.ways):
        return quickest
    firm = replace(forecast, ways=[(when, replace(ways, costs=())) for when, ways in forecast.ways])
    search = Search(Timeline(firm, timeline.geometry, timeline.first, timeline.pace, timeline.climb), errand)
    paths = [_held_up(path, timeline) for path in search.paths()] if search.run() else [[]]
    if not all(paths):
        return quickest
    return min(quickest, route_on_foot(timeline, paths), key=lambda route: route.steps)


def _held_up(path: list[int], timeline: Timeline) -> list[int]:
    """The same cells, each as soon as it can be stepped onto. Empty if the sea or a hazard comes first."""
    board, timed, reach = timeline.geometry.cells, path[:1], 1 << path[0]
    for cell, _ in groupby(path):
        while timed[-1] != cell:
            moves, safe = timeline.at(len(timed))
            onward = moves.onward(reach, safe)
            # Someone who is held up is a bit one or more boards higher.
            here, there = ([it for it in cells_of(onward) if it % board == at] for at in (timed[-1], cell))
            if (
                not (there or here)
                or len(timed) > timeline.deadline(cell)
                or len(timed) > SLOWEST * len(path)
            ):
                return []
            timed.append(cell if there else timed[-1])
            reach = 1 << min(there or here)
    return timed


def shortened(
    route: Route, world: World, forecast: Forecast, accepts: Callable[[Route], bool], *, may_be_slower: bool
) -> Route:
    """Each keeps their own pieces. They are planned apart, and so may want one boat: `accepts` decides."""
    left = set(pieces_left(world))
    for player, stop in enumerate(first_stops(world, forecast, route.pace)):
        path = route.paths[player]
        own = sorted(left.intersection(path), key=path.index)
        left -= set(own)
        root = replace(stop, left=(1 << len(own)) - 1)
        venture = Venture(world.rules, root, own, helicopter_cell(world))
        venture.steps_to_beat = route.steps_of(player)
        for in_order in (True, False):
            venture.run(
                EFFORT_A_PLAYER, in_order=in_order, saves_steps_by=FAR if may_be_slower else len(path)
            )
        if venture.best and accepts(shorter := with_part(route, player, venture.best)):
            route = shorter
    return route
