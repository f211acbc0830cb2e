"""What the planner makes of a draft: whether it is sound, its par, and where a castaway can wait."""

from typing import NamedTuple

from game.engine.run import Run
from game.island.planner.directions import Route, route_to
from game.island.planner.forecast import Forecast
from game.island.planner.routes import paces, search_on_foot
from game.island.planner.venture import Venture
from game.island.planner.waves import FAR
from game.island.planner.with_gear import quickest, thriftiest, venture_from
from game.island.wild.draft import HIDEAWAYS, LEAST_DETOUR, Draft
from systems.core.world import FRAMES_PER_SECOND
from systems.island.pickup import pieces_left

EFFORT_A_DRAFT = 14_000
LEAST_STEPS, LEAST_TIME, LEAST_BEST_TIME = 0.8, 0.86, 0.76
"""As shares of the imagined route's. The quickest run's time is first slowed to the same pace."""


class Proof(NamedTuple):
    for_par: Route
    other: Route  # at the other of the two paces
    hideaway: int


def proof_for_one(run: Run, forecast: Forecast, draft: Draft, is_gentle: bool) -> Proof | None:
    if not (venture := _quickest_if_sound(run, forecast, draft, is_gentle)):
        return None
    best, steady = best_routes(run, forecast, venture, draft.order)
    return Proof(best, steady, _hideaway_for(run, forecast, draft, best)) if best and steady else None


def _quickest_if_sound(run: Run, forecast: Forecast, draft: Draft, is_gentle: bool) -> Venture | None:
    """The search at top speed; unless the draft cannot be won as imagined, or has a great short cut."""
    (top, promised), frames = paces(run.start), draft.seconds * FRAMES_PER_SECOND
    steady = _route_in_order(run, forecast, promised, draft.order)
    if not steady or steady.steps < LEAST_STEPS * draft.steps or steady.end < LEAST_TIME * frames:
        return None
    uses = sum(bool(cue.action) for cue in steady.cues)
    if uses < draft.gear or search_on_foot(run.world, forecast, top).run(any_will_do=True):
        return None
    venture = quickest(run.world, forecast, top, draft.order)
    is_long = venture.best and (is_gentle or venture.best.step * promised >= LEAST_BEST_TIME * frames)
    return venture if is_long else None


def best_routes(
    run: Run, forecast: Forecast, at_top_speed: Venture, order: list[int]
) -> tuple[Route | None, Route | None]:
    """Par's, and the opening hint's. The slower search has less to try, and may find the better order."""
    top, promised = paces(run.start)
    hint = thriftiest(quickest(run.world, forecast, promised, order), may_be_slower=False)
    best = thriftiest(at_top_speed, may_be_slower=True)
    if hint and (not best or hint.steps < best.steps):
        venture = venture_from(
            run.world, forecast, top, sorted(pieces_left(run.world), key=hint.paths[0].index)
        )
        hurried = venture.run(EFFORT_A_DRAFT, in_order=True, saves_steps_by=FAR)
        best = route_to(hurried) if hurried and hurried.walked <= hint.steps else hint
    return best, hint


def _hideaway_for(run: Run, forecast: Forecast, draft: Draft, route: Route) -> int:
    """The first from which a castaway can be fetched at top speed, and only by going out of the way."""
    (path,), top = route.paths, paces(run.start)[0]
    for choice, cell in enumerate(draft.hideaways):
        away = draft.geometry.distances(cell)[path]
        passed = set(path[: int(away.argmin())])
        place = sum(piece in passed for piece in draft.order)
        order = [*draft.order[:place], cell, *draft.order[place:]]
        fetch = _route_in_order(run, forecast, top, order) if away.min() >= LEAST_DETOUR else None
        if fetch and fetch.paths[0].index(cell) * top < forecast.next_frame(cell, 0, wet=True):
            return choice
    return HIDEAWAYS


def _route_in_order(run: Run, forecast: Forecast, pace: int, order: list[int]) -> Route | None:
    best = venture_from(run.world, forecast, pace, order).run(EFFORT_A_DRAFT, in_order=True, any_will_do=True)
    return route_to(best) if best else None
