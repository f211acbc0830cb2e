"""A column of rows that works by keyboard, controller and mouse alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect

ROW, TALLEST_ROW, ROW_GAP = 35, 44, 4
MAX_TYPED = 4000


@dataclass
class Row:
    """A button if it has only `act`; a choice if it can `change`; a text field if it can be `typed` in."""

    label: str
    act: Callable[[], object] | None = None
    value: str = ""
    change: Callable[[int], object] | None = None
    typed: Callable[[str], object] | None = None
    placeholder: str = ""
    level: float | None = None  # shows a bar
    on: bool | None = None  # shows a switch
    cap: str = ""  # shows a key
    icon: str = ""
    help: str = ""


class LazyRows(Sequence[Row]):
    """For a long list whose rows are slow to make: a function is called when its row is first needed."""

    def __init__(self, rows: Sequence[Row | Callable[[], Row]]) -> None:
        self._rows = list(rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(row := self._rows[index], Row):
            self._rows[index] = row()
        return self._rows[index]


class Menu:
    def __init__(self, rows: Callable[[], Sequence[Row]], sound: Callable[[str], object]) -> None:
        self._make_rows, self._sound = rows, sound
        self._rows: Sequence[Row] | None = None
        self.focus = 0
        self._first = 0
        self._glide: float | None = None

    @property
    def rows(self) -> Sequence[Row]:
        if self._rows is None:
            self._rows = self._make_rows()
            self.focus = min(self.focus, len(self._rows) - 1)
        return self._rows

    @property
    def focused(self) -> Row:
        rows = self.rows
        return rows[self.focus]

    @property
    def height(self) -> float:
        return len(self.rows) * (ROW + ROW_GAP) - ROW_GAP

    def refresh(self) -> None:
        self._rows = None

    def on_key(self, key: str) -> bool:
        row = self.focused
        if key in ("UP", "DOWN", "TAB"):
            self._move_to((self.focus + (-1 if key == "UP" else 1)) % len(self.rows))
        elif key in ("PAGEUP", "PAGEDOWN", "HOME", "END"):
            self.scroll({"PAGEUP": -8, "PAGEDOWN": 8, "HOME": -len(self.rows), "END": len(self.rows)}[key])
        elif key in ("LEFT", "RIGHT") and row.change:
            self._do(partial(row.change, -1 if key == "LEFT" else 1), "ui_move")
        elif key == "ENTER" or (key == "SPACE" and not row.typed):
            self._choose(self.focus)
        elif key in ("BACKSPACE", "DELETE") and row.typed:
            self._do(partial(row.typed, row.value[:-1] if key == "BACKSPACE" else ""))
        else:
            return False
        return True

    def on_text(self, text: str) -> None:
        row, letters = self.focused, "".join(filter(str.isprintable, text[:MAX_TYPED]))
        if row.typed and letters:
            self._do(partial(row.typed, (row.value + letters)[:MAX_TYPED]))

    def scroll(self, rows: int) -> None:
        self._move_to(min(max(self.focus + rows, 0), len(self.rows) - 1))

    def draw(self, canvas: Canvas, rect: Rect, still: bool) -> float:
        """Returns the bottom of the last row."""
        rows = self.rows
        pitch = min(max((rect.height + ROW_GAP) // len(rows), ROW + ROW_GAP), TALLEST_ROW + ROW_GAP)
        fit = max(int((rect.height + ROW_GAP) // pitch), 1)
        self._first = max(min(self._first, self.focus, len(rows) - fit), self.focus - fit + 1, 0)
        places = {
            index: Rect(rect.x, rect.y + (index - self._first) * pitch, rect.width, pitch - ROW_GAP)
            for index in range(self._first, min(self._first + fit, len(rows)))
        }
        for place in places.values():
            canvas.panel(place, theme.CARD, 9)
        goal = places[self.focus].y - rect.y
        self._glide = goal if still or self._glide is None else self._glide + (goal - self._glide) * 0.45
        lit = places[self.focus]._replace(y=rect.y + self._glide)
        canvas.panel(lit, theme.RAISED, 9)
        canvas.panel(lit, theme.ACCENT, 9, border=2)
        for index, place in places.items():
            canvas.hotspot(place, partial(self._choose, index), partial(self._move_to, index))
            self._draw_row(canvas, rows[index], place.inset(14, 0), index)
        if len(rows) > fit:
            length = max(rect.height * fit / len(rows), 24)
            top = rect.y + (rect.height - length) * self._first / (len(rows) - fit)
            canvas.panel(Rect(rect.right + 6, top, 4, length), theme.FAINT)
        return rect.y + len(places) * pitch - ROW_GAP

    def _draw_row(self, canvas: Canvas, row: Row, rect: Rect, index: int) -> None:
        focused, y, left = index == self.focus, rect.centre_y, rect.x + 26 * bool(row.icon)
        if row.icon:
            tint = theme.WHITE if row.icon.startswith(("medal", "p")) else theme.MUTED
            canvas.sprite(row.icon, rect.x + 8, y, 26 if tint == theme.WHITE else 15, tint)
        if row.on is not None:
            used = self._draw_switch(canvas, row.on, rect)
        elif row.cap:
            used = widgets.keycap_width(canvas, row.cap)
            widgets.keycap(canvas, row.cap, rect.right - used, y, theme.WELL)
        elif row.change or row.typed:
            field = (
                Rect(rect.right - rect.width * 0.56, rect.y, rect.width * 0.56, rect.height)
                if row.label
                else rect
            )
            used = self._draw_field(canvas, row, field, index)
        else:
            room = max(rect.right - left - canvas.measure(row.label, bold=True) - 12, rect.width * 0.45)
            used = canvas.text(row.value, rect.right, y, theme.SMALL, theme.MUTED, align=RIGHT, room=room)
        canvas.text(row.label, left, y, bold=focused, room=max(rect.right - left - used - 8, 1))

    @staticmethod
    def _draw_switch(canvas: Canvas, on: bool, rect: Rect) -> float:
        track = Rect(rect.right - 36, rect.centre_y - 10, 36, 20)
        canvas.panel(track, theme.ACCENT if on else theme.WELL)
        canvas.panel(
            Rect(track.x + (19 if on else 3), track.y + 3, 14, 14), theme.WELL if on else theme.FAINT
        )
        return 44 + canvas.text(
            "On" if on else "Off", track.x - 8, rect.centre_y, theme.SMALL, theme.MUTED, align=RIGHT
        )

    def _draw_field(self, canvas: Canvas, row: Row, rect: Rect, index: int) -> float:
        focused, inside = index == self.focus, rect.inset(22 if row.change else 0, 0)
        if row.change:
            for way, x in ((-1, rect.x + 6), (1, rect.right - 6)):
                canvas.sprite(
                    "arrow", x, rect.centre_y, 14, theme.ACCENT if focused else theme.FAINT, stretch=way
                )
                change = partial(self._do, partial(row.change, way), "ui_move")
                canvas.hotspot(Rect.around(x, rect.centre_y, 40, ROW), change, partial(self._move_to, index))
        if row.level is not None:
            widgets.gauge(
                canvas, Rect(inside.x, inside.centre_y - 3, inside.width - 48, 6), row.level, track=theme.WELL
            )
            canvas.text(row.value, inside.right, inside.centre_y, align=RIGHT)
            return rect.width
        text = row.value[-80:]
        while row.typed and canvas.measure(text) > inside.width - 8:
            text = text[1:]
        paint = theme.TEXT if text else theme.FAINT
        width = canvas.text(
            text or row.placeholder,
            inside.centre_x,
            inside.centre_y,
            paint=paint,
            align=CENTRE,
            room=inside.width,
        )
        if row.typed and focused:
            canvas.panel(Rect.around(inside.centre_x + width / 2 + 3, inside.centre_y, 2, 18), theme.ACCENT)
        return rect.width

    def _move_to(self, index: int) -> None:
        if index != self.focus and index < len(self.rows):
            self.focus = index
            self._sound("ui_move")

    def _choose(self, index: int) -> None:
        if index < len(self.rows):
            self.focus, row = index, self.rows[index]
            if action := row.act or (partial(row.change, 1) if row.change and not row.typed else None):
                self._do(action, "ui_select")

    def _do(self, action: Callable[[], object], sound: str = "") -> None:
        if sound:
            self._sound(sound)
        self.refresh()
        action()
