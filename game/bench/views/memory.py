"""Plays game after game in the window, and watches the memory that it holds."""

import itertools
import multiprocessing
import os
from collections.abc import Callable
from pathlib import Path

from game.engine.inputs import Script
from game.engine.mode import Recipe
from game.engine.progress import Progress
from game.flood_it.classic import ClassicBoard
from game.flood_it.views.play import BoardPlay
from game.island.classic import ClassicIsland
from game.island.views.play import IslandPlay
from game.screens.ending import Ending
from game.screens.requests import NewGame
from game.ui.loading import Loading
from game.ui.screen import Screen
from game.ui.window import FRAME, Window
from systems.core.errors import InputError
from systems.flood_it.painting import water_colour

SHAPES = ("terrain", "random", "mountain")
DRAWN_EVERY = 30


def megabytes(field: str = "VmRSS") -> float:
    """Of this process and its workers together: VmRSS is what they hold now, VmHWM their peaks."""
    total = 0
    for process in (os.getpid(), *(child.pid for child in multiprocessing.active_children())):
        try:
            lines = Path(f"/proc/{process}/status").read_text("ascii").splitlines()
        except OSError:
            raise InputError("this benchmark reads /proc, so it needs Linux") from None
        total += next(int(line.split()[1]) for line in lines if line.startswith(field))
    return total / 1024


def play_games(window: Window, first: int, last: int, progress: Progress) -> None:
    """Each to its end screen: every other one is won by following the hint, and the rest are lost."""
    for number in range(first, last):
        progress(number / last)
        if number % 4 == 3:
            _play_board(window, number)
        else:
            options = {"shape": SHAPES[number % 3], "grid": "hex" if number % 5 == 0 else "square"}
            _play_island(window, Recipe(ClassicIsland(), options, str(number)), to_win=number % 2 == 0)


def play_largest(window: Window) -> None:
    """Twice, since the last run is kept for Backspace."""
    for shape in ("random", "terrain"):
        _play_island(
            window,
            Recipe(ClassicIsland(), {"shape": shape, "size": 512, "players": 2}, "memory"),
            to_win=True,
        )


def _play_island(window: Window, recipe: Recipe, *, to_win: bool) -> None:
    play = _begin(window, recipe)
    assert isinstance(play, IslandPlay)
    play.toggle_hint()
    _play_until(window, lambda: bool(play.adviser.paths) or play.adviser.stuck)
    route = play.adviser.advice.route if play.adviser.advice and to_win else None
    play.match.sources.append(Script(route.actions if route else ()))
    play.match.start_clock()
    _play_until(window, lambda: isinstance(window.app.top, Ending))


def _play_board(window: Window, number: int) -> None:
    play = _begin(window, Recipe(ClassicBoard(), seed=str(number)))
    assert isinstance(play, BoardPlay)
    if number % 8 == 3:
        play.on_command("S")
    else:
        _play_until(window, lambda: play.run.par is not None)
        while not play.match.is_over:
            play.pick(0 if water_colour(play.run.world) else 1)
    _play_until(window, lambda: isinstance(window.app.top, Ending))


def _begin(window: Window, recipe: Recipe) -> Screen:
    window.app.go(NewGame(recipe))
    _play_until(window, lambda: not isinstance(window.app.top, Loading))
    return window.app.top


def _play_until(window: Window, is_done: Callable[[], bool]) -> None:
    """As fast as it will go, with one frame in so many drawn."""
    for frame in itertools.count():
        if window.app.failures:
            raise RuntimeError("the game failed while it was being measured")
        if is_done():
            return
        if frame % DRAWN_EVERY:
            window.app.update(FRAME)
        else:
            window.frame(FRAME)
