"""The stack of screens: it hands input and time to the top one, draws them, and follows their requests."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Protocol

from game.engine.keys.layout import Layout
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.ui import theme
from game.ui.canvas import Hotspot
from game.ui.controllers import Controllers
from game.ui.loading import Loading
from game.ui.pace import Pace
from game.ui.requests import Close, MainMenu, Push, Request, ReturnTo, Wait
from game.ui.screen import Screen
from game.ui.services import Ui
from systems.core.errors import ModError

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07
FADE_SECONDS = 0.25
LIVELY_SECONDS = 2.0
"""Whatever a key or a click sets in motion is over by then."""
RETRY_SECONDS = 2.0


class Router(Protocol):
    """What only the layer above can do, as it knows the screens."""

    def follow(self, request: Request) -> None: ...
    def report(self, error: Exception) -> None: ...


class App:
    router: Router

    def __init__(self, ui: Ui, profile: Profile, close_window: Callable[[], None]) -> None:
        self.ui, self.profile, self.library, self.close_window = ui, profile, profile.library, close_window
        self.worker, self.controllers = Worker(), Controllers(ui, self)
        self.stack: list[Screen] = []
        self.failures = 0
        self._fade = 0.0
        self._held: tuple[str, int | None] | None = None
        self._repeat_in = self._retry_in = self._drawn_at = 0.0
        self._lively_until = LIVELY_SECONDS
        self._was_in_trouble = False
        self._dragged: Callable[[], object] | None = None

    def open(self, router: Router, title: Screen) -> None:
        self.router, self.stack = router, [title]

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def scene(self) -> Screen:
        """The topmost screen that fills the window."""
        return next(screen for screen in reversed(self.stack) if not screen.OVERLAY)

    @property
    def needs_drawing(self) -> bool:
        lively = self.ui.time < self._lively_until or self.ui.toasts.are_fading
        pace = Pace.FULL if lively else self.top.pace
        return pace == Pace.FULL or (self.ui.time - self._drawn_at) * pace > 0.95

    def liven(self) -> None:
        """Something has happened, so draw every frame for a while."""
        self._lively_until = self.ui.time + LIVELY_SECONDS

    def use_layout(self, layout: Layout) -> None:
        if layout != self.ui.layout:
            self.ui.layout = layout
            for screen in self.stack:
                screen.on_layout()

    def go(self, request: Request) -> None:
        with self.guarded():
            self.ui.go(request)

    def push(self, screen: Screen) -> None:
        self._restack([*self.stack, screen])

    def close(self, screen: Screen) -> None:
        """Take a screen off the stack, with all that is over it. The title always stays."""
        if screen in self.stack[1:]:
            self._restack(self.stack[: self.stack.index(screen)])

    def show_only(self, *screens: Screen) -> None:
        """Back to the title, with these over it."""
        self._restack([self.stack[0], *screens])

    def update(self, seconds: float) -> None:
        ui = self.ui
        ui.time += seconds
        ui.canvas.leisure.begin_frame()
        self._fade = max(self._fade - seconds / FADE_SECONDS, 0)
        self.keep_saving(seconds)
        while self.library.warnings and ui.toasts.has_room:
            ui.toasts.add(self.library.warnings.popleft(), urgent=True)
        ui.toasts.update(seconds)
        ui.audio.update(seconds)
        ui.audio.tension = 0
        with self.guarded():
            self.worker.deliver()
            self._follow_requests()
            self.controllers.sample_sticks(self.top.six_way)
            self._repeat_held_key(seconds)
            self.top.age += seconds
            if self.top is not self.scene:
                self.scene.age += seconds
                self.scene.linger(seconds)
            self.top.update(seconds)

    def keep_saving(self, seconds: float) -> None:
        self._retry_in -= seconds
        if self._retry_in > 0:
            return
        in_trouble = bool(self.library.writer.troubles)
        if in_trouble:
            self.library.writer.retry()
        elif self._was_in_trouble:
            self.ui.toasts.add("Saving works again, and nothing was lost")
        self._retry_in, self._was_in_trouble = RETRY_SECONDS, in_trouble

    def draw(self, pixels: tuple[int, int], display_scale: float) -> None:
        ui, canvas, self._drawn_at = self.ui, self.ui.canvas, self.ui.time
        canvas.begin(pixels, display_scale, ui.preferences.number("interface_scale") / 100)
        with self.guarded():
            if not self.scene.COVERS_WINDOW:
                canvas.fill(canvas.rect, theme.BACKGROUND)
            self.scene.draw(canvas)
            if self.top is not self.scene:
                canvas.hotspots.clear()
                self.top.draw(canvas)
            ui.toasts.draw(canvas, self.top.toast_area(canvas), self.top.toast_spot)
            if self._fade and not ui.still:
                canvas.panel(canvas.rect, theme.faded(theme.BACKGROUND, self._fade), 0)
                canvas.flush()
            canvas.leisure.end_frame()

    def press(self, key: str, pad: int | None = None) -> None:
        self._held, self._repeat_in = (key, pad), REPEAT_AFTER
        self._deliver(key, pad)

    def release(self, key: str, pad: int | None = None) -> None:
        if self._held == (key, pad):
            self._held = None
        with self.guarded():
            for screen in self.stack:  # a key may go down in play and come up under a dialog
                if pad is None:
                    screen.on_key_up(key)
                else:
                    screen.on_button_up(pad, key)

    def point(self, x: float, y: float, click: bool = False) -> None:
        canvas, self.ui.pointer = self.ui.canvas, (x, y)
        self.liven()
        spots = (spot for spot in reversed(canvas.hotspots) if spot.rect.contains(x, y))
        spot = next(spots, Hotspot(canvas.rect, None, None))
        self._dragged = spot.click if click and spot.drags else None
        if action := spot.click if click else spot.hover:
            with self.guarded():
                action()

    def drag(self, x: float, y: float) -> None:
        """The pointer has moved with its button down."""
        self.ui.pointer = (x, y)
        if self._dragged:
            self.liven()
            with self.guarded():
                self._dragged()

    def let_go(self) -> None:
        """Of the pointer's button."""
        self._dragged = None
        self.liven()
        with self.guarded():
            self.top.on_pointer_up()

    def interrupt(self) -> None:
        self._held = None
        with self.guarded():
            self.top.on_interrupted()

    def come_back(self) -> None:
        with self.guarded():
            self.top.on_focused()

    def unplugged(self) -> None:
        with self.guarded():
            self.top.on_unplugged()

    def shut_down(self) -> None:
        for screen in reversed(self.stack):
            with self.guarded():
                screen.on_close()
        self.library.flush()
        self.worker.close()
        self.ui.audio.close()

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        """Around all that calls a screen. No exception ends the game: it is reported to the player."""
        try:
            try:
                yield
            finally:
                self._follow_requests()
        except Exception as error:
            self.ui.requests.clear()
            self.failures += 1
            self.router.report(error)

    def _follow_requests(self) -> None:
        while self.ui.requests:
            match request := self.ui.requests.popleft():
                case Push(screen):
                    self.push(screen)
                case Close(screen):
                    self.close(screen or self.top)
                case ReturnTo(screen):
                    if screen in self.stack[:-1]:
                        self.close(self.stack[self.stack.index(screen) + 1])
                case MainMenu():
                    self.show_only()
                case Wait():
                    if isinstance(self.top, Loading):
                        self.close(self.top)
                    self.push(Loading(self.ui, self.worker, request))
                case _:
                    self.router.follow(request)

    def _deliver(self, key: str, pad: int | None) -> None:
        self.liven()
        with self.guarded():
            if pad is None:
                self.top.on_key(key)
            else:
                self.top.on_button(pad, key)

    def _repeat_held_key(self, seconds: float) -> None:
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0 and self.top.repeats(self._held[0]):
            self._repeat_in = REPEAT_EVERY
            self._deliver(*self._held)

    def _restack(self, stack: list[Screen]) -> None:
        old, scene = self.stack, self.scene
        self.stack, self._held, self._dragged = stack, None, None
        self.ui.canvas.hotspots.clear()
        self.liven()
        for screen in reversed(old):
            screen.is_on_top = False
            if screen not in stack:
                with contextlib.suppress(ModError):  # a state that cannot be saved has already been reported
                    screen.on_close()
        if self.scene is not scene:
            self._fade = 1.0
            self.ui.canvas.forget_kept()
        self.top.is_on_top, self.top.beneath = True, self.scene if self.top.OVERLAY else None
        self.top.on_show()
