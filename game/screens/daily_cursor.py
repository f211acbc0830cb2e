"""The calendar's chosen day, which never leaves the days that can be played."""

import calendar
import datetime

from game.storage.dailies import FIRST_DAY


class DayCursor:
    def __init__(self, today: datetime.date, day: datetime.date) -> None:
        self.today = self.day = max(today, FIRST_DAY)  # the computer's clock may be wrong
        self.choose(day)

    @property
    def weeks(self) -> list[list[datetime.date]]:
        """Of the chosen day's month, from Monday, filled out with the days on either side."""
        return calendar.Calendar().monthdatescalendar(self.day.year, self.day.month)

    def is_open(self, day: datetime.date) -> bool:
        return FIRST_DAY <= day <= self.today

    def choose(self, day: datetime.date) -> None:
        self.day = min(max(day, FIRST_DAY), self.today)

    def can_turn(self, months: int) -> bool:
        return self.is_open(self.months_on(months).replace(day=1))

    def roll_over(self, today: datetime.date) -> None:
        """Whoever was looking at today still is."""
        was_on_today, self.today = self.day == self.today, max(today, FIRST_DAY)
        self.choose(self.today if was_on_today else self.day)

    def months_on(self, months: int) -> datetime.date:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        return datetime.date(year, month + 1, min(self.day.day, calendar.monthrange(year, month + 1)[1]))
