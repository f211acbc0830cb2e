"""Linux, under X11 or XWayland."""

import ctypes
import locale
import re
from collections.abc import Callable
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window import key

from game.engine.keys.layout import Layout
from game.engine.keys.names import US_CHARACTERS
from game.ui.desktop.base import PC_PLACES, Desktop

PLACES = {code + 8: place for code, place in PC_PLACES.items()}
"""By X's key code."""
USUAL_DPI, SANE_DPI = 96, range(96, 961)
CORE_KEYBOARD = 0x100
XKB_STATE_BYTES = 32  # more than the structure needs; its first byte is the layout in use
ATOM = 4
HAS_MANY_TYPES = 1  # of a drag

# pyglet wraps none of these. Indexing gives our own copy of a function, so its types disturb nobody else's.
_library: Any = xlib._lib
_get_state, _key_symbol, _symbol_text = (
    _library[name] for name in ("XkbGetState", "XkbKeycodeToKeysym", "XkbTranslateKeySym")
)
_key_symbol.restype = ctypes.c_ulong


class X11(Desktop):
    def __init__(self) -> None:
        # pyglet's own takes Xft.dpi for a whole number, and raises if it is not.
        XlibScreen.get_dpi = _dpi_of  # type: ignore[method-assign, assignment]
        self._windowed = (0, 0, 1, 1)

    def attach(self, window: Any, before_shutdown: Callable[[], None]) -> None:
        super().attach(window, before_shutdown)
        self._display = window.display._display
        self._read_by_layout = window._event_text_symbol
        window._event_text_symbol = self._read_by_place
        # pyglet's own raise for a drag of three types or fewer, and for a drop of anything but files.
        self._enter_with_many, self._drop_files = window._event_drag_enter, window._event_drag_drop
        window._event_drag_enter, window._event_drag_drop = self._on_drag_enter, self._on_drop

    def set_fullscreen(self, on: bool) -> None:
        """pyglet's way makes a new window, which has no icon, least size or hold on the clipboard."""
        window = self.window
        if self._manager_can(fullscreen := self._atom("_NET_WM_STATE_FULLSCREEN")):
            self._ask_for_state(fullscreen, on)
            return
        area = self._windowed
        if on:
            self._windowed, screen = (*window.get_location(), *window.get_framebuffer_size()), self.monitor()
            area = (screen.x, screen.y, screen.width, screen.height)
        xlib.XMoveResizeWindow(self._display, window._window, *area)

    def layout(self) -> Layout:
        state = ctypes.create_string_buffer(XKB_STATE_BYTES)
        _get_state(self._display, CORE_KEYBOARD, state)
        return Layout({place: self._typed(code, state.raw[0]) for code, place in PLACES.items()})

    def forget_held_keys(self) -> None:
        getattr(self.window, "pressed_keys", set()).clear()

    def _on_drag_enter(self, event: Any) -> None:
        window, (source, flags, *types) = self.window, event.xclient.data.l
        if flags & HAS_MANY_TYPES:
            self._enter_with_many(event)
        else:
            files = window._xdnd_atoms["text/uri-list"]
            window._xdnd_source, window._xdnd_version = source, flags >> 24
            window._xdnd_format = files if files in types else None

    def _on_drop(self, event: Any) -> None:
        if self.window._xdnd_format:
            self._drop_files(event)

    def _read_by_place(self, event: Any) -> tuple[str | None, int | None]:
        code = event.xkey.keycode  # first, since the key that follows an accent has its code wiped
        try:
            text = self._read_by_layout(event)[0]
        except (UnicodeDecodeError, TypeError):
            text = None  # pyglet fails in a locale without UTF-8, and on a key that types two letters
        if not code:  # the input method's own event, which carries only text
            return text, None
        if code in PLACES:
            return text, ord(US_CHARACTERS[PLACES[code]])
        # Without Shift or Num Lock, so that a key is released under the name that it was pressed with.
        symbol = _key_symbol(self._display, code, 0, 0)
        return text, symbol if symbol in key._key_names else key.user_key(code)

    def _typed(self, code: int, group: int) -> str:
        symbol = ctypes.c_ulong(
            _key_symbol(self._display, code, group, 0) or _key_symbol(self._display, code, 0, 0)
        )
        text = ctypes.create_string_buffer(16)
        _symbol_text(
            self._display, ctypes.byref(symbol), 0, text, len(text) - 1, ctypes.byref(ctypes.c_int())
        )
        return text.value.decode(locale.getencoding(), "ignore")

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    def _manager_can(self, feature: int) -> bool:
        window = self.window
        data, count, _ = window.get_single_property(window._get_root(), self._atom("_NET_SUPPORTED"), ATOM)
        features = ctypes.cast(data, ctypes.POINTER(xlib.Atom))[:count]
        xlib.XFree(data)
        return feature in features

    def _ask_for_state(self, state: int, on: bool) -> None:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self.window._window, 32
        message.message_type = self._atom("_NET_WM_STATE")
        message.data.l[0], message.data.l[1] = int(on), state
        listeners = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._display, self.window._get_root(), False, listeners, ctypes.byref(event))


def dpi_in(resources: str) -> int:
    found = re.search(r"^Xft\.dpi:\s*(\d{1,9}(?:\.\d+)?)", resources, re.MULTILINE)
    dpi = round(float(found[1])) if found else USUAL_DPI
    return dpi if dpi in SANE_DPI else USUAL_DPI


def _dpi_of(screen: Any) -> int:
    return dpi_in((xlib.XResourceManagerString(screen.display._display) or b"").decode("latin-1"))
