"""What the planner makes of a draft for two: whether it is sound, its par, and where a castaway can wait."""

from game.engine.run import Run
from game.island.planner.chores import unpacked
from game.island.planner.crew import route_for_two, search_for_two
from game.island.planner.directions import Route, route_to
from game.island.planner.forecast import Forecast
from game.island.planner.routes import paces
from game.island.wild.draft import HIDEAWAYS, LEAST_DETOUR, Draft
from game.island.wild.proving import Proof
from systems.island.winches import WINCH

EFFORT_A_DRAFT = 22_000
"""Well under a hint's, so that hints and the computer find their way quickly."""
FAIR_SHARE = (0.33, 0.67)
"""Of the steps."""
LEAST_TIME, LEAST_BEST_TIME = 0.78, 0.66
"""As shares of the imagined route's steps, with its waits."""


def proof_for_two(run: Run, forecast: Forecast, draft: Draft, is_gentle: bool) -> Proof | None:
    """None unless it is won as imagined, both have a fair part, and no great short cut spoils that."""
    world, (top, promised) = run.world, paces(run.start)
    agendas = unpacked(draft.order, world.geometry)
    search = search_for_two(world, forecast, promised, spares_air=True)
    imagined = search.run(EFFORT_A_DRAFT, agendas, is_thrifty=True, any_will_do=True)
    if not imagined or not _is_as_meant(route_to(*imagined.stops), draft):
        return None
    steady = route_for_two(world, forecast, promised, draft.order)
    if not steady or not _is_as_meant(steady, draft):
        return None
    best = route_for_two(world, forecast, top, draft.order, effort=EFFORT_A_DRAFT)
    if not best or not _is_teamwork(best, 0 if is_gentle else LEAST_BEST_TIME * draft.steps):
        return None
    return Proof(steady, best, _hideaway_for(run, forecast, draft, steady))


def _is_as_meant(route: Route, draft: Draft) -> bool:
    uses = sum(bool(cue.action) for cue in route.cues)
    return uses >= draft.gear and _is_teamwork(route, LEAST_TIME * draft.steps)


def _is_teamwork(route: Route, least_steps: float) -> bool:
    is_held = any(cue.sprite == WINCH for cue in route.cues)
    is_fair = FAIR_SHARE[0] <= route.steps_of(0) / route.steps <= FAIR_SHARE[1]
    return is_held and is_fair and len(route.paths[0]) >= least_steps


def _hideaway_for(run: Run, forecast: Forecast, draft: Draft, route: Route) -> int:
    """The first from which a castaway can be fetched at top speed, and only by going out of the way."""
    top, agendas = paces(run.start)[0], unpacked(draft.order, draft.geometry)
    for choice, cell in enumerate(draft.hideaways):
        if draft.geometry.distances(cell)[[*route.paths[0], *route.paths[1]]].min() < LEAST_DETOUR:
            continue
        search = search_for_two(run.world, forecast, top, also=[cell])
        if found := search.run(EFFORT_A_DRAFT, agendas, is_thrifty=True, any_will_do=True):
            step = min(path.index(cell) for path in route_to(*found.stops).paths if cell in path)
            if step * top < forecast.next_frame(cell, 0, wet=True):
                return choice
    return HIDEAWAYS
