"""A small square view of sea and land, for a card in the menus."""

import random
from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image

from art import helicopter
from art.canvas import SUPERSAMPLING, Canvas
from art.palette import GOLD, GREEN, INK, LEATHER, STEEL, WOOD, Paint
from art.shapes import Point, Shape, box, circle, curve, ellipse, line, polygon, union
from components.core.arrays import Floats

SIDE, CORNER, FADES = 512, 30, 6
GRASS = Paint("#b4ee7c", "#5fc256", "#3c9c4c")
MEADOW = Paint("#dcf7a4", "#97d668", "#68b254")
HEATH = Paint("#f4fad0", "#cbe49a", "#9cc47c")
SNOW = Paint("#ffffff", "#f6f9ff", "#c6d3ec")
BEACH = Paint("#fffbe8", "#f6e2ac", "#dcba7c")
PINE = Paint("#74dc96", "#25a06a", "#17704f")
CLIFF = Paint("#bd9482", "#93706a", "#5f4652")
SHALLOWS, DEEP = "#45d3e6", "#1657a8"


class Scene(Canvas):
    """Land is laid from the sea upwards. Figures are stood on it last, from the back to the front."""

    def __init__(self, top: str = "#2277cf", bottom: str = DEEP) -> None:
        super().__init__(SIDE, SIDE, contour=0)
        self._figures: list[tuple[float, Image.Image, tuple[int, int]]] = []
        self.gradient(box(-9, -9, SIDE + 9, SIDE + 9), (0, top), (SIDE, bottom))

    def ripples(self) -> None:
        pick = random.Random(4)
        starts = [(pick.uniform(0, SIDE), y) for y in range(18, SIDE, 24)]
        dashes = (line((x, y), (x + pick.uniform(14, 34), y), width=4) for x, y in starts)
        self.fill(union(*dashes), opacity=0.22)

    def shore(self, shape: Shape, grass: Shape | None = None) -> None:
        """Shallows, foam and a beach; and grass on all of it, unless told where."""
        land, foot = self._worked_out(shape), self._worked_out(shape, drop=8)
        self.fill(foot.grown(26), SHALLOWS, 0.9, blur=76)
        self.fill(foot.grown(19).edge(3), opacity=0.45)
        self.fill(foot.grown(6))
        self.fill(foot, BEACH.shade)
        self.decal(land, land, BEACH, 3)
        green = self._worked_out(grass) if grass else land.grown(-12)
        self.fill(green.grown(1.5), GREEN.shade)
        self.decal(green, green, GRASS, 7)

    def terrace(self, shape: Shape, height: int, paint: Paint, rock: Paint = CLIFF) -> None:
        """`shape` is its top, and a cliff hangs from that."""
        top, block = self._worked_out(shape), self._worked_out(shape, drop=height)
        self.fill(self._worked_out(shape.moved(height * 0.5, height + 6)), INK, 0.3, blur=16)
        self.fill(block.grown(2.5), INK, 0.8)
        self.decal(block, block, rock, 8)
        seams = Shape(lambda x, y: np.abs((x + 9 * np.sin(x / 21) + 2 * np.sin(y / 7)) % 27 - 13) - 1.5)
        self.fill(seams & block, rock.shade, 0.6)
        self.fill(self._worked_out(shape, drop=5), paint.shade)
        self.decal(top, top, paint, 6)

    def stand(self, figure: Canvas, place: Point, width: int, feet: float = 0.92) -> None:
        """`feet` is how far down its own picture the figure meets the ground."""
        (x, y), image = place, _image_of(figure).resize((width, width), Image.Resampling.LANCZOS)
        self.fill(ellipse(x + width * 0.06, y, width * 0.3, width * 0.08), INK, 0.28, blur=7)
        self._figures.append((y, image, (round(x - width / 2), round(y - width * feet))))

    def plant(self, tree: Callable[[], Canvas], *places: Point, width: int = 78) -> None:
        for place in places:
            self.stand(tree(), place, width)

    def trail(self, *points: Point) -> None:
        dots = union(*(circle(x, y, 4.5) for x, y in points))
        self.fill(dots.grown(2), INK, 0.5)
        self.fill(dots)

    def image(self) -> Image.Image:
        picture = super().image().convert("RGB")
        for _, figure, corner in sorted(self._figures, key=lambda it: it[0]):
            picture.paste(figure, corner, figure)
        return _with_a_palette(picture)

    def _worked_out(self, shape: Shape, drop: int = 0) -> Shape:
        """Its distances, found once; and smeared downwards, to make a solid of it."""
        field = smeared = shape.distance(self.x, self.y)
        for rows in range(2, drop * SUPERSAMPLING + 1, 2):
            smeared = np.minimum(smeared, np.pad(field, ((rows, 0), (0, 0)), "edge")[:-rows])
        return Shape(lambda x, y: smeared)


def _with_a_palette(picture: Image.Image) -> Image.Image:
    """Its file is a third of the size. The last few colours fade its corners out."""
    frame, solid = Canvas(SIDE, SIDE), 256 - FADES
    frame.fill(box(-1, -1, SIDE + 1, SIDE + 1, CORNER))
    fade = np.rint(np.asarray(frame.image().getchannel("A")) / 255 * FADES).astype(int)
    reduced = picture.quantize(solid, Image.Quantize.MEDIANCUT, kmeans=8)
    colours = np.resize(reduced.getpalette() or [], (solid, 3))
    rim = np.asarray(picture)[fade < FADES].mean(axis=0)
    palette = [*((*it, 255) for it in colours), *((*rim, 255 * step / FADES) for step in range(FADES))]
    result = Image.fromarray(np.where(fade < FADES, solid + fade, np.asarray(reduced)).astype(np.uint8))
    result.putpalette(np.array(palette).astype(np.uint8).tobytes(), "RGBA")
    return result


def blob(*lobes: tuple[float, float, float, float], rough: float = 4) -> Shape:
    """Ellipses melted together, with a wandering edge."""
    shape = ellipse(*lobes[0])
    for lobe in lobes[1:]:
        shape = shape.melted(ellipse(*lobe), 26)

    def distance(x: Floats, y: Floats) -> Floats:
        wander: Floats = np.sin(x / 17 + 2 * np.sin(y / 31)) * np.cos(y / 19 + x / 53)
        return shape.distance(x, y) + rough * wander

    return Shape(distance)


@cache
def whole_helicopter() -> Canvas:
    canvas = helicopter.helicopter()
    blades = union(*(line((112, 74), (tip, 74), width=7, end_width=12) for tip in (14, 210)))
    canvas.part(blades, STEEL, 3)
    canvas.part(box(99, 66, 125, 82, 7), GOLD, 4)
    return canvas


@cache
def palm() -> Canvas:
    canvas = Canvas(contour=3.5)
    canvas.part(line(*curve((60, 116), (56, 76), (68, 44)), width=13, end_width=9), WOOD, 3)
    for pull, tip in (
        ((38, 36), (22, 70)),
        ((100, 38), (110, 72)),
        ((44, 14), (16, 34)),
        ((92, 12), (114, 36)),
    ):
        canvas.part(line(*curve((68, 42), pull, tip), width=19, end_width=5), GREEN, 4)
    canvas.part(circle(62, 49, 6) | circle(74, 50, 6), LEATHER, 2)
    return canvas


@cache
def pine() -> Canvas:
    canvas = Canvas(contour=3.5)
    canvas.part(line((64, 96), (64, 114), width=13), LEATHER, 2)
    for top, bottom, half in ((48, 98, 33), (28, 72, 26), (10, 46, 18)):
        canvas.part(polygon((64, top), (64 + half, bottom), (64 - half, bottom)).grown(3), PINE, 5)
    return canvas


@cache
def _image_of(figure: Canvas) -> Image.Image:
    return figure.image()
