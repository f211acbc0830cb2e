"""`floodline daily`."""

import datetime
from typing import Annotated

import typer

from game.modes import MODES
from game.screens import launch
from game.screens.requests import ShowDay, ShowPage
from game.storage import dailies
from systems.core.errors import InputError


def daily(
    date: Annotated[
        str | None, typer.Argument(metavar="[YYYY-MM-DD]", help="Open at this day, in place of today.")
    ] = None,
) -> None:
    """Open the Daily's calendar: a wild island, a board and a Classic island for each day."""
    launch.play(MODES, ShowPage("daily") if date is None else ShowDay(_open_day(date)))


def _open_day(text: str) -> datetime.date:
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        raise InputError(f"the date must be a real one, written YYYY-MM-DD; not {text[:40]!r}") from None
    if not dailies.FIRST_DAY <= day <= (today := dailies.today()):
        raise InputError(f"the calendar runs from {dailies.FIRST_DAY} to today, which in UTC is {today}")
    return day
