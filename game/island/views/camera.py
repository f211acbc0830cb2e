"""Which part of the island a rectangle of the window shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.island.scenery.layout import Point, Terrain, row_height
from game.ui.rect import Rect
from systems.core.geometry import Geometry, HexGeometry

READABLE, FOLLOWING, FOLLOWING_TWO, CLOSEST = 7.5, 15.0, 11.0, 40.0
"""Interface units a cell: the least that can be read, when following one player or two, and the most."""
HEADROOM = 24  # for the figures and timers on the northern shore
SNUG = 12.0
"""The least at which figures can be about as small as cells."""
PAIR_MARGIN = 70
SETTLING = 6.0


@dataclass
class Camera:
    rect: Rect
    x: float
    y: float
    zoom: float
    jolt: Point = (0.0, 0.0)
    snug: bool = False  # whether figures and labels must keep off the cells beside them

    @property
    def seen(self) -> Rect:
        """In cell widths."""
        x, y = self.x + self.jolt[0] / self.zoom, self.y + self.jolt[1] / self.zoom
        return Rect.around(x, y, self.rect.width / self.zoom, self.rect.height / self.zoom)

    def to_screen(self, point: Point) -> Point:
        return (
            self.rect.centre_x + (point[0] - self.x) * self.zoom - self.jolt[0],
            self.rect.centre_y + (point[1] - self.y) * self.zoom - self.jolt[1],
        )

    def to_plane(self, x: float, y: float) -> Point:
        return self.x + (x - self.rect.centre_x) / self.zoom, self.y + (y - self.rect.centre_y) / self.zoom

    def approach(self, goal: "Camera", seconds: float) -> None:
        share = 1 - math.exp(-SETTLING * seconds)
        self.rect = goal.rect
        if abs(goal.x - self.x) + abs(goal.y - self.y) + abs(goal.zoom - self.zoom) < 0.003:
            share = 1.0
        self.x += (goal.x - self.x) * share
        self.y += (goal.y - self.y) * share
        self.zoom += (goal.zoom - self.zoom) * share


def land_bounds(terrain: Terrain) -> Rect:
    """All the land that is worth a look, with a margin, in cell widths."""
    geometry, land = terrain.geometry, np.flatnonzero(~terrain.ground.ocean)
    xs, ys = (geometry.xs[land], geometry.ys[land]) if land.size else (geometry.xs, geometry.ys)
    tall = row_height(geometry)
    box = Rect(float(xs.min()), float(ys.min()) * tall, float(np.ptp(xs)) + 1.5, float(np.ptp(ys) + 1) * tall)
    return box.inset(-1.5)


def fitted(rect: Rect, box: Rect) -> Camera:
    zoom = min(rect.width / box.width, (rect.height - HEADROOM) / box.height, CLOSEST)
    return Camera(rect, box.centre_x, box.centre_y - HEADROOM / 2 / zoom, zoom)


def whole_board(rect: Rect, geometry: Geometry) -> Camera | None:
    """For a board that is made to fill one screen; None if its cells would be too small."""
    width = geometry.width + 0.5 * isinstance(geometry, HexGeometry)
    box = Rect(0, 0, width, geometry.height * row_height(geometry))
    zoom = min(rect.width / box.width, rect.height / box.height, CLOSEST)
    return Camera(rect, box.centre_x, box.centre_y, zoom, snug=True) if zoom >= SNUG else None


def framing(rect: Rect, land: Rect, players: Sequence[Point], was_split: bool) -> list[Camera]:
    """The whole island if it can be read; else the players together; else half of the window for each."""
    xs, ys = [x for x, _ in players], [y for _, y in players]
    left, top = min(land.x, min(xs) - 2), min(land.y, min(ys) - 2)
    whole = fitted(
        rect, Rect(left, top, max(land.right, max(xs) + 2) - left, max(land.bottom, max(ys) + 2) - top)
    )
    if fitted(rect, land).zoom >= READABLE and whole.zoom >= READABLE * 0.8:
        return [whole]
    # Joining needs more room than splitting, so that the view does not flicker between the two.
    room = rect.inset(PAIR_MARGIN * (1.8 if was_split else 1))
    zoom = FOLLOWING if len(players) == 1 else FOLLOWING_TWO
    if (max(xs) - min(xs)) * zoom <= room.width and (max(ys) - min(ys)) * zoom <= room.height:
        return [Camera(rect, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, zoom)]
    second, first = rect.split_left(rect.width / 2 - 2, 4)  # W, A, S, D are on the left of the keyboard
    return [Camera(half, x, y, zoom) for half, (x, y) in zip((first, second), players, strict=True)]
