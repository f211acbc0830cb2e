"""What a daily adds to its end screen, and copying a day's result."""

import datetime
from functools import partial

from game.screens.requests import ShowDay
from game.storage import dailies
from game.storage.dailies import Dailies
from game.storage.daily_result import result_text
from game.storage.library import Library
from game.storage.session import Session
from game.ui.menu import Row
from game.ui.services import Ui


def dailies_in(library: Library) -> Dailies:
    return Dailies(library.modes, (record for record, _ in library.history()))


def day_ended(session: Session) -> datetime.date | None:
    """If the run is over, and was a game of a day that the calendar has."""
    record = session.record if session.match.is_finished else None
    day = Dailies(session.library.modes).day_of(record) if record else None
    return day if day and dailies.FIRST_DAY <= day <= dailies.today() else None


def with_daily_rows(ui: Ui, session: Session, day: datetime.date, rows: list[Row]) -> list[Row]:
    """After a win they come first; after a loss, trying again does."""
    own = [
        Row("Calendar", ui.going(ShowDay(day)), icon="icon_daily"),
        Row("Copy result", partial(copy_result, ui, session.library, day), icon="icon_copy", beside=True),
    ]
    return [*own, *rows] if session.match.run.status == "won" else [*rows[:-1], *own, rows[-1]]


def copy_result(ui: Ui, library: Library, day: datetime.date) -> None:
    if text := result_text(dailies_in(library), day, dailies.today()):
        ui.clipboard.set_clipboard_text(text)
        ui.toasts.add("Copied your result. It spoils nothing.")
    else:
        ui.toasts.add("There is no result yet: finish one of this day's games")
