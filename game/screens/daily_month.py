"""Draws a month as a sea of days, from which each day that was won rises as an island."""

import datetime
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.mode import MEDALS
from game.engine.twists import Twist
from game.engine.words import counted
from game.screens.daily_cursor import DayCursor
from game.storage.dailies import ONE_DAY, Dailies, DayResult
from game.ui import theme, widgets
from game.ui.buttons import slab
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect

SEA, SHALLOWS, SAND, GRASS, DARK_GRASS = theme.colours(0x14467E, 0x2268AE, 0xEED59A, 0x2F8A52, 0x20663E)
GAP, BAR, WEEKDAYS = 7, 44, 34
SHORE, TODAY_BAND = 3, 22


def badge_of(standing: DayResult) -> str:
    """A win that has no medal to count is a tick."""
    return f"medal_{standing.medal}" if standing.medal else "icon_won" if standing.win else ""


def draw_heading(canvas: Canvas, rect: Rect, dailies: Dailies, today: datetime.date) -> None:
    """The page's name, and the streak, whose flame is dull until today has been won."""
    y, (current, best) = rect.centre_y, dailies.streak(today)
    canvas.sprite("icon_daily", rect.x + 22, y, 44)
    canvas.text("Daily", rect.x + 54, y, theme.TITLE, bold=True)
    card = Rect(rect.right - 250, rect.y, 250, rect.height - 4)
    canvas.panel(card, theme.CARD, theme.CARD_RADIUS)
    flame = "icon_streak" if today in dailies.kept_days else "icon_streak_unlit"
    canvas.sprite(flame, card.x + 28, card.centre_y, 40)
    for x, name, days, paint in ((56, "Streak", current, theme.GOLD), (160, "Best", best, theme.TEXT)):
        widgets.caption(canvas, name, card.x + x, card.y + 15)
        canvas.text(counted(days, "day"), card.x + x, card.y + 35, theme.LARGE, paint, bold=True)


@dataclass(frozen=True)
class MonthView:
    cursor: DayCursor
    dailies: Dailies
    choose: Callable[[datetime.date], object]
    turn: Callable[[int], object]

    def draw(self, canvas: Canvas, room: Rect) -> Rect:
        """Returns where the chosen day is."""
        weeks, chosen = self.cursor.weeks, self.cursor.day
        bar, room = room.split_top(BAR, 4)
        names, grid = room.split_top(WEEKDAYS, 2)
        across, down = (grid.width + GAP) / 7, (grid.height + GAP) / len(weeks)
        cells = {
            day: Rect(*map(round, (grid.x + column * across, grid.y + row * down, across - GAP, down - GAP)))
            for row, week in enumerate(weeks)
            for column, day in enumerate(week)
        }
        shown = {
            day: self.dailies.standings(day)
            for day in cells
            if day.month == chosen.month and self.cursor.is_open(day)
        }
        self._draw_bar(canvas, bar, shown)
        for day, twist in zip(weeks[0], Twist, strict=True):
            x, paint = cells[day].centre_x, theme.TEXT if day.weekday() == chosen.weekday() else theme.MUTED
            canvas.sprite(twist.icon, x - 17, names.centre_y, 26)
            widgets.caption(canvas, f"{day:%a}", x - 1, names.centre_y, paint=paint)
        for day in self.dailies.kept_days & shown.keys():
            if day.weekday() and day - ONE_DAY in self.dailies.kept_days & shown.keys():
                canvas.panel(Rect.around(cells[day].x - GAP / 2, cells[day].centre_y, GAP + 4, 16), SAND, 0)
        for day, cell in cells.items():
            if day in shown:
                self._draw_day(canvas, cell, day, shown[day])
            else:
                self._draw_other_day(canvas, cell, day)
            if self.cursor.is_open(day):
                canvas.hotspot(cell, partial(self.choose, day))
        return cells[chosen]

    def _draw_bar(
        self, canvas: Canvas, bar: Rect, shown: Mapping[datetime.date, Sequence[DayResult]]
    ) -> None:
        """The month's name between its arrows, and its medals."""
        for way, x in ((-1, bar.x), (1, bar.x + 266)):
            button, is_open = Rect(x, bar.y + 4, 40, bar.height - 8), self.cursor.can_turn(way)
            slab(canvas, button, theme.RAISED if is_open else theme.DEEP)
            tint = theme.WHITE if is_open else theme.RAISED
            canvas.sprite("arrow", button.centre_x, button.centre_y - 1, 20, tint, stretch=way)
            canvas.hotspot(button, partial(self.turn, way))
        name = f"{self.cursor.day:%B %Y}"
        canvas.text(name, bar.x + 153, bar.centre_y, theme.HEADING, bold=True, align=CENTRE, room=220)
        medals = Counter[str | None](it.medal for standings in shown.values() for it in standings)
        for place, medal in enumerate(MEDALS):
            x = bar.right - 168 + place * 62
            canvas.sprite(
                f"medal_{medal}", x, bar.centre_y, 30, theme.WHITE if medals[medal] else theme.DIMMED
            )
            canvas.text(str(medals[medal]), x + 16, bar.centre_y + 3, theme.LARGE, bold=True)

    def _draw_day(
        self, canvas: Canvas, cell: Rect, day: datetime.date, standings: Sequence[DayResult]
    ) -> None:
        is_today, is_won = day == self.cursor.today, any(it.win for it in standings)
        if is_today:
            canvas.panel(cell.inset(-2), theme.faded(theme.GOLD, 0.8), blur=14)
        if is_won or is_today:
            canvas.panel(cell, theme.GOLD if is_today else SAND)
            inside = cell.inset(SHORE).split_top(TODAY_BAND * is_today)[1]
            canvas.panel(inside, GRASS if is_won else SHALLOWS, theme.RADIUS - SHORE)
        else:
            slab(canvas, cell, SEA)
        y, ink = (cell.y + 13, theme.GOLD_INK) if is_today else (cell.y + 17, theme.TEXT)
        canvas.text(str(day.day), cell.x + 10, y, theme.LARGE, ink, bold=True)
        if day in self.dailies.kept_days:
            canvas.sprite("icon_streak", cell.right - 16, y, 21)
        elif is_today:
            canvas.text("Today", cell.right - 7, y, theme.SMALL, ink, bold=True, align=RIGHT)
        pitch, y = (cell.width - 8) / len(standings), cell.y + 14 + (cell.height - 14) / 2 + 2
        for place, standing in enumerate(standings):
            x = cell.x + 4 + (place + 0.5) * pitch
            if badge := badge_of(standing):
                canvas.sprite(
                    badge, x, y, min(pitch * 1.3, cell.height - 32) * (1 if standing.medal else 0.66)
                )
            elif standing.best:
                canvas.sprite("icon_lost", x, y, pitch * 0.66)
            else:
                paint = DARK_GRASS if is_won else SEA if is_today else SHALLOWS
                canvas.panel(Rect.around(x, y, 9, 9), paint)

    def _draw_other_day(self, canvas: Canvas, cell: Rect, day: datetime.date) -> None:
        """One that is still to come, or of another month."""
        is_of_month = day.month == self.cursor.day.month
        if is_of_month:
            canvas.panel(cell, theme.DEEP)
        paint = theme.FAINT if is_of_month else theme.RAISED
        canvas.text(str(day.day), cell.x + 10, cell.y + 17, theme.LARGE, paint, bold=True)
