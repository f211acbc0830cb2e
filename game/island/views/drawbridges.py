"""A drawbridge: two leaves that swing down from their banks, and a cable from each of its winches."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, ParamSpec

import numpy as np

from components.core.arrays import Floats
from game.island.bridges import Bridge
from game.island.scenery.decking import Decking
from game.island.scenery.layout import centres_of
from game.island.views.figures import SHADOW, SUNKEN, winch_spot
from game.island.views.labels import Labels
from game.ui import theme
from game.ui.rect import Rect
from game.ui.strokes import draw_line, draw_outlined
from game.ui.textures import SILHOUETTE
from game.ui.theme import Paint
from systems.core.geometry import Geometry

P = ParamSpec("P")

CABLES = ((255, 240, 120), (255, 140, 200), (110, 245, 230), (255, 255, 255))
"""Each bridge has its own, which is no player's."""
WIDTH, PITCH, POST, RAISED_LEAF = 1.25, 0.34, 1.35, 1.4  # cells
RAISED_ANGLES = (52, 68)
"""Degrees, for a bridge that runs across the window, and for one that runs up it."""
UNDERSIDE = (214, 196, 190)
CABLE_POINTS = np.linspace(0, 1, 13)
MOST_SAG = 0.7  # cells


class Pose(NamedTuple):
    bridge: Bridge
    number: int
    lowered: float  # from 0, for raised, to 1
    warning: float  # how strongly it is flushed, as the sea is about to close it
    is_drowned: bool
    jammed: tuple[int, ...]  # its winches that are under water


class Drawbridge:
    """Laid out once for a pose and a view, and drawn in each frame for as long as those last."""

    def __init__(self, labels: Labels, geometry: Geometry, decking: Decking, pose: Pose) -> None:
        self._canvas, self._camera, self._geometry = labels.canvas, labels.camera, geometry
        self._decking, self._pose, self._lowered = decking, pose, pose.lowered
        self._parts: list[Callable[[], None]] = []
        self._room: list[Rect] = []
        relief = self._camera.relief
        self._lifts = relief.lifts if relief else np.zeros(geometry.cells)
        count = max(round(decking.length / PITCH / 2), 2)
        self._planks = (np.arange(count) + 0.5) / count * decking.length / 2
        """How far each plank of a leaf is from its hinge."""
        self._lay_out()

    def draw(self, labels: Labels) -> None:
        for part in self._parts:
            part()
        for rect in self._room:
            labels.keep_clear(rect)

    def _add(self, draw: Callable[P, None], *arguments: P.args, **named: P.kwargs) -> None:
        self._parts.append(partial(draw, *arguments, **named))

    def _lay_out(self) -> None:
        colour, warning = CABLES[self._pose.number % len(CABLES)], self._pose.warning
        whole = np.concatenate([self._planks, self._decking.length - self._planks[::-1]])
        if self._pose.is_drowned:
            self._lay("bridge_plank", self._points(whole), self._turns(whole), (96, 170, 235, 110))
            return
        self._add_way(whole, colour)
        self._keep_clear(self._points(whole[::2]))
        paint = theme.mixed(theme.mixed(UNDERSIDE, theme.WHITE, self._lowered), (255, 90, 90), warning)
        self._add_wings(theme.faded(paint, max(self._lowered, 0.2)))
        ends = sorted((0.0, self._decking.length), key=lambda end: self._points(np.array([end]))[1, 0])
        posts = [self._feet_of_posts(end) for end in ends]
        for end, (behind, before) in zip(ends, posts, strict=True):
            self._add_post(behind, colour)
            self._add_leaf(end, paint)
            self._add_post(before, colour)
        for winch in self._pose.bridge.winches:
            self._add_cable(winch, [self._top_of(foot) for pair in posts for foot in pair], colour)

    def _points(self, along: Floats, height: Floats | float = 0) -> Floats:
        lifts = self._decking.lifts_at(along / self._decking.length, self._lifts)
        return self._in_window(self._decking.points_at(along), lifts + height)

    def _in_window(self, points: Floats, lifts: Floats) -> Floats:
        seen, (left, top, _, _), zoom = self._camera.seen, self._camera.rect, self._camera.zoom
        return np.stack([left + (points[0] - seen.x) * zoom, top + (points[1] - lifts - seen.y) * zoom])

    def _turns(self, along: Floats) -> Floats:
        """Of the planks that lie across the line there, in degrees."""
        across, down = self._decking.points_at(along + PITCH) - self._decking.points_at(along - PITCH)
        return np.asarray(np.degrees(np.arctan2(down, across)) % 180 - 90)

    def _lay(self, sprite: str, points: Floats, turns: Floats, paint: Paint) -> None:
        self._add(self._canvas.sprites, sprite, points[0], points[1], WIDTH * self._camera.zoom, paint, turns)

    def _keep_clear(self, points: Floats) -> None:
        side = self._camera.zoom * WIDTH
        self._room += [Rect.around(x, y, side, side) for x, y in points.T.tolist()]

    def _add_way(self, whole: Floats, colour: Paint) -> None:
        """Its shadow once it is down; and before that, dashes where its edges will be."""
        zoom, points, turns = self._camera.zoom, self._points(whole), self._turns(whole)
        if self._lowered:
            shadow = points + zoom * np.array([[0.08], [0.34]])
            self._lay("bridge_plank" + SILHOUETTE, shadow, turns, theme.faded(SHADOW, 0.25 * self._lowered))
        if self._lowered < 1:
            aside = np.stack([np.cos(np.radians(turns)), np.sin(np.radians(turns))]) * zoom * WIDTH * 0.42
            dashes, paint = (
                np.arange(len(whole) - 1) % 2 == 0,
                theme.faded(colour, 0.85 * (1 - self._lowered)),
            )
            for edge in (points - aside, points + aside):
                self._add(draw_line, self._canvas, edge, 2.2, paint, dashes)

    def _add_wings(self, paint: Paint) -> None:
        cells = np.array(self._decking.wings, np.intp)
        shares = np.array([self._decking.shares[cell] for cell in self._decking.wings])
        centres = np.stack(centres_of(self._geometry, cells))
        if not cells.size:
            return
        for down in (-PITCH, 0, PITCH):
            points = self._in_window(centres, self._decking.lifts_at(shares, self._lifts) - down)
            self._lay("bridge_plank", points, np.zeros(len(cells)), paint)

    def _add_leaf(self, hinge: float, paint: Paint) -> None:
        """A raised one is drawn short, or it would hide the ground behind, or seem to lie along its way."""
        half, raised = self._decking.length / 2, 1 - self._lowered
        reach = half + (min(half * 0.9, RAISED_LEAF) - half) * raised
        steepest = np.interp(abs(self._turns(np.array([hinge]))[0]), (0, 90), RAISED_ANGLES[::-1])
        planks, angle = self._planks[self._planks <= reach], math.radians(steepest) * raised
        along = np.abs(hinge - planks * math.cos(angle))
        points, turns = self._points(along, planks * math.sin(angle)), self._turns(along)
        self._lay("bridge_plank", points, turns, paint)
        if raised > 0.3:
            self._lay("bridge_tip", points[:, -1:], turns[-1:], theme.WHITE)
            self._keep_clear(points[:, -1:])

    def _feet_of_posts(self, end: float) -> list[Floats]:
        """The further first."""
        along = np.array([end])
        turn, middle = math.radians(self._turns(along)[0]), self._points(along)[:, 0]
        aside = np.array([math.cos(turn), math.sin(turn)]) * self._camera.zoom * WIDTH * 0.53
        return sorted((middle - aside, middle + aside), key=lambda foot: foot[1])

    def _top_of(self, foot: Floats) -> Floats:
        return foot - (0, self._camera.zoom * POST * 0.72)

    def _add_post(self, foot: Floats, colour: Paint) -> None:
        (x, y), tall = foot.tolist(), self._camera.zoom * POST
        self._add(self._canvas.sprite, "bridge_post", x, y - tall * 0.385, tall * 0.375)
        self._add(self._canvas.sprite, "disc", x, float(self._top_of(foot)[1]), tall * 0.25, colour)

    def _add_cable(self, winch: int, tops: list[Floats], colour: Paint) -> None:
        """Slack, until the winch is held."""
        hub = np.array(winch_spot(self._camera, self._geometry, winch, self._pose.bridge, self._lowered))
        top = min(tops, key=lambda it: math.dist(it, hub))
        points = hub[:, None] + (top - hub)[:, None] * CABLE_POINTS
        sag = min(abs(top[0] - hub[0]) * 0.2, MOST_SAG * self._camera.zoom) * (1 - self._lowered)
        points[1] += sag * 4 * CABLE_POINTS * (1 - CABLE_POINTS)
        if winch in self._pose.jammed:
            self._add(draw_line, self._canvas, points, 1.6, theme.faded(SUNKEN, 0.5))
        else:
            self._parts.append(partial(draw_outlined, self._canvas, points, 1.6 + self._lowered, colour))
