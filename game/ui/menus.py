"""The two kinds of screen that hold a menu: a page beside the backdrop, and a dialog."""

from collections.abc import Sequence
from typing import ClassVar

from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Menu, Row
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.services import Ui

HELP_HEIGHT = 52


class MenuScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.menu = Menu(self.rows, ui.audio.play)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def back_row(self, label: str = "Back") -> Row:
        return Row(label, self.leave, cap="Esc")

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
    WIDTH: ClassVar[float] = 420

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ui.still else Pace.CALM

    def message_area(self, canvas: Canvas) -> Rect:
        return canvas.rect.split_left(self.WIDTH)[1]

    def draw(self, canvas: Canvas) -> None:
        panel, view = canvas.rect.split_left(self.WIDTH)
        self.draw_view(canvas, view)
        slide = 0 if self.ui.still else 16 * (1 - theme.ease(self.age * 5))
        room = self.draw_heading(
            canvas, panel.inset(26, 14 + max(panel.height - 680, 0) / 3)._replace(x=26 - slide)
        )
        rows, foot = room.split_top(room.height - HELP_HEIGHT - 6, 6)
        foot = foot._replace(y=self.menu.draw(canvas, rows, self.ui.still) + 10).inset(4, 0)
        widgets.paragraph(canvas, self.menu.focused.help, foot, theme.SMALL)
        canvas.flush("page")

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        heading, rest = room.split_top(46)
        canvas.text(self.title(), heading.x + 2, heading.y + 18, theme.HEADING, bold=True, room=heading.width)
        return rest

    def title(self) -> str:
        return self.TITLE

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        if self.ui.backdrop:
            self.ui.backdrop.draw(canvas, view)


class Dialog(MenuScreen):
    OVERLAY: ClassVar[bool] = True
    WIDTH: ClassVar[float] = 400

    def __init__(self, ui: Ui, title: str, text: str = "", rows: Sequence[Row] = ()) -> None:
        super().__init__(ui)
        self.title, self.text, self._rows = title, text, rows

    def rows(self) -> Sequence[Row]:
        return self._rows or [self.back_row("OK")]

    @property
    def pace(self) -> Pace:
        return min(self.beneath.pace, Pace.CALM) if self.beneath else Pace.STILL

    def heading_height(self, canvas: Canvas) -> float:
        lines = len(canvas.wrap(self.text, self.WIDTH - 48)[:12]) if self.text else 0
        return 46 + lines * theme.BODY * widgets.LINE + 12 * bool(lines)

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text(
            self.title, rect.centre_x, rect.y + 16, theme.HEADING, bold=True, align=CENTRE, room=rect.width
        )
        if self.text:
            widgets.paragraph(canvas, self.text, rect.split_top(42)[1], align=CENTRE)

    def draw(self, canvas: Canvas) -> None:
        shown = 1.0 if self.ui.still else theme.ease(self.age * 5)
        area, above = self.message_area(canvas), self.heading_height(canvas)
        covers_page = area.width < self.WIDTH + 24
        area = canvas.rect if covers_page else area
        height = min(above + self.menu.height + 46, area.height - 24)
        rect = Rect.around(area.centre_x, area.centre_y + 18 * (1 - shown), self.WIDTH, height)
        canvas.panel(area, theme.faded(theme.WELL, 0.5 * shown), 0)
        canvas.panel(rect, theme.BACKGROUND, 18)
        if covers_page:  # which is of the same colour
            canvas.panel(rect, theme.FAINT, 18, border=1.5)
        heading, rows = rect.inset(24, 22).split_top(above)
        self.draw_heading(canvas, heading)
        self.menu.draw(canvas, rows, self.ui.still)
        canvas.flush("dialog")
