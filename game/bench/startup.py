"""How long the menu takes to appear in a new process, beside an empty arcade window."""

import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from systems.core.errors import InputError

EMPTY_WINDOW = "import arcade; w = arcade.Window(1280, 720, antialiasing=False); w.clear(); w.flip()"
MENU = (
    "from game.cli.main import load_commands; load_commands(); from game.cli.commands import MODES, launch; "
    "w = launch.open_window(MODES); w.first_frame()"
)
SHOWN = "; w.ctx.finish(); print(flush=True)"


class Timing(NamedTuple):
    menu: float
    with_backdrop: float
    empty_window: float


def measure(repeats: int) -> Timing:
    """Median seconds. The game and the empty window take turns, after one of each to warm up."""
    if getattr(sys, "frozen", False):
        raise InputError("this benchmark needs a Python installation, not the standalone build")
    turns = [_seconds(MENU, "w.frame(0)") + _seconds(EMPTY_WINDOW) for _ in range(repeats + 1)][1:]
    return Timing(*map(statistics.median, zip(*turns, strict=True)))


def _seconds(*steps: str) -> list[float]:
    """From the start of a new process until each step's picture is up."""
    program = "; ".join([*(step + SHOWN for step in steps), "w.close()"])
    # The warm-up must leave the game compiled, as a player's first start does and as arcade already is.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as process:
        assert process.stdout
        times = [time.perf_counter() - began for line in process.stdout if not line.strip()]
    if len(times) != len(steps):
        raise InputError("no window would open; run `floodline` to see why")
    return times
