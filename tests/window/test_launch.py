import json
import os
import re
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.api import load
from game.engine.progress import unwatched
from game.modes import MODES
from game.screens.launch import open_window
from systems.core.errors import InputError
from tests.window.desktop import wait_for

COMMAND = [sys.executable, "-m", "game"]
HURRIED_IDLE_BENCHMARK = """
from game.bench.views import idle
from game.cli.main import main
idle.SETTLING_SECONDS, measure = 0, idle.measure
idle.measure = lambda window, seconds: measure(window, 0.3)
main()
"""


def test_the_command_itself_plays_in_real_time_and_saves_when_it_is_told_to_stop(display, home):
    def xdotool(*arguments):
        return subprocess.run(
            ["xdotool", *arguments], capture_output=True, text=True, timeout=60
        ).stdout.split()

    others = set(xdotool("search", "--name", "^Floodline$"))
    process = subprocess.Popen(
        [*COMMAND, "flood-it", "--board", "5x1:01234"], stderr=subprocess.PIPE, text=True
    )
    try:
        wait_for(lambda: set(xdotool("search", "--onlyvisible", "--name", "^Floodline$")) - others)
        (window,) = set(xdotool("search", "--onlyvisible", "--name", "^Floodline$")) - others
        wait_for(
            lambda: (
                xdotool("windowfocus", window, "key", "2", "sleep", "0.2") or list(home.glob("saves/*.json"))
            )
        )
        xdotool("key", "3", "sleep", "0.5")
    finally:
        process.terminate()
    assert process.communicate(timeout=60)[1] == "" and process.returncode == 0
    assert load(next(home.glob("saves/*.json"))).moves == 2


@pytest.mark.parametrize(
    ("environment", "words"),
    [({"DISPLAY": ":4321"}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "needs OpenGL 3.3")],
)
def test_a_missing_display_or_an_old_opengl_is_explained(display, environment, words):
    done = subprocess.run(COMMAND, env=os.environ | environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and words in done.stderr and done.stderr.count("\n") == 1


def test_the_frame_benchmark_runs(display):
    done = subprocess.run(
        [*COMMAND, "bench", "frames", "--frames", "35", "--only", "landslide 64", "--json"],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    (timing,) = json.loads(done.stdout)
    assert (
        list(timing) == ["scene", "median_ms", "p99_ms", "baseline_ms"] and timing["scene"] == "landslide 64"
    )
    assert 0 < timing["median_ms"] <= timing["p99_ms"] and timing["baseline_ms"] > 0


def test_the_frame_benchmark_times_the_flip_and_its_baseline_has_the_cells_in_view(game, monkeypatch):
    from game.bench.views import board_scenes, frames, island_scenes

    flips = []
    monkeypatch.setattr(game.window, "flip", lambda: flips.append(True))
    monkeypatch.setattr(frames, "time", SimpleNamespace(perf_counter=lambda: len(flips)))
    (timing,) = frames.measure(
        game.window, [it for it in board_scenes.BOARD_SCENES if it.name == "Flood It 14"], 3, False
    )
    assert (timing.median_ms, timing.baseline_ms) == (1000, 1000)

    cells = island_scenes._island(game.window, size=128).cells_in_view
    game.window.frame(0)
    (camera,) = game.play.stage.cameras
    assert all(camera.rect.inset(-1).contains(x, y) for x, y, _ in cells()) and 1000 < len(cells()) < 3300


def test_the_memory_benchmark_plays_its_games_to_their_end(game):
    from game.bench.views.memory import play_games

    play_games(game.window, 2, 4, unwatched)
    assert [(it.mode, it.status) for it, _ in game.app.library.history()] == [
        ("flood_it", "won"),
        ("island", "won"),
    ]


def test_the_idle_benchmark_measures_every_state(display, python):
    output = python(HURRIED_IDLE_BENCHMARK, "bench", "idle")
    states = re.findall(r"(\w[\w ]*\w) +[\d.]+% +[\d.]+", output)
    assert states == ["the title", "playing an island", "paused", "minimised"]


def test_an_old_opengl_is_explained_as_windows_reports_it_too(driver, monkeypatch):
    from pyglet.gl.lib import MissingFunctionException

    monkeypatch.setattr("game.ui.window.Window", Mock(side_effect=MissingFunctionException("glNew")))
    with pytest.raises(InputError, match=r"needs OpenGL 3\.3.*glNew"):
        open_window(MODES)
