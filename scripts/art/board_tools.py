"""The board editor's tools."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.icons import icons
from art.palette import BLUE, CREAM, GREEN, ORANGE, STEEL, WOOD
from art.shapes import box, circle, ellipse, line, polygon


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield from icons((tool_paint, tool_fill, tool_gap))


def tool_paint(canvas: Canvas) -> None:
    with canvas.posed(42):
        canvas.part(line((64, 4), (64, 58), width=15, end_width=22), WOOD, 4)
        canvas.part(circle(64, 92, 21).melted(polygon((48, 102), (80, 102), (68, 130)), 5), ORANGE, 6)
        canvas.part(box(49, 56, 79, 78, 4), STEEL, 4)


def tool_fill(canvas: Canvas) -> None:
    with canvas.posed(38, shift=(-10, -2)):
        canvas.part(polygon((30, 40), (98, 40), (90, 104), (38, 104)).grown(4), STEEL, 6)
        canvas.part(ellipse(64, 39, 36, 12), BLUE, 4)
    canvas.part(circle(108, 100, 14).melted(polygon((96, 94), (120, 94), (106, 62)), 3), BLUE, 4)


def tool_gap(canvas: Canvas) -> None:
    """Three tiles, and the dashed outline of a fourth that is missing."""
    for left, top, paint in ((12, 12, ORANGE), (12, 66, BLUE), (66, 66, GREEN)):
        canvas.part(box(left, top, left + 50, top + 50, 10), paint, 5)
    between_dashes = box(84, 0, 98, 70) | box(60, 30, 128, 44)
    canvas.part(box(67, 13, 115, 61, 9) - box(76, 22, 106, 52, 2) - between_dashes, CREAM, 2)
