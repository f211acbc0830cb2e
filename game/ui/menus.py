"""The two kinds of screen that hold a menu: a page beside the backdrop, and a dialog."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

import numpy as np

from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Menu, Row
from game.ui.menu_view import MenuView
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.rows import with_icon
from game.ui.screen import Screen
from game.ui.services import Ui

WAVE_LENGTH, WAVE_SPEED = 128, 5
TOASTS = 100
"""A dialog leaves so much room below it for messages, if it can."""
RESTING_FRAMES = 8
"""Laying a page out costs a millisecond, so it is seldom done while nothing changes."""
FOAM, SURF = (226, 248, 255), (38, 150, 226)


class MenuScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.menu = Menu(self.rows, ui.audio.play)
        self.view = MenuView(self.menu, ui)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def back_row(self, label: str = "Back", icon: str = "icon_back") -> Row:
        return Row(label, self.leave, cap="Esc", icon=icon)

    def on_show(self) -> None:
        self.menu.refresh()

    def on_focused(self) -> None:
        self.menu.refresh()

    def on_layout(self) -> None:
        self.menu.refresh()

    def on_key(self, key: str) -> None:
        if not self.menu.on_key(key):
            super().on_key(key)

    def on_text(self, text: str) -> None:
        self.menu.on_text(text)

    def on_paste(self, text: str) -> None:
        if self.menu.focused.typed:
            self.menu.on_text(text.strip())
        else:
            super().on_paste(text)

    def on_scroll(self, notches: int) -> None:
        self.menu.scroll(-notches)


class Page(MenuScreen):
    TITLE: ClassVar[str] = ""
    ICON: ClassVar[str] = ""
    WIDTH: ClassVar[float] = 480
    FOOT: ClassVar[float] = 46
    """For two lines about the row that has the focus."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._drawn_rows: object = None
        self._drawn_state: object = None

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ui.still else Pace.CALM

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """The menu's panel, and the view beside it."""
        return canvas.rect.split_left(self.WIDTH)

    def message_area(self, canvas: Canvas) -> Rect:
        return self.split(canvas)[1]

    def draw(self, canvas: Canvas) -> None:
        panel, view = self.split(canvas)
        self.draw_view(canvas, view)
        _draw_waves(canvas, view, 0 if self.ui.still else self.ui.time)
        rows, state = self.menu.rows, (self.menu.focus, canvas.scale)
        is_same = rows is self._drawn_rows and state == self._drawn_state
        canvas.keep(
            "page", panel, partial(self._draw_panel, canvas, panel), every=RESTING_FRAMES if is_same else 1
        )
        self._drawn_rows, self._drawn_state = rows, state
        self.view.draw_focus(canvas)
        canvas.flush()

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        heading, rest = room.split_top(52 if canvas.rect.height < theme.SHORT else 62)
        y = heading.centre_y - 4
        canvas.sprite(self.icon(), heading.x + 22, y, 44)
        canvas.text(self.title(), heading.x + 54, y, theme.TITLE, bold=True, room=heading.width - 54)
        return rest

    def title(self) -> str:
        return self.TITLE

    def icon(self) -> str:
        return self.ICON

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        if self.ui.backdrop:
            self.ui.backdrop.draw(canvas, view)

    def _draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        margin = 10 + max(panel.height - 680, 0) / 3
        room = Rect(panel.x + 26, margin, panel.width - 44, panel.height - 2 * margin)
        room = self.draw_heading(canvas, room)
        rows, foot = room.split_top(room.height - self.FOOT, 8)
        self.view.draw(canvas, rows)
        widgets.paragraph(canvas, self.menu.focused.help, foot.inset(4, 0), theme.NOTE)


def _draw_waves(canvas: Canvas, view: Rect, now: float) -> None:
    """The panel's edge laps at the view."""
    top = now * WAVE_SPEED % WAVE_LENGTH - WAVE_LENGTH
    ys = top + (np.arange(view.height // WAVE_LENGTH + 3) + 0.5) * WAVE_LENGTH
    for paint, reach, lag in ((FOAM, 0, 14), (SURF, 3, 10), (theme.BACKGROUND, 8, 0)):
        xs = np.full(len(ys), view.x + WAVE_LENGTH / 8 - reach)
        canvas.sprites("picture_wave", xs, ys - lag, WAVE_LENGTH / 4, paint)
    canvas.flush()


class Dialog(MenuScreen):
    OVERLAY: ClassVar[bool] = True
    WIDTH: ClassVar[float] = 400
    ICON: ClassVar[str] = ""

    def __init__(self, ui: Ui, title: str, text: str = "", rows: Sequence[Row] = (), icon: str = "") -> None:
        super().__init__(ui)
        self.title, self.text, self._icon = title, text, icon or self.ICON
        self._rows = [with_icon(row) for row in rows]

    def rows(self) -> Sequence[Row]:
        return self._rows or [self.back_row("OK", "icon_won")]

    @property
    def pace(self) -> Pace:
        return min(self.beneath.pace, Pace.CALM) if self.beneath else Pace.STILL

    def heading_height(self, canvas: Canvas) -> float:
        lines = len(canvas.wrap(self.text, self.WIDTH - 48)[:12]) if self.text else 0
        return 50 + lines * theme.BODY * widgets.LINE + 12 * bool(lines)

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        icon, y = 48 * bool(self._icon), rect.y + 16
        x, room = rect.centre_x + icon / 2, rect.width - icon
        size = widgets.heading_size(canvas, self.title, room)
        width = canvas.text(self.title, x, y, size, bold=True, align=CENTRE, room=room)
        if icon:
            canvas.sprite(self._icon, x - width / 2 - 28, y, 40)
        if self.text:
            widgets.paragraph(canvas, self.text, rect.split_top(46)[1], align=CENTRE)

    def draw(self, canvas: Canvas) -> None:
        shown = 1.0 if self.ui.still else theme.ease(self.age * 5)
        area, above = self.message_area(canvas), self.heading_height(canvas)
        area = canvas.rect if area.width < self.WIDTH + 24 else area
        roomy = min(above + self.view.most_height + 44, area.height - 2 * TOASTS)
        height = min(max(roomy, above + self.view.least_height + 44), area.height - 24)
        rect = Rect.around(area.centre_x, area.centre_y + 18 * (1 - shown), self.WIDTH, height)
        canvas.panel(canvas.rect, theme.faded(theme.WELL, 0.5 * shown), 0)
        widgets.sheet(canvas, rect)
        heading, rows = rect.inset(24, 22).split_top(above)
        self.draw_heading(canvas, heading)
        self.view.draw(canvas, rows)
        self.view.draw_focus(canvas)
        canvas.flush()
