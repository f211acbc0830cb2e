"""A list of keys that is closer set than `widgets.legend`."""

from collections.abc import Sequence

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.widgets import Shortcut

ROW, SPACE = 24, 9


class KeyGrid:
    """Each goes in the first row that has room for it. Each can be clicked."""

    def __init__(self, canvas: Canvas, shortcuts: Sequence[Shortcut], width: float) -> None:
        self._canvas = canvas
        rows: list[list[tuple[Shortcut, float]]] = []
        for shortcut in shortcuts:
            wide = (
                widgets.keycap_width(canvas, shortcut.cap)
                + 5
                + canvas.measure(shortcut.label, theme.SMALL, True)
            )
            fitting = (row for row in rows if sum(it + SPACE for _, it in row) + wide <= width)
            if (row := next(fitting, None)) is None:
                rows.append(row := [])
            row.append((shortcut, wide))
        self._places: list[tuple[Shortcut, Rect]] = []
        for number, row in enumerate(rows):
            left, space = 0.0, min((width - sum(it for _, it in row)) / max(len(row) - 1, 1), 3 * SPACE)
            for shortcut, wide in row:
                self._places.append((shortcut, Rect(round(left), number * ROW, wide, ROW)))
                left += wide + space
        self.height = len(rows) * ROW

    def draw(self, room: Rect) -> None:
        """At the foot of the room, in as many rows as fit."""
        canvas, top = self._canvas, max(room.bottom - self.height, room.y)
        for shortcut, place in self._places:
            rect = place._replace(x=room.x + place.x, y=top + place.y)
            if rect.bottom <= room.bottom + 1:
                left = rect.x + widgets.keycap(canvas, shortcut.cap, rect.x, rect.centre_y) + 5
                canvas.text(shortcut.label, left, rect.centre_y, theme.SMALL, theme.MUTED, bold=True)
                canvas.hotspot(rect, shortcut.action)
