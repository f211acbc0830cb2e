"""What the bundled mods put in a player's way: a portal, a bog, a boat and a geyser."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import CREAM, GLASS, INK, LEATHER, PEARL, RED, ROCK, VIOLET, WOOD, Paint
from art.shapes import box, circle, curve, ellipse, line, polar, polygon, union

BOG_BULGES = ((36, 38, 27), (90, 35, 26), (93, 90, 28), (37, 92, 26))
CLOUD = ((64, 24, 18), (43, 33, 14), (85, 33, 14), (31, 46, 8), (97, 46, 8))


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "portal", portal(PEARL)
    yield "bog", bog()
    yield "sailboat", sailboat()
    yield "geyser", geyser()
    yield "geyser_spout", spout()
    yield "icon_mod_portals", portal(VIOLET)
    yield "icon_mod_mud", bog()
    yield "icon_mod_boat", sailboat()
    yield "icon_mod_geysers", spout()


def portal(paint: Paint) -> Canvas:
    canvas = Canvas()
    canvas.part(ellipse(64, 62, 44, 54), paint, 6)
    canvas.gradient(ellipse(64, 62, 32, 42), (20, INK), (104, "#4a4670"))
    for start in (0, 120, 240):
        arm = (polar((0, 0), 3 + turn / 9, start + turn) for turn in range(0, 240, 20))
        canvas.fill(line(*((64 + x, 62 + y * 1.3) for x, y in arm), width=3, end_width=7), paint.light)
    canvas.fill(circle(64, 62, 9), blur=8)
    return canvas


def bog() -> Canvas:
    """It has no outline, so that neighbours run together."""
    canvas = Canvas()
    canvas.fill(box(16, 16, 112, 112, 24).melted(union(*(circle(*it) for it in BOG_BULGES)), 8), "#6a4529")
    for x, y, width in ((50, 48, 19), (78, 82, 16)):
        canvas.fill(ellipse(x, y, width, width / 2), LEATHER.shade)
        canvas.fill(ellipse(x - 2, y + 2, width * 0.55, width / 6), LEATHER.light, 0.8)
    canvas.fill(circle(86, 46, 5) | circle(42, 84, 4), LEATHER.light, 0.7)
    return canvas


def sailboat() -> Canvas:
    canvas = Canvas()
    canvas.part(polygon(*curve((88, 10), (114, 34), (118, 66)), (88, 66)).grown(1), CREAM, 4)
    canvas.part(line((83, 9), (83, 84), width=6), WOOD, 2)
    canvas.part(ellipse(63, 85, 53, 11), WOOD, 3)
    hull = polygon(*curve((8, 85), (62, 104), (120, 82)), *curve((120, 82), (112, 116), (84, 116)), (26, 116))
    canvas.part(hull.grown(1), RED, 6)
    canvas.decal(line(*curve((10, 93), (62, 112), (118, 90)), width=5), hull, CREAM)
    return canvas


def geyser() -> Canvas:
    canvas = Canvas()
    canvas.part(ellipse(64, 100, 54, 20).melted(ellipse(64, 82, 32, 20), 10), ROCK, 7)
    canvas.part(ellipse(64, 76, 24, 10), GLASS, 3)
    for x in (52, 76):
        canvas.fill(line(*curve((x, 62), (x - 12, 46), (x + 2, 28)), width=9, end_width=4), opacity=0.85)
    return canvas


def spout() -> Canvas:
    canvas = Canvas()
    canvas.part(line((64, 84), (64, 34), width=13, end_width=30), GLASS, 5)
    canvas.part(union(*(circle(*puff) for puff in CLOUD)), CREAM, 6)
    canvas.part(union(*(circle(x, 88, 8) for x in (50, 64, 78))), CREAM, 3)
    return canvas
