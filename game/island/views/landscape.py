"""All that is shown of an island's ground, in any number of panes. None of it is the world's state."""

import math
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from components.core.arrays import Bools
from game.engine.run import Run
from game.island.scenery.decor import Decor, decor_of
from game.island.scenery.lighting import Lighting, within_pools
from game.island.scenery.palettes import PALETTES
from game.island.scenery.relief import Relief
from game.island.scenery.terrain import Terrain
from game.island.scenery.waterline import Waterline
from game.modding.display import Light, light_of
from game.ui.services import Ui

SUN_STEP = 5  # degrees


class Sun(NamedTuple):
    way: tuple[float, float]  # toward it, along the ground
    slope: float  # of its rays

    @classmethod
    def of(cls, light: Light) -> "Sun":
        """It moves in steps, since each one draws every shadow again."""
        angles = light.sun_bearing, light.sun_height
        bearing, height = (math.radians(round(it / SUN_STEP) * SUN_STEP) for it in angles)
        return cls((math.sin(bearing), -math.cos(bearing)), math.tan(height))


class Landscape:
    def __init__(self, ui: Ui, run: Run, terrain: Terrain) -> None:
        self._ui, self._run, self.terrain = ui, run, terrain
        self.relief = Relief(
            terrain.geometry, run.start.ground, terrain.climb, ui.preferences.flag("flat_map")
        )
        self.waterline = Waterline(terrain)
        self.tint, self.grey, self.sun = Light().tint, Light().grey, Sun.of(Light())
        self.lighting = Lighting(terrain.geometry)
        self._shimmer: tuple[Bools, object, Bools] | None = None  # the doomed, the pools, and what is lit
        self.palette, self.time = PALETTES[ui.palette], 0.0
        self.is_sparing = ui.is_sparing
        self.is_new = True
        """In the first frame of an island, or of another way of showing it. That is worth a pause to draw."""
        self._shown: Relief | None = None
        self.is_behind = False
        """Set by a pane that has yet to draw all of the relief's last change. The next one waits for it."""

    @cached_property
    def decor(self) -> Decor:
        """Not before it is drawn: only a run that is already on the screen can go on without a failed mod."""
        return decor_of(self._run)

    def show_whole(self) -> None:
        """The next frame draws at once all that is out of date, where a slow machine would take its time."""
        self._shown = None

    def show(
        self,
        run: Run,
        terrain: Terrain,
        now: float,
        *,
        at_once: bool = False,
        is_plain: bool = False,
        may_be_dark: bool = False,
    ) -> None:
        """Once a frame, before any pane is drawn. Unless `at_once`, the water takes its time.

        If `is_plain`, the sun stays where it is, but nothing tints the ground.
        """
        ui, self.terrain = self._ui, terrain
        self.palette, self.time, self.is_sparing = (
            PALETTES[ui.palette],
            0.0 if ui.still else now,
            ui.is_sparing,
        )
        is_flat = ui.preferences.flag("flat_map")
        if (terrain.climb, is_flat) != (self.relief.climb, self.relief.is_flat):
            self.relief = Relief(terrain.geometry, run.start.ground, terrain.climb, is_flat)
        self.is_new, self._shown = self.relief is not self._shown, self.relief
        if self.is_new or not self.is_behind:
            self.relief.follow(terrain.ground)
        self.is_behind = False
        self.waterline.follow(terrain, now, at_once=at_once or ui.still)
        light = light_of(run.world, self.time, ui.still)
        cast = Light() if is_plain or is_flat else light
        self.tint, self.grey, self.sun = cast.tint, cast.grey, Sun.of(Light() if is_flat else light)
        self.lighting = Lighting(terrain.geometry, light.dark if may_be_dark else None)
        if terrain.doomed is not None and (pools := self.lighting.bright_pools) is not None:
            self.terrain = replace(terrain, doomed=self._lit_part(terrain.doomed, pools))

    def _lit_part(self, doomed: Bools, pools: list[tuple[int, int]]) -> Bools:
        """The same array until a pool goes to another cell, since each new one is sent to the card."""
        if not (self._shimmer and self._shimmer[0] is doomed and self._shimmer[1] == pools):
            self._shimmer = doomed, pools, within_pools(self.terrain.geometry, doomed, pools)
        return self._shimmer[2]
