"""Icons for the places in the menus, and for what can be done there."""

from collections.abc import Callable, Iterable, Iterator

from art.canvas import Canvas
from art.items import CONTOUR
from art.palette import (
    AMBER,
    BLUE,
    CREAM,
    CYAN,
    GLASS,
    GOLD,
    GREEN,
    INK,
    RED,
    SHARK,
    SLATE,
    STEEL,
    VIOLET,
    WOOD,
)
from art.shapes import Shape, below, box, circle, curve, ellipse, line, polar, polygon, star, union
from art.symbols import flat

PLAY = polygon((38, 24), (104, 64), (38, 104)).grown(9)
PAUSE = box(26, 18, 55, 110, 9) | box(73, 18, 102, 110, 9)
ONWARD = polygon((16, 34), (58, 64), (16, 94)).grown(7)
GLYPHS = {
    "play": PLAY,
    "pause": PAUSE,
    "later": ONWARD | ONWARD.moved(52, 0),
    "point": polygon((16, 36), (112, 36), (64, 96)).grown(5),
}
"""White, to be tinted."""


def sprites() -> Iterator[tuple[str, Canvas]]:
    for name, shape in GLYPHS.items():
        yield f"icon_glyph_{name}", flat(shape)
    yield from icons((daily, code, records, mods, help, settings, quit, home, keys, folder, history, review))
    yield from icons((play, pause, back, retry, restart, rewind, new, replay, race, copy, delete))
    yield from icons((won, lost, off, warning))


def icons(drawings: Iterable[Callable[[Canvas], None]]) -> Iterator[tuple[str, Canvas]]:
    """Each is named after the function that draws it."""
    for draw in drawings:
        canvas = Canvas(contour=CONTOUR)
        draw(canvas)
        yield f"icon_{draw.__name__}", canvas


def arc(radius: float, start: int, end: int, width: float) -> Shape:
    return line(*(polar((64, 66), radius, angle) for angle in range(start, end + 1, 10)), width=width)


def daily(canvas: Canvas) -> None:
    page = box(14, 20, 114, 116, 16)
    canvas.part(page, CREAM, 6)
    canvas.decal(box(0, 0, 128, 48), page, RED, 6)
    for x in (40, 88):
        canvas.part(line((x, 14), (x, 30), width=11), STEEL, 2)
    rays = (line(polar((64, 81), 21, it), polar((64, 81), 26, it), width=5.5) for it in range(0, 360, 45))
    canvas.fill(union(*rays), AMBER.base)
    canvas.part(circle(64, 81, 13), GOLD, 3)


def code(canvas: Canvas) -> None:
    with canvas.posed(-20):
        ticket = box(10, 33, 118, 95, 9) - circle(8, 64, 11) - circle(120, 64, 11)
        canvas.part(ticket, CYAN, 6)
        canvas.fill(union(*(line((90, y), (90, y + 5), width=4) for y in range(38, 90, 12))), INK, 0.55)
        uprights = line((49, 47), (45, 81), width=7) | line((65, 47), (61, 81), width=7)
        canvas.fill(uprights | line((38, 57), (74, 57), width=7) | line((36, 71), (72, 71), width=7), INK)


def records(canvas: Canvas) -> None:
    for x in (30, 98):
        canvas.part(circle(x, 43, 16).edge(8), AMBER, 2)
    canvas.part(line((64, 70), (64, 100), width=15), AMBER, 3)
    canvas.part(ellipse(64, 30, 35, 50) & below(14), GOLD, 7)
    canvas.part(box(36, 97, 92, 117, 6), WOOD, 4)
    canvas.fill(star((64, 42), 15, 7).grown(1.5), AMBER.shade)


def mods(canvas: Canvas) -> None:
    with canvas.posed(-10):
        piece = box(17, 38, 92, 111, 9).melted(circle(54, 26, 15), 3).melted(circle(103, 75, 15), 3)
        canvas.part(piece - circle(24, 75, 12) - circle(54, 104, 12), VIOLET, 7)


def help(canvas: Canvas) -> None:
    canvas.part(circle(64, 60, 49).melted(polygon((30, 90), (20, 116), (60, 104)).grown(2), 4), BLUE, 7)
    hook = (*curve((47, 47), (50, 30), (67, 32)), *curve((67, 32), (92, 42), (70, 57)), (64, 63), (64, 68))
    canvas.part(line(*hook, width=12) | circle(64, 88, 7.5), CREAM, 2)


def settings(canvas: Canvas) -> None:
    tooth = polygon((54, 30), (57, 14), (71, 14), (74, 30)).grown(4)
    wheel = circle(64, 64, 40) | union(*(tooth.turned(60 * index) for index in range(6)))
    canvas.part(wheel - circle(64, 64, 18), STEEL, 7)


def quit(canvas: Canvas) -> None:
    canvas.part(circle(64, 64, 52), RED, 7)
    canvas.part(arc(27, 45, 315, 11) | line((64, 33), (64, 62), width=11), CREAM, 2)


def home(canvas: Canvas) -> None:
    canvas.part(polygon((28, 60), (64, 28), (100, 60), (100, 110), (28, 110)).grown(4), CREAM, 6)
    canvas.part(line((17, 63), (64, 21), (111, 63), width=19), RED, 5)
    canvas.part(box(51, 72, 77, 140, 11) - below(114), WOOD, 4)


def keys(canvas: Canvas) -> None:
    for x, y, turn in ((64, 40, 0), (36, 90, -90), (92, 90, 90)):
        canvas.part(box(x - 25, y - 24, x + 25, y + 24, 11), CREAM, 7)
        canvas.fill(polygon((x - 10, y + 4), (x, y - 10), (x + 10, y + 4)).grown(2).turned(turn, (x, y)), INK)


def folder(canvas: Canvas) -> None:
    canvas.part(box(12, 20, 60, 60, 9) | box(12, 31, 110, 106, 9), AMBER, 4)
    canvas.part(polygon((28, 56), (114, 56), (104, 102), (18, 102)).grown(5), GOLD, 6)


def history(canvas: Canvas) -> None:
    canvas.part(circle(64, 64, 52), BLUE, 6)
    canvas.part(circle(64, 64, 38), CREAM, 4)
    canvas.fill(line((64, 39), (64, 64), (82, 76), width=8), INK)


def review(canvas: Canvas) -> None:
    canvas.part(line((80, 80), (108, 108), width=19), WOOD, 4)
    canvas.part(circle(52, 52, 41), STEEL, 5)
    canvas.part(circle(52, 52, 28), GLASS, 6)
    canvas.fill(line(*curve((35, 52), (36, 37), (51, 35)), width=6))


def play(canvas: Canvas) -> None:
    canvas.part(PLAY, GREEN, 7)


def pause(canvas: Canvas) -> None:
    canvas.part(PAUSE, CYAN, 6)


def back(canvas: Canvas) -> None:
    arrow = polygon((18, 64), (58, 26), (58, 52), (108, 52), (108, 76), (58, 76), (58, 102))
    canvas.part(arrow.grown(5), STEEL, 6)


def retry(canvas: Canvas) -> None:
    head = polygon((60, 10), (90, 30), (60, 50)).grown(3)
    canvas.part(arc(38, 80, 360, 21) | head, CYAN, 5)


def restart(canvas: Canvas) -> None:
    retry(canvas)


def rewind(canvas: Canvas) -> None:
    for shift in (0, 48):
        canvas.part(ONWARD.moved(shift + 2, 0).turned(180), VIOLET, 6)


def new(canvas: Canvas) -> None:
    with canvas.posed(14):
        canvas.part(box(20, 20, 108, 108, 20), CREAM, 8)
        for x, y in ((43, 42), (85, 42), (43, 84), (85, 84)):
            canvas.fill(circle(x, y, 8.5), INK)
        canvas.fill(circle(64, 63, 9.5), RED.base)


def replay(canvas: Canvas) -> None:
    canvas.part(box(10, 20, 118, 108, 14), BLUE, 6)
    holes = (box(x, y, x + 12, y + 9, 2.5) for x in range(20, 100, 19) for y in (27, 92))
    canvas.fill(union(*holes), INK)
    canvas.part(PLAY.scaled(0.42), CREAM, 2)


def race(canvas: Canvas) -> None:
    with canvas.posed(8):
        flag = box(28, 16, 112, 79, 4)
        canvas.part(flag, CREAM, 5)
        squares = ((28 + 21 * x, 16 + 21 * y) for x in range(4) for y in range(3) if (x + y) % 2)
        canvas.fill(union(*(box(x, y, x + 21, y + 21) for x, y in squares)) & flag, SLATE.shade)
        canvas.part(line((26, 16), (26, 116), width=11), WOOD, 3)


def copy(canvas: Canvas) -> None:
    canvas.part(box(16, 12, 84, 94, 11), CYAN, 5)
    canvas.part(box(42, 34, 112, 116, 11), CREAM, 6, seam=4)
    canvas.fill(union(*(line((57, y), (97 - 14 * (y > 80), y), width=7) for y in (56, 74, 92))), SLATE.light)


def delete(canvas: Canvas) -> None:
    canvas.part(polygon((32, 44), (96, 44), (88, 110), (40, 110)).grown(6), RED, 6)
    canvas.fill(union(*(line((x, 58), (64 + (x - 64) * 0.8, 100), width=6) for x in (46, 64, 82))), RED.shade)
    canvas.part(box(18, 24, 110, 41, 7) | box(48, 12, 80, 30, 7), STEEL, 4)


def won(canvas: Canvas) -> None:
    canvas.part(circle(64, 64, 52), GREEN, 7)
    canvas.part(line((39, 66), (57, 84), (89, 45), width=16), CREAM, 2, seam=3.5)


def lost(canvas: Canvas) -> None:
    canvas.part(circle(64, 64, 52), SLATE, 7)
    canvas.part(line((44, 44), (84, 84), width=14) | line((84, 44), (44, 84), width=14), CREAM, 2)


def off(canvas: Canvas) -> None:
    canvas.part(circle(64, 64, 44).edge(12), SHARK, 3)


def warning(canvas: Canvas) -> None:
    canvas.part(polygon((64, 24), (108, 102), (20, 102)).grown(10), GOLD, 7)
    canvas.fill(line((64, 44), (64, 74), width=13, end_width=10) | circle(64, 93, 7), INK)
