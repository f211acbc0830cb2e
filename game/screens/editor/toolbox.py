"""The frame of the editor's sidebar: the verdict, the tools, the brush's size, and the buttons."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.hand import Hand
from game.screens.editor.mod_things import draw_within
from game.storage.workbench import Workbench
from game.ui import theme, widgets
from game.ui.buttons import draw_button, slab
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.key_grid import KeyGrid
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut

GAP = 5


class ToolLook(NamedTuple):
    name: str
    sprite: str
    note: str


class Saying(NamedTuple):
    icon: str
    title: str
    line: str


class ToolboxFrame(ABC):
    def __init__(self, ui: Ui, workshop: Workbench[Any, Any], hand: Hand) -> None:
        self._ui, self._bench, self._hand = ui, workshop, hand
        self.places: dict[str, Rect] = {}
        """Where each tool and button was last drawn."""

    @abstractmethod
    def saying(self) -> Saying:
        """The verdict, or that there is none yet."""

    @abstractmethod
    def look_of(self, tool: str) -> ToolLook: ...

    @abstractmethod
    def draw_kit(self, canvas: Canvas, room: Rect, spare: float) -> Rect:
        """All of its tools. `spare` runs from 0 in the smallest window to 1. Returns the room left."""

    @abstractmethod
    def shortcuts(self) -> tuple[str, list[Shortcut]]:
        """What comma and full stop do, and its other keys."""

    def draw(self, canvas: Canvas, side: Rect, buttons: Sequence[Sequence[Row]]) -> None:
        spare = min(max((side.height - theme.SMALLEST[1]) / 120, 0), 1)
        room = side.inset(theme.MARGIN, 6 + 6 * spare)
        room = widgets.sidebar_heading(canvas, room, self._bench.level.name, self._bench.file.state)
        room = self.draw_kit(canvas, self._draw_verdict(canvas, room), spare)
        for line in reversed(buttons):
            room, rect = room.split_top(room.height - 36 - 8 * spare - GAP, GAP)
            for row, place in zip(line, cells(rect, len(line), len(line)), strict=True):
                self.places[row.label] = place
                draw_button(canvas, row, place, place.contains(*self._ui.pointer))
                canvas.hotspot(place, row.act)
        self._draw_note(canvas, room.inset(3, 1))

    def draw_named(self, canvas: Canvas, rect: Rect, tools: Sequence[str], *, numbered: bool) -> None:
        """In one line."""
        for number, (tool, place) in enumerate(
            zip(tools, cells(rect, len(tools), len(tools)), strict=True), 1
        ):
            face, name = self._draw_slab(canvas, tool, place).split_top(place.height - 20)
            ink, faint = (theme.WELL, theme.WELL) if tool == self._hand.tool else (theme.TEXT, theme.FAINT)
            canvas.text(tool.title(), name.centre_x, name.y + 6, theme.SMALL, ink, bold=True, align=CENTRE)
            if numbered:
                canvas.text(str(number), face.x + 7, face.y + 11, theme.SMALL, faint, bold=True)
            self._draw_sprite(canvas, tool, face)

    def draw_tools(
        self, canvas: Canvas, room: Rect, tools: Sequence[str], across: int, lines: int, high: float
    ) -> Rect:
        """Where there are more than `lines` lines of them, as with a mod's, they are set closer."""
        across = max(across, math.ceil(len(tools) / lines))
        grid, room = room.split_top(math.ceil(len(tools) / across) * (high + GAP))
        places = cells(grid._replace(height=grid.height - GAP), len(tools), across)
        for tool, place in zip(tools, places, strict=True):
            self._draw_sprite(canvas, tool, self._draw_slab(canvas, tool, place))
        return room

    def draw_size(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text("Brush", rect.x + 3, rect.centre_y, theme.LABEL, theme.MUTED, bold=True)
        canvas.text(str(self._hand.size), rect.right - 3, rect.centre_y, bold=True, align=RIGHT)
        track = Rect(rect.x + 62, rect.centre_y - 4, rect.width - 96, 8)
        widgets.slider(canvas, track, (self._hand.size - 1) / (self._hand.largest - 1), theme.RAISED)
        canvas.hotspot(track.inset(-10, -12), partial(self._slide, track), drags=True)

    def _draw_verdict(self, canvas: Canvas, room: Rect) -> Rect:
        (icon, title, line), (inside, room) = self.saying(), widgets.card(canvas, room, 74)
        canvas.sprite(icon, inside.x + 15, inside.centre_y, 36)
        words = inside.split_left(42)[1]
        canvas.text(title, words.x, words.y + 19, theme.LARGE, bold=True)
        widgets.paragraph(canvas, line, Rect(words.x, words.y + 31, words.width + 6, 40), theme.NOTE)
        return room

    def _draw_slab(self, canvas: Canvas, tool: str, place: Rect) -> Rect:
        """Returns its face."""
        self.places[tool] = place
        resting = theme.RAISED if place.contains(*self._ui.pointer) else theme.CARD
        slab(canvas, place, theme.ACCENT if tool == self._hand.tool else resting)
        canvas.hotspot(place, partial(self._hand.take, tool))
        return place._replace(height=place.height - 3)

    def _draw_sprite(self, canvas: Canvas, tool: str, face: Rect) -> None:
        draw_within(
            canvas, self.look_of(tool).sprite, face.centre_x, face.centre_y, min(face.width, face.height) - 5
        )

    def _slide(self, track: Rect) -> None:
        size = round((self._ui.pointer[0] - track.x) / track.width * (self._hand.largest - 1)) + 1
        self._hand.resize(size - self._hand.size)

    def _draw_note(self, canvas: Canvas, room: Rect) -> None:
        pointed = (tool for tool in self._hand.tools if self.places[tool].contains(*self._ui.pointer))
        look, caps = self.look_of(next(pointed, self._hand.tool)), self._ui.layout.cap
        widgets.paragraph(canvas, f"{look.name}. {look.note}", room, theme.NOTE)
        stepped, others = self.shortcuts()
        keys = [
            Shortcut("Tab", "Tool"),
            Shortcut(f"{caps('MINUS')} {caps('EQUAL')}", "Brush"),
            Shortcut(f"{caps('COMMA')} {caps('PERIOD')}", stepped),
            Shortcut("↑ ↓ ← →", "Cursor"),
            Shortcut("Space", "Use"),
            *others,
        ]
        KeyGrid(canvas, keys, room.width).draw(room.split_top(38)[1])


def cells(rect: Rect, count: int, across: int) -> list[Rect]:
    width, height = (rect.width + GAP) / across, (rect.height + GAP) / math.ceil(count / across)
    corners = ((rect.x + it % across * width, rect.y + it // across * height) for it in range(count))
    return [Rect(round(x), round(y), round(width - GAP), round(height - GAP)) for x, y in corners]
