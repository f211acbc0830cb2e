"""Random keys, clicks and resizes over every screen. FLOODLINE_SOAK sets how many, at least."""

import importlib
import os
import pkgutil
import random

import game as package
from game.ui.screen import Screen
from tests.window.short_trials import graph_short_trials
from tests.window.tour import Tour

EVENTS = int(os.environ.get("FLOODLINE_SOAK", "600"))
EVENTS_A_STOP = min(EVENTS // 40, 150)
ONLY_AFTER_A_FAULT = {"Failure", "Unsaved"}
KEYS = [
    *["UP", "DOWN", "LEFT", "RIGHT"] * 9,
    *["RETURN"] * 8,
    *["ESCAPE"] * 3,
    *["BACKSPACE", "SPACE", "TAB", "HOME", "END", "F3", "F5", "PERIOD", "SLASH", "LSHIFT", "NUM_3"],
    *"ABDEGHMNPQRSTUWXYZ",
    *[f"_{digit}" for digit in range(7)] * 2,
]


def every_screen():
    for module in pkgutil.walk_packages(package.__path__, "game."):
        if ".views." in module.name or module.name.startswith("game.screens."):
            importlib.import_module(module.name)
    found = [Screen]
    for kind in found:
        found += [it for it in kind.__subclasses__() if it.__module__.startswith("game.")]
    return set(found)


def do_anything(game, pick):
    from pyglet.window import key  # importing it opens the display, so not before the fixture has made one

    window, kind = game.window, pick.random()
    width, height = window.get_size()
    if kind < 0.72:
        name = pick.choice(KEYS)
        window.on_key_press(getattr(key, name), key.MOD_ACCEL * (pick.random() < 0.01))
        window.on_text(name[-1].lower() * (len(name) <= 2) or pick.choice(["", "", "é"]))
        window.on_key_release(getattr(key, name if pick.random() < 0.8 else pick.choice(KEYS)), 0)
    elif kind < 0.95:
        x, y = pick.randrange(width), pick.randrange(height)
        if (spots := game.ui.canvas.hotspots) and pick.random() < 0.5:
            rect, scale = pick.choice(spots).rect, game.ui.canvas.scale
            x, y = rect.centre_x * scale, height - rect.centre_y * scale
        window.on_mouse_motion(x, y, 0, 0)
        window.on_mouse_press(x, y, button := pick.choice([1, 1, 1, 4]), 0)
        window.on_mouse_drag(x + pick.randint(-90, 90), y + pick.randint(-90, 90), 0, 0, button, 0)
        window.on_mouse_release(x, y, button, 0)
    elif kind < 0.985:
        window.on_mouse_scroll(0, 0, 0, pick.randint(-2, 2))
    elif kind < 0.99:
        window.on_deactivate()
    else:
        window.set_size(pick.randint(960, 1400), pick.randint(600, 900))
    window.dispatch_events()
    if pick.random() < 0.7:
        game.wait(lambda: game.screen != "Loading")
    game.frames(400 if pick.random() < 0.01 else 1)
    if pick.random() < 0.25:
        window.frame(1 / 60)


def test_random_input_raises_no_exception(game, home, tmp_path, monkeypatch):
    window, pick = game.window, random.Random(os.environ.get("FLOODLINE_SOAK_SEED", "soak"))
    # What would end the test, or reach outside it.
    monkeypatch.setattr(window, "close", lambda: None)
    monkeypatch.setattr(window.desktop, "set_fullscreen", lambda *_: None)
    monkeypatch.setattr(window, "_fills_screen", False)  # or the next test would pause, on leaving fullscreen
    monkeypatch.setattr("game.screens.mods._show_in_file_manager", lambda folder: None)
    monkeypatch.setattr("game.flood_it.views.setup.graph_time_trials", graph_short_trials)
    # Making islands would take most of the time, so the seed changes only with each round of the tour.
    monkeypatch.setattr("game.engine.seeds.secrets.randbits", lambda bits: seed)
    game.app.top.menu.refresh()
    tour, done = Tour(game, pick, tmp_path), 0
    while done < EVENTS:
        seed = pick.getrandbits(30)
        for _ in tour.stops():
            for _ in range(EVENTS_A_STOP):
                do_anything(game, pick)
                tour.seen.add(type(game.app.top))
            done += EVENTS_A_STOP
    game.expected_failures = game.app.failures  # a refusal of bad input is counted too, but never logged
    log = home / "floodline.log"
    assert not log.exists(), log.read_text()[:6000]
    missed = {kind.__name__ for kind in every_screen() if not any(issubclass(it, kind) for it in tour.seen)}
    assert missed <= ONLY_AFTER_A_FAULT, "tour.py needs a way to these"
    print(f"{done:,} events, over {len(tour.seen)} screens")
