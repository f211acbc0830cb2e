"""Routes for the players of a run, and the verdict when there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from components.core.start import Start
from components.core.world import Position
from components.island.hand_tools import TOOL_REACH, Tool
from components.island.movement import Walker
from game.engine.loadout import Loadout
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.island.difficulty import DIFFICULTIES
from game.island.game import ISLAND
from game.island.planner.chores import has_crew
from game.island.planner.crew import route_for_two
from game.island.planner.directions import Route, route_on_foot, route_to
from game.island.planner.forecast import Forecast, forecast_of, foresee, latest_at
from game.island.planner.gear import has_gear
from game.island.planner.known_run import is_known_better, known_route
from game.island.planner.outset import first_step, least_climb, ready_frames
from game.island.planner.rehearsal import Rehearsal, rehearsed
from game.island.planner.search import Errand, Search
from game.island.planner.short_cuts import shortened, wading
from game.island.planner.timeline import HopefulTimeline, Timeline
from game.island.planner.ways import OPEN, ways_of
from game.island.planner.with_gear import quickest, thriftiest
from systems.core.blame import call_in
from systems.core.teams import is_anyone_missing
from systems.core.world import World
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell

MAX_SETTLING_FRAMES = 120


@dataclass(frozen=True)
class Advice:
    route: Route | None
    hopeless: bool = False  # it is certain that the run cannot be won


def paces(start: Start) -> tuple[int, int]:
    """Frames a step: at top speed, and at the speed at which the difficulty promises a win."""
    top = int(start.settings["movement"]["frames_per_step"])
    usual = DIFFICULTIES[start.origin.options.get("difficulty", "normal")]
    return top, replace(usual, speed_percent=start.origin.options.get("speed", usual.speed_percent)).pace(top)


def errand_of(world: World) -> Errand:
    starts = [position.cell for _, _, position in world.query(Walker, Position)]
    return Errand(starts, pieces_left(world), helicopter_cell(world))


def _find_route(
    trial: Rehearsal, forecast: Forecast, pace: int, progress: Progress, any_will_do: bool, second_look: bool
) -> Route | None:
    world = trial.run.world
    if has_crew(world):
        return _route_for_two(trial, forecast, pace, progress, any_will_do, second_look)
    is_alone_with_gear = has_gear(world) and len(world.query(Walker)) == 1
    # An island that was made to be walked is searched best on foot. A mod's gear may improve on that.
    is_for_walking = world.rules.rule_mods and not _order_of_par(world)
    if is_for_walking or not is_alone_with_gear:
        search = search_on_foot(world, forecast, pace)
        if search.run(any_will_do=any_will_do, progress=progress):
            route = route_on_foot(search.timeline, search.paths())
            is_for_par = pace == paces(world.start)[0] and not any_will_do
            route = wading(route, search.timeline, errand_of(world)) if is_for_par else route
            if any_will_do or not (is_for_walking and has_gear(world)):
                return route
            return shortened(route, world, forecast, trial.wins, may_be_slower=is_for_par)
    if not is_alone_with_gear:
        return None
    search_with_gear = partial(_route_with_gear, world, forecast, pace, progress, any_will_do)
    found = search_with_gear(is_wary=False)
    if found and second_look and _works_near_a_slide(found, forecast, world) and not trial.wins(found):
        found = search_with_gear(is_wary=True)
        return found if found and trial.wins(found) else None
    return found


def _order_of_par(world: World) -> list[int]:
    return world.start.par.solution if world.start.par else []


def _route_for_two(
    trial: Rehearsal, forecast: Forecast, pace: int, progress: Progress, any_will_do: bool, second_look: bool
) -> Route | None:
    """Each one's legs are planned apart, so one may yet move the other's raft, or tread on a winch."""
    world = trial.run.world
    search = partial(
        route_for_two, world, forecast, pace, _order_of_par(world), progress, any_will_do=any_will_do
    )
    route = search()
    if route and second_look and not any_will_do and not trial.wins(route):
        return search(accepts=trial.wins)
    return route


def _works_near_a_slide(route: Route, forecast: Forecast, world: World) -> bool:
    """The search takes a tool's work to last, and the slides to come to fall as they would without it."""
    tool_actions = {tool.action for _, tool in world.query(Tool)}
    for cue in (it for it in route.cues if it.action in tool_actions):
        near, now = world.geometry.within([cue.cell], TOOL_REACH + 1), latest_at(forecast.shapes, cue.frame)
        later = (heights for frame, heights in forecast.shapes if frame > cue.frame)
        if any((heights[near] != now[near]).any() for heights in later):
            return True
    return False


def search_on_foot(world: World, forecast: Forecast, pace: int) -> Search:
    timeline = Timeline(forecast, world.geometry, first_step(world), pace, least_climb(world))
    return Search(timeline, errand_of(world))


def _route_with_gear(
    world: World, forecast: Forecast, pace: int, progress: Progress, any_will_do: bool, *, is_wary: bool
) -> Route | None:
    """At top speed it is the score that counts. At a person's pace it is the time to spare."""
    order = _order_of_par(world)
    venture = quickest(world, forecast, pace, order, progress, any_will_do=any_will_do, is_wary=is_wary)
    if any_will_do:
        return route_to(venture.best) if venture.best else None
    return thriftiest(venture, may_be_slower=pace == paces(world.start)[0])


def is_timed(run: Run) -> bool:
    return Loadout(ISLAND, run.start.features).is_timed


def score_by(run: Run, route: Route) -> int:
    """Of a winning route from the start: its steps, unless the score is time."""
    return rehearsed(run, route).score if is_timed(run) else route.steps


def advise(
    run: Run,
    forecast: Forecast | None = None,
    progress: Progress = unwatched,
    at: Sequence[int] = (),
    *,
    rehearse: bool = True,
    any_will_do: bool = False,
    second_look: bool = True,
) -> Advice:
    """The best route from where the players stand, at the first of the paces `at` that has one.

    With `second_look`, a route that a landslide or a partner would spoil gives way to another.
    """
    ahead = _settled(run)
    if ahead.status != "playing":
        won = ahead.status == "won"
        return Advice(
            Route([], [[cell] for cell in player_cells(ahead.world)], ahead.frame) if won else None, not won
        )
    if is_anyone_missing(ahead.world):
        return Advice(None, False)
    if forecast is None or not forecast.holds_for(ahead.world):
        forecast = forecast_of(ahead, progress)
    trial = Rehearsal(ahead)
    for pace in at or paces(run.start):
        route = _find_route(trial, forecast, pace, progress, any_will_do, second_look)
        if pace == paces(run.start)[0] and is_known_better(run, route) and (known := known_route(run, pace)):
            return Advice(known)
        if route and (not rehearse or trial.wins(route)):
            return Advice(route)
    if rehearse and forecast.whole_mods:  # they may have gone another way than they do among players
        early = foresee(ahead.rules, ahead.start, ahead.snapshot(), progress, with_late_systems=False)
        return advise(run, early, progress, at, any_will_do=any_will_do, second_look=second_look)
    return Advice(None, _hopeless(ahead.world, forecast))


def lifelines(world: World) -> list[str]:
    """The ways, such as a scuba suit, that could still get the players where walking cannot."""
    return [label for mod, is_left, label in world.rules.lifelines if call_in(world, mod, "", is_left)]


def _settled(run: Run) -> Run:
    """The run once the actions already sent have been carried out; a copy, if there are any."""
    if not run.pending and not _has_queued_steps(run.world):
        return run
    ahead = Run(run.rules, run.start, run.pending, [run.snapshot()], len(run.pending))
    settle(ahead)
    return ahead


def settle(run: Run) -> None:
    """Play on until the actions already sent have been carried out."""
    last = run.frame + MAX_SETTLING_FRAMES
    while (run.pending or _has_queued_steps(run.world)) and run.frame < last:
        run.step()


def _has_queued_steps(world: World) -> bool:
    return any(walker.queue for _, walker in world.query(Walker))


def _hopeless(world: World, forecast: Forecast) -> bool:
    # A mod's rule can do anything, so with one in play nothing is certain.
    if (
        world.rules.rule_mods
        or lifelines(world)
        or has_gear(world)
        or has_crew(world)
        or ways_of(world) != OPEN
    ):
        return False
    soonest = min(ready_frames(world))
    timeline = HopefulTimeline(
        forecast, world.geometry, soonest, world.setting("frames_per_step", "movement")
    )
    search = Search(timeline, errand_of(world))
    return not search.run(any_will_do=True) and search.exhaustive
