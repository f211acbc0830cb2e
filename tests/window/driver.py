"""Drives the real window with real X events, in step with its frames so that no test depends on speed."""

import math
from itertools import groupby
from operator import itemgetter

import arcade
import pyglet
from pyglet import gl

from game.screens.requests import NewGame
from game.ui.loading import Loading
from game.ui.window import FRAME
from tests.support import wait_for
from tests.window.hands import Hands

X_NAMES = {
    "ENTER": "Return",
    "ESCAPE": "Escape",
    "BACKSPACE": "BackSpace",
    "PERIOD": "period",
    "SLASH": "slash",
    "SPACE": "space",
    "PAGEUP": "Prior",
    "PAGEDOWN": "Next",
}


def x_name(key):
    return X_NAMES.get(key, key.lower() if len(key) == 1 else key.title())


class Driver:
    def __init__(self, window):
        self.window, self.events, self._frames = window, 0, 0
        self.hands = Hands()
        counted = ("on_key_press", "on_key_release", "on_mouse_release", "on_deactivate")
        window.push_handlers(**dict.fromkeys(counted, self._count))

    @property
    def app(self):
        return self.window.app

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def play(self):
        return self.app.router.playing

    @property
    def ui(self):
        return self.app.ui

    @property
    def match(self):
        return self.play.match

    @property
    def run(self):
        return self.play.run

    @property
    def labels(self):
        return [row.label for row in self.app.top.menu.rows]

    def go(self, request):
        self.app.go(request)

    def new_game(self, recipe):
        self.go(NewGame(recipe))

    def xdotool(self, *arguments, events=0):
        expected = self.events + events
        self.hands.do(*arguments)
        wait_for(lambda: self.pump() or self.events >= expected)

    def pump(self):
        pyglet.app.platform_event_loop.step(0)
        self.window.dispatch_events()

    def focus(self):
        self.xdotool("windowfocus", self.window._window)

    def press(self, *keys, frames=1):
        for key in keys:
            self.xdotool("key", "--delay", 0, x_name(key), events=2 * (1 + key.count("+")))
            self.frames(frames)

    def control(self, letter):
        self.xdotool("key", "--delay", 0, f"ctrl+{letter}", events=4)

    def click(self, x, y):
        self.window.frame(FRAME)
        self.xdotool(*self._moving_to(x, y), "click", "--delay", 0, 1, events=1)
        self.frames(1)

    def drag(self, *points, button=1, frames=1):
        """Presses at the first, and lets go at the last."""
        self.window.frame(FRAME)
        for number, point in enumerate(points):
            self.xdotool(*self._moving_to(*point), *(("mousedown", button) if number == 0 else ()))
            wait_for(lambda point=point: self.pump() or math.dist(self.ui.pointer, point) < 2)
            self.frames(frames)
        self.xdotool("mouseup", button, events=1)
        self.frames(1)

    def reach(self, label):
        """Puts the focus on a row, by the arrow keys alone."""
        menu = self.app.top.menu
        wanted = next(place for place, text in enumerate(self.labels) if text.startswith(label))
        down = next(number for number, line in enumerate(menu.lines) if wanted in line) - menu.focused_line
        self.press(*["DOWN"] * down, *["UP"] * -down)
        self.press(*["RIGHT"] * (wanted - menu.focus), *["LEFT"] * (menu.focus - wanted))

    def choose(self, label):
        self.reach(label)
        self.press("ENTER")
        self.settle()

    def frames(self, count):
        """Most are not drawn, to save time."""
        for _ in range(count):
            self._frames += 1
            self.window.frame(FRAME) if self._frames % 25 == 0 else self.app.update(FRAME)

    def until(self, condition, most=20_000):
        for _ in range(most):
            if condition():
                return
            self.frames(1)
        raise AssertionError(f"it never happened; the screen is {self.screen}")

    def wait(self, condition):
        """For the worker: time passes, but no frame of the game does."""
        wait_for(lambda: self.app.update(0) or condition())

    def settle(self):
        self.wait(
            lambda: not isinstance(self.app.top, Loading) and not (self.play and self.match.is_catching_up)
        )
        self.window.frame(0)

    def follow(self, actions):
        """Press each player's own key for each action, at its frame."""
        keys = {(it.player, it.action): it.key for it in self.play.keymap.bindings}
        for frame, player, action in actions:
            self.until(lambda frame=frame: self.run.frame >= frame)
            self.press(keys[player, action], frames=0)

    def sit_down(self):
        """Two people: the first player on the arrows, and the second on the letters."""
        self.press("LEFT", "D", "ENTER")
        assert self.play.seats.seating.key_sets == [0, 1]

    def follow_together(self, actions):
        """As `follow`, by the keys of whoever has each seat. Those of one frame are all down at once."""
        sets = self.play.seats.seating.key_sets
        keys = {(it.player, it.action): x_name(it.key) for it in self.play.keymap.bindings}
        for frame, due in groupby(actions, itemgetter(0)):
            names = [keys[sets[player], action] for _, player, action in due]
            self.until(lambda frame=frame: self.run.frame >= frame)
            strokes = (
                word for way in ("keydown", "keyup") for name in names for word in (way, "--delay", 0, name)
            )
            self.xdotool(*strokes, events=2 * len(names))

    def shade_pixels(self, wanted):
        """If not, everything is still drawn, and OpenGL checks it, but drops it before its dearest stage."""
        (gl.glDisable if wanted else gl.glEnable)(gl.GL_RASTERIZER_DISCARD)

    def screenshot(self):
        self.window.paint()
        return arcade.get_image().convert("RGB")

    def _moving_to(self, x, y):
        scale = self.ui.canvas.scale
        return "mousemove", "--window", self.window._window, round(x * scale), round(y * scale)

    def _count(self, *_):
        self.events += 1
