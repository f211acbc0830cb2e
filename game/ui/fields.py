"""How a row that holds a value looks: a slider, a box to type in, or a word between arrows."""

from collections.abc import Callable
from functools import partial

from game.ui import theme, widgets
from game.ui.buttons import draw_name
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Menu, Row
from game.ui.rect import Rect
from game.ui.services import Ui

NAME_SHARE = 0.38
NUMBER_BOX, STEP_BUTTON = 54, 30


class Controls:
    """Makes the parts of one row answer to the pointer."""

    def __init__(self, canvas: Canvas, ui: Ui, menu: Menu, index: int) -> None:
        self.canvas, self._ui, self._menu, self._index = canvas, ui, menu, index
        self._scale = canvas.scale
        self.is_focused = index == menu.focus

    def ground(self, rect: Rect) -> None:
        self.canvas.panel(rect, theme.RAISED if self.is_focused else theme.CARD)

    def button(self, rect: Rect, action: Callable[[], object]) -> None:
        self.canvas.hotspot(rect, partial(self._do, action), partial(self._menu.move_to, self._index))

    def slider(self, track: Rect) -> None:
        hover = partial(self._menu.move_to, self._index)
        self.canvas.hotspot(track.inset(-10, -14), partial(self._slide, track), hover, drags=True)

    def _do(self, action: Callable[[], object]) -> None:
        self._menu.focus = self._index
        self._menu.do(action, "ui_move")

    def _slide(self, track: Rect) -> None:
        menu, menu.focus = self._menu, self._index
        row = menu.focused
        # As the slider lay when it was pressed, since it may be the one that changes the scale.
        x = self._ui.pointer[0] * self.canvas.scale / self._scale
        if row.slide:
            menu.do(partial(row.slide, min(max((x - track.x) / track.width, 0), 1)))


def draw_field(controls: Controls, row: Row, rect: Rect) -> None:
    controls.ground(rect)
    name, field = rect.split_left(rect.width * NAME_SHARE if row.label else 40 if row.icon else 5)
    draw_name(controls.canvas, row, rect, name.width - 4 if row.label else rect.width)
    field = Rect(field.x, field.y + 4, field.width - 5, field.height - 8)
    if row.level is not None:
        box = min(max(controls.canvas.measure(row.value, bold=True) + 10, NUMBER_BOX), field.width / 2)
        bar, field = field.split_left(field.width - box)
        track = Rect(bar.x + 10, bar.centre_y - 4, bar.width - 28, 8)
        widgets.slider(controls.canvas, track, row.level)
        controls.slider(track)
    elif row.change and row.typed:
        field, button = field.split_left(field.width - 80, 4)
        controls.canvas.panel(button, theme.BUTTON, 8)
        controls.canvas.text("Another", button.centre_x, button.centre_y, bold=True, align=CENTRE)
        controls.button(button, partial(row.change, 1))
    elif row.change:
        for way, x in ((-1, field.x), (1, field.right - STEP_BUTTON)):
            button = field._replace(x=x, width=STEP_BUTTON)
            controls.canvas.panel(button, theme.BUTTON, 8)
            controls.canvas.sprite("arrow", button.centre_x, button.centre_y, 14, stretch=way)
            controls.button(button, partial(row.change, way))
        field = field.inset(STEP_BUTTON + 2, 0)
    _draw_value(controls, row, field)


def _draw_value(controls: Controls, row: Row, rect: Rect) -> None:
    canvas, text, room = controls.canvas, row.value[-80:], rect.width - 10
    if row.typed:
        canvas.panel(rect, theme.WELL, 8)
        while canvas.measure(text, bold=True) > room - 6:
            text = text[1:]
    paint, x, y = theme.TEXT if text else theme.FAINT, rect.centre_x, rect.centre_y
    width = canvas.text(text or row.placeholder, x, y, paint=paint, bold=True, align=CENTRE, room=room)
    if row.typed and controls.is_focused:
        canvas.panel(Rect.around(x + width / 2 + 3, y, 2, 18), theme.ACCENT)
