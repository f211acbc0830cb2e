"""Makes a wild island: drafts, until the planner wins one at the difficulty's pace and cannot on foot."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from components.core.start import Par, Start, Thing
from game.engine.mode import Made, Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.island.difficulty import DIFFICULTIES
from game.island.planner.directions import Route, route_to
from game.island.planner.forecast import Forecast
from game.island.planner.routes import (
    forecast_of,
    paces,
    quickest,
    search_on_foot,
    thriftiest,
    venture_from,
    wins,
)
from game.island.wild.design import DraftError
from game.island.wild.draft import HIDEAWAYS, LEAST_DETOUR, Draft, drafted
from game.island.wild.kinds import DEMANDS
from systems.core.errors import InputError, check_range
from systems.core.rulebook import Rulebook
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY

DRAFTS, CHOICES = 14_400, HIDEAWAYS + 1
"""An attempt's number is `draft * CHOICES + hideaway`. The last choice is to have no castaway."""
MOST_TRIED, MOST_TRIED_WITH_MODS, MODDED_REHEARSALS = 100, 25, 3
TOP_PACE, EFFORT_A_DRAFT = 10, 15_000
LEAST_STEPS, LEAST_TIME, LEAST_BEST_TIME = 0.8, 0.86, 0.76
"""As shares of the imagined route's. The quickest run's time is first slowed to the same pace."""


def make_wild_island(recipe: Recipe, progress: Progress = unwatched) -> Made:
    """With mods, an island on which no planned route wins is still offered, but with no par."""
    rules = recipe.loadout.rulebook()
    if recipe.attempt is not None:
        return _remade(rules, recipe, check_range("attempt", recipe.attempt, 0, DRAFTS * CHOICES - 1))
    unproven: list[Made] = []
    is_gentle = DEMANDS[recipe.options["difficulty"]].is_gentle
    for tried, (number, draft) in enumerate(islice(drafts(recipe, range(DRAFTS)), MOST_TRIED), 1):
        progress(tried / (tried + 2))
        run = Run(rules, _start(rules, recipe, draft, number, HIDEAWAYS))
        forecast = forecast_of(run)
        if routes := _routes_if_sound(run, forecast, draft, is_gentle):
            steady, best = routes
            run = Run(rules, _start(rules, recipe, draft, number, _hideaway(run, forecast, draft, best)))
            if wins(run, steady) and wins(run, best):
                run.set_par(Par(best.steps, draft.order, run=best.actions))
                return Made(run, forecast.ready_for(run.world))
            unproven.append(Made(run, forecast))
        if rules.versions and (len(unproven) == MODDED_REHEARSALS or tried == MOST_TRIED_WITH_MODS):
            return unproven[0] if unproven else Made(run, forecast)
    raise InputError("no wild island can be won with these settings")


def with_par(run: Run, order: list[int]) -> Made:
    """For an island that has been chosen already."""
    forecast = forecast_of(run)
    best = thriftiest(quickest(run.world, forecast, paces(run.start)[0], order), may_be_slower=True)
    run.set_par(Par(best.steps, order, run=best.actions) if best and wins(run, best) else None)
    return Made(run, forecast)


def drafts(recipe: Recipe, numbers: range) -> Iterator[tuple[int, Draft]]:
    kind, difficulty, grid = (recipe.options[name] for name in ("kind", "difficulty", "grid"))
    pace = DIFFICULTIES[difficulty].pace(TOP_PACE)
    for number in numbers:
        with suppress(DraftError):
            yield number, drafted(kind, difficulty, grid, pace, seed_number(recipe.seed), number)


def _remade(rules: Rulebook, recipe: Recipe, attempt: int) -> Made:
    """The very island that a share code names. Only its par depends on the planner."""
    number, hideaway = divmod(attempt, CHOICES)
    for _, draft in drafts(recipe, range(number, number + 1)):
        return with_par(Run(rules, _start(rules, recipe, draft, number, hideaway)), draft.order)
    raise InputError("this share code names an island that cannot be made")


def _start(rules: Rulebook, recipe: Recipe, draft: Draft, number: int, hideaway: int) -> Start:
    things = [*draft.things, *(Thing(CASTAWAY, cell) for cell in draft.hideaways[hideaway : hideaway + 1])]
    size = draft.geometry.width, draft.geometry.height
    start = recipe.start(rules, recipe.options["grid"], size, draft.heights, things)
    settings = {mod: its | draft.settings.get(mod, {}) for mod, its in start.settings.items()}
    return replace(
        start, settings=settings, origin=replace(start.origin, attempt=number * CHOICES + hideaway)
    )


def _route_in_order(run: Run, forecast: Forecast, pace: int, order: list[int]) -> Route | None:
    best = venture_from(run.world, forecast, pace, order).run(EFFORT_A_DRAFT, in_order=True, any_will_do=True)
    return route_to(best) if best else None


def _routes_if_sound(
    run: Run, forecast: Forecast, draft: Draft, is_gentle: bool
) -> tuple[Route, Route] | None:
    """At the difficulty's pace, and par's. It must use all its gear, and have no great short cut."""
    (top, promised), frames = paces(run.start), draft.seconds * FRAMES_PER_SECOND
    steady = _route_in_order(run, forecast, promised, draft.order)
    if not steady or steady.steps < LEAST_STEPS * draft.steps or steady.end < LEAST_TIME * frames:
        return None
    uses = sum(bool(cue.action) for cue in steady.cues)
    if uses < draft.gear or search_on_foot(run.world, forecast, top).run(any_will_do=True):
        return None
    venture = quickest(run.world, forecast, top, draft.order)
    if not venture.best or (not is_gentle and venture.best.step * promised < LEAST_BEST_TIME * frames):
        return None
    best = thriftiest(venture, may_be_slower=True)
    return (steady, best) if best else None


def _hideaway(run: Run, forecast: Forecast, draft: Draft, route: Route) -> int:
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
