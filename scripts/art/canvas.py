"""Paints shapes in the house style: navy outline, light from the top left, a soft shade below."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageColor

from art.palette import INK, WHITE, Paint
from art.shapes import CENTRE, Point, Shape, rotate
from components.core.arrays import Floats

SUPERSAMPLING = 2
SEAM = 2.2  # pixels of ink between parts
CONTOUR = 4.6  # pixels of ink around the whole figure
BLEED = 6  # pixels


class Canvas:
    def __init__(self, width: int = 128, height: int = 128, contour: float = CONTOUR) -> None:
        rows, columns = np.indices((height * SUPERSAMPLING, width * SUPERSAMPLING), np.float32)
        self.x: Floats = (columns + 0.5) / SUPERSAMPLING
        self.y: Floats = (rows + 0.5) / SUPERSAMPLING
        self._contour = contour
        self._premultiplied: Floats = np.zeros((*rows.shape, 4), np.float32)

    @contextmanager
    def posed(
        self, degrees: float = 0, pivot: Point = CENTRE, shift: Point = (0, 0), scale: float = 1
    ) -> Iterator[None]:
        """Scale, turn, then shift whatever is painted inside the block. The light stays where it is."""
        before = self.x, self.y
        x, y = rotate(self.x - shift[0], self.y - shift[1], -degrees, pivot)
        self.x, self.y = pivot[0] + (x - pivot[0]) / scale, pivot[1] + (y - pivot[1]) / scale
        yield
        self.x, self.y = before

    def part(self, shape: Shape, paint: Paint, depth: float = 5, seam: float = SEAM) -> None:
        """A solid, outlined part of a figure."""
        distance = shape.distance(self.x, self.y)
        behind = _coverage(distance - self._contour) * (1 - self._premultiplied[..., 3])
        self._premultiplied += behind[..., None] * _rgba(INK)
        self.wash(_coverage(distance - seam), INK)
        self._model(distance, _coverage(distance), paint, depth)

    def decal(self, shape: Shape, on: Shape, paint: Paint, depth: float = 5) -> None:
        """A marking that follows the shading of the part that it lies on."""
        cover = _coverage((shape & on).distance(self.x, self.y))
        self._model(on.distance(self.x, self.y), cover, paint, depth)

    def fill(self, shape: Shape, colour: str = WHITE, opacity: float = 1, blur: float = 0) -> None:
        self.wash(_coverage(shape.distance(self.x, self.y), blur) * opacity, colour)

    def gradient(self, shape: Shape, top: tuple[float, str], bottom: tuple[float, str]) -> None:
        """Fill with a blend between two (y, colour) stops."""
        share = np.clip((self.y - top[0]) / (bottom[0] - top[0]), 0, 1)
        self._lay(_coverage(shape.distance(self.x, self.y)), _mix(_rgba(top[1]), _rgba(bottom[1]), share))

    def wash(self, opacity: Floats, colour: str) -> None:
        self._lay(opacity, _rgba(colour))

    def crop(self, shape: Shape) -> None:
        self._premultiplied *= _coverage(shape.distance(self.x, self.y))[..., None]

    def image(self) -> Image.Image:
        """Straight alpha, with colour bled outwards so that linear filtering leaves no fringe."""
        height, width = (side // SUPERSAMPLING for side in self.x.shape)
        blocks = self._premultiplied.reshape(height, SUPERSAMPLING, width, SUPERSAMPLING, 4)
        pixels = blocks.mean(axis=(1, 3))
        straight = np.dstack([_bled_colours(pixels), pixels[..., 3]])
        return Image.fromarray(np.rint(np.clip(straight, 0, 1) * 255).astype(np.uint8))

    def _lay(self, opacity: Floats, colour: Floats) -> None:
        self._premultiplied = _mix(self._premultiplied, colour, opacity)

    def _model(self, distance: Floats, cover: Floats, paint: Paint, depth: float) -> None:
        light, base, shade = (_rgba(colour) for colour in paint)
        glow = 1 - _coverage(_slid(distance, depth * 0.8, depth * 1.6), blur=depth * 4)
        rim = 1 - _coverage(_slid(distance, depth * 0.25, depth * 0.55), blur=1)
        shadow = 1 - _coverage(_slid(distance, -depth * 0.5, -depth), blur=depth * 0.5)
        colour = _mix(_mix(base, light, glow * 0.3), shade, shadow * 0.9)
        self._lay(cover, _mix(colour, light, rim * (1 - shadow) * 0.85))


def _rgba(colour: str) -> Floats:
    return np.array([*ImageColor.getrgb(colour), 255], np.float32) / 255


def _mix(under: Floats, over: Floats, share: Floats) -> Floats:
    return under + (over - under) * share[..., None]


def _coverage(distance: Floats, blur: float = 0) -> Floats:
    ramp: Floats = np.clip(0.5 - distance / max(blur, 1.5 / SUPERSAMPLING), 0, 1)
    return ramp * ramp * (3 - 2 * ramp)


def _slid(field: Floats, right: float, down: float) -> Floats:
    height, width = field.shape
    rows = np.clip(np.arange(height) - round(down * SUPERSAMPLING), 0, height - 1)
    columns = np.clip(np.arange(width) - round(right * SUPERSAMPLING), 0, width - 1)
    return field[rows][:, columns]


def _bled_colours(premultiplied: Floats) -> Floats:
    visible = premultiplied[..., 3:] > 0.5 / 255
    pixels = premultiplied * visible
    for _ in range(BLEED):
        edged = np.pad(pixels, ((1, 1), (1, 1), (0, 0)))
        around = edged[:-2, 1:-1] + edged[2:, 1:-1] + edged[1:-1, :-2] + edged[1:-1, 2:]
        pixels = np.where(pixels[..., 3:] > 0, pixels, around)
    # Far pixels matter only to mipmaps; they take the mean colour of the fringe.
    fringe = pixels[~visible[..., 0]].sum(axis=0)
    pixels = np.where(pixels[..., 3:] > 0, pixels, fringe)
    return pixels[..., :3] / pixels[..., 3:]
