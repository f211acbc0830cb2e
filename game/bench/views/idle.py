"""The processor time that the window takes while nothing is asked of it, beside what play takes."""

import time
from collections.abc import Iterator

import pyglet

from game.engine.match import Match
from game.engine.mode import Recipe
from game.island.classic import ClassicIsland
from game.screens.requests import Play
from game.ui.app import LIVELY_SECONDS
from game.ui.window import Window

BASELINE = "playing an island"
SETTLING_SECONDS = LIVELY_SECONDS + 0.5


def measure(window: Window, seconds: float) -> dict[str, float]:
    """For each state, the share of one core that the window's process uses, in the game's own loop."""
    shares: dict[str, float] = {}

    def script() -> Iterator[float]:
        for state in _states(window):
            yield SETTLING_SECONDS
            processor, clock = time.process_time(), time.perf_counter()
            yield seconds
            shares[state] = (time.process_time() - processor) / (time.perf_counter() - clock)

    def go_on(_: float, waits: Iterator[float]) -> None:
        wait = next(waits, None)
        if wait is None:
            window.close()
        else:
            pyglet.clock.schedule_once(go_on, wait, waits)

    pyglet.clock.schedule_once(go_on, 0, script())
    window.play()
    return shares


def _states(window: Window) -> Iterator[str]:
    """Puts the game in each state in turn."""
    app = window.app
    yield "the title"
    app.go(Play(Match.begin(Recipe(ClassicIsland(), {"difficulty": "relaxed"}, "bench"))))
    app.press("UP")
    app.release("UP")
    yield BASELINE
    app.press("ESCAPE")
    yield "paused"
    window.on_hide()  # as a window manager would tell it, since there may be none
    yield "minimised"
