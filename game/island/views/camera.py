"""Which part of the island a rectangle of the window shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from components.core.arrays import Floats, Ints
from game.island.scenery.layout import Point, cells_at, centre_of, centres_of, row_height
from game.island.scenery.relief import Relief
from game.island.scenery.terrain import Terrain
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
    relief: Relief | None = None  # with none, the ground is flat

    @property
    def seen(self) -> Rect:
        """In cell widths."""
        x, y = self.x + self.jolt[0] / self.zoom, self.y + self.jolt[1] / self.zoom
        return Rect.around(x, y, self.rect.width / self.zoom, self.rect.height / self.zoom)

    def to_screen(self, point: Point) -> Point:
        """Where a point of the ground is shown."""
        y = point[1] - self.relief.lift_at(point) if self.relief else point[1]
        return (
            self.rect.centre_x + (point[0] - self.x) * self.zoom - self.jolt[0],
            self.rect.centre_y + (y - self.y) * self.zoom - self.jolt[1],
        )

    def place(self, geometry: Geometry, cell: int) -> Point:
        """As `to_screen`, for a cell's centre."""
        (x, y), (left, top, width, height) = centre_of(geometry, cell), self.rect
        y -= self.relief.footing.item(cell) if self.relief else 0
        return (
            left + width / 2 + (x - self.x) * self.zoom - self.jolt[0],
            top + height / 2 + (y - self.y) * self.zoom - self.jolt[1],
        )

    def places(self, geometry: Geometry, cells: Ints) -> tuple[Floats, Floats]:
        """As `to_screen`, for many cells' centres."""
        (xs, ys), seen = centres_of(geometry, cells), self.seen
        ys = ys - self.relief.footing.take(cells) if self.relief else ys
        return self.rect.x + (xs - seen.x) * self.zoom, self.rect.y + (ys - seen.y) * self.zoom

    def cells_at(self, geometry: Geometry, xs: Floats, ys: Floats) -> Ints:
        """The cell that is shown at each place, or -1. Quick for many, but a little out beside a cliff."""

        def cells_below(lifts: Floats | float) -> Ints:
            columns, rows = cells_at(geometry, across, down + lifts)
            inside = (columns >= 0) & (columns < geometry.width) & (rows >= 0) & (rows < geometry.height)
            return np.where(inside, rows * geometry.width + columns, -1)

        seen = self.seen
        across, down = seen.x + (xs - self.rect.x) / self.zoom, seen.y + (ys - self.rect.y) / self.zoom
        cells = cells_below(0)
        for _ in range(2):
            if self.relief and not self.relief.is_flat:
                cells = cells_below(self.relief.footing.take(cells) * (cells >= 0))
        return cells

    def to_plane(self, x: float, y: float) -> Point:
        """The point that is shown here, if the ground has no height."""
        return self.x + (x - self.rect.centre_x) / self.zoom, self.y + (y - self.rect.centre_y) / self.zoom

    def approach(self, goal: "Camera", seconds: float) -> None:
        """The zoom is not eased, since each step of it would draw all the land again."""
        is_there = abs(goal.x - self.x) + abs(goal.y - self.y) < 0.003 or goal.zoom != self.zoom
        share = 1.0 if is_there else 1 - math.exp(-SETTLING * seconds)
        self.rect, self.zoom = goal.rect, goal.zoom
        self.x += (goal.x - self.x) * share
        self.y += (goal.y - self.y) * share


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


def whole_board(rect: Rect, geometry: Geometry) -> Camera:
    """For a board that is made to fill one screen."""
    width = geometry.width + 0.5 * isinstance(geometry, HexGeometry)
    box = Rect(0, 0, width, geometry.height * row_height(geometry))
    zoom = min(rect.width / box.width, rect.height / box.height, CLOSEST)
    return Camera(rect, box.centre_x, box.centre_y, zoom, snug=True)


def framing(rect: Rect, land: Rect, players: Sequence[Point], was_split: bool) -> list[Camera]:
    """The whole island if it can be read; else the players together; else half of the window for each."""
    if not players:
        return [fitted(rect, land)]
    xs, ys = [x for x, _ in players], [y for _, y in players]
    whole, reach = (
        fitted(rect, land),
        Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-2, -3),
    )
    seen = whole.seen
    if whole.zoom >= READABLE and reach.width <= seen.width and reach.height <= seen.height:
        # It slides aside for whoever swims far out.
        inside = reach.moved_inside(seen)
        return [replace(whole, x=whole.x + reach.x - inside.x, y=whole.y + reach.y - inside.y)]
    # Joining needs more room than splitting, so that the view does not flicker between the two.
    room = rect.inset(PAIR_MARGIN * (1.8 if was_split else 1))
    zoom = FOLLOWING if len(players) == 1 else FOLLOWING_TWO
    if (max(xs) - min(xs)) * zoom <= room.width and (max(ys) - min(ys)) * zoom <= room.height:
        return [Camera(rect, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, zoom)]
    second, first = rect.split_left(rect.width / 2 - 2, 4)  # W, A, S, D are on the left of the keyboard
    return [Camera(half, x, y, zoom) for half, (x, y) in zip((first, second), players, strict=True)]
