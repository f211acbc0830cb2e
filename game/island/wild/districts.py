"""Divides the board into districts, each of which will be a hill, a terrace, a valley or an islet.

Only sums, products and square roots are used, as these come out the same on every machine.
"""

from collections.abc import Collection, Iterable
from itertools import combinations, pairwise

import numpy as np

from components.core.arrays import Floats, Ints
from systems.core.geometry import Geometry, HexGeometry
from systems.core.random import Random

COUNT = 10
HEX_ROW = 0.866
MARGIN = 4.5
"""From a district's middle to the edge of the board, at least."""
CORNER = 8.0
WARP = 2.0
"""In cells: how far noise bends the borders and coasts."""


class Districts:
    """Lengths are in cell widths on the plane."""

    def __init__(self, geometry: Geometry, random: Random) -> None:
        is_hex = isinstance(geometry, HexGeometry)
        self.geometry = geometry
        self._distances: dict[int, Floats] = {}
        self.xs: Floats = geometry.xs + geometry.ys % 2 * 0.5 * is_hex
        self.ys: Floats = geometry.ys * (HEX_ROW if is_hex else 1.0)
        warped_xs = self.xs + WARP * self.noise(random, 7) + 0.5 * self.noise(random, 3)
        warped_ys = self.ys + WARP * self.noise(random, 7) + 0.5 * self.noise(random, 3)
        across, down = (np.maximum(CORNER - np.minimum(it, it.max() - it), 0) for it in (self.xs, self.ys))
        edge = CORNER - np.sqrt(across * across + down * down)
        self._from_edge = edge - 1.7 + 1.2 * self.noise(random, 5)
        self.middles = self._scattered(np.flatnonzero(edge >= MARGIN), random)
        self.apart: list[list[int]] = [geometry.distances(it)[self.middles].tolist() for it in self.middles]
        """In steps, from middle to middle."""
        across, down = warped_xs - warped_xs[self.middles, None], warped_ys - warped_ys[self.middles, None]
        self._squared = across * across + down * down
        self.owners: Ints = self._squared.argmin(axis=0)
        self._lines: dict[tuple[int, int], list[int]] = {}
        self.neighbours: dict[int, list[int]] = {district: [] for district in range(COUNT)}
        for a, b in combinations(range(COUNT), 2):
            if self._face_each_other(a, b):
                self.neighbours[a].append(b)
                self.neighbours[b].append(a)

    def noise(self, random: Random, wavelength: float) -> Floats:
        """Smooth, from -1 to 1."""
        (columns, across), (rows, down) = (
            np.divmod(self.xs / wavelength, 1),
            np.divmod(self.ys / wavelength, 1),
        )
        width = int(columns.max()) + 2
        knots = 2 * random.fractions(width * (int(rows.max()) + 2)) - 1
        corner = (rows * width + columns).astype(np.intp)
        across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
        upper = knots[corner] * (1 - across) + knots[corner + 1] * across
        lower = knots[corner + width] * (1 - across) + knots[corner + width + 1] * across
        return np.asarray(upper * (1 - down) + lower * down)

    def inland(self, district: int, radius: float, channel: float, joined: Collection[int] = ()) -> Floats:
        """How far each cell is inside a district's coast. A channel parts it from all but the joined."""
        own = self._squared[district]
        limits = [radius - np.sqrt(own), self._from_edge]
        for other in set(range(COUNT)) - {district, *joined}:
            apart = np.sqrt(own[self.middles[other]])
            limits.append((self._squared[other] - own) / (2 * apart) - channel / 2)
        return np.asarray(np.minimum.reduce(limits))

    def length_of(self, way: Iterable[int]) -> int:
        """In steps, by the districts' middles."""
        return sum(self.apart[a][b] for a, b in pairwise(way))

    def away_from(self, cell: int) -> Floats:
        if cell not in self._distances:
            across, down = self.xs - self.xs[cell], self.ys - self.ys[cell]
            self._distances[cell] = np.sqrt(across * across + down * down)
        return self._distances[cell]

    def beside(self, start: int, end: int) -> tuple[Floats, Floats]:
        """Each cell's distance from the line between two cells, and its share of the way along."""
        across, down = self.xs[end] - self.xs[start], self.ys[end] - self.ys[start]
        xs, ys = self.xs - self.xs[start], self.ys - self.ys[start]
        share = np.clip((xs * across + ys * down) / max(across * across + down * down, 1e-9), 0, 1)
        xs, ys = xs - share * across, ys - share * down
        return np.sqrt(xs * xs + ys * ys), share

    def line_between(self, a: int, b: int) -> list[int]:
        """Five cells in a straight line across the border, from `a` to `b`."""
        if (a, b) not in self._lines:
            self._lines[a, b] = self._line_between(a, b)
        return self._lines[a, b]

    def _line_between(self, a: int, b: int) -> list[int]:
        geometry, first, last = self.geometry, self.middles[a], self.middles[b]
        off_border = np.abs(np.sqrt(self._squared[a]) - np.sqrt(self._squared[b]))
        middle = int(np.argmin(off_border + 0.3 * (self.away_from(first) + self.away_from(last))))
        onward = self.away_from(last) - self.away_from(first)
        way = int(np.argmin(onward[geometry.neighbours[middle]]))
        line = [middle]
        for _ in range(2):
            back = geometry.neighbours[
                line[0], (way + len(geometry.directions) // 2) % len(geometry.directions)
            ]
            line = [int(back), *line, int(geometry.neighbours[line[-1], way])]
        return line

    def _scattered(self, room: Ints, random: Random) -> list[int]:
        """Each is the loneliest of a few, and then of a few more once all the others are down."""
        middles = [random.cell(room) for _ in range(COUNT)]
        for turn in range(3 * COUNT):
            others = [self.away_from(it) for place, it in enumerate(middles) if place != turn % COUNT]
            choices = np.append(room[random.integers(0, len(room) - 1, 14)], middles[turn % COUNT])
            middles[turn % COUNT] = int(choices[np.argmax(np.minimum.reduce(others)[choices])])
        return middles

    def _face_each_other(self, a: int, b: int) -> bool:
        """Whether no other district comes near the way between them."""
        between = self.line_between(a, b)[2]
        distances = np.sqrt(self._squared[:, between])
        return bool(np.delete(distances, [a, b]).min() > distances[[a, b]].max() + 1.2)
