"""Icons for the Daily's calendar."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.icons import icons
from art.palette import CREAM, GOLD, RED, SHARK, SILVER, Paint
from art.shapes import circle, curve, line, polygon

EMBER = Paint("#ffb347", "#ff6a24", "#d23518")


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield from icons((streak, streak_unlit, lifebelt))


def streak(canvas: Canvas) -> None:
    _flame(canvas, EMBER, GOLD)


def streak_unlit(canvas: Canvas) -> None:
    _flame(canvas, SHARK, SILVER)


def _flame(canvas: Canvas, outside: Paint, inside: Paint) -> None:
    tongues = polygon(
        *curve((27, 80), (22, 58), (36, 38)),
        *curve((38, 44), (41, 52), (47, 54)),
        *curve((48, 48), (46, 22), (72, 10)),
        *curve((72, 14), (70, 32), (86, 48)),
        *curve((89, 51), (104, 66), (101, 82)),
    )
    canvas.part(tongues | circle(64, 81, 37), outside, 8)
    heart = circle(64, 93, 18) | polygon(
        *curve((47, 88), (52, 72), (67, 60)), *curve((68, 66), (72, 76), (81, 88))
    )
    canvas.decal(heart, heart, inside, 5)


def lifebelt(canvas: Canvas) -> None:
    ring = circle(64, 64, 39).edge(28)
    canvas.part(ring, CREAM, 5)
    canvas.decal(line((20, 20), (108, 108), width=30) | line((108, 20), (20, 108), width=30), ring, RED, 5)
