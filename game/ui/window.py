"""The operating system's window. It turns events into the app's terms and keeps the pace."""

import signal
import time
from collections import deque
from pathlib import Path

import arcade
import pyglet
from pyglet.window import key as keyboard

from game.engine.keys.names import US_CHARACTERS
from game.modding.profile import Profile
from game.storage.log import log_failure
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.desktop.current import this_desktop
from game.ui.key_names import key_name
from game.ui.plain_window import PlainWindow
from game.ui.requests import Quit
from game.ui.services import Ui

SIZE = (1280, 720)
FRAME = 1 / 60
LONGEST_FRAME = 0.1
"""After a stall the game does not catch up: the player would drown unseen."""
NEVER = 1e9
ICON_PIXELS = 64
MINIMISED = 32
"""Some systems shrink a minimised window to a pixel or two, in which nothing can be laid out."""
LAYOUT_SECONDS = 1.0
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Window(PlainWindow):
    def __init__(self, profile: Profile, size: tuple[int, int] | None = None) -> None:
        self.desktop = this_desktop()
        # arcade's own timer drops a drawing whenever a tick comes early, so `tick` keeps the pace instead.
        super().__init__(
            *(size or fitting_size(*self.desktop.screen_size())),
            "Floodline",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            update_rate=NEVER,
            draw_rate=NEVER,
            fixed_rate=NEVER,
        )
        self.desktop.attach(self, before_shutdown=lambda: self.app.shut_down())
        self._smallest = min(theme.SMALLEST[0], self.width), min(theme.SMALLEST[1], self.height)
        self.desktop.set_smallest_size(*self._smallest)
        self.app = self.new_app(profile)
        self._frame_times: deque[float] = deque(maxlen=60)
        self._wanted_vsync = self._fills_screen = self._minimised = False
        self._notches = 0.0

    def new_app(self, profile: Profile) -> App:
        return App(
            Ui(Canvas(self.ctx), profile.preferences, self.desktop.layout(), self),
            profile,
            lambda: self.close(),
        )

    def paint(self) -> None:
        self.app.draw(self.get_framebuffer_size(), self.scale)

    def play(self) -> None:
        # Being told to stop, as at a shutdown, is quitting like any other: the run is saved.
        for name in (name for name in STOP_SIGNALS if hasattr(signal, name)):
            signal.signal(getattr(signal, name), lambda *_: pyglet.app.exit())
        self.first_frame()
        self._show_icon()
        self.app.ui.audio.start()
        self.app.controllers.start()
        pyglet.clock.schedule_interval(self.tick, FRAME)
        pyglet.clock.schedule_interval(self._follow_layout, LAYOUT_SECONDS)
        try:
            pyglet.app.run(self.desktop.LOOP_SECONDS)
        finally:
            self.close()

    def tick(self, seconds: float) -> None:
        """A sixtieth of a second, in which no more is done than can be seen."""
        if self._minimised:
            self.app.keep_saving(seconds)
            return
        self._advance(seconds)
        if self.app.needs_drawing:
            self.app.ui.judge.watch(seconds)
            self._show()

    def frame(self, seconds: float) -> None:
        """As `tick`, but always drawn."""
        self._advance(seconds)
        self._show()

    def first_frame(self) -> None:
        """The menu alone: what lies behind it takes a while to draw for the first time."""
        ui = self.app.ui
        backdrop, ui.backdrop = ui.backdrop, None
        self.frame(0)
        ui.backdrop = backdrop

    def draw(self, dt: float) -> None:
        """pyglet calls this while a window is dragged on Windows, and its own would flip an undrawn frame."""

    def get_pixel_ratio(self) -> float:
        """arcade multiplies viewports and scissors by this, and ours are in pixels already."""
        return 1.0

    def close(self) -> None:
        if not self.closed:
            pyglet.clock.unschedule(self.tick)
            pyglet.clock.unschedule(self._follow_layout)
            self.app.shut_down()
            super().close()

    def on_close(self) -> None:
        self.app.go(Quit())

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._follow_layout()
        place, app = key_name(symbol), self.app
        # Windows reports AltGr, which only types other characters, as Ctrl with Alt.
        shortcut = modifiers & keyboard.MOD_ACCEL and not modifiers & keyboard.MOD_ALT
        app.liven()
        with app.guarded():
            if shortcut and place == app.ui.layout.place_of("V"):
                app.top.on_paste(self.get_clipboard_text())
            elif shortcut and place == app.ui.layout.place_of("C"):
                app.top.on_copy()
            elif not (shortcut and place in US_CHARACTERS) or app.top.is_bound(place):
                app.press(place)  # Ctrl+S is not S, unless that is a move and Ctrl is another player's key
            else:
                app.top.on_shortcut(place, bool(modifiers & keyboard.MOD_SHIFT))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On release, because the change may move the focus, after which a held key counts as a new press.
        if symbol == keyboard.F11:
            self.app.profile.put("fullscreen", not self._fills_screen)
        self.app.release(key_name(symbol))

    def on_text(self, text: str) -> None:
        self.app.liven()
        with self.app.guarded():
            self.app.top.on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.point(*self._in_units(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button & self._buttons_taken:
            self.app.ui.is_right_button = button == arcade.MOUSE_BUTTON_RIGHT
            self.app.point(*self._in_units(x, y), click=True)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.app.let_go()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & self._buttons_taken:
            self.app.drag(*self._in_units(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.app.point(-1, -1)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """A touchpad sends small parts of a notch, which add up."""
        turn = scroll_y * self.desktop.SCROLL_SIGN
        self._notches = turn + (self._notches if turn * self._notches >= 0 else 0)
        if whole := int(self._notches):
            self._notches -= whole
            self.app.liven()
            with self.app.guarded():
                self.app.top.on_scroll(whole)

    def on_activate(self) -> None:
        self.app.come_back()

    def on_deactivate(self) -> None:
        self.desktop.forget_held_keys()
        self.app.interrupt()

    def on_hide(self) -> None:
        self._minimised = True
        self.on_deactivate()
        self.app.ui.audio.hush()

    def on_show(self) -> None:
        self._minimised = False

    def on_expose(self) -> None:
        self.app.liven()

    def on_resize(self, width: int, height: int) -> None:
        self.app.liven()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.desktop.set_smallest_size(*self._smallest)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self.app.liven()
            with self.app.guarded():
                self.app.top.on_drop(Path(path))

    @property
    def _buttons_taken(self) -> int:
        return arcade.MOUSE_BUTTON_LEFT | arcade.MOUSE_BUTTON_RIGHT * self.app.top.TAKES_RIGHT_BUTTON

    def _create(self) -> None:
        # arcade's constructor does not pass on pyglet's `file_drops`, which is read here.
        self._file_drops = True
        super()._create()

    def _advance(self, seconds: float) -> None:
        self._apply_display_settings()
        # A tick within a whisker of one frame is one frame, or the game would stutter against the screen.
        self.app.update(FRAME if abs(seconds - FRAME) < FRAME / 10 else min(seconds, LONGEST_FRAME))

    def _show(self) -> None:
        if not self.closed and min(self.get_framebuffer_size()) >= MINIMISED:
            (times := self._frame_times).append(time.perf_counter())
            self.app.ui.fps = (len(times) - 1) / (times[-1] - times[0]) if len(times) > 1 else 0.0
            self.paint()
            self.flip()

    def _show_icon(self) -> None:
        icon = self.app.ui.canvas.textures.image("icon").resize((ICON_PIXELS, ICON_PIXELS))
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width))

    def _follow_layout(self, _: float = 0) -> None:
        self.app.use_layout(self.desktop.layout())

    def _apply_display_settings(self) -> None:
        """Between events rather than in one, since going fullscreen sends events of its own."""
        preferences = self.app.ui.preferences
        if preferences.flag("vsync") != self._wanted_vsync:
            self._wanted_vsync = preferences.flag("vsync")
            self.set_vsync(self._wanted_vsync)
        if preferences.flag("fullscreen") != self._fills_screen:
            try:
                self.desktop.set_fullscreen(not self._fills_screen)
                self._fills_screen = not self._fills_screen
                self.on_deactivate()
            except Exception as error:  # some drivers refuse, each in its own way
                log_failure(error)
                preferences.values["fullscreen"] = self._fills_screen
                self.app.ui.toasts.add("This display would not change to or from fullscreen", urgent=True)

    def _in_units(self, x: float, y: float) -> tuple[float, float]:
        rect = self.app.ui.canvas.rect
        return x / self.width * rect.width, (1 - y / self.height) * rect.height


def fitting_size(width: float, height: float) -> tuple[int, int]:
    """For a screen of so many points: larger on a large one, and never larger than a small or scaled one."""
    zoom = min(max(height / 1200, 1), (width - 16) / SIZE[0], (height - 80) / SIZE[1])
    return round(SIZE[0] * zoom), round(SIZE[1] * zoom)
