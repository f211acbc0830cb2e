"""Windows."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import wintypes
from functools import partial
from typing import Any

from game.engine.keys.layout import Layout
from game.engine.keys.names import US_CHARACTERS
from game.ui.desktop.base import PC_PLACES, Desktop

assert sys.platform == "win32"

KEY_DOWN, KEY_UP, SYSTEM_KEY_DOWN, SYSTEM_KEY_UP, END_SESSION = 0x100, 0x101, 0x104, 0x105, 0x16
EXTENDED, WAS_DOWN = 1 << 24, 1 << 30
SCAN_CODE_TO_KEY = 1
KEEP_DEAD_KEY_STATE = 4

_user32 = ctypes.WinDLL("user32")
_user32.GetKeyboardLayout.restype = wintypes.HKL

Handler = Callable[[int, int, int], int | None]


class Windows(Desktop):
    def __init__(self) -> None:
        self._layouts: dict[int, Layout] = {}

    def attach(self, window: Any, before_shutdown: Callable[[], None]) -> None:
        super().attach(window, before_shutdown)
        handlers: dict[int, Handler] = window._event_handlers
        for message in (KEY_DOWN, KEY_UP, SYSTEM_KEY_DOWN, SYSTEM_KEY_UP):
            handlers[message] = partial(self._on_key, handlers[message])
        handlers[END_SESSION] = lambda _, ending, __: before_shutdown() if ending else None

    def set_fullscreen(self, on: bool) -> None:
        window = self.window
        if on:  # pyglet comes back at the size that was last asked for, not the one that the player made
            window._requested_width, window._requested_height = window.get_size()
        window.set_fullscreen(on, self.monitor() if on else None)

    def layout(self) -> Layout:
        handle = _user32.GetKeyboardLayout(0)
        if handle not in self._layouts:
            typed = {place: _typed(code, wintypes.HKL(handle)) for code, place in PC_PLACES.items()}
            self._layouts[handle] = Layout(typed)
        return self._layouts[handle]

    def _on_key(self, usual: Handler, message: int, virtual_key: int, details: int) -> int | None:
        place = None if details & EXTENDED else PC_PLACES.get(details >> 16 & 0xFF)
        if place is None:
            return usual(message, virtual_key, details)
        released = message in (KEY_UP, SYSTEM_KEY_UP)
        if released or not details & WAS_DOWN:
            event = "on_key_release" if released else "on_key_press"
            self.window.dispatch_event(event, ord(US_CHARACTERS[place]), self.window._get_modifiers(details))
        return None


def _typed(code: int, layout: wintypes.HKL) -> str:
    virtual_key = _user32.MapVirtualKeyExW(code, SCAN_CODE_TO_KEY, layout)
    nothing_held, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
    count = _user32.ToUnicodeEx(virtual_key, code, nothing_held, text, len(text), KEEP_DEAD_KEY_STATE, layout)
    return text.value[:1] if count else ""
