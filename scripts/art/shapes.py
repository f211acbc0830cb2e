"""Shapes as signed distances in pixels (negative inside), so that outlines and cuts are arithmetic."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import TypeAlias

import numpy as np

from components.core.arrays import Floats

Point: TypeAlias = tuple[float, float]
CENTRE: Point = (64, 64)
CURVE_SEGMENTS = 10


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Floats, Floats], Floats]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, by: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x, y) - by)

    def edge(self, width: float) -> "Shape":
        return Shape(lambda x, y: np.abs(self.distance(x, y)) - width / 2)

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x - right, y - down))

    def turned(self, degrees: float, pivot: Point = CENTRE) -> "Shape":
        """Clockwise, as seen on the screen."""
        return Shape(lambda x, y: self.distance(*rotate(x, y, -degrees, pivot)))

    def scaled(self, factor: float, pivot: Point = CENTRE) -> "Shape":
        px, py = pivot
        return Shape(lambda x, y: self.distance(px + (x - px) / factor, py + (y - py) / factor) * factor)

    def melted(self, other: "Shape", fillet: float) -> "Shape":
        """The union, with the crease between the two filled in."""

        def distance(x: Floats, y: Floats) -> Floats:
            first, second = self.distance(x, y), other.distance(x, y)
            closeness: Floats = np.maximum(fillet - np.abs(first - second), 0)
            return np.minimum(first, second) - closeness * closeness / (4 * fillet)

        return Shape(distance)


def rotate(x: Floats, y: Floats, degrees: float, pivot: Point) -> tuple[Floats, Floats]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = x - pivot[0], y - pivot[1]
    return pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at a bearing, clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def union(*shapes: Shape) -> Shape:
    return reduce(or_, shapes)


def below(level: float) -> Shape:
    return Shape(lambda _, y: level - y)


def circle(cx: float, cy: float, radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x - cx, y - cy) - radius)


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Shape:
    def distance(x: Floats, y: Floats) -> Floats:
        reach: Floats = np.hypot((x - cx) / rx, (y - cy) / ry) + 1e-6
        slope: Floats = np.hypot((x - cx) / rx**2, (y - cy) / ry**2) + 1e-7
        return reach * (reach - 1) / slope

    return Shape(distance)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    def distance(x: Floats, y: Floats) -> Floats:
        across = np.abs(x - (left + right) / 2) - (right - left) / 2 + corner
        down = np.abs(y - (top + bottom) / 2) - (bottom - top) / 2 + corner
        outside: Floats = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        inside: Floats = np.minimum(np.maximum(across, down), 0)
        return outside + inside - corner

    return Shape(distance)


def line(*points: Point, width: float, end_width: float | None = None) -> Shape:
    """A round-ended stroke through the points, which tapers if `end_width` is given."""
    radii = np.linspace(width, width if end_width is None else end_width, len(points)) / 2
    ends = zip(pairwise(points), pairwise(radii.tolist()), strict=True)
    return union(*(_segment(start, end, *radius) for (start, end), radius in ends))


def _segment(start: Point, end: Point, start_radius: float, end_radius: float) -> Shape:
    dx, dy = end[0] - start[0], end[1] - start[1]

    def distance(x: Floats, y: Floats) -> Floats:
        x, y = x - start[0], y - start[1]
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        to_axis: Floats = np.hypot(x - along * dx, y - along * dy)
        return to_axis - start_radius - along * (end_radius - start_radius)

    return Shape(distance)


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """Points along a quadratic Bézier curve."""
    steps = [index / CURVE_SEGMENTS for index in range(CURVE_SEGMENTS + 1)]
    weights = np.array([((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in steps])
    return [(x, y) for x, y in (weights @ np.array([start, pull, end])).tolist()]


def polygon(*points: Point) -> Shape:
    border = line(*points, points[0], width=0)

    def distance(x: Floats, y: Floats) -> Floats:
        inside = np.zeros(x.shape, bool)
        for (ax, ay), (bx, by) in pairwise((*points, points[0])):
            if ay != by:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        to_border = border.distance(x, y)
        return np.where(inside, -to_border, to_border)

    return Shape(distance)


def star(centre: Point, outer: float, inner: float, points: int = 5) -> Shape:
    corners = range(2 * points)
    return polygon(*(polar(centre, inner if i % 2 else outer, i * 180 / points) for i in corners))


def waves(level: float, height: float, length: float, shift: float = 0) -> Shape:
    """Everything below a wavy line."""
    return Shape(lambda x, y: level + height * np.sin((x + shift) * math.tau / length) - y)
