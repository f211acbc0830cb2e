"""The island's slow work, as tasks for the worker."""

from dataclasses import dataclass, replace

from components.core import Player, Position
from components.events import Stepped
from components.start import IslandStart, Settings
from game.mods.loadout import Loadout
from game.play.moment import Moment
from game.progress import Progress, stage
from game.requests import IslandRequest
from game.runs.island_run import IslandRun
from game.solvers.island.forecast import Forecast, foresee
from game.solvers.island.planner import Advice, advise, forecast_of, paces, settle
from systems.core.world import FRAMES_PER_SECOND

RELOAD_MARGIN = 2 * FRAMES_PER_SECOND


@dataclass(frozen=True)
class Ghost:
    """For each player of an earlier run, the frames in which they stepped and the cells they reached."""

    frames: list[list[int]]
    cells: list[list[int]]
    end: int


def make(request: IslandRequest, progress: Progress) -> tuple[IslandStart, Forecast]:
    made = request.make(progress)
    return made.run.start, _ready_to_show(made.forecast, made.run)


def forecast(moment: Moment, progress: Progress) -> Forecast:
    run = moment.island()
    return _ready_to_show(foresee(run.world, progress), run)


def advice(moment: Moment, known: Forecast, best: bool, progress: Progress) -> Advice:
    """A route that a person can follow comes before a shorter one that needs top speed."""
    run = moment.island()
    settle(run)  # here rather than in a copy: a large island's world is a hundred megabytes
    at = paces(run.world, run.start.options.difficulty)
    rehearse = best and bool(run.start.mods)
    return advise(run, known, progress, at[::-1] if best else at, rehearse=rehearse, any_will_do=not best)


def last_winnable_frame(moment: Moment, known: Forecast | None, progress: Progress) -> int:
    """To within half a second, the last frame from which the island can be won at the promised pace."""
    run = moment.island()
    promised = paces(run.world, run.start.options.difficulty)[1:]
    good, bad = 0, run.outcome.frame if run.status != "playing" else run.frame + 1
    span = bad
    while bad - good > FRAMES_PER_SECOND // 2:
        progress(1 - (bad - good) / span)
        run.seek((good + bad) // 2)
        if known is None or not known.holds_for(run.world):
            known = forecast_of(run, stage(progress, 0, 0))
        route = advise(run, known, at=promised, rehearse=bool(run.start.mods), any_will_do=True).route
        good, bad = (run.frame, bad) if route else (good, run.frame)
    return good


def ghost(moment: Moment, progress: Progress) -> Ghost:
    played = moment.island()
    end = played.frame if played.status == "playing" else played.outcome.frame
    run = played.replay()
    track = Ghost([[0] for _ in run.start.players], [[cell] for cell in run.start.players], end)
    while run.frame < end:
        for event in run.step():
            if isinstance(event, Stepped):
                index = run.world.get(event.player, Player).index
                track.frames[index].append(run.frame)
                track.cells[index].append(event.cell)
                progress(run.frame / end)
    return track


def reloaded(moment: Moment, loadout: Loadout, settings: Settings, progress: Progress) -> Moment:
    """The same actions under the mods as they now are, up to the same frame or to just before the end."""
    rules, start = loadout.rulebook(), moment.start
    assert isinstance(start, IslandStart)
    if rules.shapes.get(start.options.shape, ("", None))[0] in rules.versions:
        start = IslandRequest(start.options, loadout.mods, settings).make(progress).run.start
    else:
        start = replace(start, settings=rules.with_defaults(settings), mods=dict(rules.versions))
        route = advise(IslandRun(rules, start), None, progress).route
        start = replace(start, par=len(route.actions) if route else None)
    run = IslandRun(rules, start, moment.actions)
    run.play_out(moment.frame)
    if run.status != "playing":
        run.seek(max(run.frame - RELOAD_MARGIN, 0))
    run.forget_future()
    return Moment.of(run, loadout, history=True)


def _ready_to_show(known: Forecast, run: IslandRun) -> Forecast:
    """After a long landslide, looking up the pieces' timers would cost the window a frame."""
    for _, place in run.world.query(Position):
        known.flips(place.cell)
    return known
