"""Lays out a race's hills in pairs, round the one that has the helicopter, and finds the straits between."""

from itertools import combinations

import numpy as np

from components.core.arrays import Floats, Ints
from components.island.hand_tools import TOOL_REACH
from game.island.race.symmetry import Symmetry
from game.island.wild.design import Edge
from systems.core.random import Random

HUB, COUNT = 0, 13
RADIUS, CHANNEL, WARP = 5.0, 3.0, 1.7
CORNER, MARGIN = 9.0, 4.0
HUB_ROOM = 0.92
"""Distances from the hub count for less in scattering the others, which leaves it the largest."""


class Hills:
    """Lengths are in cell widths on the plane."""

    def __init__(self, symmetry: Symmetry, random: Random) -> None:
        self.symmetry, plane = symmetry, symmetry.plane
        middle = symmetry.geometry.centre
        across, down = (
            np.maximum(np.abs(it - it[middle]) - it[middle] + CORNER, 0) for it in (plane.xs, plane.ys)
        )
        from_edge = CORNER - np.sqrt(across * across + down * down)
        self.middles = self._scattered(np.flatnonzero(from_edge >= MARGIN), random)
        self.apart: list[list[int]] = [
            symmetry.geometry.distances(it)[self.middles].tolist() for it in self.middles
        ]
        """In steps, from middle to middle."""
        self.twins = [self.middles.index(symmetry.twin(it)) for it in self.middles]
        xs = plane.xs + WARP * symmetry.noise(random, 6, opposite=True)
        ys = plane.ys + WARP * symmetry.noise(random, 6, opposite=not symmetry.is_mirrored)
        across, down = xs - xs[self.middles, None], ys - ys[self.middles, None]
        squared = across * across + down * down
        self.owners: Ints = squared.argmin(axis=0)
        own, apart = squared.min(axis=0), np.sqrt(squared[:, self.middles])[:, self.owners]
        borders = np.where(apart > 0, (squared - own) / (2 * np.maximum(apart, 1e-9)), np.inf).min(axis=0)
        coast = np.minimum(RADIUS - np.sqrt(own), from_edge - 1.3) + 0.7 * symmetry.noise(random, 3)
        self.inland: Floats = symmetry.exact(
            np.minimum(borders - CHANNEL / 2, np.minimum(coast, from_edge - 0.8))
        )
        """How far each cell is inside its hill's coast."""
        self.homes: Ints = np.where(self.inland > 0, self.owners, -1)
        self.straits = self._straits()
        """For each two hills that face each other, the best straight line from bank to bank, if any."""

    def twin_of(self, edge: Edge) -> Edge:
        a, b = self.twins[edge[0]], self.twins[edge[1]]
        return (a, b) if a < b else (b, a)

    def _scattered(self, room: Ints, random: Random) -> list[int]:
        """Each is the loneliest of a few, again and again. A mirrored island has two on its line."""
        symmetry, plane, hub = self.symmetry, self.symmetry.plane, self.symmetry.geometry.centre
        on_line = room[symmetry.twins[room] == room]
        rooms = [on_line[on_line < hub], on_line[on_line > hub]] if symmetry.is_mirrored else []
        rooms += [room[symmetry.twins[room] != room]] * ((COUNT - 1 - len(rooms)) // 2)
        across, down = plane.xs - plane.xs[symmetry.twins], plane.ys - plane.ys[symmetry.twins]
        from_twin = np.sqrt(across * across + down * down)
        limit = np.minimum(np.where(from_twin > 0, from_twin, np.inf), HUB_ROOM * plane.away_from(hub))
        chosen = [random.cell(it) for it in rooms]
        for turn in list(range(len(rooms))) * 4:
            others = [it for place, cell in enumerate(chosen) if place != turn for it in symmetry.both(cell)]
            choices = np.append(rooms[turn][random.integers(0, len(rooms[turn]) - 1, 14)], chosen[turn])
            loneliness = np.minimum.reduce([limit[choices], *(plane.away_from(it)[choices] for it in others)])
            chosen[turn] = int(choices[np.argmax(loneliness)])
        return [hub, *(it for cell in chosen for it in symmetry.both(cell))]

    def _straits(self) -> dict[Edge, list[int]]:
        plane, lines, straits = self.symmetry.plane, self._lines_over_water(), {}
        for edge in combinations(range(len(self.middles)), 2):
            if edge > self.twin_of(edge) or not self._face_each_other(*edge):
                continue
            fitting = lines.get(edge, [])
            if edge == self.twin_of(edge):
                fitting = [line for line in fitting if set(self.symmetry.twins[line].tolist()) == set(line)]
            aside = plane.beside(*(self.middles[hill] for hill in edge))[0]
            straits[edge] = min(fitting, key=lambda it: aside[it[0]] + aside[it[-1]], default=[])
        return straits

    def _lines_over_water(self) -> dict[Edge, list[list[int]]]:
        """Those that a kit can bridge and a spade can cut, with open water on both sides of the middle."""
        lines: dict[Edge, list[list[int]]] = {}
        neighbours, homes = self.symmetry.geometry.by_direction, self.homes
        is_open = homes[neighbours].max(axis=0) < 0
        for ahead in neighbours:
            rows = [np.flatnonzero((homes >= 0) & (homes[ahead] < 0))]
            for _ in range(TOOL_REACH + 1):
                rows.append(ahead[rows[-1]])
            for line in np.stack(rows, axis=1).tolist():
                far = next((place for place in range(1, len(line)) if homes[line[place]] >= 0), 0)
                if homes[line[0]] < homes[line[far]] and is_open[line[1:far]].any():
                    lines.setdefault((int(homes[line[0]]), int(homes[line[far]])), []).append(line[: far + 1])
        return lines

    def _face_each_other(self, a: int, b: int) -> bool:
        """Whether a road could run straight from one to the other, and touch no third."""
        near = self.symmetry.plane.beside(self.middles[a], self.middles[b])[0] <= 2.6
        return set(self.homes[near].tolist()) <= {a, b, -1}
