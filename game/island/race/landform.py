"""Gives a race's hills and roads their heights, in feet. Whatever is done to a cell is done to its twin."""

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from components.island.ground import FOOT
from game.island.race.course import LAST_SECOND, Road, Way
from game.island.race.hills import HUB, Hills
from game.island.wild.design import Edge
from game.island.wild.sculpting import SHALLOWS, TRAIL
from game.island.wild.tides import TidePlan
from systems.core.random import Random
from systems.island.cliffs import HIGHEST_STEP

PAD_RADIUS, HUB_RADIUS, BEND = 1.5, 2.7, 1.6
MOAT = 4.9
"""Round the hub: too wide for a kit, or one bridge would halve every trip."""


class Landform:
    def __init__(self, hills: Hills, roads: list[Road], tide: TidePlan, random: Random) -> None:
        self._hills, self._tide, self._symmetry = hills, tide, hills.symmetry
        self._tops = self._summits(roads, random)
        from_pad = hills.symmetry.plane.away_from(hills.middles[HUB])
        self._inland = hills.symmetry.exact(
            np.minimum(hills.inland, np.maximum(HUB_RADIUS - from_pad, from_pad - HUB_RADIUS - MOAT))
        )
        self._is_land: Bools = self._inland > 0
        self._roughness = hills.symmetry.noise(random, 3.5)
        self._feet = self._slopes(self._roughness)
        self.crossings: list[int] = []
        """The middle of each neck."""
        for road in roads:
            self._lay(road, random)

    def trail(self, cell: int, second: float) -> None:
        """From its hill's top to a cell, which then stays dry for at least that long."""
        hill = int(self._hills.owners[cell])
        away, share = self._symmetry.plane.beside(self._hills.middles[hill], cell)
        top = self._tops[hill]
        slope = top + (self._tide.dry_until(second) - top) * share
        self._raise((away <= TRAIL) & (self._hills.homes == hill), slope)

    def heights(self) -> Ints:
        """With no cliff but at the coast, and no valley: what the roads shut in is a lagoon, or is filled."""
        feet, neighbours = self._feet, self._symmetry.geometry.by_direction
        for _ in range(6):
            above = np.where(self._is_land, feet, 0)[neighbours].max(axis=0)
            feet = np.where(self._is_land, np.maximum(feet, above - HIGHEST_STEP + 0.5), feet)
        feet = np.where(self._symmetry.is_rim, 0, self._symmetry.exact(feet))
        heights = (np.rint(feet * 4) * (FOOT // 4)).astype(np.int32)
        is_lagoon = (self._spills(heights) > heights) & (heights < self._tide.level(0) * FOOT)
        return self._spills(np.where(is_lagoon, 0, heights).astype(np.int32))

    def _spills(self, heights: Ints) -> Ints:
        """With every hollow filled to where the sea would get into it."""
        spills, neighbours = np.where(heights > 0, heights.max(), 0), self._symmetry.geometry.by_direction
        while ((lower := np.maximum(heights, spills[neighbours].min(axis=0))) < spills).any():
            spills = np.minimum(spills, lower)
        return spills.astype(np.int32)

    def _summits(self, roads: list[Road], random: Random) -> Floats:
        tops = np.zeros(len(self._hills.middles))
        for road in roads:
            ends = [*road.edge, *self._hills.twin_of(road.edge)]
            tops[ends] = np.maximum(tops[ends], self._tide.dry_until(road.closes) + 2 * random.fraction())
        tops[HUB] = self._tide.dry_until(LAST_SECOND) + 2
        return tops

    def _slopes(self, roughness: Floats) -> Floats:
        hills, sea = self._hills, self._tide.dry_until(0)
        share = np.clip(self._inland / np.maximum(self._inland[hills.middles] - 0.4, 1)[hills.owners], 0, 1)
        tops = self._tops[hills.owners]
        slope = sea + (tops - sea) * share * (0.5 + 0.5 * share) + 1.5 * roughness * (1 - share)
        shallows = (sea - 1) * np.maximum(1 + self._inland / SHALLOWS, 0)
        feet = np.where(self._is_land, np.clip(slope, sea, tops), shallows)
        is_pad = self._symmetry.plane.away_from(hills.middles[HUB]) <= PAD_RADIUS
        return self._symmetry.exact(np.where(is_pad, self._tops[HUB], feet))

    def _lay(self, road: Road, random: Random) -> None:
        crest, line = self._tide.dry_until(road.closes), self._hills.straits[road.edge]
        if road.way is Way.HIGHWAY:
            self._lay_highway(road.edge, crest, random)
            return
        for bank in (line[0], line[-1]):
            self.trail(bank, road.closes + 4)
        if road.way is Way.NECK:
            self._raise(np.isin(np.arange(len(self._feet)), line), np.full(len(self._feet), crest))
            self.crossings.append(line[len(line) // 2])
        else:  # a shoal, to show where a road once ran
            shoal = np.concatenate([self._symmetry.both(cell) for cell in line[1:-1]])
            self._feet[shoal] = np.maximum(self._feet[shoal], self._tide.level(0) - 0.5)

    def _lay_highway(self, edge: Edge, crest: float, random: Random) -> None:
        """It is lowest half way along, where it bends a little."""
        plane, ends = self._symmetry.plane, [self._hills.middles[hill] for hill in edge]
        away, share = plane.beside(*ends)
        leeway = BEND if edge != self._hills.twin_of(edge) else 0.5
        bend = random.cell(np.flatnonzero((away <= leeway) & (np.abs(share - 0.5) <= 0.12)))
        for end in ends:
            away, share = plane.beside(bend, end)
            self._raise(away <= TRAIL + 0.1 + 0.35 * np.abs(self._roughness), crest + 0.9 * share)

    def _raise(self, cells: Bools, feet: Floats) -> None:
        twins, raised = self._symmetry.twins, np.where(cells, np.maximum(self._feet, feet), self._feet)
        self._feet = np.maximum(raised, raised[twins])
        self._is_land = self._is_land | cells | cells[twins]
