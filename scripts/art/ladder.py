"""The Ladder: its salmon, its pearls and its card on the title."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.icons_of_options import PINK
from art.palette import BLUE, GOLD, GREEN, INK, ORANGE, Paint
from art.pictures_scene import SHALLOWS, Scene
from art.shapes import box, circle, curve, ellipse, line, polygon, union
from art.signs import WATER
from art.symbols import SYMBOLS

SALMON = Paint("#ffc7b0", "#ff7f66", "#d4485a")
BACK = Paint("#8fd6c8", "#3f9c9c", "#276a7c")
BELLY = Paint("#ffffff", "#fff0e2", "#ecc4b8")
NACRE = Paint("#ffffff", "#fbf3fb", "#c9b8e4")
PITCH = 94
TILES = ((ORANGE, 0), (GREEN, 2), (GOLD, 3), (PINK, 4))


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "salmon", _salmon(256)
    yield "pearl", _pearl()
    yield "picture_ladder", _picture()


def _salmon(side: int, leap: float = 0) -> Canvas:
    """She faces right."""
    canvas = Canvas(side, side, contour=3.4)
    with canvas.posed(pivot=(0, 0), scale=side / 128), canvas.posed(leap):
        canvas.part(polygon((36, 64), (9, 42), (16, 64), (9, 86)).grown(2.5), BACK, 6, 1.4)
        canvas.part(polygon((54, 48), (56, 30), (82, 44)).grown(2), BACK, 5, 1.4)
        canvas.part(polygon((48, 76), (44, 90), (62, 82)).grown(2), BACK, 5, 1.4)
        body = ellipse(78, 64, 43, 22).melted(line((30, 64), (60, 64), width=11, end_width=30), 10)
        canvas.part(body, SALMON, 10, 1.4)
        canvas.decal(ellipse(74, 34, 58, 20), body, BACK, 10)
        canvas.decal(ellipse(84, 92, 52, 19), body, BELLY, 10)
        canvas.fill(
            union(*(circle(x, y, 1.5) for x, y in ((52, 60), (61, 57), (68, 62), (76, 58)))), INK, 0.5
        )
        canvas.fill(line(*curve((93, 54), (86, 64), (93, 75)), width=1.8), INK, 0.55)
        canvas.part(polygon((83, 70), (68, 74), (73, 81)).grown(1.5), SALMON, 4, 1.2)
        canvas.fill(circle(104, 59, 5.4))
        canvas.fill(circle(105, 59, 3.4), INK)
        canvas.fill(line(*curve((107, 69), (112, 72), (118, 68)), width=1.8), INK)
    return canvas


def _pearl() -> Canvas:
    canvas = Canvas(contour=7)
    canvas.part(circle(64, 64, 54), NACRE, 13)
    canvas.fill(ellipse(40, 34, 13, 8).turned(-38, (40, 34)), blur=3)
    return canvas


def _picture() -> Scene:
    """Steps of tiles, with the water running down them."""
    scene = Scene("#2a8fb8", "#143a70")
    heights = (1, 1, 2, 2, 3)
    for column, height in enumerate(heights):
        for row in range(height):
            x, y = 21 + column * PITCH, 397 - row * PITCH
            paint, symbol = TILES[(column + 2 * row) % len(TILES)]
            scene.part(box(x + 4, y + 4, x + PITCH - 4, y + PITCH - 4, 20), paint, 8)
            scene.fill(SYMBOLS[symbol].scaled(0.38).moved(x + PITCH / 2 - 64, y + PITCH / 2 - 67), INK, 0.5)
    course = ((540, 186), (400, 186), (372, 212), (372, 280), (212, 280), (184, 306), (184, 374), (-30, 374))
    stream = line(*course, width=44)
    scene.fill(stream.grown(6))
    scene.gradient(stream, (160, WATER.light), (420, BLUE.base))
    scene.fill(stream.edge(8) & stream, SHALLOWS, 0.8, blur=6)
    scene.fill(
        union(*(circle(x, y, r) for x, y, r in ((70, 330, 11), (98, 306, 8), (52, 296, 7), (84, 274, 6))))
    )
    scene.stand(_salmon(512, leap=-32), (200, 152), 330, feet=0.5)
    return scene
