"""How long continuing and rewinding take, beside making the island in the first place."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.bench.bots import play_with
from game.engine.inputs import Script
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.progress import unwatched
from game.engine.run import MAX_CHECKPOINTS
from game.island.classic import ClassicIsland
from game.island.jobs import last_winnable_frame
from game.island.planner.routes import advise
from game.storage.files import write_atomically
from game.storage.run_files import encode_run, read_run
from systems.core.world import FRAMES_PER_SECOND

BASELINE = "make the island"
REWOUND_FRAMES = 5 * FRAMES_PER_SECOND


def measure(size: int, repeats: int) -> dict[str, tuple[float, float]]:
    """The median and the greatest seconds for each task, on runs that walk half the route and then drown."""
    times: defaultdict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(task: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        times[task].append(time.perf_counter() - began)

    with tempfile.TemporaryDirectory() as folder:
        file, mode = Path(folder, "run.json"), ClassicIsland()
        for number in range(repeats):
            with timing(BASELINE):
                match = Match.begin(Recipe(mode, {"size": size}, f"saves {number}"))
            route = advise(match.run, match.foresight).route
            assert route
            play_with(match, Script(route.actions[: len(route.actions) // 2]), until=lambda: False)
            with timing("save"):
                write_atomically(file, encode_run(match.saved()))
            with timing("continue"):
                continued = Match.resume(read_run(file, {mode.id: mode}))
            if continued.run.digest() != match.run.digest():
                raise RuntimeError("the run that was continued is not the one that was saved")
            lost = match.saved(MAX_CHECKPOINTS)
            with timing("rewind 5 seconds"):
                match.go_back_to(max(match.run.frame - REWOUND_FRAMES, 0))
            with timing("rewind to the last winnable moment"):
                continued.go_back_to(last_winnable_frame(lost, match.foresight, unwatched))
    return {task: (statistics.median(seconds), max(seconds)) for task, seconds in times.items()}
