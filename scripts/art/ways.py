"""What the bundled mods put in a player's way: a portal, a bog, a boat and a geyser."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import CREAM, GLASS, INK, LEATHER, PEARL, RED, ROCK, VIOLET, WOOD, Paint
from art.shapes import circle, curve, ellipse, line, polar, polygon, union

CLOUD = ((64, 24, 18), (43, 33, 14), (85, 33, 14), (31, 46, 8), (97, 46, 8))


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "portal", portal(PEARL)
    yield "bog", bog()
    yield "sailboat", sailboat()
    yield "geyser", geyser()
    yield "geyser_spout", spout()
    yield "icon_mod_portals", portal(VIOLET)
    yield "icon_mod_mud", bog_icon()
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
    """It is round and has no outline, so that neighbours run together."""
    canvas = Canvas()
    canvas.fill(circle(64, 64, 58), "#75512f", blur=8)
    canvas.fill(ellipse(58, 58, 22, 12).melted(ellipse(74, 70, 13, 8), 6), LEATHER.shade, 0.55, blur=6)
    canvas.fill(ellipse(55, 57, 9, 2.5), LEATHER.light, 0.7, blur=2)
    return canvas


def bog_icon() -> Canvas:
    canvas = Canvas()
    canvas.part(ellipse(56, 84, 46, 24).melted(ellipse(88, 72, 30, 20), 8), LEATHER, 7)
    for bubble in ((50, 68, 15), (84, 62, 10), (70, 34, 7)):
        canvas.part(circle(*bubble), LEATHER, 5)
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
