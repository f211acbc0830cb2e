"""The island itself, in play and in replays: cameras, ground, figures and effects."""

import numpy as np

from components.core.world import Player, Position
from game.engine.run import Run
from game.island.adviser import IslandAdviser
from game.island.scenery.layout import Terrain, cells_at, centre_of
from game.island.scenery.palettes import PALETTES
from game.island.views.camera import READABLE, Camera, fitted, framing, land_bounds
from game.island.views.effects import Effects
from game.island.views.figures import Figures
from game.island.views.ground import GroundView
from game.island.views.markers import Markers
from game.island.views.minimap import Minimap, minimap_place
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui


class Stage:
    def __init__(self, ui: Ui, run: Run) -> None:
        self._ui = ui
        self.effects = Effects(ui, run.world.geometry.cells)
        self.cameras: list[Camera] = []
        self._land = land_bounds(Terrain.of(run))
        self._views, self._minimap = (GroundView(), GroundView()), Minimap()
        self._drawn_at = 0.0

    def cell_under(self, run: Run, x: float, y: float) -> int | None:
        geometry = run.world.geometry
        for camera in (camera for camera in self.cameras if camera.rect.contains(x, y)):
            column, row = (int(it[0]) for it in cells_at(geometry, *np.array([camera.to_plane(x, y)]).T))
            if 0 <= column < geometry.width and 0 <= row < geometry.height:
                return geometry.cell(column, row)
        return None

    def draw(
        self, canvas: Canvas, rect: Rect, run: Run, adviser: IslandAdviser, studying: bool = False
    ) -> None:
        ui, effects, terrain = self._ui, self.effects, Terrain.of(run)
        self._aim(rect, run)
        sway, stir = (0.0, None) if ui.still else (effects.time, (effects.disturbance, effects.time))
        inset = minimap_place(rect, run, self.cameras) if fitted(rect, self._land).zoom < READABLE else None
        if len(self.cameras) > 1:
            canvas.fill(Rect.around(rect.centre_x, rect.centre_y, 8, rect.height), theme.WELL)
        for number, camera in enumerate(self.cameras):
            self._views[number].draw(canvas, camera, terrain, PALETTES[ui.palette], sway, stir)
            markers = Markers(canvas, camera, run, sway)
            with canvas.gpu.clipped(canvas.box_of(camera.rect)):
                markers.on_the_ground(adviser.paths if run.status == "playing" else [], effects)
                Figures(canvas, camera, run, effects, ui.still).draw(adviser.ghost)
                canvas.flush(f"figures {number}")
                effects.particles.draw(canvas, effects.time, camera.to_screen)
                markers.over_the_figures(adviser.forecast, studying, inset)
                canvas.flush(f"markers {number}")
        if inset:
            self._minimap.draw(canvas, inset, run, self.cameras, PALETTES[ui.palette])

    def _aim(self, rect: Rect, run: Run) -> None:
        geometry, players = run.world.geometry, run.world.query(Player, Position)
        places = [self.effects.place_of(entity, centre_of(geometry, at.cell)) for entity, _, at in players]
        goals = framing(rect, self._land, places[:2], len(self.cameras) > 1)
        if [camera.rect for camera in self.cameras] != [goal.rect for goal in goals]:
            self.cameras = goals
        for camera, goal in zip(self.cameras, goals, strict=True):
            camera.approach(goal, self._ui.time - self._drawn_at)
            camera.jolt = self.effects.jolt
        self._drawn_at = self._ui.time
