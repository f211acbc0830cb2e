"""What a mode gives the How to play page, and how a tip is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip

BRIEFING_TIPS, BRIEFING_ROW = 3, 66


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


def briefing_height(tips: Sequence[Tip]) -> float:
    return min(len(tips), BRIEFING_TIPS) * BRIEFING_ROW + 12 if tips else 0


def draw_briefing(canvas: Canvas, strip: Rect, tips: Sequence[Tip]) -> None:
    """The first of a mode's tips, for its set-up page."""
    canvas.panel(strip, theme.BACKGROUND, 0)
    room = strip.inset(10, 0).split_top(8)[1]
    for tip in tips[:BRIEFING_TIPS]:
        rect, room = room.split_top(BRIEFING_ROW - 4, 4)
        canvas.panel(rect, theme.CARD)
        draw_tip(canvas, rect, tip, tip.text)
    canvas.flush()
