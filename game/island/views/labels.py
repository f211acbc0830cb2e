"""The labels on the map. They all go through one placer, so that none hides a figure or another label."""

import math
from collections.abc import Hashable

import numpy as np

from components.island.ground import FOOT
from game.island.scenery.layout import Point, cells_at
from game.island.scenery.lighting import Lighting
from game.island.scenery.terrain import Terrain
from game.island.views.camera import Camera
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.placer import Placer
from game.ui.rect import Rect
from game.ui.theme import Paint

POINTER, POINTER_REACH = 16, 9
LEADER_PITCH = 5.0
_ACROSS, _DOWN = np.meshgrid(np.linspace(0, 1, 7), np.linspace(0, 1, 3))


def ground_under(terrain: Terrain, camera: Camera, rect: Rect) -> float:
    """How much a rectangle of the window would hide, from 0 to 1: nothing for water, and most for cliffs."""
    left, top = camera.to_plane(rect.x, rect.y)
    xs, ys = left + _ACROSS * rect.width / camera.zoom, top + _DOWN * rect.height / camera.zoom
    patch = terrain.patch(*cells_at(terrain.geometry, xs, ys))
    land = patch.heights[~patch.flooded]
    has_cliff = terrain.climb > 0 and land.size > 0 and int(np.ptp(land)) > terrain.climb * FOOT
    return 0.6 * land.size / xs.size + 0.4 * has_cliff


class Labels:
    """For one pane in one frame. The first to ask has the first choice."""

    def __init__(
        self, canvas: Canvas, camera: Camera, terrain: Terrain, placer: Placer, lighting: Lighting
    ) -> None:
        self.canvas, self.camera, self._terrain, self._placer = canvas, camera, terrain, placer
        self._figures: dict[int, Rect] = {}
        self.lighting = lighting

    def at(self, cell: int) -> Point:
        return self.camera.place(self._terrain.geometry, cell)

    def keep_clear(self, rect: Rect, cell: int | None = None) -> None:
        """With a `cell`, it is the figure that stands there."""
        if rect.overlaps(self.camera.rect):
            self._placer.reserve(rect)
        if cell is not None:
            self._figures[cell] = rect

    def is_clear(self, rect: Rect) -> bool:
        return self._placer.is_free(rect)

    def figure_at(self, cell: int) -> Rect:
        return self._figures.get(cell) or Rect.around(*self.at(cell), self.camera.zoom, self.camera.zoom)

    def add(
        self,
        key: Hashable,
        text: str,
        anchor: Rect,
        paint: Paint,
        sprite: str = "",
        *,
        ink: Paint | None = None,
        below: bool = False,
    ) -> None:
        canvas, camera = self.canvas, self.camera
        if not camera.rect.contains(anchor.centre_x, anchor.centre_y):
            return
        letters = theme.SMALL if canvas.rect.height < theme.SHORT else theme.LABEL
        height = letters + 8
        sprite = sprite or ("icon_warning" if paint == theme.DANGER else "")  # to some eyes, red is as grass
        size = (canvas.measure(text, letters, True) + letters + 3 + height * bool(sprite), height)
        rect = self._placer.beside((key, camera.rect), size, anchor, camera.rect, self._cost, below)
        if rect:
            if rect.inset(-POINTER_REACH).overlaps(anchor):
                self._point(rect, anchor, paint)
            else:
                self._leader(rect, anchor, paint)
            if paint != theme.CARD:  # a pale one would be lost on shallows or snow
                canvas.panel(rect.inset(-1), theme.WELL)
            widgets.pill(canvas, text, rect, paint, sprite, ink, letters)

    def _point(self, rect: Rect, anchor: Rect, paint: Paint) -> None:
        radius = rect.height / 2
        x, y = min(max(anchor.centre_x, rect.x + radius), rect.right - radius), rect.centre_y
        turn = math.atan2(anchor.centre_y - y, anchor.centre_x - x)
        reach = radius + (2 if x == anchor.centre_x else 1)  # a round end falls away from its sides
        x, y = x + math.cos(turn) * reach, y + math.sin(turn) * reach
        self.canvas.sprite("icon_glyph_point", x, y, POINTER, paint, math.degrees(turn) - 90)

    def _cost(self, rect: Rect) -> float:
        """Where every cell counts, a label goes far to lie over water."""
        return ground_under(self._terrain, self.camera, rect) * (1.0 if self.camera.snug else 0.1)

    def _leader(self, rect: Rect, anchor: Rect, paint: Paint) -> None:
        x = min(max(anchor.centre_x, rect.x + 6), rect.right - 6)
        y = min(max(anchor.centre_y, rect.y + 6), rect.bottom - 6)
        length = max(math.hypot(anchor.centre_x - x, anchor.centre_y - y), 1)
        dx, dy = (anchor.centre_x - x) / length * LEADER_PITCH, (anchor.centre_y - y) / length * LEADER_PITCH
        for step in range(1, int(length / LEADER_PITCH)):
            if anchor.contains(x + dx * step, y + dy * step):
                break
            dot = Rect.around(x + dx * step, y + dy * step, 4.5, 4.5)
            if dot.overlaps(rect) or self.is_clear(dot):
                self.canvas.panel(dot, paint)
