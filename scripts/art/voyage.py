"""The Voyage's chart, and the editor's tools."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.icons import icons
from art.items import CONTOUR
from art.palette import AMBER, BLUE, CREAM, CYAN, GOLD, GREEN, INK, RED, SLATE, STEEL, WOOD
from art.shapes import Shape, below, box, circle, curve, ellipse, line, polar, polygon, star, union, waves
from art.symbols import flat

FIVE_POINTS = star((64, 68), 52, 26).grown(5)
UP = polygon((64, 12), (88, 40), (73, 40), (73, 60), (55, 60), (55, 40), (40, 40)).grown(2)
TURN_BACK = line(*curve((44, 50), (112, 40), (100, 86)), (84, 104), (52, 104), width=17) | polygon(
    (14, 52), (52, 22), (54, 78)
).grown(3)


def sprites() -> Iterator[tuple[str, Canvas]]:
    for name, paint in (("star_won", GOLD), ("star_missed", SLATE)):
        canvas = Canvas(contour=CONTOUR)
        canvas.part(FIVE_POINTS, paint, 7 if paint == GOLD else 3)
        yield name, canvas
    yield "chart_rose", _rose()
    yield "chart_swell", flat(waves(64, 8, 52).edge(6) & box(8, 0, 120, 128))
    yield from icons(
        (voyage, editor, go_round, undo, redo, erase, tool_raise, tool_lower, tool_smooth, tool_terrace)
    )


def _rose() -> Canvas:
    """White, to be tinted."""
    canvas, middle = Canvas(256, 256), (128, 128)
    canvas.fill(circle(*middle, 84).edge(2.5) | circle(*middle, 74).edge(1.5))
    for bearing in range(0, 360, 45):
        tip = polar(middle, 76 if bearing % 90 else 122, bearing)
        left, right = (polar(middle, 24, bearing + turn) for turn in (-45, 45))
        canvas.fill(polygon(middle, left, tip))
        canvas.fill(polygon(middle, right, tip).edge(2))
    return canvas


def voyage(canvas: Canvas) -> None:
    sheet = polygon((12, 26), (46, 16), (82, 28), (116, 18), (116, 102), (82, 112), (46, 100), (12, 110))
    canvas.part(sheet, CREAM, 5)
    canvas.decal(ellipse(38, 82, 17, 11) | ellipse(90, 46, 17, 13), sheet, GREEN, 3)
    canvas.fill(union(*(circle(x, y, 3.6) for x, y in curve((38, 78), (50, 40), (90, 46))[::2])), RED.base)


def editor(canvas: Canvas) -> None:
    canvas.part(ellipse(56, 116, 48, 46) - below(114), GREEN, 6)
    with canvas.posed(40, shift=(14, -10)):
        canvas.part(polygon((52, 84), (76, 84), (64, 112)), WOOD, 3)
        canvas.part(box(52, 22, 76, 86, 2), GOLD, 5)
        canvas.part(box(52, 8, 76, 26, 5), RED, 3)
        canvas.fill(polygon((59, 101), (69, 101), (64, 113)), INK)


def go_round(canvas: Canvas) -> None:
    canvas.part(ellipse(64, 98, 27, 18), GREEN, 5)
    way = line(*curve((16, 96), (14, 26), (64, 26)), *curve((64, 26), (104, 28), (106, 72)), width=13)
    canvas.part(way | polygon((88, 72), (122, 68), (108, 100)).grown(1), CYAN, 3)


def undo(canvas: Canvas) -> None:
    canvas.part(TURN_BACK, CYAN, 4)


def redo(canvas: Canvas) -> None:
    canvas.part(Shape(lambda x, y: TURN_BACK.distance(128 - x, y)), CYAN, 4)


def erase(canvas: Canvas) -> None:
    with canvas.posed(-38):
        rubber = box(14, 42, 114, 88, 10)
        canvas.part(rubber, RED, 6)
        canvas.decal(box(0, 0, 52, 128), rubber, CREAM, 6)


def tool_raise(canvas: Canvas) -> None:
    canvas.part(ellipse(64, 120, 54, 52) - below(116), GREEN, 6)
    canvas.part(UP, GOLD, 4)


def tool_lower(canvas: Canvas) -> None:
    canvas.part(box(22, 88, 106, 114), BLUE, 3)
    canvas.part(box(10, 68, 118, 116, 8) - ellipse(64, 62, 40, 42), GREEN, 5)
    canvas.part(UP.turned(180, (64, 40)), GOLD, 4)


def tool_smooth(canvas: Canvas) -> None:
    canvas.part(waves(84, 9, 120, 30) & box(10, 0, 118, 116, 8), GREEN, 6)
    canvas.part(line((50, 48), (50, 24), (88, 22), width=11), WOOD, 3)
    canvas.part(box(20, 46, 108, 62, 6), STEEL, 3)


def tool_terrace(canvas: Canvas) -> None:
    for left, top in ((72, 20), (42, 52), (10, 84)):
        step = box(left, top, 118, top + 32, 4)
        canvas.part(step, AMBER, 4)
        canvas.decal(box(0, 0, 128, top + 12), step, GREEN, 4)
