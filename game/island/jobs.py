"""The island's slow work, as tasks for the worker."""

from bisect import bisect_right
from dataclasses import dataclass, field

from components.core.start import PLAYER
from components.core.world import Look
from components.island.floundering import Floundering
from components.island.pickup import Target
from game.engine.progress import Progress, stage
from game.engine.run import Run
from game.engine.saved_run import SavedRun
from game.island.deeds import Deeds, count_frame
from game.island.levels.playing import attempt
from game.island.planner.forecast import Forecast, forecast_of
from game.island.planner.routes import Advice, advise, paces, settle
from game.island.survey import Survey, survey_of
from game.modding.display import looks
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import cells_by_player


@dataclass(frozen=True)
class Ghost:
    """For each player of an earlier run, the frames in which they stepped and the cells they reached."""

    frames: list[list[int]]
    cells: list[list[int]]
    end: int
    deeds: list[Deeds] = field(default_factory=list)
    scenery: list[tuple[int, int, Look]] = field(default_factory=list)
    """What the island began with, but for what is picked up: each one's entity, cell and look."""

    def cell_at(self, player: int, frame: int) -> int:
        return self.cells[player][bisect_right(self.frames[player], frame) - 1]


def forecast_for(saved: SavedRun, progress: Progress) -> Forecast:
    return forecast_of(saved.revive(), progress)


def survey_for(saved: SavedRun, forecast: Forecast, progress: Progress) -> Survey:
    return survey_of(saved.revive(), forecast, progress)


def par_paths(saved: SavedRun, progress: Progress) -> list[list[int]]:
    """Each player's cells on the best route from the start, if there is one."""
    run, par = Run(saved.loadout.rulebook(), saved.start), saved.start.par
    if par and par.run and (known := attempt(run, par.run)).wins:
        return known.paths
    route = advise(run, None, progress, rehearse=False).route
    return route.paths if route else []


def advice_on(saved: SavedRun, known: Forecast, best: bool, progress: Progress) -> Advice:
    """A route that a person can follow comes before a shorter one that needs top speed."""
    run = saved.revive()
    settle(run)  # here rather than in a copy: a large island's world is a hundred megabytes
    at = paces(run.start)
    rehearse = best and bool(run.rules.rule_mods)
    return advise(run, known, progress, at[::-1] if best else at, rehearse=rehearse, any_will_do=not best)


def last_winnable_frame(saved: SavedRun, known: Forecast | None, progress: Progress) -> int:
    """To within half a second, the last frame with nobody floundering from which the promised pace wins."""
    run = saved.revive()
    promised = paces(run.start)[1:]
    good, bad = 0, run.outcome.frame if run.status != "playing" else run.frame + 1
    span = bad
    while bad - good > FRAMES_PER_SECOND // 2:
        progress(1 - (bad - good) / span)
        run.seek((good + bad) // 2)
        if known is None or not known.holds_for(run.world):
            known = forecast_of(run, stage(progress, 0, 0))
        is_winnable = not run.world.query(Floundering) and (
            advise(run, known, at=promised, rehearse=bool(run.rules.rule_mods), any_will_do=True).route
        )
        good, bad = (run.frame, bad) if is_winnable else (good, run.frame)
    return good


def ghost_of(saved: SavedRun, progress: Progress) -> Ghost:
    run = saved.revive()
    end = run.frame if run.status == "playing" else run.outcome.frame
    run.seek(0)
    cells = saved.start.cells_of(PLAYER)
    track = Ghost([[0] for _ in cells], [[cell] for cell in cells], end, [Deeds() for _ in cells])
    track.scenery.extend(it for it in looks(run.world) if not run.world.has(it[0], Target))
    while run.frame < end:
        count_frame(run.world, run.step(), track.deeds)
        # Not by their steps, since one may be pulled out of the water, or carried on a raft.
        for index, cell in cells_by_player(run.world).items():
            if cell != track.cells[index][-1]:
                track.frames[index].append(run.frame)
                track.cells[index].append(cell)
                progress(run.frame / end)
    return track
