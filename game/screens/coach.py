"""The card that talks a new player through the first round."""

from collections.abc import Callable

from game.engine.lesson import Coaching
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.rect import Rect


def draw_coaching(canvas: Canvas, area: Rect, tip: Coaching, skip: Callable[[], object]) -> None:
    width = min(area.width - 24, 760)
    rect = Rect(
        area.centre_x - width / 2, area.y + 12, width, 64 + 21 * (canvas.measure(tip.text) > width - 80)
    )
    widgets.sheet(canvas, rect)
    canvas.sprite("icon_help", rect.x + 33, rect.centre_y, 42)
    inside = Rect(rect.x + 62, rect.y, rect.width - 80, rect.height)
    used = canvas.text(tip.title, inside.x, inside.y + 21, theme.LARGE, bold=True)
    for step in range(tip.of):
        dot = Rect.around(inside.x + used + 18 + step * 14, inside.y + 21, 8, 8)
        canvas.panel(dot, theme.ACCENT if step < tip.step else theme.RAISED)
    widgets.paragraph(canvas, tip.text, Rect(inside.x, inside.y + 35, inside.width, 44), paint=theme.TEXT)
    used = canvas.text("Skip", inside.right, inside.y + 21, paint=theme.MUTED, bold=True, align=RIGHT)
    widgets.keycap(canvas, "Tab", inside.right - used - 40, inside.y + 21)
    canvas.hotspot(Rect(inside.right - used - 46, rect.y, used + 60, 40), skip)
    canvas.flush()
