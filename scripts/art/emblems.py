"""The medals and the application's icon."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import BLUE, BRONZE, CREAM, GOLD, GREEN, INK, RED, SILVER, Paint
from art.shapes import Point, box, circle, curve, line, polar, polygon, star, union, waves

MEDAL_CENTRE = (128, 160)
MEDALS: dict[str, tuple[Paint, Paint, tuple[tuple[Point, float], ...]]] = {
    "gold": (GOLD, RED, (((128, 134), 24), ((100, 180), 24), ((156, 180), 24))),
    "silver": (SILVER, BLUE, (((99, 161), 25), ((157, 161), 25))),
    "bronze": (BRONZE, GREEN, (((128, 163), 41),)),
}


def sprites() -> Iterator[tuple[str, Canvas]]:
    for name, design in MEDALS.items():
        yield f"medal_{name}", medal(*design)
    yield "icon", icon()


def medal(metal: Paint, ribbon: Paint, stars: tuple[tuple[Point, float], ...]) -> Canvas:
    canvas = Canvas(256, 256, contour=6.5)
    for top, bottom in ((178, 128), (78, 128)):
        strap = polygon((top - 26, 12), (top + 26, 12), (bottom + 26, 104), (bottom - 26, 104)).grown(2)
        canvas.part(strap, ribbon, 7, seam=3.5)
        canvas.decal(line((top, 12), (bottom, 104), width=15), strap, CREAM, 7)
    scallops = union(*(circle(*polar(MEDAL_CENTRE, 73, angle), 13) for angle in range(0, 360, 18)))
    canvas.part(circle(*MEDAL_CENTRE, 78) | scallops, metal, 8, seam=4)
    field = circle(*MEDAL_CENTRE, 65)
    canvas.fill(field.grown(2).moved(1, 2), metal.light)
    canvas.gradient(field, (110, metal.shade), (270, metal.base))
    canvas.fill(field - field.moved(2, 6), INK, 0.25)
    for centre, radius in stars:
        canvas.part(star(centre, radius - 2, radius / 2).grown(2), Paint("#ffffff", *metal[:2]), 4, seam=3)
    canvas.fill(line(*curve((57, 146), (64, 108), (98, 94)), width=5), opacity=0.85)
    return canvas


def icon() -> Canvas:
    canvas = Canvas(256, 256, contour=5.5)
    tile = box(10, 10, 246, 246, 54)
    canvas.gradient(tile, (10, "#3fb0f5"), (170, "#d8f6ff"))
    canvas.fill(circle(58, 68, 34), GOLD.light, 0.5, blur=16)
    canvas.gradient(circle(58, 68, 22), (46, GOLD.light), (90, GOLD.base))
    canvas.fill(line((186, 92), (222, 92), width=16) | circle(200, 83, 13))
    canvas.gradient(waves(164, 4, 62, 20), (160, "#2a8ae6"), (200, "#1c66cc"))
    canvas.part(polygon((134, 26), (172, 39), (134, 53)).grown(1), RED, 4)
    canvas.part(line((131, 26), (131, 76), width=4), CREAM, 1)
    ridge = ((30, 210), (76, 130), (92, 134), (131, 72), (170, 132), (184, 136), (228, 210))
    peak = polygon(*ridge).grown(6)
    canvas.part(peak, GREEN, 8, seam=5.5)
    snow = polygon((90, 108), (110, 122), (122, 110), (136, 126), (148, 110), (172, 118), (131, 30))
    canvas.decal(snow.grown(2), peak, CREAM, 8)
    canvas.fill(
        polygon((131, 60), (142, 118), (132, 148), (156, 220), (256, 220), (256, 60)) & peak, INK, 0.2
    )
    for level, shift, top, bottom in ((184, 0, "#35b4f7", "#1c6fd6"), (216, 40, "#1f78dc", "#14489f")):
        canvas.fill(waves(level - 7, 6, 78, shift), opacity=1 if shift == 0 else 0.55)
        canvas.gradient(waves(level, 6, 78, shift), (level, top), (level + 40, bottom))
    canvas.crop(tile)
    canvas.fill(tile.edge(7), INK)
    return canvas
