"""What every screen is given: how things look and sound, and a way to ask to go elsewhere."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.engine.keys.layout import Layout
from game.storage.preferences import Preferences
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.quality import QualityJudge
from game.ui.rect import Rect
from game.ui.requests import Request
from game.ui.toasts import Toasts


class Backdrop(Protocol):
    def draw(self, canvas: Canvas, rect: Rect) -> None: ...


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...
    def set_clipboard_text(self, text: str) -> None: ...


class Ui:
    def __init__(
        self, canvas: Canvas, preferences: Preferences, layout: Layout, clipboard: Clipboard
    ) -> None:
        self.canvas, self.preferences, self.layout, self.clipboard = canvas, preferences, layout, clipboard
        self.audio, self.toasts = Audio(preferences), Toasts()
        self.judge = QualityJudge(canvas.gpu.software)
        self.backdrop: Backdrop | None = None
        self.time = self.fps = 0.0
        self.pointer = (-1.0, -1.0)
        self.is_right_button = False
        self.pads: set[int] = set()
        """The players who have a controller."""
        self.requests: deque[Request] = deque()

    @property
    def still(self) -> bool:
        return self.preferences.flag("reduced_motion")

    @property
    def is_sparing(self) -> bool:
        """Whether what moves should be drawn cheaply. The land looks the same either way."""
        quality = self.preferences.text("quality")
        return self.judge.is_slow if quality == "auto" else quality == "low"

    @property
    def palette(self) -> str:
        return self.preferences.text("palette")

    def go(self, request: Request) -> None:
        """It is carried out when the screen has finished what it is doing."""
        self.requests.append(request)

    def going(self, request: Request) -> Callable[[], None]:
        return partial(self.go, request)
