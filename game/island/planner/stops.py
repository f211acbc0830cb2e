"""The places at which a player with gear chooses what to do next, and how they came to each."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.island.planner.gear import Gear, Item
from game.island.planner.legs import Layer, Leg, Stride
from game.island.planner.outlook import Outlook
from systems.core.bitboard import bits_of

MORE_AIR = 4
"""In steps: how much more must be left for a later dive to be worth following too."""
_IDLE = Layer(0, [])


class Arrival(NamedTuple):
    leg: Leg
    layer: Layer
    step: int
    came_from: int | None = None


class Use(NamedTuple):
    item: Item
    direction: str
    must_turn: bool  # by pressing toward what blocks the way


class Wait(NamedTuple):
    """For a partner, who may be carrying them along meanwhile."""

    cells: tuple[int, ...]  # at each step
    sprite: str  # of what it is about
    until: int | None = None  # the partner is on this cell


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
    wait: Wait | None = None  # in place of an arrival

    @property
    def is_afloat(self) -> bool:
        return self.cell in self.gear.rafts and bool(
            self.outlook.at(self.step + 1).spell.wet >> self.cell & 1
        )

    @property
    def kind(self) -> tuple[object, ...]:
        """Stops of one kind differ only in their time, in where a tool was used, or where a raft was left."""
        gear, air = self.gear, max(self.air_until - self.step, 0) // MORE_AIR
        water = self.outlook.at(self.step + 1).spell.level if self.cell in gear.rafts else None
        return self.cell, gear.tool, gear.suit, gear.lying, air, water

    @property
    def needs_no_air_at(self) -> int:
        """The step of turning to use a tool, or of putting on a suit; otherwise 0."""
        has_dressed = self.gear.suit and self.previous and not self.previous.gear.suit
        return self.step if has_dressed or (self.use and self.use.must_turn) else 0

    @property
    def has_fresh_tool(self) -> bool:
        """Whether a tool has been picked up on the way, and not used since."""
        before = self.previous
        if not before or self.use:
            return False
        is_taken_here = self.cell != before.cell and before.gear.tool_cells >> self.cell & 1
        return bool(is_taken_here) or before.has_fresh_tool

    @cached_property
    def walked(self) -> int:
        """The steps so far that were not waits."""
        return self.previous.walked + sum(bool(it.direction) for it in self.strides()) if self.previous else 0

    def leg(self) -> Leg:
        gear, here, is_afloat = self.gear, 1 << self.cell, self.is_afloat
        air_until = self.air_until if self.air_until > self.step and not is_afloat else 0
        air_steps = (gear.suit.amount - 1) // self.outlook.walk.pace if gear.suit and not is_afloat else 0
        rafts = bits_of(gear.rafts) & ~(here if is_afloat else 0)
        main = Layer(self.step, [here], [], air_until, is_afloat)
        return Leg(self.outlook, main, air_steps, rafts, gear.tool_cells)

    def strides(self) -> list[Stride]:
        if self.wait:
            first = self.step + 1 - len(self.wait.cells)
            return [Stride(step, cell, "", False, _IDLE) for step, cell in enumerate(self.wait.cells, first)]
        assert self.arrival
        leg, layer, step, came_from = self.arrival
        return leg.strides(layer, step, self.cell, came_from)

    def onward(self, arrival: Arrival, cell: int) -> "Stop":
        leg, layer = arrival.leg, arrival.layer
        has_swum = layer is not leg.main and not leg.main.is_sailing
        gear = replace(self.gear, suit=None) if has_swum else self.gear
        air_until = max(layer.air_until, self.air_until)
        return Stop(arrival.step, cell, self.left, gear, self.outlook, air_until, self, arrival)

    def after(self, wait: Wait) -> "Stop":
        step, cell = self.step + len(wait.cells), wait.cells[-1] if wait.cells else self.cell
        return Stop(step, cell, self.left, self.gear, self.outlook, self.air_until, self, wait=wait)

    def waiting_until(self, step: int, sprite: str, partner_is_on: int) -> "Stop | None":
        """None if the water comes meanwhile."""
        at = self.step + 1
        while at <= step and self.cell not in self.gear.rafts:
            footing = self.outlook.at(at)
            if not footing.dry >> self.cell & 1:
                return None
            at = footing.until + 1
        return self.after(Wait((self.cell,) * max(step - self.step, 0), sprite, partner_is_on))

    def retraced(self) -> "Stop":
        """With what only the path tells, which is not worth tracing for every stop.

        That is where the raft was left, and which of several suits may have been picked up in passing.
        """
        if not self.arrival or not self.previous:
            return self
        gear, main = self.gear, self.arrival.leg.main
        if main.is_sailing:
            boarded = self.previous.cell
            moored = next((it.cell for it in reversed(self.strides()) if it.layer.is_sailing), boarded)
            gear = replace(gear, rafts=gear.rafts - {boarded} | {moored})
        if gear.swims > 1 and not (gear.suit and self.previous.gear.suit):
            passed = {it.cell for it in self.strides() if it.direction and it.step > it.layer.air_until}
            lying = frozenset((cell, item) for cell, item in gear.lying if item.kind or cell not in passed)
            gear = replace(gear, lying=lying)
        return self if gear is self.gear else replace(self, gear=gear)
