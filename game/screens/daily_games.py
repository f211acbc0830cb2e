"""Draws the chosen day beside the calendar: its twist, and a card for each of its games."""

import datetime

from game.engine.twists import twist_of
from game.screens.daily_month import badge_of
from game.storage.dailies import DayResult
from game.storage.daily_result import outcome
from game.ui import theme, widgets
from game.ui.buttons import LIP, slab
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect

CONTINUE = "Continue"
WORDS_HEIGHT = 90
"""For a name, two lines about the game, and how it went."""


def draw_twist(canvas: Canvas, rect: Rect, day: datetime.date, is_today: bool) -> None:
    twist, x = twist_of(day), rect.x + 72
    widgets.well(canvas, twist.icon, rect.x + 30, rect.centre_y, 60)
    date = f"{day:%A} {day.day} {day:%B}"
    words, paint = (f"Today · {date}", theme.GOLD) if is_today else (date, theme.MUTED)
    widgets.caption(canvas, words, x, rect.centre_y - 16, paint=paint)
    canvas.text(twist.title, x, rect.centre_y + 10, theme.HEADING, bold=True, room=rect.right - x)


def draw_game(canvas: Canvas, rect: Rect, row: Row, standing: DayResult, is_focused: bool) -> None:
    """The row's value is what pressing it does."""
    slab(canvas, rect, theme.RAISED if is_focused else theme.CARD)
    inside = rect._replace(height=rect.height - LIP).inset(9)
    side = min(inside.height, inside.width * 0.29)
    picture, words = inside.split_left(side, 11)
    canvas.sprite(row.icon, picture.centre_x, picture.centre_y, side)
    words = Rect.around(words.centre_x, words.centre_y, words.width, max(side, WORDS_HEIGHT))
    canvas.text(row.label, words.x, words.y + 12, theme.LARGE, bold=True)
    size = theme.BODY if side > WORDS_HEIGHT else theme.LABEL
    widgets.paragraph(canvas, row.help, Rect(words.x, words.y + 25, words.width, 42), size)
    y, x = words.bottom - 11, words.x
    if badge := badge_of(standing):
        canvas.sprite(badge, x + 10, y - 1, 28 if standing.medal else 20)
        x += 26
    text = outcome(standing).capitalize() or ("Unfinished" if row.value == CONTINUE else "Not played yet")
    if standing.name != standing.game.name:
        text = f"{standing.name}: {standing.medal or 'won'}"
    canvas.text(
        text, x, y, theme.LABEL, theme.TEXT if badge else theme.MUTED, bold=True, room=words.right - x
    )
    width = canvas.measure(row.value, theme.SMALL, True) + 20
    paint = theme.GOLD if is_focused else theme.BUTTON
    widgets.pill(canvas, row.value, Rect(words.right - width, words.y + 1, width, 22), paint)
