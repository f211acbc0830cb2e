"""The editor's map: the island as it would be played, at any time, with the tool over it."""

from dataclasses import replace

import numpy as np

from components.island.ground import FOOT, Ground
from game.island.editing.brushes import BRUSHES, strengths
from game.island.editing.hand import Hand
from game.island.editing.water import water_at
from game.island.editing.workshop import Workshop
from game.island.scenery.terrain import Terrain
from game.island.views.editor.toolbox import LOOKS, look_of
from game.island.views.stage import Showing, Stage
from game.screens.editor.mod_things import draw_unseen, unseen
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui

REPLANT_SECONDS = 0.8
"""The plants and the relief's scale follow the ground only after a rest, as that draws all the land again."""


class MapView:
    def __init__(self, ui: Ui, workshop: Workshop, hand: Hand) -> None:
        self._ui, self._workshop, self._hand = ui, workshop, hand
        self.stage, self._staged = Stage(ui, workshop.run), workshop.run
        self._water: tuple[object, Terrain] | None = None

    def cell_at(self, x: float, y: float) -> int | None:
        return self.stage.cell_under(self._staged, x, y)

    def draw(self, canvas: Canvas, area: Rect, frame: int, cell: int | None) -> None:
        workshop, run = self._workshop, self._workshop.run
        has_rested = workshop.rested >= REPLANT_SECONDS and not self._hand.using
        if run is not self._staged and (has_rested or run.world.geometry is not self._staged.world.geometry):
            self.stage, self._staged = Stage(self._ui, run), run
        terrain = self._terrain_at(frame) if frame and not workshop.almanac else None
        showing = Showing(studying=True, ahead=frame, terrain=terrain, is_whole_board=True)
        self.stage.draw(canvas, area, run, workshop, showing)
        with canvas.gpu.clipped(canvas.box_of(area)):
            self._draw_edge(canvas)
            self._draw_unseen(canvas)
            if workshop.verdict and workshop.verdict.flaw:
                x, y = self.stage.cameras[0].place(workshop.level.geometry, workshop.verdict.flaw.thing.cell)
                canvas.sprite("icon_warning", x, y - self.stage.cameras[0].zoom * 1.2, 30)
            if cell is not None:
                self._draw_tool(canvas, area, cell)
            canvas.flush()

    def _terrain_at(self, frame: int) -> Terrain:
        run = self._workshop.run
        if not self._water or self._water[0] != (run, frame):
            (flooded, feet), present = water_at(self._workshop.level, frame), Terrain.of(run)
            ground = Ground(present.ground.heights, flooded, present.ground.ocean)
            self._water = (run, frame), replace(present, ground=ground, level=feet)
        return self._water[1]

    def _draw_unseen(self, canvas: Canvas) -> None:
        camera, level = self.stage.cameras[0], self._workshop.level
        for thing in unseen([it for it in level.things if it.kind not in LOOKS], self._workshop.run.world):
            draw_unseen(canvas, thing.kind, *camera.place(level.geometry, thing.cell), camera.zoom)

    def _draw_edge(self, canvas: Canvas) -> None:
        camera, geometry = self.stage.cameras[0], self._workshop.level.geometry
        flat = replace(camera, relief=None)
        (left, top), (right, bottom) = (flat.place(geometry, it) for it in (0, geometry.cells - 1))
        board = Rect(left, top, right - left, bottom - top).inset(-camera.zoom / 2)
        widgets.frame(canvas, board, theme.faded(theme.WHITE, 0.3), 1.5)

    def _draw_tool(self, canvas: Canvas, area: Rect, cell: int) -> None:
        camera, level, tool = self.stage.cameras[0], self._workshop.level, self._hand.using or self._hand.tool
        (x, y), zoom = camera.place(level.geometry, cell), camera.zoom
        if tool in BRUSHES:
            xs, ys = camera.places(
                level.geometry, np.flatnonzero(strengths(level.geometry, cell, self._hand.size))
            )
            canvas.dots(xs, ys, zoom * 0.3 + 2, theme.faded(theme.WELL, 0.45))
            canvas.dots(xs, ys, zoom * 0.3, theme.faded(theme.WHITE, 0.85))
        else:
            canvas.sprite(
                look_of(level, tool).sprite, x, y - zoom * 0.3, zoom * 1.4, theme.faded(theme.WHITE, 0.65)
            )
        radius = zoom / 2 if level.grid == "hex" else zoom / 5
        canvas.panel(Rect.around(x, y, zoom, zoom), theme.WHITE, radius, border=2)
        feet = int(level.ground[cell]) / FOOT
        reach = (self._hand.size if tool in BRUSHES else 1) * zoom
        tag = Rect.around(x + reach + 26, y, 56, 22).moved_inside(area)
        widgets.pill(canvas, f"{round(feet, 1):g} ft" if feet else "Sea", tag, theme.faded(theme.WELL, 0.85))
