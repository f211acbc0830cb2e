"""The ground to come, for a player with gear: the forecast, with whatever their tools have changed."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from components.core.arrays import Bools, Ints
from components.island.ground import FOOT
from components.island.hand_tools import Change
from game.island.planner.forecast import Forecast
from game.island.planner.moves import Moves, plain_moves
from game.island.planner.waves import FAR
from game.island.planner.ways import Ways
from systems.core.bitboard import bits_of, to_bits, to_mask
from systems.core.geometry import Geometry

NO_CLIFFS = 1 << 30


class Pacing(NamedTuple):
    """Step 1 is taken in frame `first`."""

    geometry: Geometry
    first: int
    pace: int
    climb: int  # sixtieths of a foot

    def frame_of(self, step: int) -> int:
        return self.first + (step - 1) * self.pace

    def last_step_by(self, frame: int) -> int:
        return (frame - self.first) // self.pace + 1


@dataclass(eq=False)
class Spell:
    """A time in which nothing changes."""

    walk: Pacing
    frame: int
    level: int
    heights: Ints
    wet: int
    ways: Ways
    known: dict[Any, Any] = field(default_factory=dict)  # what has been worked out about it

    @cached_property
    def dry(self) -> int:
        return self.wet ^ ((1 << self.walk.geometry.cells) - 1)

    @cached_property
    def flooded(self) -> Bools:
        return to_mask(self.wet, self.walk.geometry.cells)

    @cached_property
    def moves(self) -> Moves:
        if self.walk.climb == NO_CLIFFS:
            return Moves(self.walk.geometry, self.ways, self.walk.pace)
        surface = np.where(self.flooded, self.level * FOOT, self.heights)
        return Moves(self.walk.geometry, self.ways, self.walk.pace, surface, self.walk.climb)


class Footing(NamedTuple):
    """At one step: the cells that stay dry until the next, those that stay wet, and all that are not shut."""

    spell: Spell
    dry: int
    wet: int
    open: int
    until: int  # the last step that has the same footing


class Outlook:
    """It is worked out only as far as it is asked, since most of a search's trials die young."""

    def __init__(self, walk: Pacing, spells: list[Spell], ocean: int, basis: "Outlook | None" = None) -> None:
        self.walk, self._spells, self._ocean, self._basis = walk, spells, ocean, basis
        self._frames: list[int] = basis._frames if basis else [spell.frame for spell in spells]
        self._change = Change([], [])
        self._footings: dict[int, Footing] = {}
        self._variants: dict[tuple[object, ...], Outlook] = {}
        self._deadlines: dict[int, int] = {}
        self.known: dict[Any, Any] = {}

    @classmethod
    def of(cls, forecast: Forecast, walk: Pacing) -> "Outlook":
        flips, levels = dict(forecast.changes), {frame: mark.level for frame, mark in forecast.marks}
        # With only a boat, no heights are kept and none matter.
        shapes = dict(forecast.shapes) or {forecast.frame: np.zeros(walk.geometry.cells, np.int32)}
        ways = dict(forecast.ways)
        spells = [
            Spell(
                walk,
                forecast.frame,
                levels[forecast.frame],
                shapes[forecast.frame],
                to_bits(~forecast.dry),
                ways[forecast.frame],
            )
        ]
        for frame in sorted((flips.keys() | levels.keys() | ways.keys()) - {forecast.frame}):
            last = spells[-1]
            wet = last.wet ^ bits_of(flips[frame].tolist()) if frame in flips else last.wet
            level, heights = levels.get(frame, last.level), shapes.get(frame, last.heights)
            spells.append(Spell(walk, frame, level, heights, wet, ways.get(frame, last.ways)))
        return cls(walk, spells, to_bits(~forecast.dry & (spells[0].heights == 0)))

    @property
    def spell_count(self) -> int:
        return len(self._frames)

    def place_of(self, frame: int) -> int:
        return max(bisect_right(self._frames, frame) - 1, 0)

    def spell(self, place: int) -> Spell:
        while len(self._spells) <= place:
            self._spells.append(self._changed(len(self._spells), self._spells[-1].wet))
        return self._spells[place]

    def at(self, step: int) -> Footing:
        return self._footings.get(step) or self._work_out(step)

    def _work_out(self, step: int) -> Footing:
        frame = self.walk.frame_of(step)
        first, last = self.place_of(frame), self.place_of(frame + self.walk.pace - 1)
        dry = wet = open_ = (1 << self.walk.geometry.cells) - 1
        for spell in map(self.spell, range(first, last + 1)):
            dry, wet, open_ = dry & spell.dry, wet & spell.wet, open_ & ~spell.moves.shut
        is_final = last + 1 == self.spell_count
        until = FAR if is_final else self.walk.last_step_by(self._frames[last + 1] - self.walk.pace)
        footing = Footing(
            self.spell(first), dry & open_, wet & open_, open_, until if first == last else step
        )
        self._footings[step] = footing
        return footing

    def deadline(self, cell: int) -> int:
        """The last step at which a cell is dry."""
        if cell not in self._deadlines:
            places = range(self.spell_count - 1, -1, -1)
            last = next((place for place in places if self.spell(place).dry >> cell & 1), -1)
            sinks = last + 1 < self.spell_count
            self._deadlines[cell] = self.walk.last_step_by(self._frames[last + 1] - 1) if sinks else FAR
        return self._deadlines[cell]

    def will_move(self, cells: Sequence[int], frame: int) -> bool:
        """Whether something other than a tool, such as a landslide, changes their height after a frame."""
        if self._basis:
            return self._basis.will_move(cells, frame)
        now, *later = {id(it.heights): it.heights for it in self._spells[self.place_of(frame) :]}.values()
        return any((heights[cells] != now[cells]).any() for heights in later)

    def after(self, change: Change, frame: int) -> "Outlook":
        """It holds from that frame on."""
        before, place = self.place_of(frame - 1), self.place_of(frame)
        key = (before, place, *change.cells, *change.heights)
        if key not in self._variants:
            self.spell(place)
            raised = bits_of(
                cell for cell, height in zip(change.cells, change.heights, strict=True) if height > 0
            )
            variant = Outlook(self.walk, self._spells[:place], self._ocean & ~raised, self)
            variant._change = change
            variant._spells.append(variant._changed(place, self._spells[before].wet))
            self._variants[key] = variant
        return self._variants[key]

    def _changed(self, place: int, was_wet: int) -> Spell:
        """The water rule, on sets of cells. To run the real systems for each trial would take too long."""
        assert self._basis
        usual = self._basis.spell(place)
        heights = usual.heights.copy()
        heights[self._change.cells] = self._change.heights
        below = to_bits(heights < usual.level * FOOT) if usual.level else self._ocean & to_bits(heights == 0)
        wet = plain_moves(self.walk.geometry).closure(was_wet & below, below)
        return Spell(self.walk, usual.frame, usual.level, heights, wet, usual.ways)
