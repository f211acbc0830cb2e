"""Trees. Each stands on the middle of its bottom edge, and is softer than the figures in front of it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from art.canvas import Canvas
from art.palette import Paint
from art.shapes import Point, Shape, circle, curve, ellipse, line, polar, polygon, union


class Growth(NamedTuple):
    paint: Paint
    edge: str


FROND = Growth(Paint("#b4ea62", "#27913f", "#146040"), "#0b3a2e")
BACK_FROND = Growth(Paint("#3fa24a", "#176c42", "#0f4c39"), "#0b3a2e")
LIME_FROND = Growth(Paint("#e6f780", "#4fa236", "#236c38"), "#0f422c")
NEEDLES = Growth(Paint("#6fcf7c", "#23875a", "#135848"), "#0d3b37")
BLUE_NEEDLES = Growth(Paint("#86d6a8", "#2c826e", "#17524f"), "#0d3b37")
LEAVES = Growth(Paint("#b3e563", "#3c9a40", "#1f6a3c"), "#0f402e")
DARK_LEAVES = Growth(Paint("#5cb050", "#22763f", "#14533a"), "#0f402e")
WILLOW = Growth(Paint("#e0f0a8", "#8cba68", "#4f8a58"), "#2a5240")
JUNIPER = Growth(Paint("#a5c585", "#427a52", "#275246"), "#18342e")
CACTUS = Growth(Paint("#9cdba0", "#2f8a66", "#1a5c50"), "#103832")
BARK = Growth(Paint("#c79760", "#8a5a36", "#5c3a28"), "#3f2a22")
PALM_BARK = Growth(Paint("#eccb90", "#b98a52", "#825834"), "#543823")
EDGE = 2.0  # pixels


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "plant_palm", palm(160, (70, 50), (52, 100), FROND)
    yield "plant_palm_short", palm(128, (60, 48), (70, 90), FROND)
    yield "plant_palm_leaning", palm(140, (72, 46), (40, 92), LIME_FROND, tilt=14, reach=0.9)
    yield "plant_pine", conifer(176, 4, NEEDLES)
    yield "plant_fir", conifer(208, 5, BLUE_NEEDLES)
    yield "plant_oak", broadleaf()
    yield "plant_willow", willow()
    yield "plant_poplar", poplar()
    yield "plant_cactus", cactus()
    yield "plant_juniper", juniper()


def grow(canvas: Canvas, shape: Shape, growth: Growth, depth: float = 6, edge: float = EDGE) -> None:
    """A shaded part with a thin edge in its own dark colour, in place of a figure's ink."""
    canvas.fill(shape.grown(edge), growth.edge, 0.85)
    canvas.decal(shape, shape, growth.paint, depth)


def cloud(x: float, y: float, across: float, down: float, lobes: int = 9) -> Shape:
    """A scalloped mass of leaves."""
    turns = (np.arange(lobes) + 0.3 * np.sin(np.arange(lobes) * 2.4 + x)) * 2 * np.pi / lobes + y
    radius = min(across, down) * 0.4
    rim = zip(x + (across - radius) * np.cos(turns), y + (down - radius) * np.sin(turns), strict=True)
    return union(ellipse(x, y, across * 0.8, down * 0.8), *(circle(*at, radius) for at in rim))


def blade(start: Point, pull: Point, end: Point, width: float, notch: float = 0) -> Shape:
    """A curved leaf, pointed at both ends. `notch` cuts its lower edge into leaflets."""
    spine = np.array(curve(start, pull, end))
    along = np.gradient(spine, axis=0)
    aside = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None] * (1 if end[0] >= start[0] else -1)
    swell = np.sin(np.linspace(0, 1, len(spine)) ** 0.85 * np.pi)[:, None] * width
    cuts = 1 - notch * (np.arange(len(spine)) % 2)[:, None]
    outline = np.concatenate([spine - aside * swell * 0.35, (spine + aside * swell * 0.65 * cuts)[::-1]])
    return polygon(*((x, y) for x, y in outline.tolist()))


def palm(height: int, crown: Point, bend: Point, fronds: Growth, tilt: float = 0, reach: float = 1) -> Canvas:
    canvas = Canvas(128, height)
    spine = curve((64, height - 8), bend, crown)
    trunk = line(*spine, width=13, end_width=8)
    grow(canvas, trunk, PALM_BARK, 5)
    for x, y in spine[1:-1]:
        canvas.fill(
            line(*curve((x - 8, y - 2), (x, y + 4), (x + 8, y - 2)), width=2) & trunk, PALM_BARK.edge, 0.4
        )
    x, y = crown
    # Each frond's bend and tip, from the back of the crown to its front.
    behind = ((-16, -42, -40, -36), (18, -44, 42, -34), (-34, -4, -40, 38), (34, -4, 40, 38))
    in_front = ((-2, -28, 6, -44), (-34, -34, -56, 4), (34, -34, 56, 4), (-20, -4, -17, 34), (22, -6, 19, 32))
    with canvas.posed(tilt, crown, scale=reach):
        for growth, leaves in ((BACK_FROND, behind), (fronds, in_front)):
            for pull_x, pull_y, tip_x, tip_y in leaves:
                path = (crown, (x + pull_x, y + pull_y), (x + tip_x, y + tip_y))
                grow(canvas, blade(*path, 20 if abs(tip_x) > 30 else 16, notch=0.4), growth, 6)
                canvas.fill(line(*curve(*path)[1:-1], width=2, end_width=1), growth.paint.light, 0.6)
    return canvas


def conifer(height: int, tiers: int, needles: Growth) -> Canvas:
    canvas = Canvas(128, height)
    grow(canvas, line((64, height - 10), (64, height - 50), width=16, end_width=12), BARK)
    step = (height - 52) / tiers
    for tier in range(tiers):
        hem, half = height - 32 - tier * step, 59 - 34 * tier / (tiers - 1)
        top = max(hem - step * 2.1, 4)
        points = np.linspace(-1, 1, 9 if tier < 2 else 7)
        skirt = [(64 + half * it, hem + 9 * (1 - it * it) - 8 * (n % 2)) for n, it in enumerate(points)]
        left = curve((64, top), (64 - half * 0.35, (top + hem) / 2 + 8), skirt[0])
        bough = polygon(*left, *skirt[1:-1], *((128 - x, y) for x, y in reversed(left))).grown(1)
        grow(canvas, bough, needles, 9)
        canvas.fill(
            bough & polygon((64, top), (76, hem + 14), (128, hem + 14), (128, top)), needles.edge, 0.22, 3
        )
    return canvas


def broadleaf() -> Canvas:
    canvas = Canvas(128, 144)
    boughs = line((64, 112), (44, 84), width=9) | line((64, 110), (86, 84), width=9)
    grow(canvas, line((64, 134), (63, 90), width=17, end_width=11).melted(boughs, 6), BARK)
    for mass in ((92, 74, 32, 27), (36, 76, 32, 26), (66, 60, 46, 40)):
        grow(canvas, cloud(*mass), DARK_LEAVES, 9)
    for mass in ((86, 46, 29, 25), (56, 30, 32, 26), (36, 58, 29, 24), (66, 66, 26, 21)):
        grow(canvas, cloud(*mass), LEAVES, 9, 0.6)
    return canvas


def willow() -> Canvas:
    """A pollard: a stout, knuckled trunk under a fan of shoots."""
    canvas = Canvas(128, 140)
    grow(canvas, cloud(64, 44, 56, 38, 15), JUNIPER, 9)
    for bearing in range(-66, 67, 22):
        grow(canvas, line((64, 90), polar((64, 90), 50, bearing), width=4, end_width=2), BARK, 2, 0.4)
    for bearing, reach in (
        (64, 46),
        (-64, 46),
        (40, 56),
        (-40, 56),
        (14, 64),
        (-14, 62),
        (20, 42),
        (-22, 42),
    ):
        grow(canvas, cloud(*polar((64, 88), reach, bearing), 19, 18, 10), WILLOW, 7, 0.7)
    grow(canvas, line((64, 127), (62, 96), width=21, end_width=17).melted(cloud(63, 90, 19, 13, 6), 6), BARK)
    return canvas


def poplar() -> Canvas:
    canvas = Canvas(96, 208)
    grow(canvas, line((48, 199), (48, 160), width=13, end_width=10), BARK)
    grow(canvas, ellipse(48, 102, 33, 80), DARK_LEAVES, 10)
    for x, y, radius in (
        (60, 150, 23),
        (34, 142, 24),
        (64, 112, 22),
        (32, 102, 23),
        (56, 74, 22),
        (38, 60, 19),
    ):
        grow(canvas, cloud(x, y, radius, radius * 1.35), DARK_LEAVES if x > 58 else LEAVES, 9, 0.9)
    grow(canvas, cloud(48, 32, 17, 28), LEAVES, 8, 0.9)
    return canvas


def cactus() -> Canvas:
    canvas = Canvas(112, 160)
    limbs = (
        (curve((52, 108), (18, 112), (20, 62)), 19),
        (curve((60, 88), (94, 92), (92, 40)), 19),
        ([(56, 144), (56, 18)], 26),
    )
    for spine, width in limbs:
        grow(canvas, line(*spine, width=width), CACTUS, 8)
        for aside in (-width / 5, width / 5):
            canvas.fill(line(*spine, width=1.8).moved(aside, 0), CACTUS.edge, 0.35)
    return canvas


def juniper() -> Canvas:
    canvas = Canvas(128, 120)
    trunk = line(*curve((64, 110), (44, 84), (66, 50)), width=16, end_width=8)
    boughs = line(*curve((56, 88), (80, 84), (96, 60)), width=8) | line((54, 82), (30, 62), width=7)
    grow(canvas, trunk.melted(boughs, 5), BARK)
    for mass in ((96, 54, 28, 19), (30, 54, 26, 18), (76, 30, 30, 20), (50, 26, 28, 21)):
        grow(canvas, cloud(*mass, 11), JUNIPER, 8)
    return canvas
