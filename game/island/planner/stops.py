"""The places at which a player with gear chooses what to do next, and how they came to each."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.island.planner.gear import Gear, Item
from game.island.planner.legs import Layer, Leg
from game.island.planner.outlook import Outlook


class Arrival(NamedTuple):
    leg: Leg
    layer: Layer
    step: int
    came_from: int | None = None


class Use(NamedTuple):
    item: Item
    direction: str
    must_turn: bool  # by pressing toward what blocks the way


@dataclass(frozen=True, eq=False)
class Stop:
    step: int
    cell: int
    left: int  # a bit for each piece, in the search's order
    gear: Gear
    outlook: Outlook
    air_until: int = 0
    previous: "Stop | None" = None
    arrival: Arrival | None = None
    use: Use | None = None  # it takes one more step, after the arrival

    def path(self) -> list[tuple[int, Layer]]:
        assert self.arrival
        leg, layer, step, came_from = self.arrival
        return leg.path(layer, step, self.cell, came_from)

    def onward(self, arrival: Arrival, cell: int) -> "Stop":
        leg, layer = arrival.leg, arrival.layer
        has_swum = layer is not leg.main and not leg.main.is_sailing
        gear = replace(self.gear, suit=None) if has_swum else self.gear
        return Stop(arrival.step, cell, self.left, gear, self.outlook, layer.air_until, self, arrival)

    def with_raft_left(self) -> "Stop":
        """Where that is, is known only from the path, which is not worth tracing for every stop."""
        if not self.arrival or not self.previous or not self.arrival.leg.main.is_sailing:
            return self
        boarded = self.previous.cell
        moored = next((cell for cell, layer in reversed(self.path()) if layer.is_sailing), boarded)
        return replace(self, gear=replace(self.gear, rafts=self.gear.rafts - {boarded} | {moored}))
