"""Starts game after game in the window, and watches the memory that it holds."""

import multiprocessing
import os
from pathlib import Path

from components.start import BoardOptions, IslandOptions
from game.progress import Progress
from game.views.screens.loading import Loading
from game.views.window import FRAME, Window
from systems.core.errors import InputError

SHAPES = ("terrain", "random", "mountain")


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
    for number in range(first, last):
        progress(number / last)
        if number % 4 == 3:
            _play(window, BoardOptions(seed=str(number)), 20)
        else:
            grid = "hex" if number % 5 == 0 else "square"
            _play(window, IslandOptions(SHAPES[number % 3], seed=str(number), grid=grid), 20)


def play_largest(window: Window) -> None:
    """Twice, since the last run is kept for Backspace."""
    for shape in ("random", "terrain"):
        _play(window, IslandOptions(shape, 512, "memory", players=2), 900)


def _play(window: Window, options: IslandOptions | BoardOptions, frames: int) -> None:
    app = window.app
    app.flow.new_island(options) if isinstance(options, IslandOptions) else app.flow.new_board(options)
    while isinstance(app.top, Loading):
        window.frame(FRAME)
    for key in ("H", "LEFT", "A", "UP", "1", "2", "3"):
        app.press(key)
        app.release(key)
    for _ in range(frames):
        window.frame(FRAME)
    if app.faults:
        raise RuntimeError("the game failed while it was being measured")
