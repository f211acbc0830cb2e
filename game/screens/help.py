"""What a mode gives the How to play page, and how a tip is drawn."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip


@dataclass(frozen=True)
class Guide:
    tips: tuple[Tip, ...]
    draw_legend: Callable[[Ui, Rect], None]


def draw_tip(canvas: Canvas, rect: Rect, tip: Tip, text: str) -> None:
    canvas.panel(Rect.around(rect.x + 36, rect.centre_y, 52, 52), theme.RAISED, 26)
    canvas.sprite(tip.sprite, rect.x + 36, rect.centre_y, tip.size)
    left, width = rect.x + 74, rect.width - 84
    size = theme.BODY if rect.height > 70 else theme.NOTE
    height = min(len(canvas.wrap(text, width, size)), 2) * size * widgets.LINE
    top = rect.centre_y - height / 2 + 10
    canvas.text(tip.title, left, top - 9, bold=True, room=width)
    widgets.paragraph(canvas, text, Rect(left, top, width, height), size)
