"""How long continuing and rewinding take, beside making the island in the first place."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from components.start import IslandOptions
from game.play import island_jobs
from game.play.moment import Moment
from game.progress import unwatched
from game.requests import IslandRequest
from game.solvers.island.planner import advise
from game.storage.files import write_atomically
from game.storage.reviving import revive
from game.storage.run_files import MAX_FRAMES, encode_run, read_run, saved

BASELINE = "make the island"


def measure(size: int, repeats: int) -> dict[str, tuple[float, float]]:
    """The median and the greatest seconds for each task, on runs that walk half the route and then drown."""
    times: defaultdict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(task: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        times[task].append(time.perf_counter() - began)

    with tempfile.TemporaryDirectory() as folder:
        for number in range(repeats):
            request, file = (
                IslandRequest(IslandOptions(size=size, seed=f"saves {number}")),
                Path(folder, "run.json"),
            )
            with timing(BASELINE):
                made = request.make()
            run = made.run
            route = advise(run).route
            assert route
            run.actions = route.actions[: len(route.actions) // 2]
            run.play_out(MAX_FRAMES)
            with timing("save"):
                write_atomically(file, encode_run(saved(run)))
            with timing("continue"):
                revive(read_run(file), request.loadout.rulebook())
            moment = Moment.of(run, request.loadout, history=True)
            with timing("rewind 5 seconds"):
                run.seek(max(run.frame - 300, 0))
            with timing("rewind to the last winnable moment"):
                run.seek(island_jobs.last_winnable_frame(moment, made.forecast, unwatched))
    return {task: (statistics.median(seconds), max(seconds)) for task, seconds in times.items()}
