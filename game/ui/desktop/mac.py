"""macOS."""

import ctypes
from collections.abc import Callable
from typing import Any, ClassVar

import pyglet
from pyglet.libs import darwin
from pyglet.libs.darwin.quartzkey import keymap
from pyglet.window import key

from game.engine.keys.layout import Layout
from game.engine.keys.names import US_CHARACTERS, places_in
from game.ui.desktop.base import Desktop

_RUNS = {0: "asdfhgzxcv<bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm.", 50: "`"}
PLACES = {
    code: place for first, run in _RUNS.items() for code, place in enumerate(places_in(run), start=first)
}
"""By the Mac's key code."""
KEY_CODES = 256
CAN_FILL_SCREEN, FILLS_SCREEN = 1 << 7, 1 << 14
AS_ON_ITS_CAP, NO_DEAD_KEYS = 3, 1
CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"

cocoa: Any = darwin.cocoapy


class Mac(Desktop):
    SCROLL_SIGN: ClassVar[int] = -1  # pyglet turns the wheel over as it does the pointer's movement
    # On an M1 pyglet's loop is a timer, which left to itself fires ten thousand times a second.
    LOOP_SECONDS: ClassVar[float | None] = (
        1 / 500 if "Alternate" in type(pyglet.app.event_loop).__name__ else None
    )

    def __init__(self) -> None:
        # pyglet names a key that is not in this table by its character, and gives None if that is not ASCII.
        keymap.update({code: ord(US_CHARACTERS[place]) for code, place in PLACES.items()})
        keymap.update({code: key.user_key(code) for code in range(KEY_CODES) if code not in keymap})
        self._carbon = ctypes.CDLL(CARBON)
        for name in (
            "TISCopyCurrentKeyboardLayoutInputSource",
            "TISGetInputSourceProperty",
            "CFDataGetBytePtr",
        ):
            getattr(self._carbon, name).restype = ctypes.c_void_p
        self._carbon.LMGetKbdType.restype = ctypes.c_uint8

    def screen_size(self) -> tuple[float, float]:
        screen = pyglet.display.get_display().get_default_screen()
        return screen.width, screen.height

    def attach(self, window: Any, before_shutdown: Callable[[], None]) -> None:
        """Cocoa ends the process from inside its own loop, with no more warning than a notice."""
        super().attach(window, before_shutdown)

        def willTerminate_(_: object, notice: object) -> None:
            before_shutdown()

        def askToQuit_(_: object, sender: object) -> None:
            window.dispatch_event("on_close")

        self._watcher_class = cocoa.ObjCSubclass("NSObject", "FloodlineQuitWatcher")
        for method in (willTerminate_, askToQuit_):
            self._watcher_class.method("v@")(method)
        self._watcher = cocoa.ObjCClass("FloodlineQuitWatcher").alloc().init()
        # The Dock's Quit and logging out send the notice.
        cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._watcher,
            cocoa.get_selector("willTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
        # Cmd+Q, the last item of pyglet's one menu, becomes the window's close button.
        menu = cocoa.ObjCClass("NSApplication").sharedApplication().mainMenu().itemAtIndex_(0).submenu()
        item = menu.itemAtIndex_(menu.numberOfItems() - 1)
        item.setTarget_(self._watcher)
        item.setAction_(cocoa.get_selector("askToQuit:"))

    def set_smallest_size(self, width: int, height: int) -> None:
        self.window.set_minimum_size(width, height)

    def set_fullscreen(self, on: bool) -> None:
        """As the green button does it. pyglet's way captures the first display, and makes a new window."""
        native = self.window._nswindow
        if bool(native.styleMask() & FILLS_SCREEN) != on:
            native.setCollectionBehavior_(native.collectionBehavior() | CAN_FILL_SCREEN)
            native.toggleFullScreen_(None)

    def layout(self) -> Layout:
        carbon = self._carbon
        source = ctypes.c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())
        if not source:
            return Layout()
        try:
            wanted = ctypes.c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
            data = ctypes.c_void_p(carbon.TISGetInputSourceProperty(source, wanted))
            if not data:
                return Layout()
            table = ctypes.c_void_p(carbon.CFDataGetBytePtr(data))
            return Layout({place: self._typed(table, code) for code, place in PLACES.items()})
        finally:
            carbon.CFRelease(source)

    def _typed(self, table: ctypes.c_void_p, code: int) -> str:
        dead_key, count, text = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
        failed = self._carbon.UCKeyTranslate(
            table,
            code,
            AS_ON_ITS_CAP,
            0,
            self._carbon.LMGetKbdType(),
            NO_DEAD_KEYS,
            ctypes.byref(dead_key),
            ctypes.c_ulong(len(text)),
            ctypes.byref(count),
            text,
        )
        return "" if failed or not count.value else chr(text[0])
