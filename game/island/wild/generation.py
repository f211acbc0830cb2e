"""Makes a wild island: drafts, until the planner wins one at the difficulty's pace and cannot on foot."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from components.core.start import Par, Start, Thing
from game.engine.mode import Made, Recipe
from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.island.difficulty import DIFFICULTIES, TOP_PACE
from game.island.planner.chores import has_crew
from game.island.planner.crew import order_of, route_for_two
from game.island.planner.directions import Route
from game.island.planner.forecast import forecast_of
from game.island.planner.rehearsal import rehearsed, wins
from game.island.planner.routes import is_timed, paces
from game.island.planner.with_gear import quickest
from game.island.wild.design import DraftError
from game.island.wild.draft import DRAFTS_A_SET, HIDEAWAYS, Draft, drafted
from game.island.wild.kinds import DEMANDS
from game.island.wild.pairs.draft import drafted_for_two
from game.island.wild.pairs.proving import proof_for_two
from game.island.wild.proving import best_routes, proof_for_one
from systems.core.errors import InputError, check_range
from systems.core.rulebook import Rulebook
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY

DRAFTS, CHOICES = 14_400, HIDEAWAYS + 1
"""An attempt's number is `draft * CHOICES + hideaway`. The last choice is to have no castaway."""
TRIED_A_SET = 6
MOST_TRIED_IF_CHANGED, MODDED_REHEARSALS = 25, 3
"""A mod or a tuning may make every draft fail, so the search then gives up early."""
LEVELS_OWN = ("wild:tide_table", "wild:suit", "wild:rockfalls")
"""The features whose settings are part of the island."""


def make_wild_island(recipe: Recipe, progress: Progress = unwatched, is_promised: bool = False) -> Made:
    """With mods it is the island that the seed makes without them, unless only another gets a par.

    One that `is_promised` has a tuning that is known to be winnable, so its search does not give up early.
    """
    rules = recipe.loadout.rulebook()
    if tuned := sorted(recipe.tuning.keys() & LEVELS_OWN):
        raise InputError(f"'{tuned[0]}' is part of a wild island, so its settings cannot be chosen")
    plain_rules = replace(recipe.loadout, mods=()).rulebook() if rules.rule_mods else rules
    if recipe.attempt is None:
        plain = _first_sound(
            plain_rules, recipe, stage(progress, 0, 0.6) if rules.rule_mods else progress, is_promised
        )
    else:
        plain = _remade(plain_rules, recipe, check_range("attempt", recipe.attempt, 0, DRAFTS * CHOICES - 1))
    if not rules.rule_mods:
        return plain
    unmoved = _remade(rules, recipe, plain.run.start.origin.attempt, stage(progress, 0.6, 0.4))
    _keep_if_better(unmoved.run, plain.run.start.par)
    if unmoved.run.par is not None or recipe.attempt is not None:
        return unmoved
    other = _first_sound(rules, recipe, progress, is_promised)
    return unmoved if other.run.par is None else other


def _keep_if_better(run: Run, par: Par | None) -> None:
    """The run that won without the mods may still win, and the search may have missed it."""
    if par:
        trial = Run(run.rules, run.start, par.run)
        trial.play_out(par.run[-1][0] + FRAMES_PER_SECOND)
        score = trial.score if is_timed(run) else par.score  # a mod may have turned steps into time
        if trial.status == "won" and (run.par is None or score < run.par):
            run.set_par(replace(par, score=score))


def _first_sound(rules: Rulebook, recipe: Recipe, progress: Progress, is_promised: bool) -> Made:
    unproven: list[Made] = []
    is_gentle = DEMANDS[recipe.options["difficulty"]].is_gentle
    prove = proof_for_two if recipe.options["players"] == 2 else proof_for_one
    for tried, (number, draft) in enumerate(_candidates(recipe), 1):
        progress(tried / (tried + 2))
        run = Run(rules, _start(rules, recipe, draft, number, HIDEAWAYS))
        forecast = forecast_of(run)
        if proof := prove(run, forecast, draft, is_gentle):
            run = Run(rules, _start(rules, recipe, draft, number, proof.hideaway))
            if wins(run, proof.other) and (par := par_by(run, proof.for_par, draft.order)):
                run.set_par(par)
                return Made(run, forecast)
            unproven.append(Made(run, forecast))
        if rules.rule_mods and (len(unproven) == MODDED_REHEARSALS or tried == MOST_TRIED_IF_CHANGED):
            return unproven[0] if unproven else with_par(run, draft.order)
        if recipe.tuning and not is_promised and tried == MOST_TRIED_IF_CHANGED:
            break
    raise InputError("no wild island can be won with these settings")


def with_par(run: Run, order: list[int], progress: Progress = unwatched) -> Made:
    """For an island that has been chosen already."""
    forecast = forecast_of(run)
    world, (top, promised) = run.world, paces(run.start)
    routes: Iterable[Route | None]
    if has_crew(world):
        routes = (route_for_two(world, forecast, pace, order, progress) for pace in (promised, top))
    else:
        routes = best_routes(run, forecast, quickest(world, forecast, top, order, progress), order)
    run.set_par(next((par for it in routes if it and (par := par_by(run, it, order))), None))
    return Made(run, forecast)


def par_by(run: Run, route: Route, order: list[int]) -> Par | None:
    """None unless the route wins through the real systems."""
    trial = rehearsed(run, route)
    if trial.status != "won":
        return None
    order = order_of(run.world, route) if has_crew(run.world) else order
    return Par(trial.score if is_timed(run) else route.steps, order, run=route.actions)


def drafts(recipe: Recipe, numbers: range) -> Iterator[tuple[int, Draft]]:
    kind, difficulty, grid = (recipe.options[name] for name in ("kind", "difficulty", "grid"))
    pace = DIFFICULTIES[difficulty].pace(TOP_PACE)
    draft = drafted_for_two if recipe.options["players"] == 2 else drafted
    for number in numbers:
        with suppress(DraftError):
            yield number, draft(kind, difficulty, grid, pace, seed_number(recipe.seed), number)


def _candidates(recipe: Recipe) -> Iterator[tuple[int, Draft]]:
    """A set of problems that keeps failing gives way to the next."""
    for first in range(0, DRAFTS, DRAFTS_A_SET):
        yield from islice(drafts(recipe, range(first, first + DRAFTS_A_SET)), TRIED_A_SET)


def _remade(rules: Rulebook, recipe: Recipe, attempt: int, progress: Progress = unwatched) -> Made:
    """The very island that a share code names. Only its par depends on the planner."""
    number, hideaway = divmod(attempt, CHOICES)
    for _, draft in drafts(recipe, range(number, number + 1)):
        return with_par(Run(rules, _start(rules, recipe, draft, number, hideaway)), draft.order, progress)
    raise InputError("this share code names an island that cannot be made")


def _start(rules: Rulebook, recipe: Recipe, draft: Draft, number: int, hideaway: int) -> Start:
    things = [*draft.things, *(Thing(CASTAWAY, cell) for cell in draft.hideaways[hideaway : hideaway + 1])]
    size = draft.geometry.width, draft.geometry.height
    start = recipe.start(rules, recipe.options["grid"], size, draft.heights, things)
    settings = {mod: its | draft.settings.get(mod, {}) for mod, its in start.settings.items()}
    return replace(
        start, settings=settings, origin=replace(start.origin, attempt=number * CHOICES + hideaway)
    )
