"""One or two controllers, plugged in or pulled out at any time, as presses and releases of named buttons."""

from collections.abc import Iterable
from typing import Any, Protocol

import pyglet
from pyglet.math import Vec2

from game.storage.log import log_failure
from game.ui.services import Ui
from game.ui.stick import FOUR_WAYS, SIX_WAYS, Stick

MAX_PADS = 2


class Listener(Protocol):
    def press(self, key: str, pad: int) -> None: ...
    def release(self, key: str, pad: int) -> None: ...
    def unplugged(self) -> None: ...


class Controllers:
    def __init__(self, ui: Ui, listener: Listener) -> None:
        self._ui, self._listener = ui, listener
        self._pads: dict[int, Any] = {}
        self._sticks = [Stick() for _ in range(MAX_PADS)]
        self._pointing: dict[tuple[int, str], set[str]] = {}
        self._manager: pyglet.input.ControllerManager | None = None

    def start(self) -> None:
        try:
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)
        except FileNotFoundError:
            pass  # a machine with no input devices at all
        except Exception as error:  # each platform's driver fails in its own way; the keyboard still works
            log_failure(error)

    def sample_sticks(self, six_way: bool) -> None:
        """Once a frame: pyglet reports x and y one at a time, and between the two the stick points astray."""
        for pad in list(self._pads):
            way = self._sticks[pad].sample(SIX_WAYS if six_way else FOUR_WAYS)
            self._point(pad, "leftstick", {way} if way else set())

    def on_connect(self, controller: Any) -> None:
        pad = next((pad for pad in range(MAX_PADS) if pad not in self._pads), None)
        if pad is None:
            return
        try:
            controller.open()
        except Exception as error:
            log_failure(error)
            return
        self._pads[pad] = controller
        self._ui.pads.add(pad)
        controller.push_handlers(self)
        self._ui.toasts.add(f"Controller {pad + 1} connected")

    def on_disconnect(self, controller: Any) -> None:
        for pad in self._pad_of(controller):
            controller.remove_handlers(self)
            del self._pads[pad]
            self._ui.pads.discard(pad)
            self._sticks[pad] = Stick()
            for part in ("dpad", "leftstick"):
                self._point(pad, part, set())
            self._ui.toasts.add(f"Controller {pad + 1} was pulled out", urgent=True)
            self._listener.unplugged()

    def on_button_press(self, controller: Any, button: str) -> None:
        for pad in self._pad_of(controller):
            self._listener.press(button.upper(), pad)

    def on_button_release(self, controller: Any, button: str) -> None:
        for pad in self._pad_of(controller):
            self._listener.release(button.upper(), pad)

    def on_dpad_motion(self, controller: Any, vector: Vec2) -> None:
        pushes = (vector.x, vector.y, -vector.x, -vector.y)
        for pad in self._pad_of(controller):
            self._point(pad, "dpad", {way for way, push in zip(FOUR_WAYS, pushes, strict=True) if push > 0.5})

    def on_stick_motion(self, controller: Any, stick: str, vector: Vec2) -> None:
        if stick != "leftstick":
            return
        for pad in self._pad_of(controller):
            self._sticks[pad].position = (vector.x, vector.y)

    def _point(self, pad: int, part: str, ways: set[str]) -> None:
        before, self._pointing[pad, part] = self._pointing.get((pad, part), set()), ways
        for way in sorted(ways - before):
            self._listener.press(way, pad)
        for way in sorted(before - ways):
            self._listener.release(way, pad)

    def _pad_of(self, controller: Any) -> Iterable[int]:
        return [pad for pad, known in self._pads.items() if known is controller]
