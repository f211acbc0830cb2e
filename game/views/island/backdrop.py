"""The living island behind the menus: its tide comes and goes, and gulls wheel over it."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from components.arrays import Ints
from components.island import FOOT
from components.start import IslandOptions
from game.generation.islands import shape_heights
from game.mods.loadout import Loadout
from game.scenery.layout import Terrain, centre_of
from game.views.island.camera import fitted, land_bounds
from game.views.island.ground import GroundView
from game.views.island.ground_maps import Disturbance
from game.views.ui import theme
from game.views.ui.canvas import Canvas
from game.views.ui.rect import Rect
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.rulebook import Rulebook
from systems.island.ground import ground_from

if TYPE_CHECKING:
    from game.views.app import App

HOME = IslandOptions("terrain", 48, "Floodline 7")
LARGEST = 96
TIDE_SECONDS, TIDE_SHARE = 36, 0.3


class Backdrop:
    def __init__(self, app: "App") -> None:
        self._app, self._view = app, GroundView()
        self._options: IslandOptions | None = None
        self.show()

    def show(self, options: IslandOptions = HOME, rules: Rulebook | None = None) -> None:
        """Only the ground is made, and no larger than a frame can afford."""
        options = IslandOptions(options.shape, min(options.size, LARGEST), options.seed, grid=options.grid)
        if options == self._options:
            return
        heights: Ints = shape_heights(rules or Loadout("island").rulebook(), options)
        geometry = shared_geometry(GRIDS[options.grid], options.size + 1, options.size + 1)
        self._options, self._since = options, self._app.time
        self._terrain = Terrain(geometry, ground_from(heights), 0, int(heights.max()))
        self._bounds = land_bounds(self._terrain).inset(-2)
        self._summit = centre_of(
            geometry, int(np.argmax(heights * 1000 - geometry.distances(geometry.centre)))
        )
        self._stir = Disturbance(geometry.cells)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        now = 0.0 if self._app.still else self._app.time
        ebb = (1 - math.cos(max(now - self._since, 0) / TIDE_SECONDS * math.tau)) / 2
        self._set_tide(round(ebb * TIDE_SHARE * self._terrain.peak / FOOT), now)
        camera = fitted(rect, self._bounds)
        self._view.draw(
            canvas, camera, self._terrain, self._app.palette, now, (self._stir, now) if now else None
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
