"""The Expedition: an icon for each boon, and its picture on the title."""

from collections.abc import Iterator

from art import survival
from art.canvas import Canvas
from art.icons import icons
from art.icons_of_options import PINK
from art.items import gear, hammer, wrench
from art.palette import (
    AMBER,
    BLUE,
    CREAM,
    CYAN,
    GLASS,
    GOLD,
    INK,
    LEATHER,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    WOOD,
)
from art.pictures import DRY_GRASS, RED_ROCK
from art.pictures_scene import MEADOW, Scene, blob, palm, pine, whole_helicopter
from art.shapes import below, box, circle, curve, ellipse, line, polar, polygon, star, union, waves
from art.signs import SAND, WATER
from art.symbols import BOLT


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield from icons((boon_boots, boon_rope, boon_wetsuit, boon_lungs, boon_toolbelt, boon_carpenter))
    yield from icons((boon_dinghy, boon_moon, boon_head_start, boon_beachcomber, boon_spare_part))
    yield from icons((boon_zip_line, boon_sandbags))
    yield "picture_expedition", expedition()


def boon_boots(canvas: Canvas) -> None:
    boot = box(44, 22, 82, 100, 8).melted(box(44, 70, 116, 104, 18), 12)
    canvas.part(boot, ORANGE, 6)
    canvas.part(box(41, 97, 118, 110, 6), SLATE, 3)
    canvas.part(box(40, 15, 86, 31, 7), CREAM, 3)
    canvas.fill(union(*(line((70, y), (81, y), width=4) for y in (46, 57, 68))), CREAM.base)
    for tip in ((22, 78), (13, 59), (12, 36)):
        canvas.part(line(tip, (54, 70), width=15, end_width=10), CREAM, 3)


def boon_rope(canvas: Canvas) -> None:
    rope = [*curve((46, 86), (8, 96), (22, 110)), *curve((22, 110), (36, 120), (62, 108))]
    canvas.part(line(*rope, *curve((62, 108), (86, 96), (110, 110)), width=10), WOOD, 3)
    with canvas.posed(32, shift=(4, -6)):
        prongs = (
            line(*curve((64, 26), (64 + side * 38, 8), (64 + side * 36, 56)), width=14, end_width=5)
            for side in (-1, 1)
        )
        canvas.part(union(*prongs, line((64, 18), (64, 84), width=13)), STEEL, 4)
        canvas.part(circle(64, 92, 10).edge(8), RED, 3)


def boon_wetsuit(canvas: Canvas) -> None:
    arms = line((17, 66), (38, 28), (90, 28), (111, 66), width=19)
    legs = line((52, 70), (47, 110), width=21) | line((76, 70), (81, 110), width=21)
    suit = (arms | legs | box(41, 19, 87, 80, 8)) - circle(64, 14, 12)
    canvas.part(suit, CYAN, 6)
    canvas.decal(box(53, 0, 75, 78, 6), suit, BLUE, 6)
    canvas.fill(line((64, 31), (64, 64), width=4), GOLD.base)


def boon_lungs(canvas: Canvas) -> None:
    for side in (-1, 1):
        lobe = ellipse(64 + side * 29, 76, 22, 38).turned(-side * 12, (64 + side * 29, 76))
        canvas.part(lobe, PINK, 7)
    canvas.part(line((64, 16), (64, 54), width=13) | line((43, 72), (64, 52), (85, 72), width=10), CREAM, 3)
    for x, y, radius in ((101, 21, 10), (24, 24, 7)):
        canvas.part(circle(x, y, radius), GLASS, 3)


def boon_toolbelt(canvas: Canvas) -> None:
    with canvas.posed(-50, shift=(-24, -18), scale=0.68):
        hammer(canvas)
    with canvas.posed(-32, shift=(26, -16), scale=0.66):
        wrench(canvas)
    canvas.part(box(8, 62, 120, 86, 6), LEATHER, 4)
    for left in (15, 83):
        canvas.part(box(left, 70, left + 30, 112, 9), WOOD, 4)
    canvas.part(box(53, 62, 75, 86, 4).edge(7), GOLD, 2)


def boon_carpenter(canvas: Canvas) -> None:
    with canvas.posed(shift=(-6, 4), scale=0.9):
        survival.kit(canvas)
    _plus(canvas, 99, 96)


def boon_dinghy(canvas: Canvas) -> None:
    canvas.part(polygon(*curve((68, 12), (104, 36), (106, 68)), (68, 68)).grown(1), CREAM, 4)
    canvas.part(polygon((56, 26), (56, 68), (24, 68)).grown(1), GOLD, 4)
    canvas.part(line((62, 11), (62, 80), width=6), WOOD, 2)
    canvas.part(polygon((16, 82), (112, 82), (96, 104), (32, 104)).grown(4), RED, 5)
    canvas.part(waves(103, 3, 32) & box(10, 90, 118, 118, 9), WATER, 3)


def boon_moon(canvas: Canvas) -> None:
    canvas.part(circle(58, 54, 43) - circle(82, 40, 35), GOLD, 7)
    canvas.part(star((96, 38), 15, 6, 4).grown(1), CREAM, 2)
    canvas.part(waves(96, 3.5, 36) & box(10, 80, 118, 118, 11), WATER, 4)


def boon_head_start(canvas: Canvas) -> None:
    centre = (64, 72)
    canvas.part(box(50, 9, 78, 21, 5) | box(58, 16, 70, 32) | line((94, 40), (102, 31), width=13), RED, 3)
    canvas.part(circle(*centre, 45), STEEL, 5)
    canvas.part(circle(*centre, 35), CREAM, 3)
    canvas.fill(
        polygon(centre, (64, 20), polar(centre, 70, 50), polar(centre, 60, 100)) & circle(*centre, 32),
        CYAN.base,
    )
    canvas.fill(line(centre, polar(centre, 27, 100), width=7, end_width=4) | circle(*centre, 6.5), INK)


def boon_beachcomber(canvas: Canvas) -> None:
    with canvas.posed(14, shift=(4, -14), scale=0.76):
        gear(canvas)
    canvas.part(ellipse(64, 112, 56, 34) - below(113), SAND, 5)
    canvas.part(star((36, 95), 17, 7.5).grown(2.5), RED, 3)


def boon_spare_part(canvas: Canvas) -> None:
    crate = box(14, 58, 114, 114, 6)
    with canvas.posed(shift=(0, -17), scale=0.72):
        gear(canvas)
    canvas.part(crate, WOOD, 6)
    canvas.fill(union(*(line((18, y), (110, y), width=2.5) for y in (77, 96))), WOOD.shade)
    canvas.part(line((46, 87), (59, 99), (83, 73), width=12), survival.TEAL, 3)


def boon_zip_line(canvas: Canvas) -> None:
    canvas.part(line((22, 20), (22, 112), width=15), WOOD, 4)
    canvas.part(line((20, 22), (116, 56), width=6), CREAM, 2)
    canvas.part(line((74, 44), (74, 86), width=8), STEEL, 2)
    canvas.part(line((52, 92), (96, 92), width=15), RED, 4)
    canvas.part(circle(74, 41, 18), GOLD, 5)
    canvas.fill(circle(74, 41, 5.5), AMBER.shade)


def boon_sandbags(canvas: Canvas) -> None:
    for x, y in ((37, 97), (91, 97), (50, 67), (94, 68), (66, 37)):
        half = 20 if x == 94 else 27
        bag = box(x - half, y - 15, x + half, y + 15, 13)
        canvas.part(bag | polygon((x - half + 4, y), (x - half - 5, y - 8), (x - half - 5, y + 8)), SAND, 6)
        canvas.fill(line((x - half + 4, y - 6), (x - half + 4, y + 6), width=3), LEATHER.base)
        canvas.fill(line(*curve((x - 8, y + 2), (x + 2, y + 7), (x + 12, y + 2)), width=2.5), SAND.shade)


def _plus(canvas: Canvas, x: float, y: float) -> None:
    cross = line((x - 14, y), (x + 14, y), width=13) | line((x, y - 14), (x, y + 14), width=13)
    canvas.part(cross, GOLD, 3, seam=3.5)


def expedition() -> Scene:
    """A chain of islands, from a calm sea into a storm."""
    scene = Scene("#2a2466", "#1b86c8")
    scene.ripples()
    scene.shore(blob((112, 424, 92, 58)) | blob((388, 330, 96, 60)) | blob((318, 132, 84, 48)))
    scene.terrace(blob((396, 300, 56, 30), rough=2), 26, MEADOW)
    scene.terrace(blob((322, 84, 56, 26), rough=2), 50, DRY_GRASS, RED_ROCK)
    scene.trail(
        *curve((200, 446), (320, 480), (366, 404))[1::2], *curve((440, 250), (486, 190), (414, 156))[1::2]
    )
    scene.part(BOLT.scaled(0.8).moved(388, 36), GOLD, 4)
    cloud = box(396, 40, 502, 74, 17) | circle(432, 42, 23) | circle(466, 42, 17)
    scene.part(cloud, SLATE, 8)
    scene.plant(palm, (76, 430), (144, 440), width=112)
    scene.plant(pine, (402, 306), width=100)
    scene.plant(pine, (322, 92), width=70)
    scene.stand(whole_helicopter(), (150, 296), 280, feet=0.76)
    return scene
