"""Icons for settings, for a new game's options, and for their choices: `icon_OPTION_CHOICE`."""

import itertools
import math
from collections.abc import Iterator

from art import heads, wildlife
from art.canvas import Canvas
from art.icons import arc, icons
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
    ORANGE,
    RED,
    SLATE,
    STEEL,
    VIOLET,
    Paint,
)
from art.shapes import Shape, below, box, circle, ellipse, line, polar, polygon, star, union, waves
from art.signs import SAND, STONE, WATER
from art.symbols import BOLT

PINK = Paint("#ffe0ee", "#ff93c0", "#d95596")
TILES = (ORANGE, BLUE, GREEN, GOLD, PINK)
CLOUD = box(12, 48, 116, 84, 18) | circle(50, 46, 27) | circle(82, 50, 21)
BOARDS = {
    "quick": (2, 2, 38),
    "classic": (3, 3, 31),
    "wide": (5, 3, 22),
    "large": (5, 5, 21),
    "huge": (7, 7, 16),
}
"""Tiles across and down, and the side of each."""


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield from icons((effects_volume, music_volume, sea_volume, fullscreen, vsync, interface_scale, palette))
    yield from icons((flat_map, quality, reduced_motion, game_speed, size, width, height, earthquakes))
    yield from icons((difficulty_zen, difficulty_relaxed, difficulty_normal, difficulty_hard))
    yield from icons((players_one, players_two, grid_square, grid_hex, colours, mod_diagonals, mod_atoll))
    yield from icons((mod_night, mod_rain))
    yield from icons((mod_bombs,))
    yield "icon_mod_sharks", wildlife.shark()
    yield "icon_mod_volcano", wildlife.volcano()
    for name, measures in BOARDS.items():
        yield f"icon_preset_{name}", board(*measures)


def effects_volume(canvas: Canvas) -> None:
    horn = polygon((16, 50), (36, 50), (62, 24), (62, 104), (36, 78), (16, 78))
    canvas.part(horn.grown(5), STEEL, 6)
    for radius in (25, 48):
        canvas.part(arc(radius, 50, 130, 10).moved(0, -2), CYAN, 2)


def music_volume(canvas: Canvas) -> None:
    stems = line((48, 96), (48, 30), width=10) | line((104, 86), (104, 20), width=10)
    beam = polygon((48, 28), (104, 16), (104, 34), (48, 46)).grown(4)
    canvas.part(stems | beam | ellipse(34, 98, 19, 16) | ellipse(90, 88, 19, 16), PINK, 5)


def sea_volume(canvas: Canvas) -> None:
    for level, paint in ((34, GLASS), (62, WATER), (90, BLUE)):
        canvas.part(line(*((x, level + 8 * math.sin(x / 8)) for x in range(20, 110, 4)), width=19), paint, 4)


def fullscreen(canvas: Canvas) -> None:
    for turn in range(0, 360, 90):
        canvas.part(line((20, 48), (20, 20), (48, 20), width=15).turned(turn), CYAN, 3)
    canvas.part(box(44, 44, 84, 84, 8), CREAM, 4)


def vsync(canvas: Canvas) -> None:
    canvas.part(box(54, 88, 74, 108) | box(36, 104, 92, 116, 6), STEEL, 3)
    canvas.part(box(10, 14, 118, 92, 12), STEEL, 5)
    canvas.part(box(21, 25, 107, 80, 4), BLUE, 4)
    canvas.fill(line((29, 54), (45, 54), (55, 35), (70, 70), (80, 54), (99, 54), width=6))


def interface_scale(canvas: Canvas) -> None:
    for left, right, top, stroke in ((16, 50, 62, 12), (54, 110, 20, 17)):
        legs = line((left, 106), ((left + right) / 2, top), (right, 106), width=stroke)
        bar = line((left + 9, top * 0.28 + 76), (right - 9, top * 0.28 + 76), width=stroke * 0.8)
        canvas.part(legs | bar, CREAM if top < 40 else CYAN, 3)


def palette(canvas: Canvas) -> None:
    canvas.part(ellipse(64, 64, 54, 48) - circle(104, 100, 21) - circle(64, 88, 10), SAND, 6)
    for x, y, paint in ((33, 72, RED), (41, 42, GOLD), (70, 34, GREEN), (95, 53, BLUE)):
        canvas.part(circle(x, y, 11), paint, 3)


def flat_map(canvas: Canvas) -> None:
    sheet = polygon(
        (14, 28), (47, 18), (81, 30), (114, 20), (114, 100), (81, 110), (47, 98), (14, 108)
    ).grown(3)
    canvas.part(sheet, WATER, 4)
    land = ellipse(54, 60, 27, 20).melted(ellipse(82, 72, 19, 17), 8)
    canvas.fill(land.grown(5), SAND.base)
    canvas.fill(land, GREEN.base)
    canvas.fill(box(47, 0, 81, 128) & sheet, INK, 0.2)


def quality(canvas: Canvas) -> None:
    for centre, reach, paint in (((52, 72), 42, GOLD), ((97, 31), 20, CYAN)):
        canvas.part(star(centre, reach, reach * 0.36, 4).grown(3), paint, reach / 8)


def reduced_motion(canvas: Canvas) -> None:
    for tip in ((98, 36), (114, 40)):
        canvas.part(line((104, 66), tip, width=5) | circle(*tip, 5), GREEN, 2)
    canvas.part(
        line((14, 104), (88, 100), width=10, end_width=20).melted(box(92, 56, 117, 104, 12), 10), GREEN, 4
    )
    canvas.part(circle(52, 62, 36), ORANGE, 7)
    spiral = (polar((52, 62), 3 + turn / 22, turn) for turn in range(0, 560, 20))
    canvas.fill(line(*spiral, width=5), INK, 0.7)


def game_speed(canvas: Canvas) -> None:
    canvas.part(box(50, 8, 78, 20, 5) | box(58, 14, 70, 32), STEEL, 3)
    canvas.part(circle(64, 72, 46), RED, 6)
    canvas.part(circle(64, 72, 33), CREAM, 4)
    canvas.fill(line((64, 72), (80, 53), width=9, end_width=5) | circle(64, 72, 7), INK)


def _span() -> Shape:
    head = polygon((13, 64), (38, 40), (38, 88))
    return (head | head.turned(180) | box(30, 58, 98, 70)).grown(4)


def size(canvas: Canvas) -> None:
    canvas.part(_span().scaled(1.1).turned(-45), GREEN, 5)


def width(canvas: Canvas) -> None:
    canvas.part(_span(), CYAN, 5)


def height(canvas: Canvas) -> None:
    canvas.part(_span().turned(90), CYAN, 5)


def colours(canvas: Canvas) -> None:
    for x, y, paint in ((64, 40, ORANGE), (38, 86, BLUE), (90, 86, GREEN)):
        canvas.part(circle(x, y, 28), paint, 6)


def earthquakes(canvas: Canvas) -> None:
    split = ((66, 0), (56, 48), (74, 66), (56, 88), (66, 128))
    for side, turn, shift in ((-40, -9, (-6, 4)), (168, 9, (6, -4))):
        with canvas.posed(turn, (64, 110), shift):
            half = box(22, 34, 106, 108, 9) & polygon(*split, (side, 128), (side, 0))
            canvas.part(half, STONE, 6)
            canvas.decal(box(0, 0, 128, 128) - waves(56, 3, 20), half, GREEN, 5)


def difficulty_zen(canvas: Canvas) -> None:
    petal = circle(38, 60, 46) & circle(90, 60, 46)
    for turn in (-62, 62, -32, 32, 0):
        canvas.part(petal.scaled(1 - abs(turn) / 240, (64, 98)).turned(turn, (64, 98)), PINK, 5)


def difficulty_relaxed(canvas: Canvas) -> None:
    canvas.part(star((64, 64), 52, 36, 10).grown(3), AMBER, 3)
    canvas.part(circle(64, 64, 31), GOLD, 6)


def difficulty_normal(canvas: Canvas) -> None:
    for x in (38, 66, 94):
        canvas.part(line((x, 96), (x - 6, 114), width=8, end_width=12), WATER, 2)
    canvas.part(CLOUD.moved(0, -4), CREAM, 7)


def difficulty_hard(canvas: Canvas) -> None:
    canvas.part(CLOUD.moved(0, -8), VIOLET, 7)
    canvas.part(BOLT.scaled(0.66).moved(0, 20), GOLD, 4, seam=4)


def players_one(canvas: Canvas) -> None:
    with canvas.posed(shift=(0, 30), scale=1.45):
        heads.helmeted(canvas)
        heads.face(canvas, cheering=False)


def players_two(canvas: Canvas) -> None:
    for head, shift in ((heads.capped, (24, 6)), (heads.helmeted, (-22, 42))):
        with canvas.posed(shift=shift):
            head(canvas)
            heads.face(canvas, cheering=False)


def grid_square(canvas: Canvas) -> None:
    for x, y in itertools.product((14, 67), repeat=2):
        canvas.part(box(x, y, x + 47, y + 47, 8), SAND if (x, y) == (67, 14) else GREEN, 5)


def grid_hex(canvas: Canvas) -> None:
    for centre, paint in (((64, 40), SAND), ((37, 86), GREEN), ((91, 86), GREEN)):
        canvas.part(polygon(*(polar(centre, 24, turn) for turn in range(0, 360, 60))).grown(3), paint, 5)


def mod_bombs(canvas: Canvas) -> None:
    canvas.part(line((78, 44), (92, 26), (106, 24), width=7), STEEL, 2)
    canvas.part(circle(56, 76, 42) | line((62, 64), (78, 44), width=26), SLATE, 8)
    canvas.part(star((107, 22), 15, 7).grown(1), GOLD, 2)


def mod_diagonals(canvas: Canvas) -> None:
    head = polygon((64, 2), (82, 26), (46, 26)) | box(60, 20, 68, 64)
    canvas.part(union(*(head.grown(3).turned(turn) for turn in range(45, 360, 90))), CYAN, 4)


def mod_atoll(canvas: Canvas) -> None:
    canvas.part(ellipse(64, 66, 55, 46), SAND, 4)
    canvas.part(ellipse(64, 64, 40, 31).edge(13), GREEN, 3, seam=0)
    canvas.fill(ellipse(64, 64, 32, 23), WATER.base)
    canvas.part(polygon((50, 70), (64, 46), (78, 70)).grown(3) - below(74), GREEN, 3)


def mod_night(canvas: Canvas) -> None:
    canvas.part(circle(58, 66, 46) - circle(82, 50, 38), GOLD, 4)
    canvas.part(star((92, 46), 21, 8, 4), CREAM, 2)


def mod_rain(canvas: Canvas) -> None:
    for x in (42, 68, 94):
        canvas.part(line((x, 88), (x - 9, 112), width=10), BLUE, 2)
    cloud = union(circle(56, 40, 27), circle(86, 48, 20), box(14, 42, 114, 76, 17))
    canvas.part(cloud, STEEL, 4)


def board(across: int, down: int, side: float) -> Canvas:
    canvas = Canvas(contour=CONTOUR)
    left, top = 64 - across * side / 2, 64 - down * side / 2
    canvas.part(box(left, top, 128 - left, 128 - top, 5), SLATE, 2)
    for x, y in itertools.product(range(across), range(down)):
        tile = box(0, 0, side, side, side / 4).grown(-1).moved(left + x * side, top + y * side)
        canvas.part(tile, TILES[(x * x + 3 * y + x * y) % len(TILES)], side / 8, seam=1)
    return canvas
