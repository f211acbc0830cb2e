"""Messages that show for a few seconds, over whatever screen is up."""

from dataclasses import dataclass

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect

MOST = 3
FADE_SECONDS = 0.2


@dataclass
class _Toast:
    text: str
    urgent: bool
    life: float
    age: float = 0.0
    is_of_the_run: bool = False


class Toasts:
    def __init__(self) -> None:
        self._toasts: list[_Toast] = []
        self.floor = 0.0
        """How much of the foot of the screen a standing message is using in this frame."""

    @property
    def texts(self) -> list[str]:
        return [toast.text for toast in self._toasts]

    @property
    def has_room(self) -> bool:
        return len(self._toasts) < MOST

    @property
    def are_fading(self) -> bool:
        return any(min(toast.age, toast.life - toast.age) < FADE_SECONDS for toast in self._toasts)

    def add(self, text: str, urgent: bool = False) -> None:
        self.withdraw(text)
        self._toasts = [*self._toasts, _Toast(text, urgent, min(1.6 + len(text) / 22, 10))][-MOST:]

    def report(self, text: str, urgent: bool = False) -> None:
        """News from the run, which must not outlast it."""
        self.add(text, urgent)
        self._toasts[-1].is_of_the_run = True

    def withdraw(self, text: str) -> None:
        self._toasts = [toast for toast in self._toasts if toast.text != text]

    def forget_the_run(self) -> None:
        self._toasts = [toast for toast in self._toasts if not toast.is_of_the_run]

    def clear(self) -> None:
        self._toasts = []

    def update(self, seconds: float) -> None:
        for toast in self._toasts:
            toast.age += seconds
        self._toasts = [toast for toast in self._toasts if toast.age < toast.life]

    def draw(self, canvas: Canvas, area: Rect, spot: widgets.Spot) -> None:
        bottom = area.bottom - 14 - self.floor
        for toast in reversed(self._toasts):
            alpha = theme.ease(min(toast.age, toast.life - toast.age) / FADE_SECONDS)
            bottom = widgets.banner(canvas, toast.text, area, bottom, toast.urgent, alpha, spot) - 6
        self.floor = 0
        canvas.flush()
