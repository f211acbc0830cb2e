"""The pictures that the menus offer: each mode, each shape of island and each kind of wild one."""

import itertools
from collections.abc import Iterator
from functools import cache

import numpy as np

from art import icons, items, machines, pilots, survival
from art.canvas import Canvas
from art.icons_of_options import PINK
from art.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, WOOD, Paint
from art.pictures_scene import (
    BEACH,
    GRASS,
    HEATH,
    MEADOW,
    SHALLOWS,
    SNOW,
    Scene,
    blob,
    palm,
    pine,
    whole_helicopter,
)
from art.shapes import Shape, box, curve, ellipse, line, union
from art.signs import WATER
from art.symbols import SYMBOLS

RED_ROCK = Paint("#f2a672", "#cf7448", "#8f4238")
DRY_GRASS = Paint("#fbf0b0", "#dcd478", "#b0ac58")
HOLLOW = Paint("#8c4a28", "#d9772f", "#eba53e")
BOARD = ("~~~bc", "~~acd", "~~~db", "c~bad", "adcbc")
TILES = {"a": (ORANGE, 0), "b": (GREEN, 2), "c": (GOLD, 3), "d": (PINK, 4)}


def sprites() -> Iterator[tuple[str, Canvas]]:
    for draw in (classic, wild, voyage_for_two, race, flood_it, unknown):
        yield f"picture_{draw.__name__}", draw()
    for draw in (mountain, random, terrain, atoll):
        yield f"picture_shape_{draw.__name__}", draw()
    for draw in (causeways, polder, mesa, sandbars):
        yield f"picture_kind_{draw.__name__}", draw()


@cache
def _figures() -> dict[str, Canvas]:
    return dict(itertools.chain(*(it.sprites() for it in (icons, items, machines, pilots, survival))))


def _sea() -> Scene:
    scene = Scene()
    scene.ripples()
    return scene


def classic() -> Scene:
    scene = _sea()
    scene.shore(blob((262, 300, 205, 135), (150, 390, 100, 66), (380, 385, 78, 56)))
    scene.terrace(blob((285, 232, 145, 82)), 36, MEADOW)
    scene.terrace(blob((292, 172, 104, 54), rough=3), 42, SNOW)
    scene.plant(palm, (88, 300), (436, 330), width=96)
    scene.plant(pine, (165, 252), (408, 268), width=80)
    scene.stand(whole_helicopter(), (300, 190), 256, feet=0.76)
    scene.trail((214, 414), (240, 408), (266, 402), (292, 398), (318, 396))
    scene.stand(_figures()["pilot0_walk1"], (150, 428), 150)
    scene.stand(_figures()["piece0"], (376, 424), 88)
    return scene


def wild() -> Scene:
    scene = Scene("#3a4fae", "#0f6aa8")
    scene.ripples()
    isles = blob((128, 392, 112, 78)) | blob((372, 190, 122, 96)) | blob((88, 130, 62, 44))
    roads = line((150, 370), (350, 220), width=52) | line((90, 130), (300, 170), width=34)
    scene.fill(roads.grown(12), SHALLOWS, 0.9, blur=40)
    scene.fill(roads, BEACH.base, 0.5, blur=10)
    scene.shore(isles.melted(roads - ellipse(254, 292, 30, 90).turned(-36, (254, 292)), 20), isles.grown(-12))
    scene.terrace(blob((384, 140, 84, 50), rough=3), 48, DRY_GRASS, RED_ROCK)
    scene.plant(palm, (62, 380), (300, 236), (70, 132), (462, 236), width=92)
    scene.stand(_figures()["piece2"], (386, 152), 104)
    scene.stand(_figures()["raft"], (396, 446), 150, feet=0.86)
    scene.stand(_figures()["pilot1_walk1"], (152, 424), 156)
    return scene


def voyage_for_two() -> Scene:
    scene = Scene("#0f8f9a", "#1668b0")
    scene.ripples()
    scene.shore(blob((84, 350, 104, 130)) | blob((452, 240, 84, 130)))
    scene.plant(palm, (60, 262), (470, 170), width=100)
    for x in range(168, 380, 27):
        scene.part(box(x, 258, x + 23, 326, 5), WOOD, 4)
    scene.stand(_figures()["diver_walk1"], (280, 306), 190)
    scene.stand(_figures()["engine"], (448, 310), 116)
    scene.stand(_figures()["winch_held"], (170, 452), 130)
    scene.stand(_figures()["engineer_cheer"], (88, 462), 190)
    return scene


def race() -> Scene:
    scene = Scene("#7a3fa8", "#1668b0")
    scene.ripples()
    isles = blob((256, 196, 150, 100)) | blob((104, 420, 98, 66)) | blob((408, 420, 98, 66))
    roads = line((110, 410), (226, 230), width=58) | line((402, 410), (286, 230), width=58)
    scene.shore(isles.melted(roads, 20))
    scene.terrace(blob((256, 146, 112, 58), rough=3), 42, MEADOW)
    scene.plant(palm, (128, 236), (386, 236), width=88)
    scene.stand(whole_helicopter(), (262, 178), 214, feet=0.8)
    scene.trail((168, 322), (183, 299), (198, 276), (344, 322), (329, 299), (314, 276))
    for index, x in enumerate((404, 108)):
        scene.stand(_figures()[f"pilot{index}_cheer"], (x, 466), 172)
        scene.stand(_figures()[f"piece{2 * index}"], (x, 467), 96, feet=2.3)
    return scene


def flood_it() -> Scene:
    scene, pitch = Scene("#1b3358", "#122340"), 94
    for row, column in itertools.product(range(len(BOARD)), repeat=2):
        x, y = 21 + column * pitch, 21 + row * pitch
        if BOARD[row][column] == "~":
            continue
        paint, symbol = TILES[BOARD[row][column]]
        scene.part(box(x + 4, y + 4, x + pitch - 4, y + pitch - 4, 20), paint, 8)
        scene.fill(SYMBOLS[symbol].scaled(0.38).moved(x + pitch / 2 - 64, y + pitch / 2 - 67), INK, 0.5)
    arms = box(28, 28, 296, 108, 30) | box(28, 216, 296, 296, 30) | box(122, 216, 202, 390, 30)
    pool = box(28, 28, 202, 296, 30) | arms
    scene.fill(pool.grown(7))
    scene.gradient(pool, (20, WATER.base), (420, BLUE.shade))
    scene.fill(pool.edge(8) & pool, SHALLOWS, 0.8, blur=6)
    for x, y in ((150, 72), (66, 168), (170, 252), (122, 206), (138, 344)):
        crest = (
            *curve((x, y), (x + 12, y + 12), (x + 24, y)),
            *curve((x + 24, y), (x + 36, y + 12), (x + 48, y)),
        )
        scene.fill(line(*crest, width=6), opacity=0.75)
    scene.part(ellipse(76, 76, 24, 24).edge(14), CREAM, 3)
    return scene


def unknown() -> Scene:
    """For a mode or a shape that has no picture of its own."""
    scene = _sea()
    scene.shore(blob((256, 330, 190, 112)))
    scene.plant(palm, (130, 340), (396, 350), width=130)
    scene.stand(_figures()["icon_mods"], (262, 356), 220)
    return scene


def mountain() -> Scene:
    scene = _sea()
    scene.shore(blob((256, 330, 218, 136), rough=2))
    for level, paint in enumerate((GRASS, MEADOW, HEATH, SNOW)):
        reach = 166 - level * 40
        scene.terrace(blob((256, 278 - level * 56, reach, reach * 0.58), rough=1.5), 42, paint)
    return scene


def random() -> Scene:
    scene, heights = _sea(), ("01020", "20301", "03142", "10203", "02010")
    scene.shore(box(44, 100, 468, 462, 60))
    for row, column in itertools.product(range(len(heights)), repeat=2):
        if level := int(heights[row][column]):
            x, y = 76 + column * 72, 126 + row * 61 - level * 19
            scene.terrace(box(x, y, x + 70, y + 58, 9), level * 19, (GRASS, MEADOW, HEATH, SNOW)[level - 1])
    return scene


def terrain() -> Scene:
    scene = _sea()
    scene.shore(
        blob((230, 270, 150, 124), (380, 170, 84, 70), (370, 390, 92, 52), (110, 380, 66, 56), rough=9)
    )
    scene.terrace(blob((214, 250, 104, 62), (350, 150, 62, 38), (280, 196, 50, 40), rough=7), 30, MEADOW)
    scene.terrace(blob((212, 204, 60, 34), rough=5), 36, SNOW)
    scene.plant(pine, (356, 160), (306, 360), (392, 404), width=104)
    scene.plant(palm, (112, 396), width=116)
    return scene


def atoll() -> Scene:
    scene = _sea()
    scene.fill(ellipse(256, 272, 190, 160), SHALLOWS, 0.6)
    ring = blob((256, 272, 186, 160)).edge(62)
    scene.shore(ring | blob((256, 280, 66, 52)) | line((256, 120), (256, 430), width=22))
    scene.terrace(blob((256, 246, 44, 28), rough=2), 32, HEATH)
    scene.plant(palm, (76, 290), (420, 220), (360, 410), width=116)
    return scene


def causeways() -> Scene:
    scene, hills = _sea(), ((124, 150), (388, 196), (216, 396))
    isles = union(*(blob((x, y, 94, 70), rough=3) for x, y in hills))
    scene.shore(isles.melted(line(*hills, hills[0], width=32), 16), isles.grown(-12))
    for x, y in hills:
        scene.terrace(blob((x, y - 26, 56, 34), rough=2), 28, MEADOW)
        scene.plant(palm, (x, y - 18), width=112)
    return scene


def polder() -> Scene:
    scene, rim = _sea(), blob((256, 262, 186, 142))
    scene.shore(blob((256, 284, 222, 176)))
    floor = rim.grown(-20)
    scene.decal(floor, floor, HOLLOW, 22)
    scene.fill(Shape(lambda x, y: np.abs((x + y) % 30 - 15) - 3) & floor, HOLLOW.light, 0.4)
    spill = line(*curve((490, 330), (400, 270), (310, 310)), width=40).melted(ellipse(280, 322, 72, 38), 20)
    scene.terrace(rim.edge(46).moved(0, -14) - box(390, 246, 512, 316), 26, MEADOW)
    scene.fill(spill.grown(5) & box(0, 0, 470, 512))
    scene.wash(
        np.clip(0.5 - spill.distance(scene.x, scene.y), 0, 1) * np.clip((500 - scene.x) / 26, 0, 1),
        WATER.base,
    )
    scene.fill(line(*curve((450, 306), (390, 288), (320, 312)), width=4, end_width=7), opacity=0.8)
    scene.plant(pine, (110, 184), (330, 122), (150, 372), width=104)
    return scene


def mesa() -> Scene:
    scene = _sea()
    scene.shore(blob((256, 356, 222, 112)), blob((120, 410, 40, 14)))
    scene.terrace(blob((262, 272, 182, 80), rough=6), 78, DRY_GRASS, RED_ROCK)
    scene.terrace(blob((300, 150, 108, 50), rough=5), 96, DRY_GRASS, RED_ROCK)
    scene.plant(pine, (134, 286), (312, 158), width=104)
    return scene


def sandbars() -> Scene:
    scene, cays = Scene("#2aa6d8", "#1c7cc4"), blob((112, 400, 76, 52)) | blob((396, 140, 82, 54))
    scene.ripples()
    sunken = line(*curve((110, 370), (50, 150), (350, 120)), width=34)
    scene.fill(sunken.grown(12), SHALLOWS, 0.8, blur=30)
    scene.fill(sunken, BEACH.base, 0.5, blur=10)
    bar = line(
        *curve((130, 410), (300, 430), (280, 300)), *curve((280, 300), (280, 230), (390, 160)), width=40
    )
    scene.shore(
        cays.melted(bar, 24) | line(*curve((390, 420), (450, 390), (440, 320)), width=26), cays.grown(-20)
    )
    scene.plant(palm, (108, 406), (384, 146), (428, 158), width=124)
    return scene
