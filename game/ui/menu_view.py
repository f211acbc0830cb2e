"""Lays a menu's lines out in a rectangle, scrolls them, and shows which row has the focus."""

from collections.abc import Sequence
from functools import partial

from game.ui import theme, widgets
from game.ui.buttons import draw_button
from game.ui.canvas import Canvas
from game.ui.chips import draw_chips, has_pictures
from game.ui.fields import Controls, draw_field
from game.ui.menu import Menu, Row, Style
from game.ui.rect import Rect
from game.ui.services import Ui

GAP, WIDE_GAP = 4, 9
HEIGHTS = {Style.PLAIN: (35, 44), Style.MAIN: (46, 64), Style.CARD: (54, 196), Style.TILE: (58, 76)}
"""The least that each needs, and the most that it can use."""
PICTURES, CHIPS, TWO_LINES = (104, 208), (36, 76), (76, 90)
MAIN_SHARE = 2.0
HEADING = 28


class MenuView:
    def __init__(self, menu: Menu, ui: Ui) -> None:
        self._menu, self._ui = menu, ui
        self._first = 0
        self.focus: Rect | None = None
        """Where the row that has it was last drawn."""
        self._ring: Rect | None = None

    @property
    def least_height(self) -> float:
        return sum(least + GAP for least, _ in self._heights()) - GAP

    @property
    def most_height(self) -> float:
        return sum(most + WIDE_GAP for _, most in self._heights()) - WIDE_GAP

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """The last line stays at the foot, and the others scroll if they must. The focus is drawn apart."""
        lines, least = self._menu.lines, self.least_height
        spare = min(max((rect.height - least) / (self.most_height - least), 0), 1)
        gap = GAP + (WIDE_GAP - GAP) * spare
        heights = [low + (high - low) * spare for low, high in self._heights()]
        body, foot = rect.split_top(rect.height - heights[-1])
        shown, top = self._in_view(heights[:-1], gap, body.height + 0.5), rect.y
        for number in shown:
            self._draw_line(canvas, lines[number], Rect(rect.x, top, rect.width, heights[number]), gap)
            top += heights[number] + gap
        if top + HEADING <= foot.y and shown.stop < len(lines) - 1:
            following = self._menu.outline[lines[shown.stop][0]].heading
            widgets.caption(canvas, following and f"{following} ↓", rect.x + 4, top + HEADING - 13)
        self._draw_line(canvas, lines[-1], foot, gap)
        if hidden := len(lines) - 1 - len(shown):
            track = Rect(rect.right + 7, rect.y, 5, top - gap - rect.y)
            length = max(track.height * len(shown) / (len(lines) - 1), 24)
            canvas.panel(track, theme.WELL)
            y = track.y + (track.height - length) * self._first / hidden
            canvas.panel(track._replace(y=y, height=length), theme.MUTED)

    def draw_focus(self, canvas: Canvas) -> None:
        """It glides, so it is no part of a kept picture."""
        if goal := self.focus:
            ring = goal if self._ui.still or not self._ring else self._ring
            self._ring = Rect(*(was + (to - was) * 0.5 for was, to in zip(ring, goal, strict=True)))
            canvas.panel(self._ring.inset(-1), theme.WELL, theme.RADIUS + 1, border=2.5)
            canvas.panel(self._ring.inset(-3.5), theme.WHITE, theme.RADIUS + 3.5, border=3)

    def _heights(self) -> list[tuple[int, int]]:
        outline = self._menu.outline
        heights = (max(_heights_of(outline[index]) for index in line) for line in self._menu.lines)
        above = (HEADING * bool(outline[line[0]].heading) for line in self._menu.lines)
        return [(least + more, most + more) for (least, most), more in zip(heights, above, strict=True)]

    def _in_view(self, heights: Sequence[float], gap: float, room: float) -> range:
        def fitting(run: Sequence[float]) -> int:
            used = 0.0
            for count, height in enumerate(run):
                if (used := used + height + gap) > room:
                    return max(count, 1)
            return len(run)

        focus, first = self._menu.focused_line, min(self._first, len(heights) - fitting(heights[::-1]))
        if focus < len(heights):
            first = max(min(first, focus), focus + 1 - fitting(heights[focus::-1]))
        self._first = first
        return range(first, first + fitting(heights[first:]))

    def _draw_line(self, canvas: Canvas, line: Sequence[int], rect: Rect, gap: float) -> None:
        rows, gap = self._menu.rows, max(gap, 6)
        shares = [MAIN_SHARE if rows[index].style == Style.MAIN else rows[index].share for index in line]
        if heading := rows[line[0]].heading:
            above, rect = rect.split_top(HEADING)
            widgets.caption(canvas, heading, above.x + 4, above.bottom - 13)
        unit, left = (rect.width - gap * (len(line) - 1)) / sum(shares), rect.x
        for index, share in zip(line, shares, strict=True):
            self._draw_row(canvas, index, Rect(*map(round, (left, rect.y, unit * share, rect.height))))
            left += unit * share + gap

    def _draw_row(self, canvas: Canvas, index: int, rect: Rect) -> None:
        menu, row = self._menu, self._menu.rows[index]
        controls = Controls(canvas, self._ui, menu, index)
        if controls.is_focused:
            self.focus = rect
        # A click that just misses a chip or a slider must not change it, nor start the game.
        is_button = not (row.choices or row.typed or row.slide)
        hover = partial(menu.move_to, index)
        canvas.hotspot(rect, partial(menu.choose, index) if is_button else hover, hover)
        if row.choices:
            draw_chips(controls, row, rect)
        elif row.on is None and (row.change or row.typed):
            draw_field(controls, row, rect)
        else:
            draw_button(canvas, row, rect, controls.is_focused)


def _heights_of(row: Row) -> tuple[int, int]:
    if has_pictures(row):
        return PICTURES
    if any("\n" in choice.word for choice in row.choices):
        return TWO_LINES
    if any(choice.colours for choice in row.choices):
        return HEIGHTS[Style.TILE]
    return CHIPS if row.label and any(choice.icon for choice in row.choices) else HEIGHTS[row.style]
