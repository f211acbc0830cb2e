"""The ten flat shapes that tell Flood It's colours apart."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.shapes import Shape, box, circle, curve, polygon, star

STAR = star((64, 68), 51, 24).grown(5)
BOLT = polygon((58, 13), (92, 13), (76, 49), (101, 49), (46, 117), (56, 73), (31, 73)).grown(3)
HEART = (
    circle(41, 46, 28)
    | circle(87, 46, 28)
    | polygon(*curve((20, 59), (32, 82), (64, 107)), *curve((64, 107), (96, 82), (108, 59)), (64, 46)).grown(
        3.5
    )
)
SYMBOLS: tuple[Shape, ...] = (
    circle(64, 64, 45),
    polygon((64, 19), (111, 101), (17, 101)).grown(5),
    box(23, 23, 105, 105, 6),
    polygon((64, 12), (106, 64), (64, 116), (22, 64)).grown(4),
    STAR,
    box(14, 48, 114, 80, 5) | box(48, 14, 80, 114, 5),
    circle(66, 64, 50) - circle(91, 51, 39),
    circle(64, 64, 39).edge(22),
    HEART,
    BOLT,
)


def flat(shape: Shape) -> Canvas:
    canvas = Canvas()
    canvas.fill(shape)
    return canvas


def sprites() -> Iterator[tuple[str, Canvas]]:
    for number, shape in enumerate(SYMBOLS):
        yield f"symbol{number}", flat(shape)
