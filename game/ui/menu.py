"""A menu's rows, and how its focus moves among them by keyboard, controller and mouse alike."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from game.ui.theme import Paint

MAX_TYPED = 4000
PAGE_LINES = 8
LAST = sys.maxsize
"""As a focus, the last row, however many there turn out to be."""


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()  # the one obvious thing to do
    CARD = auto()  # a large picture
    TILE = auto()  # an icon over its name


class Choice(NamedTuple):
    word: str
    pick: Callable[[], object]
    is_chosen: bool
    icon: str = ""
    colours: Sequence[Sequence[Paint]] = ()  # stripes of them, shown in place of an icon


@dataclass
class Row:
    """A button if it has only `act`; a choice if it can `change`; a text field if it can be `typed` in."""

    label: str
    act: Callable[[], object] | None = None
    value: str = ""
    change: Callable[[int], object] | None = None
    typed: Callable[[str], object] | None = None
    placeholder: str = ""
    level: float | None = None  # shows a slider
    slide: Callable[[float], object] | None = None  # told the level that is pointed at
    on: bool | None = None  # shows a switch
    choices: Sequence[Choice] = ()  # shows them all
    cap: str = ""  # shows a key
    icon: str = ""
    help: str = ""
    style: Style = Style.PLAIN
    beside: bool = False  # shares a line with the row before
    share: float = 1  # of its line's width, against the others there
    heading: str = ""  # over its line, as the first of a group


class LazyRows(Sequence[Row]):
    """For a long list whose rows are slow to make: a function is called when its row is first needed."""

    def __init__(self, rows: Sequence[Row | Callable[[], Row]]) -> None:
        self._rows = list(rows)
        self.outline = [row if isinstance(row, Row) else Row("") for row in rows]

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(row := self._rows[index], Row):
            self._rows[index] = row()
        return self._rows[index]


def in_lines(rows: Sequence[Row], most: int) -> Sequence[Row]:
    """Sets them side by side, in lines of much the same length. The longer ones come first."""
    lines = math.ceil(len(rows) / most)
    least, spare = divmod(len(rows), lines or 1)
    firsts = {line * least + min(line, spare) for line in range(lines)}
    for place, row in enumerate(rows):
        row.beside = place not in firsts
    return rows


class Menu:
    def __init__(self, rows: Callable[[], Sequence[Row]], sound: Callable[[str], object]) -> None:
        self._make_rows, self._sound = rows, sound
        self._rows: Sequence[Row] | None = None
        self._lines: list[list[int]] | None = None
        self.focus = 0
        self._across = 0.0
        """How far along a line the focus last was, so that going down and up again comes back."""

    @property
    def rows(self) -> Sequence[Row]:
        if self._rows is None:
            self._rows, self._lines = self._make_rows(), None
            self.focus = min(self.focus, len(self._rows) - 1)
        return self._rows

    @property
    def outline(self) -> Sequence[Row]:
        """Enough of the rows to lay them out, without making those that are slow."""
        rows = self.rows
        return rows.outline if isinstance(rows, LazyRows) else rows

    @property
    def lines(self) -> list[list[int]]:
        """The rows' numbers, line by line."""
        outline = self.outline
        if self._lines is None:
            self._lines = []
            for index, row in enumerate(outline):
                if row.beside and index:
                    self._lines[-1].append(index)
                else:
                    self._lines.append([index])
        return self._lines

    @property
    def focused(self) -> Row:
        rows = self.rows
        return rows[self.focus]

    @property
    def focused_line(self) -> int:
        return next(number for number, line in enumerate(self.lines) if self.focus in line)

    def refresh(self) -> None:
        self._rows = None

    def keep_focus(self, before: Sequence[object], now: Sequence[object]) -> None:
        """While rows come and go, it stays with its own. Each list has a name for each row."""
        if self.focus < len(before) and before[self.focus] in now:
            self.focus = now.index(before[self.focus])

    def on_key(self, key: str) -> bool:
        row, line = self.focused, self.lines[self.focused_line]
        way = -1 if key in ("UP", "LEFT", "PAGEUP") else 1
        if key in ("UP", "DOWN"):
            self._move_to_line((self.focused_line + way) % len(self.lines))
        elif key in ("PAGEUP", "PAGEDOWN"):
            self.scroll(way * PAGE_LINES)
        elif key in ("TAB", "HOME", "END"):
            self.move_to({"TAB": self.focus + 1, "HOME": 0, "END": -1}[key] % len(self.rows))
        elif key in ("LEFT", "RIGHT") and len(line) > 1:
            self.move_to(line[(line.index(self.focus) + way) % len(line)])
        elif key in ("LEFT", "RIGHT") and row.change:
            self.do(partial(row.change, way), "ui_move")
        elif key == "ENTER" or (key == "SPACE" and not row.typed):
            self.choose(self.focus)
        elif key in ("BACKSPACE", "DELETE") and row.typed:
            self.do(partial(row.typed, row.value[:-1] if key == "BACKSPACE" else ""))
        else:
            return False
        return True

    def on_text(self, text: str) -> None:
        row, letters = self.focused, "".join(filter(str.isprintable, text[:MAX_TYPED]))
        if row.typed and letters:
            self.do(partial(row.typed, (row.value + letters)[:MAX_TYPED]))

    def scroll(self, lines: int) -> None:
        self._move_to_line(min(max(self.focused_line + lines, 0), len(self.lines) - 1))

    def move_to(self, index: int) -> None:
        if index != self.focus and index < len(self.rows):
            self.focus = index
            self._sound("ui_move")
            if len(line := self.lines[self.focused_line]) > 1:
                self._across = (line.index(index) + 0.5) / len(line)

    def choose(self, index: int) -> None:
        if index < len(self.rows):
            self.focus, row = index, self.rows[index]
            if action := row.act or (partial(row.change, 1) if row.change and not row.typed else None):
                self.do(action, "ui_select")

    def do(self, action: Callable[[], object], sound: str = "") -> None:
        if sound:
            self._sound(sound)
        self.refresh()
        action()

    def _move_to_line(self, number: int) -> None:
        if number != self.focused_line:
            line, across = self.lines[number], self._across
            mains = (index for index in line if self.outline[index].style == Style.MAIN)
            self.move_to(next(mains, line[int(across * len(line))]))
            self._across = across
