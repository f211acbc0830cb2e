"""What a mode gives the How to play page, and how a tip is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip

BRIEFING_TIPS, BRIEFING_WIDTH, BRIEFING_ROW = 3, 640, 66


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


def draw_briefing(canvas: Canvas, view: Rect, tips: Sequence[Tip]) -> None:
    """The first of a mode's tips, at the foot of its set-up page's picture."""
    shown, width = tips[:BRIEFING_TIPS], min(view.width - 56, BRIEFING_WIDTH)
    top = view.bottom - 10 - len(shown) * (BRIEFING_ROW + 5)
    for number, tip in enumerate(shown):
        rect = Rect(view.centre_x + 12 - width / 2, top + number * (BRIEFING_ROW + 5), width, BRIEFING_ROW)
        canvas.panel(rect, theme.faded(theme.DEEP, 0.92))
        draw_tip(canvas, rect, tip, tip.text)
    canvas.flush("briefing")
