"""What lies between the trees: bushes, flowers, stones and shells. None may look like a thing to pick up."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import Paint
from art.plants import BARK, CACTUS, DARK_LEAVES, FROND, LEAVES, Growth, blade, cloud, grow
from art.shapes import box, circle, curve, ellipse, line, polar, polygon, star, union

GRASS = Growth(Paint("#a9e063", "#4fa843", "#2f8442"), "#2a7040")
DUNE_GRASS = Growth(Paint("#f1f0a8", "#b4c468", "#7c9c50"), "#5c7a42")
SCRUB = Growth(Paint("#eadb9c", "#b5a05e", "#85733f"), "#62512f")
STONE = Growth(Paint("#e9ebe6", "#aab0ae", "#767f88"), "#4d5662")
RED_STONE = Growth(Paint("#f5bd8c", "#cc7d52", "#96503d"), "#66372e")
BLEACHED = Growth(Paint("#f6ecd9", "#c9b79c", "#94806c"), "#6a5a4c")
SHELL = Growth(Paint("#ffffff", "#ffdcd0", "#e5a79c"), "#b07a70")
THATCH = Growth(Paint("#b39a84", "#7d6556", "#54433f"), "#382c2c")


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "plant_bush", bush()
    yield "plant_scrub", scrub()
    yield "plant_fern", fern()
    yield "plant_tuft", tuft(GRASS)
    yield "plant_dune_grass", tuft(DUNE_GRASS)
    yield "plant_reeds", reeds()
    yield "plant_daisies", flowers("#ffffff", "#ffe07a")
    yield "plant_blossoms", flowers("#ffa9c8", "#fff1c9")
    yield "plant_tulips_pink", tulips("#ff8fb8")
    yield "plant_tulips_cream", tulips("#fff3b8")
    yield "plant_stones", stones(STONE)
    yield "plant_red_stones", stones(RED_STONE)
    yield "plant_prickly_pear", prickly_pear()
    yield "plant_shells", shells()
    yield "plant_driftwood", driftwood()
    yield "plant_windmill", windmill()


def bush() -> Canvas:
    canvas = Canvas(64, 48)
    grow(canvas, cloud(43, 31, 18, 14), DARK_LEAVES, 5, 1.6)
    grow(canvas, cloud(31, 19, 18, 15), LEAVES, 5, 1.6)
    grow(canvas, cloud(21, 32, 18, 13), LEAVES, 5, 1.2)
    return canvas


def scrub() -> Canvas:
    canvas = Canvas(64, 48)
    tips = [
        polar((32, 45), reach, bearing)
        for bearing, reach in ((-58, 25), (58, 25), (-26, 32), (24, 33), (0, 22))
    ]
    canvas.fill(union(*(line((32, 45), tip, width=3) for tip in tips)), SCRUB.edge)
    for tip in tips:
        grow(canvas, star(tip, 10, 5.5, 7), SCRUB, 3, 1)
    return canvas


def fern() -> Canvas:
    canvas = Canvas(64, 48)
    for across, top in ((-30, 30), (30, 30), (-22, 8), (22, 8), (1, 2)):
        leaf = blade((32, 45), (32 + across * 0.35, top + 2), (32 + across, top), 11, notch=0.3)
        grow(canvas, leaf, FROND, 4, 1.2)
    return canvas


def tuft(growth: Growth) -> Canvas:
    canvas = Canvas(64, 48)
    for foot, tip, top in ((25, 3, 20), (39, 61, 18), (28, 16, 6), (36, 48, 8), (32, 34, 2)):
        grow(canvas, blade((foot, 47), (foot, top + 10), (tip, top), 8), growth, 3, 0.8)
    return canvas


def reeds() -> Canvas:
    canvas = Canvas(64, 64)
    for foot, tip, top in ((24, 4, 28), (40, 60, 26), (30, 26, 16), (36, 44, 22)):
        grow(canvas, blade((foot, 63), (foot, top + 8), (tip, top), 7), DUNE_GRASS, 3, 0.9)
    for foot, tip, top in ((26, 15, 12), (33, 35, 5), (39, 51, 14)):
        canvas.fill(line((foot, 61), (tip, top), width=2.6), GRASS.edge)
        grow(canvas, line((tip, top), (tip + (foot - tip) / 4, top + 11), width=6), BARK, 2, 0.6)
    return canvas


def flowers(petals: str, heart: str) -> Canvas:
    canvas = Canvas(64, 48)
    grow(canvas, cloud(32, 34, 27, 12), GRASS, 3, 0.8)
    for at in ((14, 26), (33, 13), (49, 28)):
        head = union(*(circle(*polar(at, 5.5, turn), 4.2) for turn in range(0, 360, 72)))
        canvas.fill(head.grown(1).moved(0.5, 1), GRASS.edge, 0.6)
        canvas.fill(head, petals)
        canvas.fill(circle(*at, 3.2), heart)
    return canvas


def tulips(colour: str) -> Canvas:
    canvas = Canvas(64, 52)
    for x, top in ((12, 16), (52, 15), (32, 5)):
        for aside in (-10, 10):
            grow(canvas, blade((x, 51), (x + aside * 0.3, 36), (x + aside, 28), 7), GRASS, 2, 0.8)
        canvas.fill(line((x, 49), (x, top + 12), width=3), GRASS.edge)
        cup = ellipse(x, top + 7, 8, 10) - polygon((x - 6, top - 5), (x, top + 4), (x + 6, top - 5))
        canvas.fill(cup.grown(1), GRASS.edge, 0.6)
        canvas.fill(cup, colour)
    return canvas


def stones(stone: Growth) -> Canvas:
    """Flat and scattered, so as not to be taken for an obstacle."""
    canvas = Canvas(64, 40)
    grow(canvas, polygon((8, 30), (11, 15), (24, 7), (37, 12), (42, 29), (26, 33)).grown(3), stone, 6, 1.4)
    canvas.fill(polygon((11, 15), (24, 7), (36, 12), (25, 19)), stone.paint.light, 0.6)
    grow(canvas, polygon((42, 34), (45, 26), (54, 25), (58, 33)).grown(3), stone, 4, 1.4)
    return canvas


def prickly_pear() -> Canvas:
    canvas = Canvas(64, 60)
    for x, y, turn in ((16, 26, -30), (46, 20, 25), (32, 42, 0)):
        grow(canvas, ellipse(x, y, 11, 15).turned(turn, (x, y)), CACTUS, 5, 1.5)
    for x, y in ((10, 11), (53, 6)):
        canvas.fill(circle(x, y, 4), "#f58aa8")
    return canvas


def shells() -> Canvas:
    canvas = Canvas(64, 40)
    ribs = [line((22, 33), polar((22, 33), 22, turn), width=4, end_width=9) for turn in (-44, 44, -22, 22, 0)]
    grow(canvas, union(*ribs), SHELL, 4, 1.4)
    for rib in ribs[2:]:
        canvas.fill(rib.edge(1), SHELL.edge, 0.45)
    grow(canvas, line((49, 31), (59, 34), width=10, end_width=3), BLEACHED, 3, 1.2)
    return canvas


def driftwood() -> Canvas:
    canvas = Canvas(96, 40)
    bough = line(*curve((10, 30), (44, 22), (88, 32)), width=13, end_width=5)
    twigs = line(*curve((44, 26), (58, 20), (64, 7)), width=7, end_width=3) | line((14, 28), (6, 16), width=5)
    grow(canvas, bough.melted(twigs, 4), BLEACHED, 4, 1.4)
    canvas.fill(line(*curve((16, 30), (36, 25), (58, 29)), width=1.4), BLEACHED.edge, 0.5)
    return canvas


def windmill() -> Canvas:
    canvas = Canvas(128, 168)
    tower = polygon((40, 162), (51, 66), (77, 66), (88, 162)).grown(2)
    grow(canvas, tower, THATCH, 9)
    canvas.decal(box(30, 140, 98, 168), tower, RED_STONE.paint, 9)
    canvas.fill(box(58, 143, 70, 164, 4), THATCH.edge)
    canvas.fill(box(60, 106, 68, 118, 2), BLEACHED.paint.light)
    grow(canvas, ellipse(64, 62, 19, 16), THATCH)
    for turn in (32, 122, 212, 302):
        with canvas.posed(turn, (64, 62)):
            grow(
                canvas,
                box(64, 2, 80, 46, 1),
                BLEACHED._replace(paint=Paint("#ffffff", "#f6efe0", "#d8ccb8")),
                3,
                1.5,
            )
            for y in (13, 24, 35):
                canvas.fill(line((64, y), (80, y), width=1.5), BLEACHED.edge, 0.5)
            canvas.fill(line((64, 62), (64, 2), width=4), THATCH.edge)
    return canvas
