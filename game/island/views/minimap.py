"""The whole of an island that is too large to show at a readable size."""

from collections.abc import Sequence

import numpy as np
from arcade.gl import Framebuffer, Texture2D

from components.core.world import Position
from components.island.engines import Heavy
from game.engine.run import Run
from game.island.bridges import bridges_of
from game.island.crew import figure_of
from game.island.scenery.ground_colours import flat_colours
from game.island.scenery.layout import Point, centre_of, row_height
from game.island.scenery.terrain import Terrain
from game.island.views.camera import Camera
from game.island.views.landscape import Landscape
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.island.engines import ENGINE
from systems.island.movement import cells_by_player, player_cells
from systems.island.pickup import pieces_left
from systems.island.rescue import has_helicopter, helicopter_cell
from systems.island.winches import SPAN, WINCH

SIDE, BORDER = 150, 4
EVERY = 10  # frames
SAMPLES = 75
REPAINT_FRAMES = 40
"""Not a divisor of a foot's frames, so that it is not repainted in the same frame as the ground."""


def minimap_place(area: Rect, run: Run, cameras: Sequence[Camera]) -> Rect:
    """Between two panes, or else in the top corner that no player is in."""
    geometry = run.world.geometry
    lefts = (area.x + 16, area.right - SIDE - 16) if len(cameras) == 1 else (area.centre_x - SIDE / 2,)
    places = [
        Rect(left, area.y + 16, SIDE, SIDE * row_height(geometry) * geometry.height / geometry.width)
        for left in lefts
    ]
    players = [cameras[0].to_screen(centre_of(geometry, cell)) for cell in player_cells(run.world)]
    return next(
        (rect for rect in places if not any(rect.inset(-50).contains(*at) for at in players)), places[0]
    )


class Minimap:
    def __init__(self) -> None:
        self._texture: Texture2D | None = None
        self._shown: object = None
        self._picture: Framebuffer | None = None
        self._box, self._age = (0, 0, 0, 0), 0

    def renew(
        self, canvas: Canvas, rect: Rect, run: Run, cameras: Sequence[Camera], landscape: Landscape
    ) -> None:
        """Now and then, as a frame's one chore. It asks before the ground, which may want every frame's."""
        self._box, self._age = canvas.box_of(rect.inset(-BORDER)), self._age + 1
        if not self._picture or self._picture.size != self._box[2:]:
            self._picture = canvas.gpu.new_picture(self._box[2:])
        elif self._age < EVERY or not canvas.leisure.take():
            return
        with canvas.gpu.painting(self._picture, *self._box[:2]):
            self._paint(canvas, rect, run, cameras, landscape)
        self._age = 0

    def show(self, canvas: Canvas) -> None:
        assert self._picture
        canvas.gpu.copy(self._picture, self._box)

    def _paint(
        self, canvas: Canvas, rect: Rect, run: Run, cameras: Sequence[Camera], landscape: Landscape
    ) -> None:
        terrain, palette, lighting = Terrain.of(run), landscape.palette, landscape.lighting
        geometry = terrain.geometry
        if (showing := (terrain.ground, (run.frame + 7) // REPAINT_FRAMES, palette)) != self._shown:
            columns, rows = (
                np.linspace(0, side - 1, SAMPLES).round().astype(np.intp)
                for side in (geometry.width, geometry.height)
            )
            colours = flat_colours(terrain.patch(columns, rows[:, None]), palette)
            self._shown = showing
            self._texture = canvas.gpu.upload(
                np.dstack([colours, colours[..., 0]])[::-1], self._texture, smooth=False
            )
        assert self._texture
        border = round(BORDER * canvas.scale)
        canvas.gpu.fill(None, theme.WELL)
        canvas.gpu.stretch(self._texture, (border, border, *canvas.box_of(rect)[2:]))

        def place(point: Point) -> Point:
            x, y = rect.x + point[0] * SIDE / geometry.width, rect.y + point[1] * SIDE / geometry.width
            return min(max(x, rect.x), rect.right), min(max(y, rect.y), rect.bottom)

        if dark := lighting.dark:
            canvas.panel(rect, theme.faded(dark.colour, dark.opacity), 0)
        frame = theme.faded(theme.WHITE, 0.4) if dark else theme.faded(theme.WELL, 0.7)
        for seen in (camera.seen for camera in cameras):
            (x, y), (right, bottom) = place((seen.x, seen.y)), place((seen.right, seen.bottom))
            canvas.panel(Rect(x, y, right - x, bottom - y), frame, 2, border=1.2)
        if has_helicopter(run.world) and lighting.is_lit(pad := helicopter_cell(run.world)):
            canvas.sprite("helicopter", *place(centre_of(geometry, pad)), 24)
        marks = dict.fromkeys(pieces_left(run.world), "piece0")
        marks |= {at.cell: ENGINE for _, _, at in run.world.query(Heavy, Position)}
        for bridge in bridges_of(run.world):
            marks |= {bridge.middle: SPAN} | dict.fromkeys(bridge.winches, WINCH)
        for cell, sprite in marks.items():
            if lighting.is_lit(cell):
                canvas.sprite(sprite, *place(centre_of(geometry, cell)), 12)
        for index, cell in cells_by_player(run.world).items():
            canvas.sprite(figure_of(run.world, index), *place(centre_of(geometry, cell)), 18)
        canvas.flush()
