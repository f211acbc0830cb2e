"""Each day's games, and how the player did at them. It all follows from the records: nothing is stored."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from game.engine.mode import DailyGame, Medal, Recipe
from game.engine.roster import Modes
from game.engine.saved_run import SavedRun
from game.engine.seeds import day_of_seed
from game.storage.records import Record

FIRST_DAY = datetime.date(2026, 1, 1)
ONE_DAY = datetime.timedelta(days=1)


def now() -> datetime.datetime:
    """In UTC, so that friends anywhere have the same day."""
    return datetime.datetime.now(datetime.UTC)


def today() -> datetime.date:
    return now().date()


class DayResult(NamedTuple):
    """How one of a day's games has gone."""

    game: DailyGame
    best: Record | None  # a win, if there is one
    name: str  # of the game that `best` is of, which may be the forerunner

    @property
    def win(self) -> Record | None:
        return self.best if self.best and self.best.status == "won" else None

    @property
    def medal(self) -> Medal | None:
        return self.win.medal if self.win and not self.win.assisted else None


class Streak(NamedTuple):
    current: int
    best: int


def streak_of(days: Collection[datetime.date], today: datetime.date) -> Streak:
    """A streak that reached yesterday is alive until today is over."""
    lengths: dict[datetime.date, int] = {}
    for day in sorted(day for day in days if day <= today):
        lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    return Streak(lengths.get(today) or lengths.get(today - ONE_DAY, 0), max(lengths.values(), default=0))


def is_on_time(record: Record) -> bool:
    return record.finished.astimezone(datetime.UTC).date() == day_of_seed(record.seed)


class Dailies:
    def __init__(self, modes: Modes, records: Iterable[Record] = ()) -> None:
        self._modes = modes
        self._descriptions: dict[str, str] = {}
        self._records: dict[datetime.date, list[Record]] = defaultdict(list)
        self.kept_days: set[datetime.date] = set()
        """Those on which one of that very day's games was won, with help or without."""
        for record in records:
            if day := self.day_of(record):
                self._records[day].append(record)
                if record.status == "won" and is_on_time(record):
                    self.kept_days.add(day)

    def games(self, day: datetime.date) -> list[DailyGame]:
        """The twisted ones first."""
        games = (mode.daily(day) for mode in self._modes.values())
        return sorted(filter(None, games), key=lambda game: not game.is_twisted)

    def day_of(self, record: Record) -> datetime.date | None:
        """None unless it is of a day's very game: with other options or mods, the seed is just a seed."""
        day = day_of_seed(record.seed)
        game = self._modes[record.mode].daily(day) if day else None
        games = (game, game.forerunner) if game else ()
        return day if any(it and self._is_of(it, record) for it in games) else None

    def is_run_of(self, game: DailyGame, saved: SavedRun) -> bool:
        recipe, start = game.recipe, saved.start
        is_alike = (saved.mode.id, start.origin.seed) == (recipe.mode.id, recipe.seed)
        return is_alike and saved.mode.describe(start) == self._description(recipe)

    def standings(self, day: datetime.date) -> list[DayResult]:
        return [self._standing(game, self._records.get(day, [])) for game in self.games(day)]

    def streak(self, today: datetime.date) -> Streak:
        return streak_of(self.kept_days, today)

    def _standing(self, game: DailyGame, records: list[Record]) -> DayResult:
        best = min(filter(partial(self._is_of, game), records), key=_worst_last, default=None)
        own = DayResult(game, best, game.name)
        if not own.win and game.forerunner and (earlier := self._standing(game.forerunner, records)).win:
            return earlier._replace(game=game)
        return own

    def _is_of(self, game: DailyGame, record: Record) -> bool:
        return record.mode == game.recipe.mode.id and record.description == self._description(game.recipe)

    def _description(self, recipe: Recipe) -> str:
        """What its records say. That needs no ground, but it does need a rulebook, which is slow to make."""
        key = repr((recipe.mode.id, recipe.options, recipe.tuning))
        if key not in self._descriptions:
            blank = recipe.start(recipe.loadout.rulebook(), "square", (0, 0), np.zeros(0, np.int32), ())
            self._descriptions[key] = recipe.mode.describe(blank)
        return self._descriptions[key]


def _worst_last(record: Record) -> tuple[object, ...]:
    has_medal = record.medal and not record.assisted
    return record.status != "won", not has_medal, record.over_par, record.finished.timestamp()
