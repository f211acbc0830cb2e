"""Beneath the editor's map: the tide, drawn by dragging its turns, and a slider for the time."""

import math
from functools import partial
from itertools import pairwise

import numpy as np

from components.island.ground import FOOT
from components.island.rescue import HELICOPTER
from game.engine.words import clock
from game.island.editing.edits import Turn, turns_of, with_turns
from game.island.editing.workshop import Workshop
from game.island.views.tide_card import COMING
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.world import FRAMES_PER_SECOND
from systems.island.tide_table import MOST_FEET, MOST_SECONDS, level_at, read_turns

HEIGHT, SHORT_HEIGHT = 150, 118
LABELS, SLIDER = 92, 34
GRIP = 14
"""How near to a turn the pointer takes hold of it."""
COLUMN = 4


class TideStrip:
    def __init__(self, ui: Ui, workshop: Workshop) -> None:
        self._ui, self._workshop = ui, workshop
        self.second = 0
        """The time at which the island is shown."""
        self.graph = Rect(0, 0, 1, 1)
        self._held: int | None = None
        self._is_pressed, self._presses = False, 0
        self._seconds, self._feet = self._extent()

    def scrub(self, by: int) -> None:
        self.second = min(max(self.second + by, 0), self._seconds)

    def nudge(self, by: int) -> None:
        """The water at the time that is shown, as a turn there."""
        level, feet = self._workshop.level, min(max(self._feet_shown + by, 0), MOST_FEET)
        turns = sorted((dict(turns_of(level)) | {self.second: feet}).items())
        self._workshop.change(with_turns(level, turns), ("tide at", self.second))

    def let_go(self) -> None:
        self._held, self._is_pressed = None, False

    def place_of(self, turn: Turn) -> tuple[float, float]:
        graph = self.graph
        return graph.x + graph.width * turn[0] / self._seconds, graph.bottom - graph.height * turn[
            1
        ] / self._feet

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if not self._is_pressed:  # or the graph would stretch under the pointer
            self._seconds, self._feet = self._extent()
            self.scrub(0)
        labels, room = rect.inset(14, 10).split_left(LABELS)
        well, slider = room.split_top(room.height - SLIDER)
        self.graph = well.inset(12, 9)
        canvas.panel(well, theme.WELL, 9)
        self._draw_labels(canvas, labels, slider)
        self._draw_water(canvas)
        self._draw_turns(canvas)
        self._draw_slider(canvas, Rect(self.graph.x, slider.y + 9, self.graph.width, 8))
        canvas.hotspot(well, self._drag_turn, drags=True)

    @property
    def _feet_shown(self) -> int:
        return level_at(read_turns(self._workshop.level.tide), self.second * FRAMES_PER_SECOND)

    def _extent(self) -> tuple[int, int]:
        """With room to draw it longer and higher."""
        level = self._workshop.level
        turns, peak = turns_of(level), int(level.ground.max()) // FOOT + 1
        drowned = turns[-1][0] + 2 * max(peak - turns[-1][1], 0)
        seconds, feet = math.ceil((drowned + 8) / 15) * 15, max(peak, *(feet for _, feet in turns)) + 3
        return min(max(seconds, 45), MOST_SECONDS), min(feet, MOST_FEET)

    def _draw_labels(self, canvas: Canvas, rect: Rect, slider: Rect) -> None:
        canvas.sprite("tide", rect.x + 13, rect.y + 14, 26)
        canvas.text("Tide", rect.x + 32, rect.y + 14, theme.LARGE, bold=True)
        hint = Rect(rect.x, rect.y + 30, rect.width - 4, slider.y - rect.y - 30)
        widgets.paragraph(canvas, "Drag to draw.\nRight-click cuts.", hint, theme.SMALL - 1)
        feet = self._feet_shown
        canvas.text(
            f"{clock(self.second)} · {feet} ft",
            rect.x,
            slider.y + 14,
            theme.LABEL,
            theme.GOLD,
            bold=True,
        )

    def _draw_water(self, canvas: Canvas) -> None:
        graph, level = self.graph, self._workshop.level
        turns, span = read_turns(level.tide), self._seconds * FRAMES_PER_SECOND
        edges = np.arange(0, graph.width + 1, COLUMN).tolist()
        for left, right in pairwise(edges):
            feet = min(level_at(turns, round(left / graph.width * span)), self._feet)
            height = round(graph.height * feet / self._feet)
            canvas.panel(
                Rect(round(graph.x) + left, round(graph.bottom) - height, right - left, height + 2),
                COMING[0],
                0,
            )
        pad = int(level.ground[level.cells_of(HELICOPTER)[0]]) / FOOT
        y = graph.bottom - graph.height * pad / self._feet
        dashes = np.arange(graph.x + 44, graph.right, 9.0)
        canvas.dots(dashes, np.full(len(dashes), y), 2.5, theme.DANGER)
        canvas.sprite("helicopter", graph.x + 22, y, 32)

    def _draw_turns(self, canvas: Canvas) -> None:
        turns = turns_of(self._workshop.level)
        for (x, y), (to_x, to_y) in pairwise(map(self.place_of, turns)):
            along = np.linspace(0, 1, max(round(math.dist((x, y), (to_x, to_y)) / 1.5), 2))
            canvas.dots(x + (to_x - x) * along, y + (to_y - y) * along, 2.5, COMING[1])
        near = self._held if self._is_pressed else self._turn_at_pointer(turns)
        for number, turn in enumerate(turns):
            grip = Rect.around(*self.place_of(turn), 11, 11).inset(-2 * (number == near))
            canvas.panel(grip.inset(-2), theme.WELL)
            canvas.panel(grip, theme.GOLD if number == near else theme.WHITE)
        if near is not None and near < len(turns):
            (x, y), (second, feet) = self.place_of(turns[near]), turns[near]
            tag = Rect.around(x + (58 if x < self.graph.right - 110 else -58), y, 88, 20).moved_inside(
                self.graph
            )
            widgets.pill(canvas, f"{feet} ft at {clock(second)}", tag, theme.GOLD)

    def _draw_slider(self, canvas: Canvas, track: Rect) -> None:
        x = round(self.place_of((self.second, 0))[0])
        canvas.panel(Rect(x - 1, self.graph.y, 2, track.y - self.graph.y), theme.faded(theme.GOLD, 0.8), 0)
        widgets.slider(canvas, track, self.second / self._seconds, theme.RAISED)
        stride = 15 * math.ceil(self._seconds / 150)
        for second in range(stride, self._seconds + 1, stride):
            align = RIGHT if second == self._seconds else CENTRE
            x, y = round(self.place_of((second, 0))[0]), track.bottom + 13
            canvas.text(clock(second), x, y, theme.SMALL, theme.FAINT, bold=True, align=align)
        canvas.hotspot(
            track.inset(-12, -9)._replace(height=SLIDER), partial(self._scrub_to_pointer, track), drags=True
        )

    def _scrub_to_pointer(self, track: Rect) -> None:
        self.scrub(round((self._ui.pointer[0] - track.x) / track.width * self._seconds) - self.second)

    def _turn_at_pointer(self, turns: list[Turn]) -> int | None:
        away = [math.dist(self.place_of(turn), self._ui.pointer) for turn in turns]
        return away.index(min(away)) if min(away) <= GRIP else None

    def _drag_turn(self) -> None:
        """A press takes hold of the turn that is there, or else makes one."""
        level, (x, y), graph = self._workshop.level, self._ui.pointer, self.graph
        turns, is_new_press = turns_of(level), not self._is_pressed
        second = min(max(round((x - graph.x) / graph.width * self._seconds), 0), self._seconds)
        feet = min(max(round((graph.bottom - y) / graph.height * self._feet), 0), self._feet)
        if is_new_press:
            self._is_pressed, self._presses, self._held = (
                True,
                self._presses + 1,
                self._turn_at_pointer(turns),
            )
        if self._ui.is_right_button:
            turns = [turn for number, turn in enumerate(turns) if number != self._held or not number]
            self._held = None
        elif self._held is None and is_new_press:
            turns = sorted((dict(turns) | {second: feet}).items())
            self._workshop.change(with_turns(level, turns), ("tide", self._presses))
            self._held = turns.index((second, feet))
            return
        elif (held := self._held) is not None:
            latest = turns[held + 1][0] - 1 if held + 1 < len(turns) else self._seconds
            turns[held] = (min(max(second, turns[held - 1][0] + 1), latest) if held else 0, feet)
        self._workshop.change(with_turns(level, turns), ("tide", self._presses))
