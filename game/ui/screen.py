"""The base of every screen. Screens form a stack, and only the top one gets input."""

from pathlib import Path
from typing import ClassVar

from game.ui.canvas import Canvas
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import Close, OpenFile, OpenText
from game.ui.services import Ui

PAD_IN_MENUS = {
    "A": "ENTER",
    "B": "ESCAPE",
    "START": "ESCAPE",
    **{way: way for way in ("UP", "DOWN", "LEFT", "RIGHT")},
}


class Screen:
    OVERLAY: ClassVar[bool] = False
    """Whether the screen beneath shows through."""
    COVERS_WINDOW: ClassVar[bool] = False
    """Whether it paints every pixel itself, so that the window need not be cleared first."""
    REPEATED_KEYS: ClassVar[tuple[str, ...]] = ("UP", "DOWN", "LEFT", "RIGHT", "BACKSPACE")

    TAKES_RIGHT_BUTTON: ClassVar[bool] = False
    """Whether its hotspots are clicked by that button too. `Ui.is_right_button` tells which it was."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.age = 0.0
        self.is_on_top = True
        self.beneath: Screen | None = None
        """For an overlay, the screen that shows through."""

    def leave(self) -> None:
        self.ui.go(Close(self))

    @property
    def six_way(self) -> bool:
        """Whether a stick points in six directions rather than four."""
        return False

    @property
    def pace(self) -> Pace:
        """How often it must be drawn while the player is doing nothing."""
        return Pace.CALM

    def is_bound(self, key: str) -> bool:
        """Whether it is a player's move or tool."""
        return False

    def repeats(self, key: str) -> bool:
        """Whether holding it down presses it again and again."""
        return key in self.REPEATED_KEYS

    def message_area(self, canvas: Canvas) -> Rect:
        return self.beneath.message_area(canvas) if self.beneath else canvas.rect

    def toast_area(self, canvas: Canvas) -> Rect:
        return self.message_area(canvas)

    def toast_spot(self, text: str, size: tuple[float, float]) -> Rect | None:
        """A place for a message; or None, to stack it at the foot of the toast area."""
        return None

    def on_show(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def on_close(self) -> None:
        """It has left the stack."""

    def update(self, seconds: float) -> None:
        """Time passes while it is on top."""

    def linger(self, seconds: float) -> None:
        """Time passes while it shows through an overlay."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_key(self, key: str) -> None:
        """Keys are named by their place."""
        if key == "ESCAPE":
            self.ui.audio.play("ui_back")
            self.leave()

    def on_key_up(self, key: str) -> None:
        pass

    def on_button(self, pad: int, button: str) -> None:
        if button in PAD_IN_MENUS:
            self.on_key(PAD_IN_MENUS[button])

    def on_button_up(self, pad: int, button: str) -> None:
        pass

    def on_text(self, text: str) -> None:
        pass

    def on_paste(self, text: str) -> None:
        self.ui.go(OpenText(text))

    def on_copy(self) -> None:
        pass

    def on_shortcut(self, key: str, is_shifted: bool) -> None:
        """A letter with Ctrl, or on macOS with Command."""

    def on_drop(self, path: Path) -> None:
        self.ui.go(OpenFile(path))

    def on_pointer_up(self) -> None:
        pass

    def on_scroll(self, notches: int) -> None:
        pass

    def on_interrupted(self) -> None:
        """The window lost focus."""

    def on_focused(self) -> None:
        """The window has the focus again. Meanwhile, another program may have changed the player's files."""

    def on_layout(self) -> None:
        """The keyboard's layout has changed."""

    def on_unplugged(self) -> None:
        """A controller was pulled out."""
