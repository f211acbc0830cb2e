"""Gear beyond a level's own. It can be tried in so many places that a search for two never ends."""

from dataclasses import dataclass

from components.core.world import Position
from components.island.hand_tools import Tool
from components.island.ways import Vessel
from game.island.planner.stops import Stop
from systems.core.world import World

RAFT = "raft"


@dataclass(frozen=True)
class Extras:
    rafts: frozenset[int]

    @classmethod
    def of(cls, world: World) -> "Extras | None":
        """A level's own rafts are the oldest, and its own tools have a use each."""
        rafts = [place.cell for _, _, place in world.query(Vessel, Position)]
        del rafts[: len(world.start.cells_of(RAFT))]
        own_uses = sum(thing.kind in world.rules.tools for thing in world.start.things)
        has_more_uses = sum(tool.uses for _, tool in world.query(Tool)) > own_uses
        return cls(frozenset(rafts)) if rafts or has_more_uses else None

    def are_used_at(self, stop: Stop) -> bool:
        if stop.use and stop.previous:
            return not _has_a_fresh_tool(stop.previous)
        return stop.is_afloat and stop.cell in self.rafts


def _has_a_fresh_tool(stop: Stop) -> bool:
    """One that has not been used since it was picked up; or at first, the last that there is."""
    if stop.use or not (before := stop.previous):
        return not (stop.use or stop.gear.tool_cells)
    has_taken_one = stop.cell != before.cell and before.gear.tool_cells >> stop.cell & 1
    return bool(has_taken_one) or _has_a_fresh_tool(before)
