"""What is marked on the ground: the cells that matter, the route, and what a tool would change."""

import math

import numpy as np

from components.core.world import Player, Position
from components.island.hand_tools import Tool
from components.island.pickup import Target
from components.island.rescue import Aboard
from game.engine.run import Run
from game.island.scenery.layout import Point, centre_of
from game.island.views.camera import Camera
from game.island.views.effects import RISE_SECONDS, Effects
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.theme import Paint
from systems.core.geometry import HexGeometry
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell
from systems.island.worksite import tool_change

ROUTE_STEPS, ARROW_STEPS = 260, 45


class Markers:
    def __init__(self, canvas: Canvas, camera: Camera, run: Run) -> None:
        self._canvas, self._camera, self._run = canvas, camera, run
        self._near = camera.seen.inset(-3)

    def on_the_ground(self, paths: list[list[int]], effects: Effects, goal: int | None) -> None:
        world = self._run.world
        for since, cells in effects.rising:
            self._rising_block(cells, (effects.time - since) / RISE_SECONDS)
        for index, path in enumerate(paths):
            self._route(path, theme.PLAYERS[index] if len(paths) > 1 else theme.WHITE)
        for _, _, position in () if self._camera.snug else world.query(Target, Position):
            self._mark(position.cell, theme.GOLD)
        if self._run.status != "won":
            self._mark(helicopter_cell(world), theme.DANGER if pieces_left(world) else theme.GOOD)
        for entity, player, position in world.query(Player, Position):
            if self._run.status == "playing" and not world.has(entity, Aboard):
                self._mark(position.cell, theme.PLAYERS[player.index % 2], 1.5)
        if goal is not None and self._run.status == "playing":
            (x, y), side = self._at(goal), max(self._camera.zoom * 1.1, 22)
            self._mark(goal, theme.WHITE)
            self._canvas.sprite("flag", x + side * 0.33, y - side * 0.45, side, theme.PLAYERS[0])

    def tool_outlines(self) -> list[Rect]:
        """Outlines the cells that each tool in hand would change, and returns their places."""
        world, places = self._run.world, []
        for entity, player, _ in world.query(Player, Tool) if self._run.status == "playing" else ():
            change = tool_change(world, entity)
            paint = theme.mixed(theme.PLAYERS[player.index % 2], theme.WHITE, 0.55)
            for cell in change.cells if change else ():
                rect = Rect.around(*self._at(cell), self._camera.zoom, self._camera.zoom).inset(1)
                radius = self._radius(rect.width)
                self._canvas.panel(rect, theme.faded(paint, 0.22), radius)
                self._canvas.panel(rect.inset(-1), theme.faded(theme.WELL, 0.7), radius + 1, border=3.5)
                self._canvas.panel(rect, paint, radius, border=1.6)
                places.append(rect)
        return places

    def _radius(self, side: float) -> float:
        return side / 2 if isinstance(self._run.world.geometry, HexGeometry) else side / 5

    def _at(self, cell: int) -> Point:
        return self._camera.to_screen(centre_of(self._run.world.geometry, cell))

    def _mark(self, cell: int, paint: Paint, grown: float = 0) -> None:
        if not self._near.contains(*centre_of(self._run.world.geometry, cell)):
            return
        side = self._camera.zoom + 2 * grown
        rect = Rect.around(*self._at(cell), side, side)
        radius = self._radius(side)
        hollow = side > 16  # a large cell's own colour should show through
        self._canvas.panel(rect.inset(-1.5), theme.WELL, radius + 1.5, border=5.5 * hollow)
        self._canvas.panel(rect, paint, radius, border=2.5 * hollow)

    def _rising_block(self, cells: list[int], share: float) -> None:
        side = self._camera.zoom
        for cell in cells:
            rect, lift = Rect.around(*self._at(cell), side, side), side * 0.9 * math.sin(share * math.pi)
            fade = min((1 - share) * 4, 1)
            self._canvas.panel(
                rect._replace(y=rect.y - lift, height=side + lift), theme.faded((104, 70, 42), fade), 2
            )
            self._canvas.panel(
                rect._replace(y=rect.y - lift).inset(0.5), theme.faded((176, 190, 104), fade), 2
            )

    def _route(self, path: list[int], paint: Paint) -> None:
        """Arrows up to the next goal, and dots beyond it."""
        cells, goals = path[:ROUTE_STEPS], set(pieces_left(self._run.world))
        near = next(
            (step for step, cell in enumerate(cells[:ARROW_STEPS]) if cell in goals),
            min(len(cells) - 1, ARROW_STEPS),
        )
        camera, size = self._camera, min(max(self._camera.zoom * 0.7, 11), 20)
        xs, ys = camera.places(self._run.world.geometry, np.array(cells))
        steps, rect = np.arange(len(cells)), camera.rect.inset(-size)
        in_view = (xs > rect.x) & (xs < rect.right) & (ys > rect.y) & (ys < rect.bottom)
        is_first_visit = np.zeros_like(in_view)
        is_first_visit[np.unique(cells[1:], return_index=True)[1] + 1] = True
        close = in_view & is_first_visit & (steps < near)
        # Among small cells every other one, counted from the end so that they stay put.
        far = in_view & (steps > near) & (((len(path) - steps) % 2 == 0) | camera.snug)
        dot = size * (0.5 if camera.snug else 0.7)
        self._canvas.dots(xs[far], ys[far], dot, theme.faded(theme.WELL, 0.8))
        self._canvas.dots(xs[far], ys[far], dot * 0.6, paint)
        self._canvas.dots(xs[close], ys[close], size, theme.faded(theme.WELL, 0.78))
        turns = np.degrees(np.arctan2(np.diff(ys), np.diff(xs))).round().tolist()
        # From the far end, so that a step taken changes no other arrow's sprite.
        for step in steps[close][::-1].tolist():
            self._canvas.sprite("arrow", float(xs[step]), float(ys[step]), size * 0.72, paint, turns[step])
