"""Shapes the ways between districts, each to be open when the timetable needs it, and not for long."""

import numpy as np

from components.core.arrays import Bools
from components.core.start import Thing
from game.island.wild.design import DraftError, Edge, Form, Passage
from game.island.wild.districts import COUNT
from game.island.wild.sculpting import TRAIL, Sculpture
from game.island.wild.tides import TidePlan
from game.island.wild.timetable import Timetable
from systems.core.random import Random
from systems.island.cliffs import HIGHEST_STEP
from systems.island.winches import SPAN

FORDS = (Passage.ROAD, Passage.BRIDGE, Passage.SWIM, Passage.DRAWBRIDGE)
TOO_SOON = 0.35
"""A way that is not to be walked closes at this share of the time at which the tour needs it."""
DECOY_ROOM, DIVE_POOL = 5.5, 3


class Passages:
    """Call `approach`, `cross` and `finish`, in that order."""

    def __init__(
        self, land: Sculpture, table: Timetable, tide: TidePlan, slack: float, random: Random
    ) -> None:
        self._land, self._table, self._tide, self._slack, self._random = land, table, tide, slack, random
        self._design, self._districts = land.design, land.districts
        self._things: list[Thing] = []
        self.sunken: list[tuple[float, int]] = []
        """When each piece in the water is fetched, and its cell."""
        self.rockfall_second = 1

    def approach(self) -> None:
        """The trails from each district's middle to the water's edge."""
        for edge, passage in self._design.passages.items():
            line, bank = self._table.lines[edge], self._lasting(edge) + 1
            if passage is not Passage.ROAD:  # to be climbed from the water, even at an ebb
                bank = min(bank, self._tide.level(self._table.crossed[edge][0]) + HIGHEST_STEP - 0.5)
            if passage is Passage.DRAWBRIDGE:
                bank = self._deck(edge, bank)
            if passage in FORDS:
                self._land.trail(edge[0], line[0], bank)
                self._land.trail(edge[1], line[-1], bank)
            elif self._design.forms[edge[0]] is Form.TERRACE:
                self._land.trail(edge[0], line[1], bank)
                self._land.trail(edge[1], line[3], bank)
            elif passage is Passage.SAIL and self._has_quay(edge):
                self._land.trail(edge[0], line[0], bank)
            elif passage is Passage.SAIL and self._design.forms[edge[1]] is Form.HILL:
                self._land.trail(edge[1], line[-1], bank - 1)

    def cross(self) -> None:
        for edge, passage in self._design.passages.items():
            if passage in FORDS:
                self._ford(edge, passage)
            elif passage is Passage.BAR:
                ebb = next(it for it in self._table.ebbs if it[1] >= self._table.crossed[edge][-1])
                self._bar(edge, self._table.ebbs.index(ebb) + self._land.sea, "bar")
            elif passage is Passage.SAIL and self._has_quay(edge):
                self._quay(edge)
            elif self._design.forms[edge[0]] is Form.TERRACE:
                self._between_terraces(edge, passage)

    def finish(self) -> list[Thing]:
        """Adds the ways that only look useful. Returns what stands on all of them."""
        design, districts = self._design, self._districts
        taken = [line[2] for line in self._table.lines.values()]
        for edge in ((a, b) for a in range(COUNT) for b in districts.neighbours[a] if a < b):
            middle = districts.line_between(*edge)[2]
            has_room = districts.away_from(middle)[taken].min() >= DECOY_ROOM
            if has_room and all(design.forms[it] is Form.HILL for it in edge):
                taken.append(middle)
                self._decoy(edge)
        return self._things

    def _decoy(self, edge: Edge) -> None:
        table, sea = self._table, self._land.sea
        needed = max(table.entered.get(district, table.end / 2) for district in edge)
        if table.ebbs:
            self._bar(edge, sea + (needed > table.end / 2 and self._random.chance(0.5)), "bar")
        else:
            self._bar(
                edge, max(self._tide.dry_until(needed * TOO_SOON * self._random.fraction()), sea + 1), "road"
            )

    def _lasting(self, edge: Edge) -> float:
        return self._tide.dry_until(self._table.crossed[edge][-1] + self._slack)

    def _deck(self, edge: Edge, swimmers_bank: float) -> float:
        """It outlasts its use. A rim or a terrace has one level, which a hill's trail must then come to."""
        level = [self._land.tops[it] for it in edge if self._design.forms[it] is not Form.HILL]
        return max([swimmers_bank, self._lasting(edge), *(top - 1 for top in level)])

    def _has_quay(self, edge: Edge) -> bool:
        return self._design.forms[edge[0]] is Form.HILL

    def _band(self, line: list[int], half_width: float) -> list[Bools]:
        """Three rows of cells across the middle of a line: nearest its start first."""
        xs, ys = self._districts.xs, self._districts.ys
        across, down = (xs[line[4]] - xs[line[0]]) / 4, (ys[line[4]] - ys[line[0]]) / 4
        along = (xs - xs[line[2]]) * across + (ys - ys[line[2]]) * down
        aside = np.abs((ys - ys[line[2]]) * across - (xs - xs[line[2]]) * down) <= half_width
        return [aside & (along > row - 0.6) & (along <= row + 0.4) for row in (-1, 0, 1)]

    def _clear(self, line: list[int], half_width: float) -> None:
        for row in self._band(line, half_width):
            self._land.heights[row] = np.minimum(self._land.heights[row], 1)
            self._land.homes[row] = -1

    def _ford(self, edge: Edge, passage: Passage) -> None:
        heights, line, crossed = self._land.heights, self._table.lines[edge], self._table.crossed[edge]
        banks = float(heights[line[0]]), float(heights[line[-1]])
        lowest = max(banks) - 2 * HIGHEST_STEP
        crest = max(self._lasting(edge), lowest)
        if passage is not Passage.ROAD:
            crest = min(self._tide.dry_until(crossed[0] * TOO_SOON), min(banks) - 3)
        self._clear(line, DIVE_POOL if edge in self._design.sunken else TRAIL)
        if passage is Passage.DRAWBRIDGE:
            self._things += [Thing(SPAN, cell) for cell in line[1:-1]]
        elif edge in self._design.sunken:
            self._sink_piece(edge)
        elif crest >= max(lowest, self._land.sea) and not self._table.ebbs:
            for row, bank in zip(self._band(line, TRAIL), (banks[0], 0, banks[1]), strict=True):
                heights[row] = max(crest, bank - HIGHEST_STEP)
            self._things.append(Thing("road", line[2]))

    def _sink_piece(self, edge: Edge) -> None:
        line = self._table.lines[edge]
        is_aside = self._districts.beside(line[0], line[-1])[0] >= 1.7
        places = np.flatnonzero(self._band(line, DIVE_POOL)[1] & is_aside)
        if not places.size:
            raise DraftError
        cell = self._random.cell(places)
        self._land.heights[cell] = 0
        self.sunken.append((self._table.crossed[edge][0], cell))

    def _bar(self, edge: Edge, crest: float, name: str) -> None:
        """A low spit, that winds from one middle to the other by way of the border."""
        districts, heights = self._districts, self._land.heights
        middle = districts.line_between(*edge)[2]
        away = np.minimum(*(districts.beside(districts.middles[it], middle)[0] for it in edge))
        ramps = [
            self._land.tops[it] - (HIGHEST_STEP - 0.5) * districts.away_from(districts.middles[it])
            for it in edge
        ]
        ridge = np.maximum(crest, np.maximum(*ramps)) - np.maximum(away - TRAIL, 0) * 2 * HIGHEST_STEP
        heights[:] = np.where(np.isin(self._land.homes, (-1, *edge)), np.maximum(heights, ridge), heights)
        if self._design.passages.get(edge) is Passage.BAR:
            self._ramp_up(away <= TRAIL)
        self._things.append(Thing(name, middle))

    def _ramp_up(self, bar: Bools) -> None:
        """So that the coast at either end is no cliff above it."""
        heights, neighbours = self._land.heights, self._districts.geometry.by_direction
        for _ in range(2):
            heights[bar] = np.maximum(heights, heights[neighbours].max(axis=0) - HIGHEST_STEP + 0.25)[bar]

    def _quay(self, edge: Edge) -> None:
        """The raft floats a little before the tour comes for it."""
        line = self._table.lines[edge]
        self._clear(line, TRAIL)
        self._land.heights[line[1]] = max(self._tide.level(self._table.left[edge[0]] * 0.85) - 0.5, 0)
        self._things.append(Thing("raft", line[1]))

    def _between_terraces(self, edge: Edge, passage: Passage) -> None:
        land, line = self._land, self._table.lines[edge]
        below, above = (land.tops[it] for it in edge)
        brink = next((place for place in range(1, 5) if land.homes[line[place]] == edge[1]), 0)
        if not brink or land.homes[line[brink - 1]] != edge[0]:
            raise DraftError
        is_one_way = above < below and edge[1] not in self._design.spurs
        if passage is Passage.INLAND and abs(above - below) > HIGHEST_STEP and not is_one_way:
            away, share = self._districts.beside(line[0], line[-1])
            ramp = (away <= TRAIL + 0.3) & np.isin(land.homes, edge)
            land.heights[ramp] = (below + (above - below) * share)[ramp]
        elif passage is Passage.ROCKFALL:
            self._things.append(Thing("rockfall", line[brink]))
            self.rockfall_second = max(int(self._table.crossed[edge][0] * 0.8), 3)
        elif passage is Passage.LIFT:
            self._things.append(Thing("raft", line[brink - 1]))
