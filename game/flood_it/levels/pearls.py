"""The Ladder's pearls: on each board one tile, which earns a star if it is flooded as soon as it can be."""

import tomllib
from dataclasses import dataclass
from functools import cache

import msgspec

import resources
from components.core.start import Start
from game.engine.run import Run
from game.flood_it.game import colours_played
from systems.flood_it.floods import GameFlood
from systems.flood_it.terrain import terrain_of


@dataclass(frozen=True)
class Pearl:
    x: int
    y: int
    by: int  # the move
    line: str  # a win that floods it in time, spelled as a level's solution is

    def cell_in(self, run: Run) -> int:
        return run.world.geometry.cell(self.x, self.y)

    def is_taken_in(self, run: Run) -> bool:
        flood = GameFlood(run.start.ground.astype("u1"), run.world.geometry, terrain_of(run.world))
        return any(self.cell_in(run) in flood.flood(colour) for colour in colours_played(run)[: self.by])


@cache
def pearls() -> dict[str, Pearl]:
    """By the board's place on the chart."""
    table = tomllib.loads((resources.LEVELS / "ladder" / "pearls.toml").read_text("utf-8"))
    return msgspec.convert(table, dict[str, Pearl])


def pearl_in(start: Start) -> Pearl | None:
    """A pack's board has none, though it may have the name of one of the Ladder's."""
    return None if start.mods else pearls().get(start.origin.options["place"])
