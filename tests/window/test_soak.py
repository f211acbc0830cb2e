"""Random keys, clicks and resizes over every screen. FLOODLINE_SOAK sets how many."""

import os
import random
from collections import Counter

from game.api import levels
from game.engine.mode import Recipe, set_up_modes
from game.modes import MODES
from game.screens.requests import Edit
from game.storage.charts import charts, level_path
from game.storage.opening import opened
from tests.window.ferry import FERRY

EVENTS = int(os.environ.get("FLOODLINE_SOAK", "1500"))
KEYS = [
    *["UP", "DOWN", "LEFT", "RIGHT"] * 9,
    *["RETURN"] * 8,
    *["ESCAPE"] * 3,
    *["BACKSPACE", "SPACE", "TAB", "HOME", "END", "F3", "F5", "PERIOD", "SLASH", "LSHIFT", "NUM_3"],
    *"ABDEGHMNPQRSTUWXYZ",
    *[f"_{digit}" for digit in range(7)] * 2,
]


def test_random_input_raises_no_exception(game, home, monkeypatch):
    from pyglet.window import key  # importing it opens the display, so not before the fixture has made one

    window, pick, visited = (
        game.window,
        random.Random(os.environ.get("FLOODLINE_SOAK_SEED", "soak")),
        Counter(),
    )
    # What would end the test, or reach outside it.
    monkeypatch.setattr(window, "close", lambda: None)
    monkeypatch.setattr(window.desktop, "set_fullscreen", lambda *_: None)
    monkeypatch.setattr(window, "_fills_screen", False)  # or the next test would pause, on leaving fullscreen
    monkeypatch.setattr("game.screens.mods._show_in_file_manager", lambda folder: None)
    # Making islands would take most of the time, so the seed changes only now and then.
    monkeypatch.setattr("game.engine.seeds.secrets.randbits", lambda bits: seed)
    game.app.top.menu.refresh()
    for number in range(EVENTS):
        kind, (width, height) = pick.random(), window.get_size()
        if number % 750 == 0:
            seed = pick.getrandbits(30)
        if number % 150 == 0:
            # Left alone it would stay in one game, and drift to sizes that take seconds to make.
            game.ui.preferences.values |= {
                "island.size": pick.choice([16, 24, 96]),
                "flood_it.width": 5,
                "flood_it.height": 4,
            }
        if number % 100 == 0:
            game.app.show_only()
            game.app.top.menu.focus = number // 100 % len(game.labels)
            game.app.press("ENTER")
            visited[game.screen] += 1
        elif number % 300 == 130:
            modes = set_up_modes(MODES)
            game.new_game(game.app.profile.usual(modes[number // 300 % len(modes)]))
            game.wait(lambda: game.screen != "Loading")
            visited[game.screen] += 1
        elif number % 300 == 40:
            game.app.profile.seatings.clear()
            game.new_game(opened(FERRY, MODES, []) if number % 600 == 40 else Recipe(MODES["race"]))
            game.wait(lambda: game.screen != "Loading")
            visited[game.screen] += 1
        elif number % 600 == 220:
            game.new_game(
                Recipe(MODES["duel"], {"width": 6, "height": 6}, computer=pick.choice(["", "easy"]))
            )
            game.wait(lambda: game.screen != "Loading")
            visited[game.screen] += 1
        elif number % 300 == 260:
            game.app.show_only()
            game.go(Edit(MODES["level"], level_path(pick.choice(levels()))))
        elif number % 300 == 170:
            game.app.show_only()
            game.go(Edit(MODES["board_level"], level_path(pick.choice(charts()["ladder"].levels[:12]))))
            visited[game.screen] += 1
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
        if number % 4 == 0:
            window.frame(1 / 60)
        visited[game.screen] += 1
    print(visited)
    game.expected_failures = game.app.failures  # a refusal of bad input is counted too, but never logged
    log = home / "floodline.log"
    assert not log.exists(), log.read_text()[:6000]
    assert {"IslandPlay", "BoardPlay", "SettingsPage", "ModsPage", "RecordsPage", "PauseMenu"} <= set(visited)
    assert {"SittingDown", "BoardEditor", "RacePlay", "DuelPlay"} <= set(visited)
