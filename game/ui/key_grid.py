"""A list of keys that is closer set than `widgets.legend`."""

import math
from collections.abc import Sequence

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.widgets import Shortcut

COLUMNS, ROW = 3, 24


class KeyGrid:
    """Each takes as many columns as it needs, in the first row that has them. Each can be clicked."""

    def __init__(self, canvas: Canvas, shortcuts: Sequence[Shortcut], width: float) -> None:
        self._canvas, pitch = canvas, width / COLUMNS
        self._places: list[tuple[Shortcut, Rect]] = []
        filled: list[int] = []
        for shortcut in shortcuts:
            wide = (
                widgets.keycap_width(canvas, shortcut.cap) + 11 + canvas.measure(shortcut.label, theme.SMALL)
            )
            span = min(math.ceil(wide / pitch), COLUMNS)
            row = next((row for row, used in enumerate(filled) if used + span <= COLUMNS), len(filled))
            filled += [0] * (row == len(filled))
            self._places.append((shortcut, Rect(filled[row] * pitch, row * ROW, span * pitch, ROW)))
            filled[row] += span
        self.height = len(filled) * ROW

    def draw(self, room: Rect) -> None:
        """At the foot of the room, in as many rows as fit."""
        canvas, top = self._canvas, max(room.bottom - self.height, room.y)
        for shortcut, place in self._places:
            rect = place._replace(x=room.x + place.x, y=top + place.y)
            if rect.bottom <= room.bottom + 1:
                left = rect.x + widgets.keycap(canvas, shortcut.cap, rect.x, rect.centre_y) + 5
                canvas.text(shortcut.label, left, rect.centre_y, theme.SMALL, theme.MUTED)
                canvas.hotspot(rect, shortcut.action)
