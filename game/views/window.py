"""The operating system's window. It turns events into the app's terms and keeps the pace."""

import signal
import time
from collections import deque
from collections.abc import Sequence

import arcade
import pyglet
from pyglet.window import key as keyboard

from game.mods.discovery import ModSource
from game.play.log import log_failure
from game.views.app import App
from game.views.key_names import key_name
from game.views.ui import theme

SIZE = (1280, 720)
FRAME = 1 / 60
LONGEST_FRAME = 0.1
"""After a stall the game does not catch up: the player would drown unseen."""
NEVER = 1e9
ICON_PIXELS = 64
MINIMISED = 32
"""Some systems shrink a minimised window to a pixel or two, in which nothing can be laid out."""


class Window(arcade.Window):
    def __init__(self, named_mods: Sequence[ModSource] = (), size: tuple[int, int] | None = None) -> None:
        # arcade's own timer drops a drawing whenever a tick comes early, so `frame` keeps the pace instead.
        super().__init__(
            *(size or _fitting_size()),
            "Floodline",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            update_rate=NEVER,
            draw_rate=NEVER,
            fixed_rate=NEVER,
        )
        self.set_minimum_size(*map(min, theme.SMALLEST, self.get_size()))
        self.app = App(self, named_mods)
        icon = self.app.canvas.textures.get("icon", ICON_PIXELS).image
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width))
        self._frame_times: deque[float] = deque(maxlen=60)
        self._wanted_vsync = False

    @property
    def fps(self) -> float:
        times = self._frame_times
        return (len(times) - 1) / (times[-1] - times[0]) if len(times) > 1 else 0.0

    def play(self) -> None:
        # Being told to stop, as at a shutdown, is quitting like any other: the run is saved.
        for reason in (signal.SIGINT, signal.SIGTERM):
            signal.signal(reason, lambda *_: pyglet.app.exit())
        self.frame(0)
        self.app.audio.start()
        self.app.controllers.start()
        pyglet.clock.schedule_interval(self.frame, FRAME)
        try:
            arcade.run()
        finally:
            self.close()

    def frame(self, seconds: float) -> None:
        self._frame_times.append(time.perf_counter())
        self._apply_display_settings()
        # A tick within a whisker of one frame is one frame, or the game would stutter against the screen.
        self.app.update(FRAME if abs(seconds - FRAME) < FRAME / 10 else min(seconds, LONGEST_FRAME))
        if not self.closed and min(self.get_framebuffer_size()) >= MINIMISED:
            self.app.draw()
            self.flip()

    def _apply_display_settings(self) -> None:
        """Between events rather than in one, since going fullscreen replaces the window that sent it."""
        preferences = self.app.preferences
        if preferences.flag("vsync") != self._wanted_vsync:
            self._wanted_vsync = preferences.flag("vsync")
            self.set_vsync(self._wanted_vsync)
        if preferences.flag("fullscreen") != self.fullscreen:
            try:
                self.set_fullscreen(not self.fullscreen)
                # The release of a key that is down now goes to the old window, and is never heard.
                getattr(self, "pressed_keys", set()).clear()
                self.app.interrupt()
            except Exception as error:  # some drivers refuse, each in its own way
                log_failure(error)
                preferences.values["fullscreen"] = self.fullscreen
                self.app.toasts.add("This display would not change to or from fullscreen", urgent=True)

    def close(self) -> None:
        if not self.closed:
            pyglet.clock.unschedule(self.frame)
            self.app.quit()
            super().close()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name, app = key_name(symbol), self.app
        with app.guarded():
            if modifiers & keyboard.MOD_ACCEL and name == "V":
                app.top.on_paste(self.get_clipboard_text())
            elif modifiers & keyboard.MOD_ACCEL and name == "C":
                app.top.on_copy()
            else:
                app.press(name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On release, because the change makes a new window, which would take a held key for a new press.
        if symbol == keyboard.F11:
            self.app.preferences.values["fullscreen"] = not self.fullscreen
            self.app.profile.save()
        self.app.release(key_name(symbol))

    def on_text(self, text: str) -> None:
        with self.app.guarded():
            self.app.top.on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.point(*self._in_units(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.app.point(*self._in_units(x, y), click=True)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.app.point(-1, -1)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        with self.app.guarded():
            self.app.top.on_scroll(round(scroll_y))

    def on_deactivate(self) -> None:
        self.app.interrupt()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        with self.app.guarded():
            for path in paths[:1]:
                self.app.flow.open_file(path)

    def _create(self) -> None:
        # arcade's constructor does not pass on pyglet's `file_drops`, which is read here.
        self._file_drops = True
        super()._create()

    def _in_units(self, x: float, y: float) -> tuple[float, float]:
        rect = self.app.canvas.rect
        return x / self.width * rect.width, (1 - y / self.height) * rect.height


def _fitting_size() -> tuple[int, int]:
    """Larger on a large desktop, and never larger than a small or scaled one."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = screen.get_scale() or 1
    width, height = screen.width / scale, screen.height / scale
    zoom = min(max(height / 1200, 1), (width - 16) / SIZE[0], (height - 80) / SIZE[1])
    return round(SIZE[0] * zoom), round(SIZE[1] * zoom)
