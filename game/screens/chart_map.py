"""The sea chart itself: a page for each chapter, with its levels along a dotted route."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect

WATER, PAPER, INK, ROUTE = (200, 229, 226), (246, 234, 204), (38, 62, 84), (206, 62, 54)
BORDER, TICK, GRATICULE = 12, 44, 132
LEAST_ACROSS = 2
DOT_GAP = 15
SWELLS = 14
PLATE_ROOM = 58  # beneath a level, for its name and stars


class Mark(NamedTuple):
    """A level, as the chart shows it."""

    label: str
    picture: str  # a sprite; empty until it has been made
    tallness: float  # of that picture
    stars: Sequence[bool]
    is_open: bool
    click: Callable[[], object]


def berths(room: Rect, count: int) -> list[Rect]:
    """Up and down in turn, from west to east."""
    if count == 1:
        return [Rect.around(room.centre_x, room.centre_y, room.width * 0.6, room.height * 0.7)]
    columns = max(math.ceil(count / 2), LEAST_ACROSS)
    width = room.width / (columns + 0.42)
    height = min(room.height / 2, width * 0.62 + PLATE_ROOM)
    spare = (room.height - 2 * height) / 4
    return [
        Rect(
            room.x + (number // 2 + 0.42 * (number % 2)) * width,
            room.y + spare + number % 2 * (height + 2 * spare),
            width,
            height,
        )
        for number in range(count)
    ]


def draw_sheet(canvas: Canvas, area: Rect, page: int) -> None:
    canvas.fill(area, PAPER)
    canvas.fill(sea := area.inset(BORDER), WATER)
    for x in np.arange(sea.x + GRATICULE / 2, sea.right, GRATICULE):
        canvas.panel(Rect(round(x), sea.y, 1, sea.height), theme.faded(INK, 0.1), 0)
    for y in np.arange(sea.y + GRATICULE / 2, sea.bottom, GRATICULE):
        canvas.panel(Rect(sea.x, round(y), sea.width, 1), theme.faded(INK, 0.1), 0)
    for x in np.arange(sea.x, sea.right, 2 * TICK):
        for y in (sea.y - 5, sea.bottom):
            canvas.panel(Rect(x, y, min(TICK, sea.right - x), 5), INK, 0)
    for y in np.arange(sea.y, sea.bottom, 2 * TICK):
        for x in (sea.x - 5, sea.right):
            canvas.panel(Rect(x, y, 5, min(TICK, sea.bottom - y)), INK, 0)
    for rule in (sea.inset(-5), sea):
        for edge in (rule._replace(height=1), rule._replace(width=1)):
            canvas.panel(edge, INK, 0)
        canvas.panel(Rect(rule.x, rule.bottom - 1, rule.width, 1), INK, 0)
        canvas.panel(Rect(rule.right - 1, rule.y, 1, rule.height), INK, 0)
    across, down = (np.arange(1, SWELLS + 1) + page * SWELLS) * np.array([[0.7549], [0.5698]]) % 1
    open_sea = sea.inset(30, 90)
    xs, ys = open_sea.x + across * open_sea.width, open_sea.y + 30 + down * open_sea.height
    canvas.sprites("chart_swell", xs, ys, 34, theme.faded(INK, 0.2))
    size = min(sea.width / 8, 124)
    canvas.sprite("chart_rose", sea.x + size * 0.56, sea.bottom - size * 0.56, size, theme.faded(INK, 0.45))
    canvas.flush()


def draw_route(canvas: Canvas, stops: Sequence[tuple[float, float]], sailed: int) -> None:
    """The first `sailed` of its legs are red."""
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(stops)):
        along = np.linspace(0, 1, max(round(math.dist((x, y), (to_x, to_y)) / DOT_GAP), 2))
        bow = np.sin(along * math.pi) * 26
        paint, size = (ROUTE, 6.5) if leg < sailed else (theme.faded(INK, 0.3), 4.5)
        canvas.dots(x + (to_x - x) * along + bow, y + (to_y - y) * along, size, paint)
    canvas.flush()


def draw_marks(canvas: Canvas, marks: Sequence[Mark], places: Sequence[Rect], chosen: int) -> None:
    for mark, place in zip(marks, places, strict=True):
        if mark.picture:
            width = min(place.width * 0.96, (place.height - PLATE_ROOM + 14) / mark.tallness)
            canvas.sprite(mark.picture, place.centre_x, place.centre_y - PLATE_ROOM / 2, width)
        canvas.hotspot(place, mark.click)
    canvas.flush()
    for number, (mark, place) in enumerate(zip(marks, places, strict=True)):
        _draw_name(canvas, mark, place, number == chosen)
    canvas.flush()


def name_plate(canvas: Canvas, mark: Mark, place: Rect) -> Rect:
    width = min(canvas.measure(mark.label, bold=True) + 26, place.width - 4)
    return Rect.around(place.centre_x, place.bottom - PLATE_ROOM + 14, width, 28)


def _draw_name(canvas: Canvas, mark: Mark, place: Rect, is_chosen: bool) -> None:
    plate = name_plate(canvas, mark, place)
    ink = INK if mark.is_open or is_chosen else theme.mixed(INK, WATER, 0.35)
    canvas.panel(plate.inset(-2.5 if is_chosen else -1), ink, 17)
    canvas.panel(plate, theme.GOLD if is_chosen else PAPER if mark.is_open else WATER, 14)
    canvas.text(
        mark.label, plate.centre_x, plate.centre_y, paint=ink, bold=True, align=CENTRE, room=plate.width - 8
    )
    for number, is_won in enumerate(mark.stars if mark.is_open else ()):
        x, y = plate.centre_x + (number - (len(mark.stars) - 1) / 2) * 27, plate.bottom + 17
        canvas.sprite(
            "star_won" if is_won else "star_missed", x, y, 26, theme.faded(theme.WHITE, 1 if is_won else 0.3)
        )
