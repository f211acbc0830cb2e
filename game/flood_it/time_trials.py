"""Time trials: every flood algorithm plays the same games, on boards of growing size."""

import gc
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.core.arrays import Bytes, Floats
from game.engine.progress import Progress, stage, unwatched
from game.flood_it.board_files import MAX_SIDE
from game.flood_it.solver.efforts import solve
from systems.core.errors import check_range
from systems.core.geometry import Geometry
from systems.flood_it.floods import ALGORITHMS, Flood, GameFlood
from systems.flood_it.terrain import Terrain

COLOURS = 6
MAX_REPEATS = 100
LAPS = 5
"""A game's time is its least in this many laps of all the games, which sheds the noise of other programs."""
DEALING_SHARE = 0.6

N_MEANS = "n is the side of the board"
NO_FIT = "too few sizes to tell"
CURVES: Mapping[str, Callable[[Floats], Floats]] = {
    "n": lambda n: n,
    "n log n": lambda n: n * np.log(n),
    "n²": lambda n: n**2,
    "n³": lambda n: n**3,
}


class TimedGame(NamedTuple):
    tiles: Bytes
    geometry: Geometry
    moves: Sequence[int]


@dataclass(frozen=True)
class Trials:
    sizes: tuple[int, ...]
    repeats: int
    seconds: dict[str, tuple[float, ...]]
    """For each algorithm, the mean time of a whole game at each size, setting up included."""
    fits: dict[str, str]
    """For each algorithm, the name of the curve that fits it best. See `N_MEANS`."""
    used: str
    """The algorithm that the game uses."""

    @property
    def fastest(self) -> str:
        return min(self.seconds, key=lambda name: sum(self.seconds[name]))


def run_trials(first: int = 1, last: int = 30, repeats: int = 5, progress: Progress = unwatched) -> Trials:
    check_range("the first size", first, 1, MAX_SIDE)
    check_range("the last size", last, first, MAX_SIDE)
    check_range("repeats", repeats, 1, MAX_REPEATS)
    sizes = tuple(range(first, last + 1))
    games = _deal(sizes, repeats, stage(progress, 0, DEALING_SHARE))
    least = {name: np.full(len(games), np.inf) for name in ALGORITHMS}
    timing = stage(progress, DEALING_SHARE, 1 - DEALING_SHARE)
    for lap in range(LAPS):
        for index, game in enumerate(games):
            timing((lap + index / len(games)) / LAPS)
            for name, algorithm in ALGORITHMS.items():
                least[name][index] = min(least[name][index], _time_game(algorithm, game))
    seconds = {name: tuple(times.reshape(-1, repeats).mean(axis=1).tolist()) for name, times in least.items()}
    fits = {name: best_fit(sizes, times) for name, times in seconds.items()}
    used = next(name for name, algorithm in ALGORITHMS.items() if algorithm is GameFlood)
    return Trials(sizes, repeats, seconds, fits, used)


def best_fit(sizes: Sequence[int], seconds: Sequence[float]) -> str:
    """The curve f for which a + b f(n) leaves the least squared error, which is the most correlated one."""
    if len(sizes) < 3:
        return NO_FIT
    n = np.array(sizes, np.float64)
    return max(CURVES, key=lambda name: np.corrcoef(CURVES[name](n), seconds)[0, 1])


def _deal(sizes: Sequence[int], repeats: int, progress: Progress) -> list[TimedGame]:
    """Random boards, the same on every run, each with the moves that the solver would play."""
    games = []
    done, total = 0, repeats * sum(size**2 for size in sizes)
    for size in sizes:
        geometry = Geometry(size, size)
        for repeat in range(repeats):
            tiles = (np.random.PCG64([size, repeat]).random_raw(geometry.cells) % COLOURS).astype(np.uint8)
            watch = stage(progress, done / total, geometry.cells / total)
            games.append(
                TimedGame(
                    tiles, geometry, solve(tiles, Terrain(geometry.neighbours), "hint", progress=watch).moves
                )
            )
            done += geometry.cells
    return games


def _time_game(algorithm: type[Flood], game: TimedGame) -> float:
    # As in timeit: a collection's cost depends on the rest of the process, and would put steps in the curves.
    collecting = gc.isenabled()
    gc.disable()
    try:
        started = time.perf_counter()
        flood = algorithm(game.tiles, game.geometry)
        for colour in game.moves:
            flood.flood(colour)
        seconds = time.perf_counter() - started
    finally:
        if collecting:
            gc.enable()
    if not flood.fully_flooded:
        raise RuntimeError(f"{algorithm.__name__} did not finish a game that the solver finished")
    return seconds
