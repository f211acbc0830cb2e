"""A day's result in words, to paste to a friend. It tells nothing of a route, a move or a layout."""

import datetime

from game.engine.twists import twist_of
from game.engine.words import counted
from game.storage.dailies import Dailies, DayResult, is_on_time


def outcome(standing: DayResult) -> str:
    """Such as "gold, 2 under par". Empty for a game that was never finished."""
    if not (win := standing.win):
        return "not won" if standing.best else ""
    if win.assisted:
        return "won with help"
    if not standing.medal:
        return "won, no medal"
    over = win.over_par
    margin = f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "on par"
    return f"{standing.medal}, {margin}"


def result_text(dailies: Dailies, day: datetime.date, today: datetime.date) -> str:
    """Empty if nothing was played. It is all ASCII, since pyglet's clipboard cuts any other text short."""
    lines = [
        f"{it.name}: {outcome(it)}{' (on another day)' if it.win and not is_on_time(it.win) else ''}"
        for it in dailies.standings(day)
        if it.best
    ]
    current, best = dailies.streak(today)
    days = counted(current, "day")
    streak = f"Streak: {days} (best {best})" if best > current else f"Streak: {days}"
    return "\n".join([f"Floodline Daily {day}: {twist_of(day).title}", *lines, streak]) if lines else ""
