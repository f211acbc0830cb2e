"""The ways in which a racer could get from stop to stop: on foot, over a bridge of their own, or swimming."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from components.island.ground import FOOT
from components.island.hand_tools import TOOL_REACH, Worksite
from game.engine.loadout import Loadout
from game.island.game import ISLAND
from game.island.race.tide_map import FAR, Gait, TideMap
from systems.core.rulebook import Rulebook
from systems.island.cliffs import HIGHEST_STEP
from systems.island.kit import KIT, RISE
from systems.island.worksite import cells_ahead, change_at

WORTH_GEAR = 7
"""Steps. For a smaller saving, a kit or a suit is kept for later."""
STEPS_TO_USE = 2
"""The time that it takes to aim a tool and use it."""
SPARE_AIR = 4
"""Steps."""


@dataclass(frozen=True, eq=False)
class Stage:
    """A walk or a swim, and the actions at its end."""

    tide_map: TideMap
    origin: int
    frame: int
    goal: int
    swims: bool = False
    then: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Trip:
    """Where some stages leave a racer, when, and with what."""

    tide_map: TideMap
    gait: Gait
    cell: int
    frame: int
    tool: str = ""
    air: int = 0
    stages: tuple[Stage, ...] = ()

    @property
    def level(self) -> int:
        """The highest that the water may be just then, for what must be dry."""
        return self.tide_map.tides.highest(self.frame, self.gait.pace)

    @property
    def low_water(self) -> int:
        """The lowest, for what must be wet, or be climbed out of."""
        return self.tide_map.tides.lowest(self.frame - self.gait.margin, 2 * self.gait.margin)

    def arrivals(self, goal: int) -> Iterator["Trip"]:
        """On foot, and with any gear that is worth using."""
        walked = self.walk_to(goal)
        helped = [self.bridge_to(goal)] if self.tool == KIT else []
        if self.air:
            helped.append(
                self.swim_to(goal) if self.tide_map.is_dry(goal, self.level) else self.dive_to(goal)
            )
        yield from filter(None, [walked])
        for trip in filter(None, helped):
            if not walked or trip.frame <= walked.frame - WORTH_GEAR * self.gait.pace:
                yield trip

    def walk_to(self, goal: int) -> "Trip | None":
        steps = self.tide_map.steps_between(self.cell, goal, self.frame, self.gait)
        return self._after(Stage(self.tide_map, self.cell, self.frame, goal), steps) if steps < FAR else None

    def with_tool_used(self, stand: int, direction: str) -> "Trip | None":
        """From here, a press in that direction leaves them on `stand`, facing that way."""
        tide_map, level = self.tide_map, self.low_water
        wet = tide_map.heights < max(level * FOOT, 1)
        site = Worksite(tide_map.heights, wet, level, stand, cells_ahead(tide_map.geometry, stand, direction))
        if not (change := change_at(_tool_rules(), self.tool, site)):
            return None
        used = self._after(
            Stage(tide_map, self.cell, self.frame, self.cell, then=(direction, "build")), STEPS_TO_USE
        )
        return replace(used, tide_map=tide_map.changed(change.cells, change.heights), cell=stand, tool="")

    def bridge_to(self, goal: int) -> "Trip | None":
        tide_map, geometry = self.tide_map, self.tide_map.geometry
        out = tide_map.steps_from(self.cell, self.frame, self.gait)
        level = tide_map.tides.highest(self.frame, geometry.distance(self.cell, goal) * self.gait.pace)
        onward, is_wet = tide_map.steps_toward(goal, level), tide_map.heights < max(self.low_water * FOOT, 1)
        best = min(int(out[goal]) - WORTH_GEAR, FAR), -1, ""
        for direction, ahead in zip(geometry.directions, geometry.by_direction, strict=True):
            stands = np.flatnonzero((out < FAR) & is_wet[ahead])
            highest = np.maximum(tide_map.heights[stands], self.level * FOOT + RISE) + HIGHEST_STEP * FOOT
            lands, steps = ahead[stands], out[stands] + 1
            for _ in range(TOOL_REACH):
                lands, steps = np.where(is_wet[lands], ahead[lands], lands), steps + is_wet[lands]
            steps = np.where(tide_map.heights[lands] <= highest, steps + onward[lands], FAR)
            if stands.size:
                best = min(best, (int(steps.min()), int(stands[steps.argmin()]), direction))
        _, stand, direction = best
        there = self.walk_to(stand) if direction else None
        bridged = there and there.with_tool_used(stand, direction)
        return bridged and bridged.walk_to(goal)

    def swim_to(self, goal: int) -> "Trip | None":
        """Along the way that endless air would allow, as far as the air goes."""
        tide_map, level = self.tide_map, self.level
        afloat, onward = tide_map.afloat(self.low_water), tide_map.steps_toward(goal, level)
        path = afloat.path(afloat.steps_toward(goal, 0), self.cell)
        wets = [place for place, cell in enumerate(path) if place and not tide_map.is_dry(cell, level)]
        swims = [
            (end - entry + int(onward[path[end]]) - int(onward[path[entry]]), entry, end)
            for entry in (place - 1 for place in wets if place - 1 not in wets)
            for end in range(entry + 1, min(entry + self._breath + 1, len(path)))
            if end - 1 in wets and end not in wets
        ]
        if not swims:
            return None
        _, entry, end = min(swims)
        there = self.walk_to(path[entry])
        landed = there and there._swum(path[end])
        return landed and replace(landed, air=0).walk_to(goal)

    def dive_to(self, goal: int) -> "Trip | None":
        """It ends on the shore again."""
        tide_map = self.tide_map
        out = tide_map.steps_from(self.cell, self.frame, self.gait)
        swim = tide_map.afloat(self.low_water).steps_toward(goal, 0)
        shore = int(np.argmin(out + 3 * swim))
        there = self.walk_to(shore)
        under = there and there._swum(goal)
        return under and under.ashore()

    def ashore(self) -> "Trip | None":
        """From the water, to where the helicopter can be walked to, if the air allows."""
        tide_map = self.tide_map
        swim = tide_map.afloat(self.low_water).steps_from(self.cell, 0, Gait(0, 0))
        level = tide_map.tides.highest(self.frame, 3 * self.air // 2)
        homeward = np.minimum(tide_map.steps_toward(tide_map.geometry.centre, level), FAR // 2)
        fits = (tide_map.heights >= level * FOOT) & (swim <= max(self._breath, 1))
        landed = (
            self._swum(int(np.argmin(np.where(fits, 1.1 * swim + homeward, FAR)))) if fits.any() else None
        )
        return landed and replace(landed, air=0)

    @property
    def _breath(self) -> int:
        return self.air // self.gait.pace - SPARE_AIR

    def _swum(self, goal: int) -> "Trip | None":
        afloat = self.tide_map.afloat(self.low_water)
        steps = int(afloat.steps_toward(goal, 0)[self.cell])
        if steps > max(self._breath, 1):
            return None
        swum = self._after(Stage(afloat, self.cell, self.frame, goal, swims=True), steps)
        return replace(swum, air=max(self.air - steps * self.gait.pace, 0))

    def _after(self, stage: Stage, steps: int) -> "Trip":
        frame = self.frame + steps * self.gait.pace
        return Trip(self.tide_map, self.gait, stage.goal, frame, self.tool, self.air, (*self.stages, stage))


@cache
def _tool_rules() -> Rulebook:
    return Loadout(ISLAND, ("wild:kit", "wild:spade")).rulebook()
