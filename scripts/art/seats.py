"""Icons for sitting down."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.icons import icons
from art.palette import BLUE, CYAN, GOLD, GREEN, INK, ORANGE, RED, SLATE, STEEL, VIOLET
from art.shapes import box, circle, curve, line, polygon


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield from icons((controller, computer, switch))


def controller(canvas: Canvas) -> None:
    grips = line((34, 54), (24, 88), width=34) | line((94, 54), (104, 88), width=34)
    canvas.part(box(24, 32, 104, 82, 22).melted(grips, 8), STEEL, 6)
    canvas.fill(box(26, 53, 54, 63, 3) | box(35, 44, 45, 72, 3), INK)
    for x, y, paint in ((88, 47, GOLD), (99, 58, RED), (88, 69, GREEN), (77, 58, BLUE)):
        canvas.part(circle(x, y, 5), paint, 2, seam=1.5)


def computer(canvas: Canvas) -> None:
    canvas.part(line((64, 18), (64, 38), width=6), SLATE, 2)
    canvas.part(circle(64, 17, 8), RED, 3)
    canvas.part(box(9, 60, 119, 88, 9), SLATE, 3)
    canvas.part(box(19, 34, 109, 114, 24), STEEL, 6)
    canvas.fill(box(30, 49, 98, 99, 16), INK)
    smile = line(*curve((52, 84), (64, 95), (76, 84)), width=5)
    canvas.fill(box(43, 60, 55, 77, 6) | box(73, 60, 85, 77, 6) | smile, CYAN.base)


def switch(canvas: Canvas) -> None:
    arrow = box(18, 29, 84, 49, 6) | polygon((80, 17), (110, 39), (80, 61)).grown(3)
    canvas.part(arrow, VIOLET, 5)
    canvas.part(arrow.turned(180, (64, 64)), ORANGE, 5)
