"""Shapes the districts: hills, terraces, valleys and islets, each with its beach and its shallows."""

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from game.island.planner.moves import plain_moves
from game.island.wild.design import Design, Form, Passage
from game.island.wild.districts import COUNT, Districts
from game.island.wild.timetable import ISLET_RADIUS
from systems.core.bitboard import to_bits, to_mask
from systems.core.random import Random
from systems.island.cliffs import HIGHEST_STEP

BEACH = 1.3
"""Cells of low ground round a terrace or an islet."""
SHALLOWS = 2.2
TRAIL = 1.2
"""Half the width of a trail. A narrower one is hard to keep to with a held key."""
VALLEY_DEPTH, TINY_POCKET = 12, 4


class Sculpture:
    """Heights are in feet."""

    def __init__(
        self, design: Design, districts: Districts, tops: dict[int, float], sea: float, random: Random
    ) -> None:
        self.design, self.districts, self.tops, self.sea = design, districts, tops, sea
        self.heights: Floats = np.zeros(districts.geometry.cells)
        self.homes: Ints = np.full(districts.geometry.cells, -1)
        """The district of each cell that is not beach or water."""
        roughness = districts.noise(random, 3.5)
        for district in range(COUNT):
            self._raise(district, roughness)

    def has(self, form: Form) -> Bools:
        return np.isin(self.homes, [it for it, its in self.design.forms.items() if its is form])

    def trail(self, district: int, cell: int, height: float) -> None:
        """From a district's middle. On a hill it slopes to the given height; elsewhere it is level."""
        away, share = self.districts.beside(self.districts.middles[district], cell)
        cells, top = (away <= TRAIL) & np.isin(self.homes, (-1, district)), self.tops[district]
        self.homes[cells] = district
        slope = top + (height - top) * share if self.design.forms[district] is Form.HILL else top
        self.heights = np.where(cells, np.maximum(self.heights, slope), self.heights)

    def smooth_hills(self) -> None:
        """Until a hill has no cliff but at its coast."""
        hills, neighbours = self.has(Form.HILL), self.districts.geometry.by_direction
        for _ in range(8):
            above = np.where(self.homes[neighbours] == self.homes, self.heights[neighbours], 0).max(axis=0)
            self.heights = np.where(hills, np.maximum(self.heights, above - HIGHEST_STEP + 0.5), self.heights)

    def hollow(self, group: list[int]) -> Ints:
        """A bowl that can be walked out of anywhere. Returns each cell's steps inside the rim, or -1."""
        inside, neighbours = np.isin(self.homes, group), self.districts.geometry.by_direction
        depths = np.where(inside, 0, -1)
        while (inside := inside & inside[neighbours].all(axis=0)).any():
            depths += inside
        rim = self.tops[group[0]]
        bowl = np.maximum(rim - np.minimum(depths * HIGHEST_STEP, VALLEY_DEPTH), 1)
        self.heights = np.where(depths >= 0, bowl, self.heights)
        return depths

    def drain_pockets(self) -> None:
        """Low ground that has been shut in by chance becomes a lagoon, or if it is tiny is filled."""
        geometry, between = self.districts.geometry, self.homes < 0
        moves, low = plain_moves(geometry), to_bits(between & (self.heights < self.sea + 2))
        wet = to_bits(self.heights < self.sea - 0.5) & low
        shut_in = low & ~moves.closure(to_bits(self.heights == 0), low)
        lagoons = wet & ~moves.closure(to_bits(self.heights == 0), wet)
        while shut_in:
            pocket = moves.closure(shut_in & -shut_in, shut_in)
            shut_in &= ~pocket
            if pocket.bit_count() <= TINY_POCKET:
                around = to_mask(moves.onward(pocket, ~pocket), geometry.cells)
                self.heights[to_mask(pocket, geometry.cells)] = self.heights[around].min()
                lagoons &= ~pocket
        self.heights[to_mask(lagoons, geometry.cells)] = 0

    def _raise(self, district: int, roughness: Floats) -> None:
        design, form, top = self.design, self.design.forms[district], self.tops[district]
        radius = ISLET_RADIUS + BEACH if form is Form.ISLET else design.radius
        inland = self.districts.inland(district, radius, design.channel, self._joined_to(district))
        beach = self.sea + np.clip(inland, 0, 2) * (0.9 + 0.4 * roughness)
        shore = np.where(inland > 0, beach, (self.sea - 1) * np.maximum(1 + inland / SHALLOWS, 0))
        self.heights = np.maximum(self.heights, np.where(self.homes < 0, np.minimum(shore, top), 0))
        own = (self.districts.owners == district) & (
            inland > (BEACH if form in (Form.TERRACE, Form.ISLET) else 0)
        )
        self.homes[own] = district
        if form is Form.HILL:
            share = np.minimum(inland / max(inland[self.districts.middles[district]] - 0.7, 1), 1)
            slope = self.sea + (top - self.sea) * share * (0.55 + 0.45 * share) + roughness * (1 - share)
            self.heights[own] = np.clip(slope, self.sea, max(top, self.sea))[own]
        else:
            self.heights[own] = top

    def _joined_to(self, district: int) -> list[int]:
        """Terraces meet wherever the tour crosses between them, or a cliff would part them anyway."""
        design = self.design
        if design.forms[district] is not Form.TERRACE:
            return design.valley_of(district)
        passages = {other: design.passages.get(design.edge(district, other)) for other in range(COUNT)}
        return [
            other
            for other, passage in passages.items()
            if (
                passage not in (Passage.SWIM, Passage.DRAWBRIDGE)
                if passage
                else abs(self.tops[other] - self.tops[district]) > HIGHEST_STEP
            )
        ]
