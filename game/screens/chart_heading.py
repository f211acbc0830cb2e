"""The top of a chart's page: the chapter's title, and a tab for each chapter."""

from collections.abc import Callable
from functools import partial

from game.screens.chart_map import INK, PAPER, WATER
from game.storage.standings import Standings
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect

TAB, CLOSE_TAB, LEAST_TITLE, CAPTION = 44, 38, 260, 76
MOST_TABS = 8


def draw_heading(
    canvas: Canvas, rect: Rect, standings: Standings, page: int, turn_to: Callable[[int], object]
) -> None:
    chapters, y = standings.chart.chapters, rect.y + 26
    tabs = _tabs_at(page, len(chapters))
    is_roomy = bool(tabs) and rect.width - TAB * len(tabs) - CAPTION >= LEAST_TITLE
    pitch = TAB if is_roomy else CLOSE_TAB
    room = rect.width - pitch * len(tabs) - CAPTION * is_roomy
    title = chapters[page].title
    size = theme.TITLE if canvas.measure(title, theme.TITLE, True) <= room else theme.LARGE
    canvas.text(title, rect.x, y, size, INK, bold=True, room=room)
    canvas.text(chapters[page].about, rect.x, rect.y + 56, paint=INK, room=rect.width)
    if is_roomy:
        widgets.caption(canvas, "Chapter", rect.right - pitch * len(tabs) - 2, y, RIGHT, INK)
    for place, number in enumerate(reversed(tabs)):
        tab = Rect.around(rect.right - 18 - pitch * place, y, pitch - 8, pitch - 8)
        paint = INK if number == page else PAPER if standings.is_open(chapters[number].levels[0]) else WATER
        canvas.panel(tab.inset(-1.5), INK, 20)
        canvas.panel(tab, paint, 18)
        ink = PAPER if number == page else INK
        canvas.text(str(number + 1), tab.centre_x, tab.centre_y, theme.LARGE, ink, bold=True, align=CENTRE)
        canvas.hotspot(tab.inset(-4), partial(turn_to, number))


def _tabs_at(page: int, count: int) -> list[int]:
    """Of many, the first, the last and those round this one. A single chapter needs none."""
    if count <= MOST_TABS:
        return list(range(count)) if count > 1 else []
    first = min(max(page - 2, 1), count - MOST_TABS + 1)
    return [0, *range(first, first + MOST_TABS - 2), count - 1]
