"""What the window asks of the desktop that it is on."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import pyglet

from game.engine.keys.layout import Layout
from game.engine.keys.names import places_in

_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 86: "<"}
PC_PLACES = {
    code: place for first, row in _ROWS.items() for code, place in enumerate(places_in(row), start=first)
}
"""By the scan code that a PC keyboard sends."""


class Desktop:
    """Sizes are in points, which a scaled display shows with more than a pixel each.

    Once attached, the window reports every key that types a character as a US keyboard's key in that place.
    """

    SCROLL_SIGN: ClassVar[int] = 1
    LOOP_SECONDS: ClassVar[float | None] = None
    """How often pyglet's loop must be woken, where it does not sleep until its next event."""

    window: Any
    """Untyped, because what pyglet lacks is built on its private parts."""

    def screen_size(self) -> tuple[float, float]:
        screen = pyglet.display.get_display().get_default_screen()
        scale = screen.get_scale() or 1
        return screen.width / scale, screen.height / scale

    def attach(self, window: Any, before_shutdown: Callable[[], None]) -> None:
        """`before_shutdown` is for the ways in which a desktop ends a program without closing its window."""
        self.window = window

    def set_smallest_size(self, width: int, height: int) -> None:
        self.window.set_minimum_size(round(width * self.window.scale), round(height * self.window.scale))

    def set_fullscreen(self, on: bool) -> None:
        """On the monitor that the window is on."""
        raise NotImplementedError

    def layout(self) -> Layout:
        raise NotImplementedError

    def forget_held_keys(self) -> None:
        """The focus has left, so their releases will not be heard."""

    def monitor(self) -> Any:
        area = (*self.window.get_location(), *self.window.get_framebuffer_size())
        return most_overlapped(self.window.display.get_screens(), *area)


def most_overlapped(screens: Sequence[Any], x: int, y: int, width: int, height: int) -> Any:
    def overlap(screen: Any) -> int:
        across = min(x + width, screen.x + screen.width) - max(x, screen.x)
        down = min(y + height, screen.y + screen.height) - max(y, screen.y)
        return int(max(across, 0) * max(down, 0))

    return max(screens, key=overlap)
