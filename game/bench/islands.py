"""Makes many islands, and plays each one: by its planned routes, and as a bot that does not plan."""

import itertools
import time
from dataclasses import dataclass, field, replace

from components.start import IslandOptions
from game.bench.bots import follow, go_to_nearest
from game.difficulty import ISLAND_DIFFICULTIES
from game.generation.shapes import SHAPES
from game.progress import Progress, unwatched
from game.requests import IslandRequest
from game.solvers.island.planner import advise, paces
from systems.core.geometry import GRIDS
from systems.core.world import FRAMES_PER_SECOND

BOT_PACE = 10
"""Frames a step: 70% of top speed."""


@dataclass
class Tally:
    islands: int = 0
    won: int = 0  # by the route at top speed, and also by the one at the difficulty's speed
    bot_won: int = 0
    seconds_to_make: list[float] = field(default_factory=list)
    frames: int = 0
    seconds_playing: float = 0.0

    @property
    def times_real_time(self) -> float:
        return self.frames / FRAMES_PER_SECOND / self.seconds_playing if self.frames else 0.0


def kinds(size: int, basic: bool) -> list[IslandOptions]:
    grids, players = (["square"], [1]) if basic else (list(GRIDS), [1, 2])
    return [
        IslandOptions(shape, size, "", count, grid, difficulty)
        for grid, count, shape, difficulty in itertools.product(grids, players, SHAPES, ISLAND_DIFFICULTIES)
    ]


def measure(
    modes: list[IslandOptions], count: int, seed: str, progress: Progress = unwatched
) -> dict[IslandOptions, Tally]:
    tallies: dict[IslandOptions, Tally] = {}
    for number, options in zip(range(count), itertools.cycle(modes)):
        progress(number / count)
        request = IslandRequest(replace(options, seed=f"{seed} {number}"))
        _play(request, tallies.setdefault(options, Tally()))
    return tallies


def _play(request: IslandRequest, tally: Tally) -> None:
    began = time.perf_counter()
    made = request.make()
    tally.seconds_to_make.append(time.perf_counter() - began)
    top, promised = paces(made.run.world, request.options.difficulty)
    results = []
    for at in ((top, promised), (promised,)):
        route, run = advise(made.run, made.forecast, at=at, rehearse=False).route, made.run.again()
        began = time.perf_counter()
        results.append(route is not None and follow(run, route))
        tally.seconds_playing += time.perf_counter() - began
        tally.frames += run.frame
    tally.islands += 1
    tally.won += all(results)
    tally.bot_won += go_to_nearest(made.run, BOT_PACE)
