"""Routes for the players of a run, and the verdict when there is none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from components.core import Position
from components.island import Walker
from game.difficulty import ISLAND_DIFFICULTIES
from game.progress import Progress, unwatched
from game.runs.island_run import IslandRun
from game.runs.run import Stamped
from game.solvers.island.forecast import Forecast, foresee
from game.solvers.island.search import Errand, Search
from game.solvers.island.timeline import HopefulTimeline, Timeline
from systems.core.blame import call_in
from systems.core.geometry import Geometry
from systems.core.world import World
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell

MAX_SETTLING_FRAMES = 120


@dataclass(frozen=True)
class Route:
    actions: list[Stamped]
    paths: list[list[int]]  # for each player, their cell at every step; a repeat is a wait
    end: int  # the frame in which the last player arrives


@dataclass(frozen=True)
class Advice:
    route: Route | None
    hopeless: bool = False  # it is certain that the run cannot be won


def forecast_of(run: IslandRun, progress: Progress = unwatched) -> Forecast:
    return foresee(run.make_world(run.snapshot()), progress)


def paces(world: World, difficulty: str) -> tuple[int, int]:
    """Frames a step: at top speed, and at the speed at which the difficulty promises a win."""
    top = world.setting("frames_per_step", "movement")
    return top, ISLAND_DIFFICULTIES[difficulty].pace(top)


def errand_of(world: World) -> Errand:
    starts = [position.cell for _, _, position in world.query(Walker, Position)]
    return Errand(starts, pieces_left(world), helicopter_cell(world))


def _find_route(
    world: World, forecast: Forecast, pace: int, progress: Progress, any_will_do: bool
) -> Route | None:
    """On foot, for players with no step queued."""
    timeline = Timeline(forecast, max(_ready_frames(world)), pace)
    search = Search(world.geometry, timeline, errand_of(world))
    found = search.run(any_will_do=any_will_do, progress=progress)
    return _route(world.geometry, timeline, search.paths()) if found else None


def wins(run: IslandRun, route: Route) -> bool:
    """Send a route through the real systems, mods included, on a copy of the run."""
    trial = IslandRun(run.rules, run.start, sorted([*run.pending, *route.actions]), [run.snapshot()])
    trial.play_out(route.end + 1)
    return trial.status == "won"


def advise(
    run: IslandRun,
    forecast: Forecast | None = None,
    progress: Progress = unwatched,
    at: Sequence[int] = (),
    *,
    rehearse: bool = True,
    any_will_do: bool = False,
) -> Advice:
    """The best route from where the players stand, at the first of the paces `at` that has one."""
    ahead = _settled(run)
    if ahead.status != "playing":
        won = ahead.status == "won"
        return Advice(
            Route([], [[cell] for cell in ahead.player_cells], ahead.frame) if won else None, not won
        )
    if forecast is None or not forecast.holds_for(ahead.world):
        forecast = forecast_of(ahead, progress)
    for pace in at or paces(ahead.world, run.start.options.difficulty):
        route = _find_route(ahead.world, forecast, pace, progress, any_will_do)
        if route and (not rehearse or wins(ahead, route)):
            return Advice(route)
    return Advice(None, _hopeless(ahead.world, forecast))


def lifelines(world: World) -> list[str]:
    """The features, such as scuba, that could still get the players where walking cannot."""
    return [mod for mod, is_left in world.rules.lifelines if call_in(world, mod, "", is_left)]


def _settled(run: IslandRun) -> IslandRun:
    """The run once the actions already sent have been carried out; a copy, if there are any."""
    if not run.pending and not _has_queued_steps(run.world):
        return run
    ahead = IslandRun(run.rules, run.start, run.pending, [run.snapshot()], len(run.pending))
    settle(ahead)
    return ahead


def settle(run: IslandRun) -> None:
    """Play on until the actions already sent have been carried out."""
    last = run.frame + MAX_SETTLING_FRAMES
    while (run.pending or _has_queued_steps(run.world)) and run.frame < last:
        run.step()


def _has_queued_steps(world: World) -> bool:
    return any(walker.queue for _, walker in world.query(Walker))


def _ready_frames(world: World) -> list[int]:
    return [world.frame + 1, *(walker.ready_at for _, walker in world.query(Walker))]


def _hopeless(world: World, forecast: Forecast) -> bool:
    # A mod can do anything, so with one in play nothing is certain.
    if world.rules.versions or lifelines(world):
        return False
    soonest = max(world.frame + 1, min(_ready_frames(world)[1:]))
    timeline = HopefulTimeline(forecast, soonest, world.setting("frames_per_step", "movement"))
    search = Search(world.geometry, timeline, errand_of(world))
    return not search.run(any_will_do=True) and search.exhaustive


def _route(geometry: Geometry, timeline: Timeline, paths: list[list[int]]) -> Route:
    actions = [
        (timeline.frame_of(step) - 1, player, geometry.direction(here, there))
        for player, path in enumerate(paths)
        for step, (here, there) in enumerate(pairwise(path), 1)
        if here != there
    ]
    return Route(sorted(actions), paths, timeline.frame_of(max(map(len, paths)) - 1))
