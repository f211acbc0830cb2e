"""What is marked on the ground: the cells that matter, the route, and what a tool would change."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats, Ints
from components.core.world import Player, Position
from components.island.hand_tools import Tool
from components.island.pickup import Target
from components.island.rescue import Aboard
from game.engine.run import Run
from game.island.planner.ways import ways_of
from game.island.scenery.layout import Point, centre_of, centres_of
from game.island.views.effects import RISE_SECONDS, Effects
from game.island.views.labels import Labels
from game.ui import theme
from game.ui.rect import Rect
from game.ui.strokes import draw_outlined
from game.ui.theme import Paint
from systems.core.geometry import Geometry, HexGeometry
from systems.island.pickup import pieces_left
from systems.island.rescue import has_helicopter, helicopter_cell
from systems.island.worksite import tool_change

ROUTE_STEPS, ARROW_STEPS = 260, 45
ARCH_POINTS = 17


class Markers:
    def __init__(self, labels: Labels, run: Run) -> None:
        self._canvas, self._camera, self._run = labels.canvas, labels.camera, run
        self._near, self._is_lit = labels.camera.seen.inset(-3), labels.lighting.is_lit

    def on_the_ground(self, paths: list[list[int]], effects: Effects, goals: dict[int, int]) -> None:
        world = self._run.world
        left = frozenset(pieces_left(world))
        for since, cells in effects.rising:
            self._rising_block(cells, (effects.time - since) / RISE_SECONDS)
        for index, path in ((index, path) for index, path in enumerate(paths) if path):
            self._route(path, left, theme.PLAYERS[index] if len(paths) > 1 else theme.WHITE)
        for _, _, position in () if self._camera.snug else world.query(Target, Position):
            if self._is_lit(position.cell):
                self._mark(position.cell, theme.GOLD)
        if self._run.status != "won" and has_helicopter(world) and self._is_lit(helicopter_cell(world)):
            self._mark(helicopter_cell(world), theme.DANGER if left else theme.GOOD)
        for entity, player, position in world.query(Player, Position):
            if self._run.status == "playing" and not world.has(entity, Aboard):
                self._mark(position.cell, theme.PLAYERS[player.index % 2], 1.5)
        for index, goal in goals.items() if self._run.status == "playing" else ():
            (x, y), side = self._at(goal), max(self._camera.zoom * 1.1, 22)
            self._mark(goal, theme.WHITE)
            self._canvas.sprite("flag", x + side * 0.33, y - side * 0.45, side, theme.PLAYERS[index % 2])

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
        return self._camera.place(self._run.world.geometry, cell)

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

    def _route(self, path: list[int], goals: frozenset[int], paint: Paint) -> None:
        """Arrows up to the next goal, and dots beyond it."""
        camera, geometry = self._camera, self._run.world.geometry
        route = _route_of(geometry, tuple(path[:ROUTE_STEPS]), goals, ways_of(self._run.world).links)
        if not route.bounds.overlaps(self._near):
            return
        for step, entrance, end in route.jumps:
            self._jump(entrance, end, paint, 3.6 if step <= route.near else 1.8)
        size = min(max(camera.zoom * 0.7, 11), 20)
        # Among small cells every other one, counted from the end so that they stay put.
        far = (
            route.far if camera.snug else route.far[(len(path) + len(route.jumps) - route.near - 1) % 2 :: 2]
        )
        (xs, ys), rect = camera.places(geometry, np.concatenate([route.close, far])), camera.rect.inset(-size)
        in_view = (xs > rect.x) & (xs < rect.right) & (ys > rect.y) & (ys < rect.bottom)
        xs, ys, turns = xs[in_view], ys[in_view], route.turns[in_view[: len(route.close)]]
        close, dot = len(turns), size * (0.5 if camera.snug else 0.7)
        if len(xs) > close:
            self._canvas.dots(xs[close:], ys[close:], dot, theme.faded(theme.WELL, 0.8))
            self._canvas.dots(xs[close:], ys[close:], dot * 0.6, paint)
        if close:
            self._canvas.dots(xs[:close], ys[:close], size, theme.faded(theme.WELL, 0.78))
            self._canvas.sprites("arrow", xs[:close], ys[:close], size * 0.72, paint, turns)

    def _jump(self, entrance: int, end: int, paint: Paint, width: float) -> None:
        """An arch with an arrow at its top, so that it is not taken for a walk."""
        (x, y), (far_x, far_y) = self._at(entrance), self._at(end)
        along = np.linspace(0, 1, ARCH_POINTS)
        bow = along * (1 - along) * (0.6 if far_x >= x else -0.6)
        xs, ys = x + along * (far_x - x) + bow * (far_y - y), y + along * (far_y - y) - bow * (far_x - x)
        draw_outlined(self._canvas, np.stack([xs, ys]), width, paint)
        top, turn = [ARCH_POINTS // 2], math.degrees(math.atan2(far_y - y, far_x - x))
        self._canvas.dots(xs[top], ys[top], 20, theme.WELL)
        self._canvas.sprites("arrow", xs[top], ys[top], 14, paint, turn)


class _Route(NamedTuple):
    near: int  # the step that reaches the next goal
    close: Ints  # the cells before it, each at its first visit
    turns: Floats  # the way on from each of those, in degrees
    far: Ints  # the cells after it
    bounds: Rect  # in cell widths
    jumps: list[tuple[int, int, int]]  # by a link: the step, the cell that is entered, and where it leads


@lru_cache(maxsize=4)
def _route_of(
    geometry: Geometry, ends: tuple[int, ...], goals: frozenset[int], links: tuple[tuple[int, int], ...]
) -> _Route:
    """A step onto a link is shown as one to its entrance, and then a jump."""
    path, jumps = [ends[0]], []
    for here, there in pairwise(ends):
        around = geometry.around(here) if links else ()
        entrances = [a for a, b in links if b == there and a in around and there not in around]
        jumps += [(len(path), entrance, there) for entrance in entrances[:1]]
        path += [*entrances[:1], there]
    at_goals = (step for step, cell in enumerate(path[:ARROW_STEPS]) if cell in goals)
    near, cells = next(at_goals, min(len(path) - 1, ARROW_STEPS)), np.array(path, np.intp)
    firsts = np.array([*{path[step]: step for step in range(near - 1, 0, -1)}.values()], np.intp)
    xs, ys = centres_of(geometry, cells)
    turns = np.degrees(np.arctan2(np.diff(ys), np.diff(xs)))
    bounds = Rect(float(xs.min()), float(ys.min()), float(np.ptp(xs)), float(np.ptp(ys)))
    return _Route(near, cells[firsts], turns[firsts], cells[near + 1 :], bounds, jumps)
