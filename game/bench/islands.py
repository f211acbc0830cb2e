"""Makes many islands, and plays each one: by its planned routes, and as a bot that does not plan."""

import itertools
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from game.bench.bots import NearestPiece, play_with
from game.engine.inputs import Script
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.progress import Progress
from game.island.classic import ClassicIsland
from game.island.difficulty import DIFFICULTIES
from game.island.planner.directions import Route
from game.island.planner.routes import advise, paces
from systems.core.geometry import GRIDS
from systems.core.world import FRAMES_PER_SECOND
from systems.island.shapes import SHAPES

BOT_PACE = 10
"""Frames a step: 70% of top speed."""


class IslandKind(NamedTuple):
    grid: str
    players: int
    shape: str
    difficulty: str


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


def measure(size: int, count: int, seed: str, basic: bool, progress: Progress) -> dict[IslandKind, Tally]:
    grids, players = (["square"], [1]) if basic else (list(GRIDS), [1, 2])
    kinds = itertools.starmap(IslandKind, itertools.product(grids, players, SHAPES, DIFFICULTIES))
    tallies: dict[IslandKind, Tally] = {}
    for number, kind in zip(range(count), itertools.cycle(kinds)):
        progress(number / count)
        recipe = Recipe(ClassicIsland(), {**kind._asdict(), "size": size}, f"{seed} {number}")
        _play(recipe, tallies.setdefault(kind, Tally()))
    return tallies


def _play(recipe: Recipe, tally: Tally) -> None:
    began = time.perf_counter()
    match = Match.begin(recipe)
    tally.seconds_to_make.append(time.perf_counter() - began)
    top, promised = paces(match.run.start)
    routes = [
        advise(match.run, match.foresight, at=at, rehearse=False).route
        for at in ((top, promised), (promised,))
    ]
    wins = [route is not None and _follow(match.again(), route, tally) for route in routes]
    tally.won += all(wins)
    tally.islands += 1
    bot = NearestPiece(BOT_PACE)
    tally.bot_won += play_with(match, bot, lambda: bot.has_given_up)


def _follow(match: Match, route: Route, tally: Tally) -> bool:
    began = time.perf_counter()
    won = play_with(match, Script(route.actions), lambda: match.run.frame > route.end)
    tally.seconds_playing += time.perf_counter() - began
    tally.frames += match.run.frame
    return won
