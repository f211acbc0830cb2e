import atexit
import os
import pickle
import shutil
from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import pytest

from game.engine.mode import Recipe
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.modes import MODES
from game.screens.launch import open_window
from game.storage.library import Library
from tests.engine import jobs
from tests.window.desktop import start_x_server

TOOLS = ("Xvfb", "xdotool", "xclip", "xrdb", "xprop", "xwininfo", "setxkbmap", "openbox")


@pytest.fixture(scope="session")
def display():
    """A screen of our own, so that no key reaches the desktop of whoever runs the tests."""
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("FLOODLINE_NEED_WINDOW") else pytest.skip)(
            f"needs {', '.join(missing)}"
        )
    server, os.environ["DISPLAY"] = start_x_server("3840x2160")
    # It must outlive the X connection, which pyglet closes only as the process ends.
    atexit.register(server.terminate)


def making_each_start_once(submit):
    """The worker still answers, but from memory. Not with mods, whose files a test may change."""
    made = {}

    def remembering(task, done, failed, **options):
        if getattr(task, "__func__", None) is not Recipe.make_start or task.__self__.mods:
            return submit(task, done, failed, **options)
        if (recipe := pickle.dumps(replace(task.__self__, computer=""))) in made:
            task = partial(jobs.answer, made[recipe])
        return submit(task, lambda start: done(made.setdefault(recipe, start)), failed, **options)

    return remembering


@pytest.fixture(scope="session")
def driver(display, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLOODLINE_HOME", str(tmp_path_factory.mktemp("home")))
        window = open_window(MODES, size=(1280, 720))
    from tests.window.driver import Driver

    with pytest.MonkeyPatch.context() as patch:
        # Beside other tests there may be no idle time for the worker.
        patch.setattr("game.engine.helper_process._keep_to_idle_time", lambda process: None)
        # Its full collection, at the start of each game, would go over all that pytest holds.
        patch.setattr("game.screens.router.gc", Mock())
        worker = window.app.worker
        worker.submit = making_each_start_once(worker.submit)
        driver = Driver(window)
        yield driver
    driver.hands.rest()
    window.close()


@pytest.fixture
def game(driver, home, request, monkeypatch):
    """The title screen, for a new player. A test fails if the game meets an unexpected fault."""
    from game.screens.router import GameRouter

    def restart():
        old = driver.app
        worker, old.worker = old.worker, Worker()  # starting its processes again would only cost time
        old.shut_down()
        worker.cancel_all()
        driver.window.app = driver.window.new_app(Profile(Library(MODES)))
        driver.app.worker = worker
        GameRouter(driver.app)
        # The title is not drawn: that takes a while, and most tests leave it at once.
        driver.ui.canvas.begin(driver.window.get_framebuffer_size(), driver.window.scale, 1)

    monkeypatch.setattr("game.ui.canvas.Canvas.warm_up", Mock())  # what is used is loaded when it is needed
    driver.restart, driver.expected_failures = restart, 0
    driver.window.set_size(1280, 720)
    restart()
    driver.focus()
    if not request.node.get_closest_marker("pixels"):
        driver.shade_pixels(False)
        request.addfinalizer(lambda: driver.shade_pixels(True))
        monkeypatch.setattr("arcade.get_image", Mock(side_effect=AssertionError("add @pytest.mark.pixels")))
    yield driver
    driver.app.show_only()
    driver.app.library.flush()
    log = home / "floodline.log"
    assert driver.app.failures == driver.expected_failures, log.read_text() if log.exists() else driver.screen


@pytest.fixture
def read(game, monkeypatch):
    """Gives all the words in the window."""
    from game.ui.canvas import Canvas

    words, write = [], Canvas.text

    def spy(canvas, text, *arguments, **options):
        words.append(text)
        return write(canvas, text, *arguments, **options)

    def read_all():
        words.clear()
        game.ui.canvas.forget_kept()
        game.window.frame(0)
        return list(words)

    monkeypatch.setattr(Canvas, "text", spy)
    return read_all
