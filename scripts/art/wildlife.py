"""The island's creatures and hazards: shark, gull, volcano and lava."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import CREAM, FIRE, INK, ORANGE, ROCK, SHARK, SLATE
from art.shapes import Point, Shape, box, circle, curve, ellipse, line, polygon, union

LAVA_BULGES = (
    (29, 31, 25),
    (68, 22, 17),
    (101, 29, 21),
    (105, 70, 19),
    (96, 99, 25),
    (56, 106, 18),
    (26, 97, 19),
)
LAVA_CRUST = (
    ((23, 30), (34, 21), (50, 24), (44, 35), (28, 42)),
    ((96, 30), (104, 33), (101, 41)),
    ((22, 78), (30, 82), (27, 92)),
    ((72, 101), (84, 88), (103, 82), (105, 97), (92, 108)),
)


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "shark", shark()
    yield "volcano", volcano()
    yield "lava", lava()
    yield "gull0", gull(wrist=(74, 34), tip=(54, 7))
    yield "gull1", gull(wrist=(72, 44), tip=(40, 27))


def shark() -> Canvas:
    canvas = Canvas()
    canvas.part(polygon(*curve((30, 94), (26, 70), (12, 62)), (15, 94)).grown(2), SHARK, 4)
    fin = polygon(*curve((94, 80), (84, 30), (44, 22)), *curve((44, 22), (58, 52), (48, 82))).grown(2)
    canvas.part(fin.melted(ellipse(72, 94, 45, 20), 8), SHARK, 7)
    canvas.fill(line(*curve((62, 33), (75, 41), (81, 56)), width=3.5), opacity=0.7)
    for x in (88, 95):
        canvas.fill(line(*curve((x, 82), (x - 3, 86), (x - 1, 91)), width=2.2), INK, 0.7)
    canvas.crop(box(0, 0, 128, 94))
    crest = union(*(circle(x, 95, 4 + x / 45) for x in range(12, 120, 13)))
    canvas.fill(crest.melted(line((6, 96), (118, 96), width=4, end_width=9), 4))
    canvas.fill(line(*curve((104, 106), (70, 112), (26, 108)), width=5.5, end_width=2), opacity=0.75)
    canvas.fill(line(*curve((72, 117), (44, 121), (10, 117)), width=4, end_width=1.5), opacity=0.5)
    return canvas


def volcano() -> Canvas:
    canvas = Canvas()
    left, right = curve((12, 104), (38, 76), (43, 38)), curve((85, 38), (90, 76), (116, 104))
    cone = polygon(*left, *right, *curve((116, 104), (64, 122), (12, 104))).grown(3)
    canvas.part(cone, ROCK, 9)
    for gully in (curve((44, 70), (40, 88), (30, 101)), curve((84, 78), (88, 94), (96, 104))):
        canvas.fill(line(*gully, width=2, end_width=5), ROCK.shade)
    flow = ellipse(64, 44, 22, 9)
    for top, foot, width in (((50, 48), (47, 63), 8), ((63, 48), (62, 90), 11), ((77, 48), (80, 68), 8)):
        flow = flow.melted(line(top, foot, width=width - 3, end_width=width), 6)
    canvas.part(flow, FIRE, 4, seam=1.6)
    canvas.part(ellipse(64, 37, 25, 10), ROCK, 3)
    canvas.gradient(ellipse(64, 37, 19, 6), (31, FIRE.shade), (42, FIRE.light))
    for x, y, radius in ((53, 18, 4), (70, 12, 5.5)):
        canvas.part(circle(x, y, radius), FIRE, 2)
    return canvas


def lava() -> Canvas:
    canvas = Canvas()
    pool = box(10, 12, 116, 116, 30).melted(union(*(circle(*bulge) for bulge in LAVA_BULGES)), 6)
    canvas.fill(pool, "#a5201c")
    canvas.fill(pool.grown(-5), "#ee4518", blur=5)
    canvas.fill(pool.grown(-19), FIRE.base, blur=28)
    canvas.fill(line(*curve((42, 66), (62, 46), (84, 70)), width=24), "#ffe26b", blur=24)
    for corners in LAVA_CRUST:
        canvas.fill(polygon(*corners).grown(5), "#ffc23a", 0.7, blur=5)
        canvas.gradient(polygon(*corners).grown(2.5), (0, "#96301f"), (128, "#69201f"))
    for x, y, radius in ((54, 82, 9), (78, 52, 7), (42, 56, 4.5)):
        canvas.fill(circle(x, y + 1.5, radius + 1.5), FIRE.shade, 0.8)
        canvas.gradient(circle(x, y, radius), (y - radius, "#fffbd8"), (y + radius, "#ffc23a"))
    return canvas


def gull(wrist: Point, tip: Point) -> Canvas:
    """Seen from above, flying to the right."""
    canvas = Canvas(contour=3)
    wing = line((64, 60), wrist, width=23, end_width=17) | line(wrist, tip, width=17, end_width=4)
    wings = _mirrored(wing)
    canvas.part(wings, CREAM, 4)
    canvas.decal(_mirrored(circle(*tip, 13)), wings, SLATE, 3)
    canvas.part(polygon((98, 61), (112, 64), (98, 67)).grown(1), ORANGE, 1)
    tail = polygon((48, 64), (26, 56), (26, 72)).grown(2)
    canvas.part(ellipse(66, 64, 27, 10).melted(circle(92, 64, 8), 5).melted(tail, 5), CREAM, 3, seam=1)
    return canvas


def _mirrored(top_half: Shape) -> Shape:
    return top_half | Shape(lambda x, y: top_half.distance(x, 128 - y))
