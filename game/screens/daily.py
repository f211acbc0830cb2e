"""The Daily: a calendar, and the chosen day's games, which are the same for everyone."""

import datetime
import sys
from collections.abc import Sequence
from functools import partial

from game.engine.keys.names import SHORTCUT_KEY
from game.screens.daily_cursor import DayCursor
from game.screens.daily_games import CONTINUE, draw_game, draw_twist
from game.screens.daily_month import MonthView, draw_heading
from game.screens.daily_sharing import copy_result, dailies_in
from game.screens.registry import screens_of
from game.screens.requests import Continue, Open
from game.storage import dailies
from game.storage.dailies import DayResult
from game.storage.library import Library
from game.ui import theme, widgets
from game.ui.buttons import draw_button
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.menus import MenuScreen
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui

STEPS = {"LEFT": -1, "RIGHT": 1, "UP": -7, "DOWN": 7}
TURNS = {"PAGEUP": -1, "PAGEDOWN": 1}
PAD_KEYS = {"LEFTSHOULDER": "PAGEUP", "RIGHTSHOULDER": "PAGEDOWN", "Y": "HOME"}
RECENT_SAVES = 8
"""Only so many are read, to see if they are dailies: there may be hundreds."""
COPY_CAP = f"{SHORTCUT_KEY}+C"
LARGEST = (1400, 820)
BUTTONS, FOOT, GAP = 44, 34, 9


class Daily(MenuScreen):
    """The focus is either among the days, or in the menu of the chosen one."""

    def __init__(self, ui: Ui, library: Library, day: datetime.date | None = None) -> None:
        """With a day, the focus starts on its next game."""
        super().__init__(ui)
        self._library, self.cursor = library, DayCursor(dailies.today(), day or dailies.today())
        self.is_among_days = day is None
        self._has_stepped_in = False
        """Whether Enter led into the menu, so that Esc leads back out of it."""
        self._drawn: object = None
        self._chosen_cell = Rect(0, 0, 0, 0)
        self._row_places: list[Rect] = []
        self._read_library()
        self.menu.focus = self._next_game()

    @property
    def pace(self) -> Pace:
        return Pace.STILL

    def rows(self) -> Sequence[Row]:
        self._standings = self.dailies.standings(self.cursor.day)
        copy = Row("Copy result", self.on_copy, icon="icon_copy")
        return [
            *map(self._game_row, self._standings),
            copy,
            Row("Back", self.leave, icon="icon_back", beside=True),
        ]

    def update(self, seconds: float) -> None:
        if (today := max(dailies.today(), dailies.FIRST_DAY)) != self.cursor.today:
            self.cursor.roll_over(today)
            self.menu.refresh()
            self.ui.toasts.add("A new day, and new games")

    def on_focused(self) -> None:
        self._read_library()

    def on_copy(self) -> None:
        copy_result(self.ui, self._library, self.cursor.day)

    def on_scroll(self, notches: int) -> None:
        self._turn(-1 if notches > 0 else 1)

    def on_button(self, pad: int, button: str) -> None:
        if button == "X":
            self.on_copy()
        elif button in PAD_KEYS:
            self.on_key(PAD_KEYS[button])
        else:
            super().on_button(pad, button)

    def on_key(self, key: str) -> None:
        menu, cursor = self.menu, self.cursor
        if key in TURNS:
            self._turn(TURNS[key])
        elif key == "HOME":
            self._choose(cursor.today)
        elif not self.is_among_days:
            is_leftmost = menu.focus == menu.lines[menu.focused_line][0]
            ways_out = {
                "LEFT": is_leftmost,
                "TAB": menu.focus == len(menu.rows) - 1,
                "ESCAPE": self._has_stepped_in,
            }
            if ways_out.get(key):
                self._choose(cursor.day)
            else:
                super().on_key(key)
        elif key in ("ENTER", "SPACE", "TAB") or (key == "RIGHT" and cursor.day == cursor.today):
            self.is_among_days, self._has_stepped_in = False, True
            menu.focus = 0 if key == "TAB" else self._next_game()
            self.ui.audio.play("ui_move")
        elif key in STEPS:
            self._choose(cursor.day + STEPS[key] * dailies.ONE_DAY)
        elif key == "ESCAPE":
            super().on_key(key)

    def message_area(self, canvas: Canvas) -> Rect:
        room = self._split(canvas)[0]
        return room._replace(height=room.height - FOOT)

    def draw(self, canvas: Canvas) -> None:
        focus = self.is_among_days, self.menu.focus
        shown = self.menu.rows, focus, self._time_left(), canvas.scale, bool(self.ui.pads)
        canvas.keep(
            "daily", canvas.rect, partial(self._draw_page, canvas), sys.maxsize if shown == self._drawn else 1
        )
        self._drawn = shown
        self.view.focus = self._chosen_cell if self.is_among_days else self._row_places[self.menu.focus]
        self.view.draw_focus(canvas)
        canvas.flush()

    def _read_library(self) -> None:
        self.dailies, paths = dailies_in(self._library), self._library.unfinished()[:RECENT_SAVES]
        self._saves = {path: saved for path in paths if (saved := self._library.open(path))}
        self.menu.refresh()

    def _game_row(self, standing: DayResult) -> Row:
        game = standing.game
        picture = game.picture or screens_of(game.recipe.mode).picture
        row = Row(game.name, self.ui.going(Open(game.recipe)), "Play", icon=picture, help=game.about)
        if path := next((path for path, it in self._saves.items() if self.dailies.is_run_of(game, it)), None):
            row.act, row.value = self.ui.going(Continue(path)), CONTINUE
        return row

    def _next_game(self) -> int:
        """The first that is still to be won; after that, copying the result."""
        standings = self.dailies.standings(self.cursor.day)
        return next((place for place, it in enumerate(standings) if not it.win), len(standings))

    def _choose(self, day: datetime.date) -> None:
        before = self.cursor.day, self.is_among_days
        self.cursor.choose(day)
        self.is_among_days, self._has_stepped_in = True, False
        if before != (self.cursor.day, True):
            self.menu.refresh()
            self.ui.audio.play("ui_move")

    def _turn(self, months: int) -> None:
        if self.cursor.can_turn(months):
            self._choose(self.cursor.months_on(months))

    def _point_at(self, index: int) -> None:
        self.is_among_days = False
        self.menu.move_to(index)

    def _time_left(self) -> str:
        now = dailies.now()
        hours, minutes = divmod(24 * 60 - now.hour * 60 - now.minute, 60)
        return f"{hours} h {minutes} min" if hours else f"{minutes} min"

    def _split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """The calendar's room, and the chosen day's."""
        window = canvas.rect
        page = Rect.around(window.centre_x, window.centre_y, *map(min, window[2:], LARGEST)).inset(20, 14)
        return page.split_left(round(page.width * 0.64), 22)

    def _draw_page(self, canvas: Canvas) -> None:
        room, side = self._split(canvas)
        heading, room = room.split_top(56, 4)
        month, foot = room.split_top(room.height - FOOT, 10)
        draw_heading(canvas, heading, self.dailies, self.cursor.today)
        self._chosen_cell = MonthView(self.cursor, self.dailies, self._choose, self._turn).draw(canvas, month)
        if not self.is_among_days:
            canvas.panel(self._chosen_cell.inset(-3), theme.ACCENT, theme.RADIUS + 3, border=3)
        self._draw_foot(canvas, foot)
        self._draw_day(canvas, side)

    def _draw_day(self, canvas: Canvas, side: Rect) -> None:
        rows, count = self.menu.rows, len(self._standings)
        canvas.panel(side.inset(-6, 0), theme.DEEP, 20)
        heading, room = side.inset(8, 12).split_top(68, GAP)
        draw_twist(canvas, heading, self.cursor.day, self.cursor.day == self.cursor.today)
        games, foot = room.split_top(room.height - BUTTONS)
        note, games = games.split_top(48)
        pitch = games.height / count
        self._row_places = [games._replace(y=games.y + it * pitch, height=pitch - GAP) for it in range(count)]
        self._row_places += foot.split_left(foot.width * 0.58, GAP)
        for index, (row, rect) in enumerate(zip(rows, self._row_places, strict=True)):
            is_focused = index == self.menu.focus and not self.is_among_days
            if index < count:
                draw_game(canvas, rect, row, self._standings[index], is_focused)
            else:
                draw_button(canvas, row, rect, is_focused)
            canvas.hotspot(rect, partial(self.menu.choose, index), partial(self._point_at, index))
        widgets.paragraph(canvas, self._streak_note(), note.inset(4, 0), theme.LABEL)

    def _streak_note(self) -> str:
        day, is_kept = self.cursor.day, self.cursor.day in self.dailies.kept_days
        if day != self.cursor.today:
            return (
                "Won on the day itself."
                if is_kept
                else "An earlier day still earns medals, but adds nothing to a streak."
            )
        if is_kept:
            return f"Streak kept! New games in {self._time_left()}."
        verb = "keep your" if self.dailies.streak(day).current else "start a"
        return f"Win any of these within {self._time_left()} to {verb} streak."

    def _draw_foot(self, canvas: Canvas, foot: Rect) -> None:
        caps = ("A", "LB RB", "Y", "X") if self.ui.pads else ("Enter", "PgUp PgDn", "Home", COPY_CAP)
        x = foot.x
        for cap, label in zip(caps, ("choose", "month", "today", "copy result"), strict=True):
            x += widgets.keycap(canvas, cap, x, foot.centre_y) + 7
            x += canvas.text(label, x, foot.centre_y, theme.LABEL, theme.MUTED, bold=True) + 20
