"""How long the menu takes to appear in a new process, beside an empty arcade window."""

import os
import statistics
import subprocess
import sys
import time

from systems.core.errors import InputError

EMPTY_WINDOW = "import arcade; w = arcade.Window(1280, 720, antialiasing=False); w.clear(); w.flip()"
MENU = (
    "from game.cli.main import load_commands; load_commands(); from game.cli.commands import MODES, launch; "
    "w = launch.open_window(MODES); w.frame(0)"
)
SHOWN = "; w.ctx.finish(); print(flush=True); w.close()"


def measure(repeats: int) -> tuple[float, float]:
    """Median seconds for the menu and for the empty window, taken in turns after one of each to warm up."""
    if getattr(sys, "frozen", False):
        raise InputError("this benchmark needs a Python installation, not the standalone build")
    pairs = [(_seconds(MENU), _seconds(EMPTY_WINDOW)) for _ in range(repeats + 1)][1:]
    return statistics.median(menu for menu, _ in pairs), statistics.median(empty for _, empty in pairs)


def _seconds(program: str) -> float:
    # The warm-up must leave the game compiled, as a player's first start does and as arcade already is.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program + SHOWN],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
    ) as process:
        assert process.stdout
        if not process.stdout.readline():
            raise InputError("no window would open; run `floodline` to see why")
        return time.perf_counter() - began
