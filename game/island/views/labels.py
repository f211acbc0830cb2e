"""The labels on the map. They all go through one placer, so that none hides a figure or another label."""

import math
from collections.abc import Hashable

import numpy as np

from game.island.scenery.layout import Point, Terrain, cells_at, centre_of
from game.island.views.camera import Camera
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.placer import Placer
from game.ui.rect import Rect
from game.ui.theme import Paint

HEIGHT, ICON = 20, 20
LEADER_PITCH = 5.0
_ACROSS, _DOWN = np.meshgrid(np.linspace(0, 1, 7), np.linspace(0, 1, 3))


def land_under(terrain: Terrain, camera: Camera, rect: Rect) -> float:
    """The share of a rectangle of the window that shows dry land."""
    left, top = camera.to_plane(rect.x, rect.y)
    xs, ys = left + _ACROSS * rect.width / camera.zoom, top + _DOWN * rect.height / camera.zoom
    return 1 - float(terrain.patch(*cells_at(terrain.geometry, xs, ys)).flooded.mean())


class Labels:
    """For one pane in one frame. The first to ask has the first choice."""

    def __init__(self, canvas: Canvas, camera: Camera, terrain: Terrain, placer: Placer) -> None:
        self.canvas, self.camera, self._terrain, self._placer = canvas, camera, terrain, placer
        self._figures: dict[int, Rect] = {}

    def at(self, cell: int) -> Point:
        return self.camera.to_screen(centre_of(self._terrain.geometry, cell))

    def keep_clear(self, rect: Rect, cell: int | None = None) -> None:
        """With a `cell`, it is the figure that stands there."""
        if rect.overlaps(self.camera.rect):
            self._placer.reserve(rect)
        if cell is not None:
            self._figures[cell] = rect

    def figure_at(self, cell: int) -> Rect:
        return self._figures.get(cell) or Rect.around(*self.at(cell), self.camera.zoom, self.camera.zoom)

    def add(self, key: Hashable, text: str, anchor: Rect, paint: Paint, sprite: str = "") -> None:
        canvas, camera = self.canvas, self.camera
        if not camera.rect.contains(anchor.centre_x, anchor.centre_y):
            return
        icon = ICON * bool(sprite)
        size = (canvas.measure(text, theme.SMALL, True) + 14 + icon, HEIGHT)
        rect = self._placer.beside((key, camera.rect), size, anchor, camera.rect, self._cost)
        if rect:
            self._leader(rect, anchor, paint)
            widgets.pill(canvas, text, rect, paint, sprite)

    def _cost(self, rect: Rect) -> float:
        """Where every cell counts, a label goes far to lie over water."""
        return land_under(self._terrain, self.camera, rect) * (1.0 if self.camera.snug else 0.1)

    def _leader(self, rect: Rect, anchor: Rect, paint: Paint) -> None:
        x = min(max(anchor.centre_x, rect.x + 6), rect.right - 6)
        y = min(max(anchor.centre_y, rect.y + 6), rect.bottom - 6)
        length = max(math.hypot(anchor.centre_x - x, anchor.centre_y - y), 1)
        dx, dy = (anchor.centre_x - x) / length * LEADER_PITCH, (anchor.centre_y - y) / length * LEADER_PITCH
        for step in range(1, int(length / LEADER_PITCH)):
            if anchor.contains(x + dx * step, y + dy * step):
                break
            self.canvas.panel(Rect.around(x + dx * step, y + dy * step, 4.5, 4.5), paint)
