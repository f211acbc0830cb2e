"""The living island behind the menus: its tide comes and goes, and gulls wheel over it."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats, Ints
from components.core.start import PLAYER, Origin, Start, Thing
from components.core.world import Look
from components.island.ground import FOOT, Ground
from components.island.rescue import HELICOPTER
from game.engine.loadout import Loadout
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.island.crew import figure_of
from game.island.game import ISLAND
from game.island.generation import IMPORTED_SHAPE, imported_grounds, island_geometry, shape_heights
from game.island.planner.chores import has_crew
from game.island.scenery.layout import centre_of
from game.island.scenery.terrain import Terrain
from game.island.views.camera import Camera, fitted, land_bounds
from game.island.views.ground import GroundView
from game.island.views.landscape import Landscape
from game.modding.display import looks
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.geometry import GRIDS, Geometry, shared_geometry
from systems.core.rulebook import Rulebook
from systems.core.world import World
from systems.island.movement import cells_by_player
from systems.island.rescue import has_helicopter, helicopter_cell

LARGEST = 96
TIDE_SECONDS, TIDE_SHARE = 36, 0.3


class Outline(NamedTuple):
    shape: str
    size: int
    grid: str
    seed: str


HOME = Outline("terrain", 48, "square", "Floodline 7")


class IslandBackdrop:
    def __init__(self, ui: Ui, *, is_tidal: bool = True) -> None:
        self._tide_share = TIDE_SHARE if is_tidal else 0
        self._ui, self._view, self._plain_rules = ui, GroundView(), Loadout(ISLAND).rulebook()
        self._outline: Outline | None = None
        self._rect: Rect | None = None
        self.show(self._plain_rules, HOME)

    def show(self, rules: Rulebook, outline: Outline) -> None:
        """Only the ground is made, and no larger than a frame can afford."""
        outline = outline._replace(size=min(outline.size, LARGEST))
        if outline == self._outline:
            return
        geometry = island_geometry(outline.grid, outline.size)
        heights = shape_heights(rules, outline.shape, geometry, outline.seed)
        summit = int(np.argmax(heights * 1000 - geometry.distances(geometry.centre)))
        self._show_ground(geometry, heights, summit, outline)
        self._outline = outline

    def show_heightmap(self, feet: Floats, grid: str) -> None:
        """A fitted one, as [y, x], as a game would first try it."""
        geometry = shared_geometry(GRIDS[grid], *feet.shape[::-1])
        self._outline = None
        self._show_ground(
            geometry, *next(imported_grounds(feet, geometry)), HOME._replace(shape=IMPORTED_SHAPE, grid=grid)
        )

    def show_island(self, run: Run) -> None:
        self._run, self._since, self._low_tide = run, self._ui.time, Terrain.of(run)
        first = self._low_tide.ground
        self._terrain = replace(self._low_tide, ground=Ground(first.heights, first.flooded, first.ocean))
        self._landscape = Landscape(self._ui, run, self._terrain)
        self._bounds = land_bounds(self._terrain).inset(-2)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        now = 0.0 if self._ui.still else self._ui.time
        ebb = (1 - math.cos(max(now - self._since, 0) / TIDE_SECONDS * math.tau)) / 2
        self._set_tide(self._low_tide.level + round(ebb * self._tide_share * self._terrain.peak / FOOT))
        if rect != self._rect:  # a page fades in, which hides the wait for all of it
            self._rect = rect
            self._landscape.show_whole()
        self._landscape.show(self._run, self._terrain, now)
        camera = replace(fitted(rect, self._bounds), relief=self._landscape.relief)
        self._view.draw(canvas, [camera], self._landscape)
        size, pose = min(max(rect.width / 6.5, 60), 104), "cheer" if now % 3 > 2.2 else "stand"
        draw_figures = _draw_wreck if has_helicopter(self._run.world) else _draw_as_placed
        draw_figures(canvas, camera, self._run.world, size, pose)
        for gull in range(3):
            turn, radius = (
                now * (0.16 + gull * 0.03) + gull * 2.3,
                min(rect.width, rect.height) * (0.28 + gull * 0.06),
            )
            gull_x, gull_y = rect.centre_x + math.cos(turn) * radius, rect.centre_y + math.sin(turn) * radius
            sprite, heading = f"gull{int(now * 3 + gull) % 4 == 0:d}", math.degrees(turn) + 90
            canvas.sprite(sprite, gull_x + 14, gull_y + 22, 24, theme.faded(theme.WELL, 0.22), heading)
            canvas.sprite(sprite, gull_x, gull_y, 30, angle=heading)
        canvas.flush()

    def _show_ground(self, geometry: Geometry, heights: Ints, summit: int, outline: Outline) -> None:
        start = Start(
            grid=outline.grid,
            width=geometry.width,
            height=geometry.height,
            ground=heights,
            things=(Thing(HELICOPTER, summit), Thing(PLAYER, summit)),
            features=(),
            mods={},
            settings=self._plain_rules.with_defaults({}),
            seed=seed_number(outline.seed),
            origin=Origin(outline.seed, {"shape": outline.shape}),
        )
        self.show_island(Run(self._plain_rules, start))

    def _set_tide(self, level: int) -> None:
        if level != self._terrain.level:
            ground, at_first = self._terrain.ground, self._low_tide.ground.flooded
            ground.flooded = at_first | (ground.heights < level * FOOT) & (level > self._low_tide.level)
            self._terrain = replace(self._terrain, level=level)


def _draw_wreck(canvas: Canvas, camera: Camera, world: World, size: float, pose: str) -> None:
    x, y = camera.to_screen(centre_of(world.geometry, helicopter_cell(world)))
    canvas.sprite("shadow", x, y + size * 0.04, size, theme.faded(theme.WELL, 0.5))
    canvas.sprite("helicopter_wreck", x + size * 0.04, y - size * 0.21, size)
    for index, aside in enumerate((-0.63, 0.7) if has_crew(world) else (-0.63,)):
        canvas.sprite(figure_of(world, index, pose), x + size * aside, y + size * 0.04, size * 0.42)


def _draw_as_placed(canvas: Canvas, camera: Camera, world: World, size: float, pose: str) -> None:
    """With no helicopter to gather at, a mod's things and the pilots stand where they begin."""
    pilots = [(cell, Look(figure_of(world, index, pose))) for index, cell in cells_by_player(world).items()]
    for cell, look in (*((cell, look) for _, cell, look in looks(world) if not look.flat), *pilots):
        (x, y), side = camera.place(world.geometry, cell), size * 0.42 * look.size
        canvas.sprite(look.sprite, x, y - side * 0.35, side, look.tint)
