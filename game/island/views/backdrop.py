"""The living island behind the menus: its tide comes and goes, and gulls wheel over it."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from components.island.ground import FOOT
from game.engine.loadout import Loadout
from game.island.game import ISLAND
from game.island.generation import island_geometry, shape_heights
from game.island.scenery.layout import Terrain, centre_of
from game.island.scenery.palettes import PALETTES
from game.island.views.camera import fitted, land_bounds
from game.island.views.ground import GroundView
from game.island.views.ground_maps import Disturbance
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.geometry import Geometry
from systems.core.rulebook import Rulebook
from systems.island.ground import ground_from

LARGEST = 96
TIDE_SECONDS, TIDE_SHARE = 36, 0.3


class Outline(NamedTuple):
    shape: str
    size: int
    grid: str
    seed: str


HOME = Outline("terrain", 48, "square", "Floodline 7")


class IslandBackdrop:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._view = ui, GroundView()
        self._outline: Outline | None = None
        self.show(Loadout(ISLAND).rulebook(), HOME)

    def show(self, rules: Rulebook, outline: Outline) -> None:
        """Only the ground is made, and no larger than a frame can afford."""
        outline = outline._replace(size=min(outline.size, LARGEST))
        if outline == self._outline:
            return
        geometry = island_geometry(outline.grid, outline.size)
        heights = shape_heights(rules, outline.shape, geometry, outline.seed)
        self._outline = outline
        self.show_ground(
            geometry, heights, int(np.argmax(heights * 1000 - geometry.distances(geometry.centre)))
        )

    def show_ground(
        self, geometry: Geometry, heights: Ints, helicopter: int, low_water: int = 0, climb: int = 0
    ) -> None:
        self._since, self._low_water = self._ui.time, low_water
        self._terrain = Terrain(geometry, ground_from(heights), 0, int(heights.max()), climb)
        self._bounds = land_bounds(self._terrain).inset(-2)
        self._summit = centre_of(geometry, helicopter)
        self._stir = Disturbance(geometry.cells)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        now = 0.0 if self._ui.still else self._ui.time
        ebb = (1 - math.cos(max(now - self._since, 0) / TIDE_SECONDS * math.tau)) / 2
        self._set_tide(self._low_water + round(ebb * TIDE_SHARE * self._terrain.peak / FOOT), now)
        camera = fitted(rect, self._bounds)
        self._view.draw(
            canvas, camera, self._terrain, PALETTES[self._ui.palette], now, (self._stir, now) if now else None
        )
        x, y = camera.to_screen(self._summit)
        canvas.sprite("shadow", x, y + 4, 100, theme.faded(theme.WELL, 0.5))
        canvas.sprite("helicopter_wreck", x + 4, y - 22, 104)
        canvas.sprite("pilot0_cheer" if now % 3 > 2.2 else "pilot0_stand", x - 66, y + 4, 44)
        for gull in range(3):
            turn, radius = (
                now * (0.16 + gull * 0.03) + gull * 2.3,
                min(rect.width, rect.height) * (0.28 + gull * 0.06),
            )
            gull_x, gull_y = rect.centre_x + math.cos(turn) * radius, rect.centre_y + math.sin(turn) * radius
            sprite, heading = f"gull{int(now * 3 + gull) % 4 == 0:d}", math.degrees(turn) + 90
            canvas.sprite(sprite, gull_x + 14, gull_y + 22, 24, theme.faded(theme.WELL, 0.22), heading)
            canvas.sprite(sprite, gull_x, gull_y, 30, angle=heading)
        canvas.flush("backdrop")

    def _set_tide(self, level: int, now: float) -> None:
        if level != self._terrain.level:
            ground = self._terrain.ground
            flooded = ground.ocean | (ground.heights < level * FOOT)
            self._stir.stir(np.flatnonzero(flooded & ~ground.flooded), now)
            ground.flooded = flooded
            self._terrain = replace(self._terrain, level=level)
